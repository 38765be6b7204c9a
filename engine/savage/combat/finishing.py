"""Finishing off someone who is helpless."""

from typing import ClassVar, Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId
from engine.core.base.text import _
from engine.savage.actions.action import TurnAction, check_another
from engine.savage.harm.dying import die
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Fight, Table


def is_helpless(who: Combatant) -> bool:
    """Whether someone Bound is helpless too is for the GM, who can force it."""
    return who.is_down and not (who.object or who.has("dead"))


class Finish(TurnAction):
    has_odds: ClassVar[bool] = False
    works_outside_a_fight: ClassVar[bool] = True

    do: Literal["finish"] = "finish"
    target: CombatantId

    def check_aim(self, fight: Fight) -> None:
        who, target = fight[self.by], fight[self.target]
        check_another(who, target)
        who.check_beside(target)
        if not is_helpless(target):
            raise Refusal(_("{target} is not helpless.", target=target))

    def run(self, table: Table) -> None:
        who, target = table.scene[self.by], table.scene[self.target]
        self.spend(table.scene)
        table.log(_("{who} finishes off {target}.", who=who, target=target), part="deed")
        die(table, target)
