"""Telling the table what the GM has corrected on a sheet."""

from collections.abc import Mapping
from typing import Any

from engine.core.base.text import Text, _
from engine.core.play.change_words import changed_sheet
from engine.core.play.table import Table
from engine.core.state.combatant import Combatant
from engine.core.state.conditions import ConditionT, HasConditions
from engine.core.state.status import Mark


def log_conditions(
    table: Table[Any],
    before: HasConditions[ConditionT],
    who: HasConditions[ConditionT],
    marks: Mapping[ConditionT, Mark],
) -> None:
    for condition, mark in marks.items():
        if who.has(condition) and not before.has(condition):
            table.log(_("{who} is {condition}.", who=who, condition=mark.label))
        elif before.has(condition) and not who.has(condition):
            table.log(_("{who} is no longer {condition}.", who=who, condition=mark.label))


def log_number(
    table: Table[Any], who: Combatant, what: Text, old: int, new: int, secret: bool = False
) -> None:
    if old != new:
        table.log(
            _("{who} goes from {old} to {new} {what}.", who=who, what=what, old=old, new=new), secret=secret
        )


def log_anything_else(table: Table[Any], before: Combatant, who: Combatant) -> None:
    """A correction of which nothing has been said still leaves a line."""
    if not table.lines:
        table.log(changed_sheet(who), secret=not who.is_hero or who.notes != before.notes)
