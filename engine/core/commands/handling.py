"""Drawing, stowing and picking up. A game mixes these into its own commands, which say what they cost."""

from typing import Literal

from engine.core.base.model import ItemId, Model
from engine.core.base.text import Text
from engine.core.state.combatant import Combatant
from engine.core.state.items import Carried, find


class ItemHandling(Model):
    weapon: ItemId

    def item(self, who: Combatant) -> Carried:
        return find(who.items, self.weapon, who)


class Drawing(ItemHandling):
    do: Literal["draw"] = "draw"

    def check_sense(self, scene: object, who: Combatant) -> None:
        self.item(who).check_stowed()

    def make(self, scene: object, who: Combatant) -> Text:
        return self.item(who).take(who)


class PickingUp(ItemHandling):
    do: Literal["pick_up"] = "pick_up"

    def check_sense(self, scene: object, who: Combatant) -> None:
        self.item(who).check_not_in_hand()

    def make(self, scene: object, who: Combatant) -> Text:
        return self.item(who).take(who)


class Stowing(ItemHandling):
    do: Literal["stow"] = "stow"

    def check_sense(self, scene: object, who: Combatant) -> None:
        self.item(who).check_ready(who)

    def make(self, scene: object, who: Combatant) -> Text:
        return self.item(who).stow(who)
