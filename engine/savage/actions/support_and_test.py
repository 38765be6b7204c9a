"""Support and Test: any fitting skill, for a friend or against a foe."""

from typing import ClassVar, Literal

from engine.core.base.model import CombatantId
from engine.core.base.text import _, signed
from engine.core.play.condition_log import log_gained
from engine.core.play.triggers import trigger
from engine.savage.actions.action import TurnAction, check_another
from engine.savage.rolls.attempts import Attempt
from engine.savage.rolls.modifiers import against
from engine.savage.rolls.trait_roll import make
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import Trait
from engine.savage.sheet.terms import CONDITIONS, Condition, linked_attribute
from engine.savage.state.fight import Fight, Table

MOST_SUPPORT = 4


class SkillAction(TurnAction):
    target: CombatantId
    trait: Trait

    @property
    def is_physical(self) -> bool:
        return linked_attribute(self.trait) in ("agility", "strength")

    def check_aim(self, fight: Fight) -> None:
        check_another(fight[self.by], fight[self.target])


class Support(SkillAction):
    works_outside_a_fight: ClassVar[bool] = True

    do: Literal["support"] = "support"

    def plan(self, fight: Fight) -> Attempt:
        return self.attempt(fight, self.trait)

    def run(self, table: Table) -> None:
        who, target = table.scene[self.by], table.scene[self.target]
        table.log(_("{who} supports {target}.", who=who, target=target), part="deed")
        result = make(table, self.begin(table))
        if change := -2 if result.is_critical else min(2, result.successes):
            target.support = max(-MOST_SUPPORT, min(MOST_SUPPORT, target.support + change))
            bonus = signed(target.support)
            text = _("{who} has {bonus} on the next trait roll.", who=target, bonus=bonus)
            table.outcome(text, _("Support {bonus}", bonus=bonus), tone="good" if change > 0 else "bad")


class Test(SkillAction):
    do: Literal["test"] = "test"
    effect: Literal["distracted", "vulnerable"]

    def opposition(self, fight: Fight) -> tuple[Combatant, str]:
        return fight[self.target], linked_attribute(self.trait)

    def plan(self, fight: Fight) -> Attempt:
        return self.attempt(fight, self.trait, against(fight[self.target]))

    def run(self, table: Table) -> None:
        fight, who, target = table.scene, table.scene[self.by], table.scene[self.target]
        table.log(_("{who} tests {target}.", who=who, target=target), part="deed")
        successes = self.contest(table)
        effects: list[Condition] = [self.effect, "shaken"]
        for condition in effects[:successes]:
            fight.gain(target, condition)
            log_gained(table, target, CONDITIONS[condition])
        if successes > 1:
            trigger(table, target, "is_hurt", ["hurt:shaken"], who)
