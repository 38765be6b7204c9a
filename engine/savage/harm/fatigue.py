"""Gaining and losing levels of Fatigue."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.base.model import CombatantId
from engine.core.base.text import _
from engine.core.play.command import Command
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Fight, Table


def tire(table: Table, who: Combatant, levels: int) -> None:
    who.fatigue = max(0, who.fatigue + levels)
    table.scene.tidy()
    table.log(_("{who} has Fatigue {n}.", who=who, n=who.fatigue), tone="bad" if levels > 0 else "good")
    if who.exhausted:
        table.log(_("{who} is Incapacitated.", who=who), tone="bad")


class Fatigue(Command[Fight]):
    """Give levels of Fatigue, or take them away."""

    do: Literal["fatigue"] = "fatigue"
    target: CombatantId
    levels: Annotated[int, Field(ge=-3, le=3)] = 1

    def run(self, table: Table) -> None:
        tire(table, table.scene[self.target], self.levels)
