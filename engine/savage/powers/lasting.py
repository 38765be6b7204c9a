"""Making the running power that a spell leaves on its target."""

from collections import Counter
from collections.abc import Sequence

from engine.core.base.text import Text, _
from engine.core.state.abilities.ability import MOST_EFFECTS
from engine.core.state.abilities.effect import Effect, Harm, Procedure, on
from engine.core.state.abilities.timed import Timed
from engine.savage.abilities.blows import BLOWS
from engine.savage.abilities.built_in import ROWS
from engine.savage.abilities.combat_edges import COMBAT_EDGES
from engine.savage.powers.running import BY_HALVES, FREE_ROLLS, ONCE, lay_on, running_id, strength
from engine.savage.powers.spell import Spell
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import STEPS, damage
from engine.savage.sheet.power import PowerLine
from engine.savage.sheet.terms import ATTRIBUTES, SKILLS, trait_name
from engine.savage.sheet.vocabulary import FAMILIES
from engine.savage.state.fight import Fight

ATTACKS = {"melee": _("Melee"), "ranged": _("Ranged")}
# Warrior's Gift lends a plain Edge that does something. Its better form comes of a raise.
NOT_GIFTS = ("berserk", "elan", "hesitant", "quick")
GIFTS = {
    key: row.name
    for key, row in (COMBAT_EDGES | BLOWS).items()
    if not (row.replaces or key in NOT_GIFTS) and ROWS.handling(key) == "applied"
}


def choices_for(fight: Fight, line: PowerLine, target: Combatant) -> dict[str, Text]:
    match line.choice:
        case "melee_or_ranged":
            return ATTACKS
        case "trait":
            own = {} if fight.is_closed(target) else target.present_traits
            return {each: trait_name(each) for each in [*ATTRIBUTES, *(own or SKILLS)]}
        case "source":
            return dict(FAMILIES["source"].members)
        case "edge":
            return GIFTS
    return {}


def question_for(line: PowerLine, target: Combatant) -> Text:
    return {
        "melee_or_ranged": _("Against which attacks on {who}?", who=target),
        "trait": _("Which of {who}’s traits?", who=target),
        "source": _("Against what is {who} protected?", who=target),
        "edge": _("Which Edge does {who} get?", who=target),
    }[line.choice or ""]


def leave_on(spell: Spell, target: Combatant, about: str = "", also: Sequence[Effect] = ()) -> str:
    """Return its id. `about` tells it from other castings of the power on the same bearer."""
    line, table = spell.effect, spell.table
    effects, rows = tuple(_as_hard_as(line, each) for each in line.grants), line.rows
    if line.choice and line.choice != "link":
        choices = choices_for(table.scene, line, target)
        chosen = spell.chosen or spell.choose(question_for(line, target), choices)
        if line.choice == "edge":
            rows = (*rows, _better(chosen) if "better_edge" in line.works else chosen)
        else:
            tag = chosen if line.choice == "melee_or_ranged" else f"{line.choice}:{chosen}"
            effects = tuple(each.only(tag) for each in effects)
        about = about if line.choice == "melee_or_ranged" else chosen
    running = _timed(
        spell, running_id(spell.power.card or spell.power.name, about), spell.power.name, [*effects, *also]
    )
    running.rows, running.renewal = rows[:4], spell.duration
    running.effects = (*_shaken_off(spell), *running.effects)[:MOST_EFFECTS]
    riders = [_timed(spell, each.id, each.name, each.grants) for each in spell.riders if spell.duration]
    lay_on(table, target, running, riders)
    return running.id


def leave_for_a_turn(spell: Spell, target: Combatant) -> None:
    """An instant power's modifiers last until the end of the target's next turn."""
    fight = spell.table.scene
    for rider in spell.riders:
        clock = {"rounds": 1, "since": fight.round, "counted": fight.round * fight.is_acting(target)}
        running = Timed(id=running_id(rider.id), name=rider.name, effects=rider.grants).model_copy(
            update=clock
        )
        lay_on(spell.table, target, running)


def leave_lingering(spell: Spell, target: Combatant) -> None:
    dice = damage(spell.effect.damage or "0")
    smaller = Counter(max(each for each in STEPS if each < sides or each == STEPS[0]) for sides in dice.dice)
    written = "+".join(f"{count}d{sides}" for sides, count in smaller.items()) + f"{dice.bonus:+d}"
    again = on("turn_start", Harm(of="damage", amount=written, source=spell.source))
    line, name = spell.effect, spell.power.name
    pierces = Procedure(name="pierces", amount=min(30, line.ap), word="heavy" if line.heavy else None)
    effects = (again, ONCE, *[on("always", pierces)] * bool(line.ap or line.heavy))
    running = Timed(id=running_id(name, "lingers"), name=name, effects=effects, caster=spell.caster.id)
    lay_on(spell.table, target, running)


def _timed(spell: Spell, key: str, name: str, effects: Sequence[Effect]) -> Timed:
    running = Timed(id=key, name=name, rounds=spell.duration, caster=spell.caster.id)
    running.effects = tuple(effects)
    running.outlasts_the_fight = bool(spell.power.minutes and not spell.power.rounds)
    return running


def _as_hard_as(line: PowerLine, effect: Effect) -> Effect:
    """A free roll against a power has the modifier of its line."""
    is_a_roll = isinstance(effect.do, Procedure) and effect.do.name in FREE_ROLLS
    return (
        effect.with_amount(max(-30, line.resist_modifier)) if is_a_roll and line.resist_modifier else effect
    )


def _shaken_off(spell: Spell) -> list[Effect]:
    """A success only halves what a raise has made worse."""
    line = spell.effect
    if not line.shakes_off:
        return []
    roll = Procedure(name="shakes_off", amount=max(-30, line.resist_modifier), word=line.shakes_off[:64])
    return [on("always", roll), *[BY_HALVES] * (strength(line.grants) > strength(spell.power.effect.grants))]


def _better(edge: str) -> str:
    return next((key for key, row in ROWS.items() if row.replaces == edge), edge)
