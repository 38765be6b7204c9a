"""Gaining a condition by the rules, and the abilities that being hurt sets off."""

from collections.abc import Collection

from engine.core.play.condition_log import log_gained
from engine.core.play.triggers import trigger
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.terms import CONDITIONS, Condition
from engine.savage.state.fight import Table


def afflict(table: Table, who: Combatant, condition: Condition, by: Combatant | None = None) -> None:
    table.scene.gain(who, condition)
    log_gained(table, who, CONDITIONS[condition])
    if condition in ("shaken", "stunned"):
        hurt(table, who, [f"hurt:{condition}"], by)


def hurt(table: Table, who: Combatant, tags: Collection[str], by: Combatant | None = None) -> None:
    """One who is still up has been Shaken, Wounded or Stunned. A hit that does two of them counts once."""
    if not who.is_down:
        who.is_disrupted = True
        trigger(table, who, "is_hurt", tags, by)
