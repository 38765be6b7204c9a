"""Reloading, which takes an action or several."""

from typing import ClassVar, Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import ItemId
from engine.core.base.text import _, ngettext
from engine.core.state.items import find
from engine.savage.actions.action import TurnAction
from engine.savage.rolls.trait_roll import make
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
        weapon = find(who.body.weapons, self.weapon, who)
        on_the_run = self.attempt(table.scene, "agility") if who.this_turn.run else None
        self.spend(table.scene)
        if on_the_run and not make(table, on_the_run).successes:
            table.log(_("{who} fumbles the loading on the run.", who=who), tone="bad")
        elif weapon.load():
            table.log(_("{who} reloads.", who=who), part="deed")
        else:
            left = weapon.reload - weapon.loading
            said = ngettext(
                "{who} is loading: {n} action to go.", "{who} is loading: {n} actions to go.", left, who=who
            )
            public = _("{who} reloads.", who=who) if table.scene.is_closed(who) else None
            table.log(said, public=public, part="deed")
