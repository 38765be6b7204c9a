"""Grub, water, sleep and company: what each restores, and what going without keeps from healing."""

from typing import Literal, NamedTuple

from engine.core.base.text import Text, _
from engine.core.play.condition_log import log_lost
from engine.mutant.harm.trauma import restore
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.terms import CONDITIONS, TRAUMAS, Trauma, Want
from engine.mutant.state.conflict import Table

Remedy = Literal["grub", "water", "sleep", "company"]
Ration = Literal["grub", "water"]


class Need(NamedTuple):
    label: Text
    restores: Trauma
    # The condition of going without it.
    want: Want | None


NEEDS: dict[Remedy, Need] = {
    "grub": Need(_("Grub"), "damage", "starving"),
    "water": Need(_("Water"), "stress", "dehydrated"),
    "sleep": Need(_("Sleep"), "confusion", "sleepless"),
    "company": Need(_("Company"), "doubt", None),
}
RATIONS: tuple[Ration, ...] = ("grub", "water")
KEEPS_FROM_HEALING: dict[Want, tuple[Trauma, ...]] = {
    "starving": ("damage",),
    "dehydrated": tuple(TRAUMAS),
    "sleepless": ("confusion",),
    "hypothermic": ("damage", "confusion"),
}


def want_in_the_way(who: Combatant, remedy: Remedy) -> Want | None:
    """Another than the one that the remedy itself ends."""
    need = NEEDS[remedy]
    others = (
        want for want, kinds in KEEPS_FROM_HEALING.items() if need.restores in kinds and want != need.want
    )
    return next(filter(who.has, others), None)


def of_use(who: Combatant, remedy: Remedy) -> int:
    """The first ends the condition, and each of the rest restores a point."""
    need = NEEDS[remedy]
    can_heal = not (who.has("broken") or want_in_the_way(who, remedy))
    return bool(need.want and who.has(need.want)) + who.trauma[need.restores] * can_heal


def nourish(table: Table, who: Combatant, remedy: Remedy, amount: int) -> None:
    need, useful = NEEDS[remedy], min(amount, of_use(who, remedy))
    if amount and need.want and need.want not in who.sated:
        who.sated.append(need.want)
    if useful and need.want and who.has(need.want):
        end_want(table, who, need.want)
        useful -= 1
    restore(table, who, need.restores, useful)


def end_want(table: Table, who: Combatant, want: Want) -> None:
    who.lose(want)
    who.minutes_towards.pop(want, None)
    log_lost(table, who, CONDITIONS[want])
