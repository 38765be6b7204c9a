"""Logging that an action has brought a condition on, or ended one."""

from typing import Any

from engine.core.base.text import _
from engine.core.play.table import Table
from engine.core.state.combatant import Combatant
from engine.core.state.status import Mark


def log_gained(table: Table[Any], who: Combatant, condition: Mark) -> None:
    table.outcome(_("{who} is {condition}.", who=who, condition=condition.label), condition.label)


def log_lost(table: Table[Any], who: Combatant, condition: Mark) -> None:
    text = _("{who} is no longer {condition}.", who=who, condition=condition.label)
    table.outcome(text, _("No longer {condition}", condition=condition.label), tone="good")
