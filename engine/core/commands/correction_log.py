"""Telling the table what the GM has corrected on a sheet."""

from collections.abc import Mapping
from typing import Any

from engine.core.base.text import Text, _
from engine.core.play.change_words import changed_sheet
from engine.core.play.table import Table
from engine.core.state.combatant import Combatant
from engine.core.state.conditions import ConditionT, HasConditions
from engine.core.state.status import Mark

# What is said when a condition comes, and when it goes.
OwnWords = tuple[Text, Text]


def log_conditions(
    table: Table[Any],
    before: HasConditions[ConditionT],
    who: HasConditions[ConditionT],
    marks: Mapping[ConditionT, Mark],
    own_words: Mapping[ConditionT, OwnWords],
) -> None:
    """`own_words` are for those of which nobody would say "is" and "is no longer"."""
    for condition, mark in marks.items():
        if who.has(condition) != before.has(condition):
            gained, lost = own_words.get(condition) or (
                _("{who} is {condition}.", who=who, condition=mark.label),
                _("{who} is no longer {condition}.", who=who, condition=mark.label),
            )
            table.log(gained if who.has(condition) else lost)


def log_anything_else(table: Table[Any], before: Combatant, who: Combatant) -> None:
    """A correction of which nothing has been said still leaves a line."""
    if not table.lines:
        table.log(changed_sheet(who), secret=not who.is_hero or who.notes != before.notes)
