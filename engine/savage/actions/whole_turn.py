"""Aim and Defend, which take the whole turn."""

from typing import Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId
from engine.core.base.text import _
from engine.core.play.command import Command
from engine.savage.actions.action import TurnAction, check_another
from engine.savage.state.fight import Fight, Table


class WholeTurn(Command[Fight]):
    """Something done in place of all the turn's actions."""

    by: CombatantId

    def check(self, scene: Fight) -> None:
        who = scene[self.by]
        TurnAction(do=self.do, by=self.by).check_able(scene)
        if who.this_turn.has_acted or who.this_turn.actions > 1 or who.this_turn.run:
            raise Refusal(_("That takes the whole turn, with no other action and no run."))


class Aim(WholeTurn):
    do: Literal["aim"] = "aim"
    target: CombatantId

    def check(self, scene: Fight) -> None:
        super().check(scene)
        check_another(scene[self.by], scene[self.target])
        if scene[self.by].this_turn.has_moved:
            raise Refusal(_("Aiming takes the whole turn, with no move."))

    def run(self, table: Table) -> None:
        fight, who = table.scene, table.scene[self.by]
        who.this_turn.spent_on, who.aim_at = "aim", self.target
        fight.note_action_of(who)
        fight.gain(who, "aiming")
        table.log(_("{who} aims at {target}.", who=who, target=fight[self.target]), part="deed")


class Defend(WholeTurn):
    do: Literal["defend"] = "defend"

    def run(self, table: Table) -> None:
        fight, who = table.scene, table.scene[self.by]
        who.this_turn.spent_on = "defend"
        fight.note_action_of(who)
        who.lose("aiming")
        fight.gain(who, "defending")
        table.log(_("{who} defends.", who=who), part="deed")
