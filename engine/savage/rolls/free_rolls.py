"""Rolls that take no action, and need no turn."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine.core.base.model import CombatantId, CombatantIds
from engine.core.base.text import ngettext
from engine.core.play.command import Command, Rolling
from engine.savage.rolls.attempts import Attempt, attempt
from engine.savage.rolls.modifiers import gloom_in
from engine.savage.rolls.trait_roll import make
from engine.savage.sheet.notation import Trait
from engine.savage.sheet.terms import trait_name
from engine.savage.state.fight import Fight, Table


class FreeRoll(Command[Fight], Rolling):
    """Roll any trait, at any time."""

    has_odds: ClassVar[bool] = True

    do: Literal["roll"] = "roll"
    by: CombatantId
    trait: Trait
    sight: bool = False
    secret: bool = False

    def plan(self, fight: Fight) -> Attempt:
        who = fight[self.by]
        # Support is left for a roll that players see, as spending it would show.
        order = self.model_copy(update={"strike": [*self.strike, "support"]}) if self.secret else self
        gloom = gloom_in(fight, who.zone) * self.sight
        return attempt(fight, who, self.trait, "free", gloom, order=order, tags=["sight"] * self.sight)

    def run(self, table: Table) -> None:
        make(table, self.plan(table.scene))


class GroupRoll(Command[Fight], Rolling):
    """The GM asks one free roll, such as Spirit against Fear, of several at once."""

    do: Literal["group_roll"] = "group_roll"
    targets: Annotated[CombatantIds, Field(min_length=1)]
    trait: Trait
    sight: bool = False
    secret: bool = False

    def run(self, table: Table) -> None:
        fight, shared = table.scene, self.model_dump(include={"trait", "sight", "modifier", "secret"})
        asked = [fight[each] for each in self.targets]
        table.dice_of = {who.id: self.dice for who in asked if self.dice}
        called = ngettext(
            "{who} has to roll {trait}.", "{who} have to roll {trait}.", asked, trait=trait_name(self.trait)
        )
        table.log(called, part="group")
        results = table.each(asked, lambda who: make(table, FreeRoll(by=who.id, **shared).plan(fight)))
        if failed := [who for who, result in results if not result.successes]:
            table.log(ngettext("{who} fails.", "{who} fail.", failed), tone="bad")
