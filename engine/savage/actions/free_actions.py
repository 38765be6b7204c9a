"""What costs nothing in one's own turn: handling a weapon, taking cover and lying down."""

from typing import Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId
from engine.core.base.text import Text, _
from engine.core.commands.handling import Drawing, PickingUp, Stowing
from engine.core.play.command import Command
from engine.savage.actions.action import check_turn
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.terms import Cover
from engine.savage.state.fight import Fight, Table


class FreeAction(Command[Fight]):
    """Something that costs nothing, in one's own turn."""

    by: CombatantId

    def check_sense(self, fight: Fight, who: Combatant) -> None:
        """All that is wrong with it, whoever's turn it is."""

    def make(self, fight: Fight, who: Combatant) -> Text:
        """Do it, and say what was done."""
        raise NotImplementedError

    def check(self, scene: Fight) -> None:
        check_turn(scene, scene[self.by])
        self.check_sense(scene, scene[self.by])

    def run(self, table: Table) -> None:
        table.log(self.make(table.scene, table.scene[self.by]), part="deed")


class TakeCover(FreeAction):
    do: Literal["take_cover"] = "take_cover"
    cover: Cover

    def make(self, fight: Fight, who: Combatant) -> Text:
        who.cover = self.cover
        return {
            "none": _("{who} leaves cover.", who=who),
            "partial": _("{who} takes partial cover.", who=who),
            "heavy": _("{who} takes heavy cover.", who=who),
            "near_total": _("{who} takes near total cover.", who=who),
            "total": _("{who} takes total cover.", who=who),
        }[self.cover]


class DropProne(FreeAction):
    do: Literal["drop_prone"] = "drop_prone"

    def check_sense(self, fight: Fight, who: Combatant) -> None:
        if who.has("prone"):
            raise Refusal(_("{who} is already prone.", who=who))

    def make(self, fight: Fight, who: Combatant) -> Text:
        fight.gain(who, "prone")
        return _("{who} drops prone.", who=who)


class Draw(Drawing, FreeAction):
    pass


class PickUp(PickingUp, FreeAction):
    pass


class Stow(Stowing, FreeAction):
    pass
