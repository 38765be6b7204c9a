"""The commands for the GM's own conditions and countdowns, on a combatant or on the whole table."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from engine.core.base.errors import Refusal, validating
from engine.core.base.model import MAX_ITEMS, Bonus, CombatantId, ItemId, Label
from engine.core.base.text import _, verbatim
from engine.core.play.command import Command
from engine.core.play.table import Table
from engine.core.state.abilities.timed import Marker, on_whom


class SetMarker(Command[Any]):
    """Put a named condition or a countdown on someone, or else on the table."""

    is_side_change: ClassVar[bool] = True

    do: Literal["mark"] = "mark"
    who: CombatantId | None = None
    name: Label
    modifier: Bonus = 0
    rounds: Annotated[int, Field(ge=0, le=999)] = 0
    secret: bool = False
    on_table: bool = False

    def run(self, table: Table[Any]) -> None:
        who = table.scene[self.who] if self.who and not self.on_table else None
        bearer = who or table.scene
        if len(bearer.markers) >= MAX_ITEMS:
            raise Refusal(_("There is room for {limit} marks. Take one off first.", limit=MAX_ITEMS))
        with validating():
            marker = Marker(
                id=table.new_id(),
                name=self.name,
                modifier=self.modifier if who else 0,
                rounds=self.rounds or None,
                secret=self.secret,
                since=table.scene.round,
            )
        bearer.markers.append(marker)
        table.log(_("The GM notes {what}.", what=on_whom(marker.label, who)), secret=marker.secret)


class ClearMarker(Command[Any]):
    is_side_change: ClassVar[bool] = True

    do: Literal["unmark"] = "unmark"
    who: CombatantId | None = None
    marker: ItemId

    def run(self, table: Table[Any]) -> None:
        who = table.scene[self.who] if self.who else None
        marker = next((each for each in (who or table.scene).markers if each.id == self.marker), None)
        if marker is None:
            raise Refusal(_("That mark is already gone."))
        (who or table.scene).markers.remove(marker)
        table.log(_("The GM clears {what}.", what=on_whom(verbatim(marker.name), who)), secret=marker.secret)
