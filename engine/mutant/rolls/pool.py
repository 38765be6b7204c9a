"""A skill roll: the pool, the push, and its price."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.core.base.text import Mention, Text, _, ngettext, signed
from engine.core.odds.distributions import percent
from engine.core.play.log import Line, Roll
from engine.core.play.prompts import Stakes
from engine.core.state.dice import Die, Modifier, total
from engine.mutant.harm.trauma import suffer
from engine.mutant.rolls.probabilities import after_a_push
from engine.mutant.sheet.combatant import MOST_POINTS, Combatant
from engine.mutant.sheet.items import Gear
from engine.mutant.sheet.terms import TRAUMA_OF, TRAUMAS, Attribute
from engine.mutant.state.conflict import Table
from engine.mutant.state.dice import BASE, GEAR, NEGATIVE, SKILL, SUCCESS, Throw

# The dice and the modifiers that anyone watching a foe could name. The rest are on its sheet.
IN_PLAIN_SIGHT = frozenset({NEGATIVE.name, "aim", "help", "range", "situation"})


@dataclass(frozen=True)
class Pool:
    """`gear` is an item, which can wear, or just a number of dice. A parry `needs` more than one success."""

    who: Combatant
    skill: str
    modifiers: Sequence[Modifier] = ()
    gear: Gear | int = 0
    needs: int = 1
    is_a_parry: bool = False
    # Who has declared a parry against it.
    parried_by: Combatant | None = None

    @property
    def label(self) -> Text:
        return self.who.skill(self.skill).label

    @property
    def attribute(self) -> Attribute:
        return self.who.skill(self.skill).attribute

    @property
    def dice(self) -> list[Die]:
        """Modifiers change only the skill dice, which below zero are negative dice."""
        skill = self.who.level(self.skill) + total(self.modifiers)
        gear = self.gear.dice if isinstance(self.gear, Gear) else self.gear
        return (
            [BASE] * self.who.current(self.attribute) + [SKILL] * skill + [GEAR] * gear + [NEGATIVE] * -skill
        )


class Result(NamedTuple):
    successes: int
    is_pushed: bool
    # Whether it was kept by the shortcut, so that its stunts need not be asked for.
    took_the_shortcut: bool = False


def roll_skill(table: Table, pool: Pool) -> int:
    return roll_pool(table, pool).successes


def roll_pool(table: Table, pool: Pool, shortcut: Callable[[int], Text] | None = None) -> Result:
    """Roll, and offer the push. The roll counts even if its push Breaks.

    `shortcut` labels keeping a roll with so many stunts, and making the usual choice for them all.
    """
    throw, line = _first_throw(table, pool)
    table.note(pool.who, "success", throw.successes >= pool.needs)
    is_pushed = _wants_to_push(table, pool, throw, shortcut)
    line.secret = False
    if is_pushed:
        throw = _push(table, pool, throw)
        line.is_replaced = True
        _pay(table, pool, throw)
    return Result(throw.successes, is_pushed, not is_pushed and table.took_the_shortcut)


def _first_throw(table: Table, pool: Pool) -> tuple[Throw, Line]:
    """Players hear of a foe's roll only once the GM has let it stand."""
    who, skill = pool.who, pool.label
    question = _("{who} rolls {skill}.", who=who, skill=skill)
    table.inherit_dice(who, pool.skill, lambda other: other in who.all_skills)
    table.inherit_dice(who, f"push {pool.skill}", lambda other: other.startswith("push "))
    throw = Throw(table.roll(who, pool.skill, pool.dice, question, modifiers=pool.modifiers))
    said = _("{who} rolls {skill} and gets {verdict}.", who=who, skill=skill, verdict=_verdict(throw))
    line = _log(table, pool, throw, said)
    line.secret = not who.is_hero
    return throw, line


def _wants_to_push(table: Table, pool: Pool, throw: Throw, shortcut: Callable[[int], Text] | None) -> bool:
    label = shortcut(throw.successes - 1) if shortcut and throw.successes > 1 else None
    table.note(pool.who, "hope", _could_do_better(pool, throw))
    return table.confirm(
        pool.who,
        "push",
        _("{who} has {verdict}. Push the roll?", who=pool.who, verdict=_verdict(throw)),
        yes=_("Push"),
        no=_("Pick stunts") if label else _("Keep it"),
        about=pool.skill,
        ask=_could_gain(table, pool, throw),
        is_offer=True,
        possible=lambda: bool(throw.loose or throw.banes(BASE)),
        stakes=lambda: Stakes(
            stay=throw.staying, again=throw.loose, facts=_worth(table, pool, throw), shortcut=label
        ),
    )


def _could_gain(table: Table, pool: Pool, throw: Throw) -> bool:
    """A success, or Mutation Points. A pause over those would tell of a closed foe's sheet."""
    has_banes_to_come = any(face.die == BASE and face.value != SUCCESS for face in throw.faces)
    if has_banes_to_come and _points(pool.who, 1) and not table.scene.is_closed(pool.who):
        return True
    return _could_do_better(pool, throw)


def _could_do_better(pool: Pool, throw: Throw) -> bool:
    most = throw.sixes + sum(face.die != NEGATIVE for face in throw.loose)
    return most > throw.successes and not (pool.is_a_parry and throw.successes >= pool.needs)


def _worth(table: Table, pool: Pool, throw: Throw) -> list[Text]:
    if pool.is_a_parry and throw.successes >= pool.needs:
        goal = [_("That stops the blow.")]
    else:
        goal = [_("It takes {n} successes to stop the blow.", n=pool.needs)] if pool.needs > 1 else []
    if pool.parried_by:
        goal.append(_("{who} will parry, which can cancel successes.", who=pool.parried_by))
    if not table.scene.options.odds:
        return [*goal, *_least_price(pool, throw)]
    left = max(1, pool.who.current(pool.attribute))
    risks = {
        "trauma": percent(after_a_push(throw, lambda each: each.banes(BASE))),
        "broken": percent(after_a_push(throw, lambda each: each.banes(BASE), at_least=left)),
    }
    success, more = (
        after_a_push(throw, lambda each: each.sixes, at_least)
        for at_least in (pool.needs, throw.successes + 1)
    )
    if not _could_do_better(pool, throw):
        chances = _("If pushed: trauma {trauma}, Broken {broken}.", **risks)
    elif success and throw.successes < pool.needs:
        chances = _(
            "If pushed: success {success}, trauma {trauma}, Broken {broken}.",
            success=percent(success),
            **risks,
        )
    else:
        chances = _(
            "If pushed: another success {more}, trauma {trauma}, Broken {broken}.",
            more=percent(more),
            **risks,
        )
    wear = after_a_push(throw, lambda each: each.banes(GEAR)) if isinstance(pool.gear, Gear) else 0
    is_in_doubt = wear and not throw.banes(GEAR)
    return [
        *goal,
        *_least_price(pool, throw),
        chances,
        *([_("The gear wears down {chance} of the time.", chance=percent(wear))] if is_in_doubt else []),
    ]


def _least_price(pool: Pool, throw: Throw) -> list[Text]:
    who, trauma, wear = pool.who, throw.banes(BASE), throw.banes(GEAR)
    kind = TRAUMAS[TRAUMA_OF[pool.attribute]]
    facts = [_("A push costs at least {n} {trauma}.", n=trauma, trauma=kind)] if trauma else []
    if trauma and trauma >= who.current(pool.attribute):
        facts.append(_("That Breaks {who}, but the roll still counts.", who=who))
    if points := _points(who, trauma):
        facts.append(
            ngettext(
                "It gives at least {n} Mutation Point.", "It gives at least {n} Mutation Points.", points
            )
        )
    if wear and isinstance(pool.gear, Gear):
        facts.append(_("A push wears {item} down by at least {n}.", item=pool.gear.label, n=wear))
    return facts


def _push(table: Table, pool: Pool, throw: Throw) -> Throw:
    who = pool.who
    dice = [face.die for face in throw.loose if face.die]
    question = _("{who} pushes. Give only the dice that are thrown again.", who=who)
    pushed = Throw([*throw.staying, *table.roll(who, f"push {pool.skill}", dice, question)])
    skill = pool.label
    said = _(
        "{who} pushes the {skill} roll and gets {verdict}.", who=who, skill=skill, verdict=_verdict(pushed)
    )
    _log(table, pool, pushed, said, kept=len(throw.staying))
    return pushed


def _pay(table: Table, pool: Pool, throw: Throw) -> None:
    who, trauma = pool.who, throw.banes(BASE)
    suffer(table, who, TRAUMA_OF[pool.attribute], trauma, from_a_push=True)
    if points := _points(who, trauma):
        who.mp += points
        text = ngettext("{who} gains a Mutation Point.", "{who} gains {n} Mutation Points.", points, who=who)
        brief = ngettext("+{n} Mutation Point", "+{n} Mutation Points", points)
        table.outcome(text, brief, tone="good", part="price", secret=table.scene.is_closed(who))
    if isinstance(pool.gear, Gear) and throw.banes(GEAR):
        _wear(table, who, pool.gear.id, throw.banes(GEAR))


def _points(who: Combatant, trauma: int) -> int:
    return min(trauma, MOST_POINTS - who.mp) if who.mutant else 0


def _wear(table: Table, who: Combatant, item_id: str, by: int) -> None:
    # Looked up afresh, as the sheet may have been edited while the push was open.
    for item in [each for each in who.items if each.id == item_id][:1]:
        item.bonus = max(0, item.bonus - by)
        item.broken = not item.bonus
        if item.broken:
            text, brief = (
                _("{who}’s {item} breaks.", who=who, item=item.label),
                _("{item} breaks", item=item.label),
            )
        else:
            worn: dict[str, Mention] = {"item": item.label, "bonus": signed(item.bonus)}
            text, brief = (
                _("{who}’s {item} wears down to {bonus}.", who=who, **worn),
                _("{item} at {bonus}", **worn),
            )
        table.outcome(text, brief, part="price", secret=table.scene.is_closed(who))


def _verdict(throw: Throw) -> Text:
    return ngettext("{n} success", "{n} successes", throw.successes) if throw.successes else _("no successes")


def _log(table: Table, pool: Pool, throw: Throw, text: Text, kept: int | None = None) -> Line:
    name = _("{who}’s parry", who=pool.who) if pool.is_a_parry else pool.label
    roll = Roll(list(throw.faces), list(pool.modifiers), name=name, kept=kept)
    return table.log(
        text,
        roll.closed(IN_PLAIN_SIGHT) if table.keeps_a_log and table.scene.is_closed(pool.who) else roll,
        "good" if throw.successes else "bad",
        part="attempt",
        brief=[_verdict(throw) if throw.successes else _("Failure")],
    )
