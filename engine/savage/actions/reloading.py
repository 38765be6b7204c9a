"""Reloading, which takes an action."""

from typing import ClassVar, Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import ItemId
from engine.core.base.text import _
from engine.core.state.items import find
from engine.savage.actions.action import TurnAction
from engine.savage.state.fight import Fight, Table


class Reload(TurnAction):
    has_odds: ClassVar[bool] = False
    works_outside_a_fight: ClassVar[bool] = True

    do: Literal["reload"] = "reload"
    weapon: ItemId

    def check_aim(self, fight: Fight) -> None:
        weapon = fight[self.by].weapon(self.weapon)
        weapon.check_ready(fight[self.by])
        if weapon.ammo == weapon.shots:
            raise Refusal(_("{weapon} is already loaded.", weapon=weapon.label))

    def run(self, table: Table) -> None:
        who = table.scene[self.by]
        weapon = find(who.weapons, self.weapon, who)
        self.spend(table.scene)
        weapon.ammo = weapon.shots
        table.log(_("{who} reloads.", who=who), part="deed")
