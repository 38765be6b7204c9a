"""The GM puts several in a zone at once."""

from typing import Any, ClassVar, Literal

from engine.core.base.model import CombatantId, CombatantIds, ZoneId
from engine.core.commands.combatants import Edit
from engine.core.play.command import Command
from engine.core.play.table import Table


class Place(Command[Any]):
    """Put someone in a zone, and others `along` with them. It is one correction, and nobody's move."""

    is_side_change: ClassVar[bool] = True

    do: Literal["place"] = "place"
    who: CombatantId
    zone: ZoneId
    along: CombatantIds = []

    def run(self, table: Table[Any]) -> None:
        for who in dict.fromkeys([self.who, *self.along]):
            Edit(who=who, set={"zone": self.zone}).run(table)
