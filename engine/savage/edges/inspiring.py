"""Inspire: one leader's Support for everyone in Command Range."""

from typing import ClassVar, Literal

from engine.core.base.errors import Refusal
from engine.core.base.text import _, ngettext, signed
from engine.savage.actions.action import TurnAction
from engine.savage.actions.support_and_test import support_from
from engine.savage.rolls.attempts import Attempt
from engine.savage.rolls.modifiers import within_support
from engine.savage.rolls.trait_roll import make
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import Trait
from engine.savage.sheet.terms import trait_name
from engine.savage.state.fight import Fight, Table


class Inspire(TurnAction):
    """A Battle roll that Supports their next roll of `trait`."""

    works_outside_a_fight: ClassVar[bool] = True

    do: Literal["inspire"] = "inspire"
    trait: Trait

    @property
    def is_physical(self) -> bool:
        return False

    def is_limited(self, who: Combatant) -> bool:
        return True

    @property
    def during(self) -> str:
        return "support"

    def check_aim(self, fight: Fight) -> None:
        who = fight[self.by]
        if not who.knacks("inspires"):
            raise Refusal(_("{who} lacks the Edge for that.", who=who))
        if not fight.led_by(who):
            raise Refusal(_("{who} has nobody to lead in Command Range.", who=who))

    def plan(self, fight: Fight) -> Attempt:
        return self.attempt(fight, "battle")

    def run(self, table: Table) -> None:
        who = table.scene[self.by]
        table.log(_("{who} rallies the others.", who=who), part="deed")
        if not (change := support_from(make(table, self.begin(table)))):
            return
        led = table.scene.led_by(who)
        for each in led:
            each.inspired = each.inspired | {
                self.trait: within_support(each.inspired.get(self.trait, 0) + change)
            }
        if seen := [each for each in led if not each.is_unseen]:
            text = ngettext(
                "{who} has {bonus} on the next {trait} roll.",
                "{who} have {bonus} on the next {trait} roll.",
                seen, bonus=signed(change), trait=trait_name(self.trait),
            )  # fmt: skip
            table.log(text, tone="good" if change > 0 else "bad")
