"""Using up gear, and finding more."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from engine.core.base.errors import Refusal
from engine.core.base.model import HIGHEST_COUNT, CombatantId, ItemId
from engine.core.base.text import _
from engine.core.play.command import Command
from engine.core.play.table import Table
from engine.core.state.items import find
from engine.core.state.scene import Scene
from engine.core.state.seat import Seat


class CountGear(Command[Any]):
    """Change how many there are of a piece of gear. Its player may, even in a fight."""

    is_side_change: ClassVar[bool] = True

    do: Literal["count_gear"] = "count_gear"
    who: CombatantId
    item: ItemId
    change: Annotated[int, Field(ge=-HIGHEST_COUNT, le=HIGHEST_COUNT)]

    def is_for(self, seat: Seat, scene: Scene[Any]) -> bool:
        return seat.plays(scene[self.who])

    def run(self, table: Table[Any]) -> None:
        who = table.scene[self.who]
        item = find(who.possessions, self.item, who)
        if not 0 <= item.count + self.change <= HIGHEST_COUNT:
            raise Refusal(
                _(
                    "A count goes from 0 to {most}, and {item} is at {n}.",
                    most=HIGHEST_COUNT,
                    item=item.name,
                    n=item.count,
                )
            )
        item.count += self.change
        table.log(
            _("{who} now has {item} ×{n}.", who=who, item=item.name, n=item.count), secret=not who.is_hero
        )
