"""Inspire: making another's next roll better, or worse."""

from typing import Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId
from engine.core.base.text import _, signed
from engine.core.state.abilities.effect import Plus, on
from engine.mutant.actions.action import (
    ToolRoll,
    action_to_lend,
    check_able,
    check_unpinned,
    lend_action,
)
from engine.mutant.harm.afflictions import bestow
from engine.mutant.rolls.pool import Pool
from engine.mutant.rolls.rolling import ONCE, roll_skill
from engine.mutant.sheet.combatant import SkillId
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.state.ranges import check_within

FIRST_SUCCESS = 2


class Inspire(ToolRoll):
    """At any time in the round, for this round's action. Without a `skill` it is for their next action."""

    do: Literal["inspire"] = "inspire"
    target: CombatantId
    skill: SkillId | None = None
    hinder: bool = False

    def pool(self, conflict: Conflict) -> Pool:
        tags = [f"inspires:{self.skill}"] if self.skill else []
        return self.pool_of(conflict, "inspire", tags=tags, other=conflict[self.target])

    def check_time(self, conflict: Conflict) -> None:
        who = conflict[self.by]
        check_able(who)
        check_unpinned(who)
        if conflict.in_fight and action_to_lend(conflict, who) != conflict.round:
            raise Refusal(_("{who} has already acted in this round.", who=who))

    def take_time(self, conflict: Conflict) -> None:
        lend_action(conflict, conflict[self.by])
        conflict[self.by].this_turn.acted |= conflict.in_fight and conflict.is_acting(conflict[self.by])

    def check_aim(self, conflict: Conflict) -> None:
        if self.target == self.by:
            raise Refusal(_("Choose someone else as the target."))
        if conflict[self.target].monster:
            raise Refusal(_("Words are lost on a monster."))
        check_within(conflict, conflict[self.by], conflict[self.target], "distant")

    def resolve(self, table: Table) -> None:
        who, target = table.scene[self.by], table.scene[self.target]
        table.log(_("{who} calls out to {target}.", who=who, target=target), part="deed")
        if successes := roll_skill(table, self.pool(table.scene)):
            amount = min(30, FIRST_SUCCESS + successes - 1)
        else:
            question = _("Does it work the other way?")
            backfires = table.confirm(
                who,
                "backfire",
                question,
                yes=_("It backfires"),
                no=_("No"),
                ask=False,
            )
            amount = -FIRST_SUCCESS * backfires
        if amount := -amount if self.hinder else amount:
            effect = on("roll", Plus(amount=amount), f"skill:{self.skill}" if self.skill else "action")
            bestow(table, target, _("Inspired") if amount > 0 else _("Put off"), effect, ONCE, caster=who.id)
            said = _("{who} has {bonus} on the next roll.", who=target, bonus=signed(amount))
            table.outcome(said, _("Next roll {bonus}", bonus=signed(amount)), tone="good")
