"""Damage: rolling it, Soaking it, and what it does."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from engine.core.command import Command
from engine.core.dice import Die, Modifier, modifier, total
from engine.core.log import Line, Roll
from engine.core.model import Count, Id
from engine.core.text import _, ngettext
from engine.savage.bennies import is_offered_rerolls, offer_benny
from engine.savage.dying import incapacitate
from engine.savage.edges import amount, granted
from engine.savage.fight import Fight, Table, most_wounds
from engine.savage.notation import Damage, d
from engine.savage.sheet import Combatant
from engine.savage.traits import RAISE, roll_trait

WOUND_CAP = 4


@dataclass(frozen=True)
class Hit:
    """Damage about to be rolled."""

    by: Combatant
    target: Combatant
    damage: Damage
    modifiers: Sequence[Modifier] = ()
    ap: int = 0
    raise_die: bool = False


def land(table: Table, hit: Hit) -> None:
    take_damage(table, hit.target, roll_damage(table, hit), hit.ap)


def roll_damage(table: Table, hit: Hit) -> int:
    who = hit.by
    best, line = _throw(table, hit, [])
    ask = is_offered_rerolls(table.scene, who)
    while _dice(hit):
        if ask:
            question = _(
                "{who} does {n} damage to {target}. Reroll for a Benny?", who=who, n=best, target=hit.target
            )
        else:
            question = _("Benny: reroll the damage of {who}", who=who)
        if not offer_benny(
            table, who, "reroll_damage", question, yes=_("Reroll"), no=_("Keep it"), about="", ask=ask
        ):
            break
        again = _throw(table, hit, granted(who, "reroll_damage"))
        best, line = max((best, line), again, key=lambda throw: throw[0])
    line.secret = False
    return best


def _dice(hit: Hit) -> list[Die]:
    aces = not hit.target.object
    strength = [d(hit.by.rating("strength").sides, "strength", aces)] if hit.damage.strength else []
    bonus = [d(6, "raise")] if hit.raise_die and aces else []
    return [*strength, *(d(sides, aces=aces) for sides in hit.damage.dice), *bonus]


def _throw(table: Table, hit: Hit, bonus: list[Modifier]) -> tuple[int, Line]:
    who = hit.by
    modifiers = [
        *modifier("strength", who.rating("strength").bonus, _("Strength"), hit.damage.strength),
        *modifier("weapon", hit.damage.bonus, _("Weapon")),
        *modifier("joker", 2, _("Joker"), who.has_joker),
        *hit.modifiers,
        *bonus,
    ]
    question = _("{who} rolls damage against {target}.", who=who, target=hit.target)
    faces = table.roll(who, "damage", _dice(hit), question, modifiers=modifiers, one_number="sum")
    rolled = max(0, sum(face.value for face in faces) + total(modifiers))
    roll = Roll(faces=faces, modifiers=modifiers, total=rolled, secret_dice=table.scene.is_closed(who))
    return rolled, table.log(question, roll, secret=not who.is_hero)


def take_damage(table: Table, target: Combatant, damage: int, ap: int = 0) -> bool:
    """Resolve one hit, and say whether it told. Wounds are applied once, after the Soak."""
    toughness = _toughness(table, target) - min(ap, target.armor)
    sums = _("{damage} damage against Toughness {toughness}.", damage=damage, toughness=toughness)
    table.log(sums, secret=table.scene.is_closed(target))
    if damage >= toughness and target.object:
        table.scene.gain(target, "broken")
        table.log(_("{who} breaks.", who=target), tone="bad")
        return True
    wounds = _wounds(table, target, damage - toughness)
    if damage < toughness or target.has("dead") or (target.is_down and not wounds):
        table.log(_("{who} is unharmed.", who=target))
        return False
    if wounds and not (wounds := soak(table, target, wounds)):
        target.lose("shaken")
        table.log(
            _("{who} Soaks it all.", who=target), tone="good", public=_("{who} shrugs it off.", who=target)
        )
        return False
    wound(table, target, wounds)
    return True


def _wounds(table: Table, target: Combatant, over: int) -> int:
    wounds = max(0, over) // RAISE
    if not wounds and target.has("shaken") and not amount(target, "hardy"):
        return 1
    return min(wounds, WOUND_CAP) if table.scene.options.wound_cap else wounds


def soak(table: Table, target: Combatant, wounds: int) -> int:
    """Offer a Soak, and return the Wounds that are left."""
    if target.wild_card:
        question = ngettext(
            "{who} takes a Wound. Soak for a Benny?",
            "{who} takes {n} Wounds. Soak for a Benny?",
            wounds,
            who=target,
        )
    else:
        question = _("Benny: Soak for {who}", who=target)
    if not offer_benny(
        table, target, "soak", question, yes=_("Soak"), no=_("Take it"), about=wounds, ask=target.wild_card
    ):
        return wounds
    return max(0, wounds - roll_trait(table, target, "vigor", "soak").successes)


def wound(table: Table, target: Combatant, wounds: int) -> None:
    was_down = "incapacitated" in target.conditions or target.has("dying")
    if was_down or target.wounds + wounds > most_wounds(target):
        target.wounds = most_wounds(target)
        incapacitate(table, target)
        return
    target.wounds += wounds
    table.scene.gain(target, "shaken")
    if wounds:
        table.log(
            ngettext(
                "{who} is Shaken, with a Wound.", "{who} is Shaken, with {n} Wounds.", wounds, who=target
            ),
            tone="bad",
        )
    else:
        table.log(_("{who} is Shaken.", who=target), tone="bad")
    table.scene.tidy()


def _toughness(table: Table, target: Combatant) -> int:
    if target.known_toughness is None:
        question = _("What is the Toughness of {who}?", who=target)
        target.toughness = table.ask_number(
            target, "toughness", question, range(2, 21), target.derived_toughness
        )
    return target.known_toughness or 0


class Harm(Command[Fight]):
    """A total from a fall or a trap, resolved like any hit."""

    do: Literal["damage"] = "damage"
    target: Id
    amount: Annotated[int, Field(ge=0, le=999)]
    ap: Count = 0

    def run(self, table: Table) -> None:
        target = table.scene[self.target]
        table.log(_("{who} takes {n} damage.", who=target, n=self.amount))
        take_damage(table, target, self.amount, self.ap)
