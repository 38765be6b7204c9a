"""Command: a Boss's gang, and giving it an order."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId, Label
from engine.core.base.text import Text, _
from engine.core.play.command import Command
from engine.core.state.dice import modifier
from engine.core.state.seat import Seat
from engine.mutant.actions.action import ToolRoll
from engine.mutant.content.foes import gang_member
from engine.mutant.rolls.pool import Pool
from engine.mutant.rolls.rolling import roll_skill
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.specialists.dog import beside
from engine.mutant.state.conflict import Conflict, Table

Incentive = Literal[
    "reward", "little_risk", "boss_goes", "no_reward", "danger", "outnumbered", "outgunned", "hurt", "hungry"
]
INCENTIVES: dict[Incentive, tuple[int, Text]] = {
    "reward": (1, _("A real reward")),
    "little_risk": (1, _("Little risk")),
    "boss_goes": (2, _("The Boss goes along")),
    "no_reward": (-1, _("No reward")),
    "danger": (-2, _("Plain danger")),
    "outnumbered": (-1, _("Outnumbered")),
    "outgunned": (-1, _("Outgunned")),
    "hurt": (-1, _("The gang is hurt")),
    "hungry": (-1, _("The gang is hungry")),
}


def gang_of(conflict: Conflict, boss: Combatant) -> list[Combatant]:
    kept = (each for each in conflict.cast if each.follows == boss.id)
    return [each for each in kept if each.kept_as == "gang" and not each.has("dead")]


class BringGang(Command[Conflict]):
    """The GM puts it on the table, with 3 or 4 members for each level of Command."""

    do: Literal["bring_gang"] = "bring_gang"
    by: CombatantId
    name: Label
    per_level: Annotated[int, Field(ge=3, le=4)] = 3

    def is_for(self, seat: Seat, scene: Conflict) -> bool:
        return False

    def check(self, scene: Conflict) -> None:
        if not scene[self.by].level("command") or gang_of(scene, scene[self.by]):
            raise Refusal(_("That takes Command, and having no gang on the table yet."))

    def run(self, table: Table) -> None:
        boss = table.scene[self.by]
        member = gang_member(self.name, has_a_gun=bool(boss.knacks("armed_gang"))) | beside(boss)
        count = self.per_level * max(1, boss.level("command"))
        table.carry_out({"do": "add", "combatant": member | {"kept_as": "gang"}, "count": count})


class GiveOrder(ToolRoll):
    do: Literal["command"] = "command"
    order: Literal["fight", "extort", "other"] = "other"
    factors: Annotated[list[Incentive], Field(max_length=20)] = []

    def pool(self, conflict: Conflict) -> Pool:
        is_hurt = any(each.trauma["damage"] for each in gang_of(conflict, conflict[self.by]))
        apply = {*self.factors, *["hurt"] * is_hurt}
        factors = [each for name, row in INCENTIVES.items() for each in modifier(name, *row, name in apply)]
        return self.pool_of(conflict, "command", factors, tags=[f"order:{self.order}"])

    def resolve(self, table: Table) -> None:
        who = table.scene[self.by]
        table.log(_("{who} gives the gang an order.", who=who), part="deed")
        if roll_skill(table, self.pool(table.scene)):
            table.outcome(_("{who} is obeyed.", who=who), _("Obeyed"), tone="good")
        else:
            said = _("One of the gang challenges {who}, who keeps it only by winning.", who=who)
            table.outcome(said, _("Challenged"))
