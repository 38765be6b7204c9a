"""A turn's actions: declaring them, and what all of them have in common."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine.core.command import Command, Rolling
from engine.core.dice import Modifier
from engine.core.errors import Refusal
from engine.core.model import Id
from engine.core.text import _, ngettext
from engine.savage.fight import Fight, Table
from engine.savage.sheet import Combatant, Trait
from engine.savage.traits import Attempt, attempt, make

Actions = Annotated[int, Field(ge=1, le=3)]


def check_turn(fight: Fight, who: Combatant) -> None:
    """Whether this combatant can do anything at all now. Outside a fight there are no turns."""
    if who.is_down or who.object:
        raise Refusal(_("{who} is out of the fight.", who=who))
    if who.has("stunned"):
        raise Refusal(_("{who} is Stunned, and can neither move nor act.", who=who))
    fight.check_turn_of(who)


def check_undeclared(who: Combatant) -> None:
    if who.this_turn.taken or who.this_turn.spent_on:
        raise Refusal(_("Actions and running are declared before the turn's first action."))


def start_running(table: Table, who: Combatant) -> None:
    if who.this_turn.run:
        return
    who.this_turn.run = who.this_round.ran = table.scene.has_anyone_acted = True
    table.log(_("{who} runs.", who=who))


class Declare(Command[Fight]):
    """Say how many actions the turn has, and whether it is run."""

    do: Literal["declare"] = "declare"
    by: Id
    actions: Actions | None = None
    running: bool | None = Field(None, alias="run")

    def check(self, scene: Fight) -> None:
        who = scene[self.by]
        scene.check_in_fight()
        check_turn(scene, who)
        check_undeclared(who)
        if who.this_turn.run and self.running is False:
            raise Refusal(_("A run cannot be taken back."))

    def run(self, table: Table) -> None:
        who = table.scene[self.by]
        if self.actions:
            who.this_turn.actions = self.actions
            table.log(
                ngettext("{who} declares one action.", "{who} declares {n} actions.", self.actions, who=who)
            )
        if self.running:
            start_running(table, who)


class Action(Command[Fight], Rolling):
    """Something that takes one of the turn's actions. The first may say how many there are."""

    works_outside_a_fight: ClassVar[bool] = False
    works_while_bound: ClassVar[bool] = False

    by: Id
    actions: Actions | None = None

    def check(self, scene: Fight) -> None:
        who = scene[self.by]
        if not self.works_outside_a_fight:
            scene.check_in_fight()
        check_turn(scene, who)
        if not scene.in_fight:
            return
        if who.has("shaken"):
            raise Refusal(_("{who} is Shaken, and can only move. A Benny ends it.", who=who))
        if who.has("bound") and not self.works_while_bound:
            raise Refusal(_("{who} is Bound, and must escape first.", who=who))
        if who.this_turn.spent_on or (who.this_turn.taken >= self.declared(scene) and not self.is_extra(who)):
            raise Refusal(_("{who} has no action left this turn.", who=who))
        if self.declared(scene) != who.this_turn.actions:
            check_undeclared(who)

    def is_extra(self, who: Combatant) -> bool:
        """Whether this comes on top of the declared actions."""
        return False

    def declared(self, fight: Fight) -> int:
        return (self.actions or fight[self.by].this_turn.actions) if fight.in_fight else 0

    def plan(self, fight: Fight) -> Attempt:
        """The roll that this action would make now."""
        raise NotImplementedError

    def attempt(self, fight: Fight, trait: str, extra: Sequence[Modifier] = ()) -> Attempt:
        return attempt(
            fight, fight[self.by], trait, "action", extra, order=self, actions=self.declared(fight)
        )

    def spend(self, fight: Fight) -> None:
        who = fight[self.by]
        if fight.in_fight:
            fight.has_anyone_acted = True
            who.this_turn.actions = self.declared(fight)
            who.this_turn.taken += not self.is_extra(who)
            who.lose("aiming")


class FreeRoll(Command[Fight], Rolling):
    """Roll any trait, at any time."""

    do: Literal["roll"] = "roll"
    by: Id
    trait: Trait

    def plan(self, fight: Fight) -> Attempt:
        return attempt(fight, fight[self.by], self.trait, order=self)

    def run(self, table: Table) -> None:
        make(table, self.plan(table.scene))
