"""The golden hour: how old each Wound is, and who may still treat it."""

from engine.core.base.errors import Refusal
from engine.core.base.text import _
from engine.core.state.abilities.timed import HOUR
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import most_wounds

MINUTES_A_WOUND = 10


def fresh_wounds(who: Combatant) -> int:
    return who.wounds_to_heal - sum(age >= HOUR for age in who.wound_ages)


def age_wounds(who: Combatant, minutes: int) -> None:
    """Past the hour a Wound's age no longer matters, so it is counted no further."""
    ages = [*who.wound_ages, *[0] * (who.wounds_to_heal - len(who.wound_ages))]
    who.wound_ages = [min(HOUR, age + minutes) for age in ages]


def open_wounds(who: Combatant, wounds: int) -> None:
    """New Wounds give every healer a new try. Past the most that one can take, they replace the latest."""
    who.tended_by = []
    del who.wound_ages[max(0, most_wounds(who) - wounds) :]


def check_fresh(who: Combatant, ignores_age: bool = False) -> None:
    if not who.wounds_to_heal:
        raise Refusal(_("{target} has no Wound.", target=who))
    if fresh_wounds(who) < 1 and not ignores_age:
        raise Refusal(_("{target} has no Wound under an hour old. Only rest will help.", target=who))


def check_untried(healer: Combatant, patient: Combatant) -> None:
    if healer.id in patient.tended_by:
        raise Refusal(_("{who} has already tried to heal {target}.", who=healer, target=patient))
