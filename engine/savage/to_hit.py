"""What an attack must roll, and why."""

from bisect import bisect_right
from dataclasses import dataclass

from engine.core.command import Rolling
from engine.core.dice import Modifier, modifier, total
from engine.core.text import Text, _, signed
from engine.savage.fight import Fight
from engine.savage.modifiers import standing
from engine.savage.ranges import band, range_penalty
from engine.savage.sheet import Combatant
from engine.savage.traits import Attempt, Goal
from engine.savage.weapons import UNARMED, Weapon

# The Sizes at which Scale steps up by 2, from -6.
SCALE_STEPS = (-3, -2, -1, 4, 8, 12)


class Manner(Rolling):
    """How an attack is made."""

    off_hand: bool = False


@dataclass(frozen=True)
class Blow:
    """An attack about to be made. `actions` is 0 for a free attack."""

    by: Combatant
    weapon: Weapon
    targets: list[Combatant]
    manner: Manner
    actions: int


def plan(fight: Fight, blow: Blow) -> Attempt:
    goals = [_goal(fight, blow, target) for target in blow.targets]
    return Attempt(blow.by, blow.weapon.trait, "attack", goals, dice=len(goals))


def _goal(fight: Fight, blow: Blow, target: Combatant) -> Goal:
    who, weapon = blow.by, blow.weapon
    modifiers = [
        *standing(fight, who, weapon.trait, "attack", blow.actions),
        *modifier("off_hand", -2, _("Off hand"), blow.manner.off_hand),
        *modifier("scale", scale(target) - scale(who), _("Scale")),
        *([] if weapon.is_melee else range_penalty(band(fight, who, weapon, target.zone))),
    ]
    if not weapon.is_melee:
        return Goal(blow.manner.adjust(modifiers), target=target)
    number, against = parry(blow, target)
    return Goal(blow.manner.adjust(modifiers), number, against, fight.is_closed(target), target)


def scale(who: Combatant) -> int:
    return -6 + 2 * bisect_right(SCALE_STEPS, who.size)


def parry(blow: Blow, target: Combatant) -> tuple[int, Text]:
    base = target.derived_parry if target.known_parry is None else target.known_parry
    changes = [each for each in _parry_changes(blow, target) if each.id not in blow.manner.strike]
    if not changes:
        return base, _("Parry {n}", n=base)
    sums = [_("{value} {reason}", value=signed(each.value), reason=each.reason) for each in changes]
    number = base + total(changes)
    return number, _("Parry {n} ({base}, {sums})", n=number, base=base, sums=sums)


def _parry_changes(blow: Blow, target: Combatant) -> list[Modifier]:
    is_guarded = (
        target.shield or target.object or any(each.is_melee and each.ready for each in target.weapons)
    )
    return modifier("unarmed_defender", -2, _("Unarmed"), blow.weapon is not UNARMED and not is_guarded)
