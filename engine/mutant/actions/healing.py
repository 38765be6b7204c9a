"""Getting the Broken back up, and recovering afterwards."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId
from engine.core.base.text import Text, _
from engine.core.play.command import Command
from engine.core.play.condition_log import log_lost
from engine.mutant.actions.action import SkillRoll
from engine.mutant.rolls.pool import Pool, roll_skill
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.terms import ATTRIBUTES, CONDITIONS, LOWERS, TRAUMA_OF, TRAUMAS, Trauma
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.state.ranges import check_within

Remedy = Literal["grub", "water", "sleep", "company"]

REMEDIES: dict[Remedy, tuple[Trauma, Text]] = {
    "grub": ("damage", _("Grub")),
    "water": ("stress", _("Water")),
    "sleep": ("confusion", _("Sleep")),
    "company": ("doubt", _("Company")),
}
RATIONS = ("grub", "water")


def _restore(table: Table, who: Combatant, kind: Trauma, points: int) -> None:
    points = min(points, who.trauma[kind])
    who.trauma[kind] -= points
    who.take_stock()
    attribute = ATTRIBUTES[LOWERS[kind]]
    text = _("{who} regains {n} {attribute}.", who=who, n=points, attribute=attribute)
    table.outcome(text, _("+{n} {attribute}", n=points, attribute=attribute), tone="good")


class Heal(SkillRoll):
    """Each 6 restores a point of the attribute that Broke first."""

    do: Literal["heal"] = "heal"
    target: CombatantId

    def pool(self, conflict: Conflict) -> Pool:
        return self.pool_of(conflict, "heal")

    def check_aim(self, conflict: Conflict) -> None:
        who, target = conflict[self.by], conflict[self.target]
        if not target.has("broken"):
            raise Refusal(_("{target} is not Broken. Trauma heals by recovery.", target=target))
        who.check_beside(target)
        check_within(conflict, who, target, "near")
        if who.id in target.healers:
            raise Refusal(_("{who} has already tried. Each healer has one try.", who=who))
        if target.healers and target.broken_in[:1] == ["strength"]:
            raise Refusal(
                _(
                    "{target} was Broken by damage, and the one try at healing is spent."
                    " The rest is up to the GM.",
                    target=target,
                )
            )

    def resolve(self, table: Table) -> None:
        who, target = table.scene[self.by], table.scene[self.target]
        target.healers.append(who.id)
        table.log(_("{who} tends to {target}.", who=who, target=target), part="deed")
        if not (successes := roll_skill(table, self.pool(table.scene))):
            return
        if target.broken_in:
            _restore(table, target, TRAUMA_OF[target.broken_in[0]], successes)
        if not target.broken_in:
            target.lose("broken")
            log_lost(table, target, CONDITIONS["broken"])


class Recover(Command[Conflict]):
    """One point for each ration, spell of sleep or while of company."""

    do: Literal["recover"] = "recover"
    by: CombatantId
    using: Remedy
    amount: Annotated[int, Field(ge=1, le=999)] = 1

    def points(self, who: Combatant) -> int:
        return min(self.amount, who.trauma[REMEDIES[self.using][0]])

    def check(self, scene: Conflict) -> None:
        who, (kind, remedy) = scene[self.by], REMEDIES[self.using]
        if scene.in_fight:
            raise Refusal(_("Nobody recovers during a conflict."))
        if who.has("broken"):
            raise Refusal(_("{who} is Broken, and needs Heal first.", who=who))
        if not who.trauma[kind]:
            raise Refusal(_("{who} has no {trauma} to recover from.", who=who, trauma=TRAUMAS[kind]))
        if self.using in RATIONS and (left := getattr(who, self.using)) < self.points(who):
            raise Refusal(
                _("{who} does not have enough {remedy}, with {n} left.", who=who, remedy=remedy, n=left)
            )

    def run(self, table: Table) -> None:
        who = table.scene[self.by]
        points = self.points(who)
        if self.using in RATIONS:
            setattr(who, self.using, max(0, getattr(who, self.using) - points))
        _restore(table, who, REMEDIES[self.using][0], points)
