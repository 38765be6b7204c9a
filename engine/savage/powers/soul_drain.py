"""Power Points for Fatigue."""

from typing import Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId
from engine.core.base.text import _
from engine.core.play.command import Command
from engine.savage.harm.fatigue import tire
from engine.savage.rolls.power_points import check_room_for_points, regain
from engine.savage.state.fight import Fight, Table


class SoulDrain(Command[Fight]):
    """Buy Power Points with a level of Fatigue."""

    do: Literal["soul_drain"] = "soul_drain"
    by: CombatantId

    def check(self, scene: Fight) -> None:
        who = scene[self.by]
        if not who.knacks("drains_soul"):
            raise Refusal(_("{who} cannot buy Power Points with Fatigue.", who=who))
        if who.is_down or who.fatigue + 1 >= scene.options.fatigue_limit:
            raise Refusal(_("{who} is too tired for that.", who=who))
        check_room_for_points(who)

    def run(self, table: Table) -> None:
        who = table.scene[self.by]
        tire(table, who, 1)
        regain(table, who, max((each.value for each in who.knacks("drains_soul")), default=0))
