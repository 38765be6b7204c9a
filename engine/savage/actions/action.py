"""What all of a turn's actions have in common."""

from collections.abc import Collection, Sequence
from typing import Annotated, ClassVar

from pydantic import Field

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId
from engine.core.base.text import _
from engine.core.play.command import Command, Rolling
from engine.core.state.dice import Modifier
from engine.savage.rolls.attempts import Attempt, attempt
from engine.savage.rolls.modifiers import gloom_in
from engine.savage.rolls.opposed import oppose
from engine.savage.rolls.trait_roll import make
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Fight, Table

ActionCount = Annotated[int, Field(ge=1, le=3)]
LIMITED = "limited"


def check_turn(fight: Fight, who: Combatant) -> None:
    """Whether this combatant can do anything at all now. Outside a fight there are no turns."""
    if who.is_down or who.object:
        raise Refusal(_("{who} is out of the fight.", who=who))
    if who.has("stunned"):
        raise Refusal(_("{who} is Stunned, and can neither move nor act.", who=who))
    fight.check_turn_of(who)


def check_undeclared(who: Combatant) -> None:
    if who.this_turn.has_acted:
        raise Refusal(_("Actions and running are declared before the turn's first action."))


def check_another(who: Combatant, target: Combatant) -> None:
    if target is who:
        raise Refusal(_("Choose someone else as the target."))


class TurnAction(Command[Fight], Rolling):
    """Something that takes one of the turn's actions. The first may say how many there are."""

    reveals: ClassVar[bool] = True
    has_odds: ClassVar[bool] = True
    works_outside_a_fight: ClassVar[bool] = False

    by: CombatantId
    actions: ActionCount | None = None
    # Whether the roll needs sight, where the rules leave that to the table.
    sight: bool = False

    @property
    def is_physical(self) -> bool:
        return True

    @property
    def during(self) -> str:
        """What abilities know it as."""
        return self.do

    def check(self, scene: Fight) -> None:
        self.check_able(scene)
        self.check_aim(scene)

    def check_aim(self, fight: Fight) -> None:
        """All that is wrong with what it is aimed at, whoever's turn it is."""

    def check_able(self, scene: Fight) -> None:
        who = scene[self.by]
        if not self.works_outside_a_fight:
            scene.check_in_fight()
        check_turn(scene, who)
        if not scene.in_fight:
            return
        if who.has("shaken"):
            raise Refusal(_("{who} is Shaken, and can only move. A Benny ends it.", who=who))
        if who.has("bound") and self.is_physical:
            raise Refusal(_("{who} is Bound, and must escape first.", who=who))
        if who.this_turn.spent_on or (who.this_turn.taken >= self.declared(scene) and not self.is_extra(who)):
            raise Refusal(_("{who} has no action left this turn.", who=who))
        if self.is_limited(who) and LIMITED in who.this_turn.used:
            raise Refusal(_("{who} has taken the turn's one limited action.", who=who))
        if self.declared(scene) != who.this_turn.actions:
            check_undeclared(who)

    def is_extra(self, who: Combatant) -> bool:
        """Whether this comes on top of the declared actions."""
        return False

    def is_limited(self, who: Combatant) -> bool:
        """Whether it is of those of which a turn holds only one."""
        return False

    def declared(self, fight: Fight) -> int:
        return (self.actions or fight[self.by].this_turn.actions) if fight.in_fight else 0

    def plan(self, fight: Fight) -> Attempt:
        """The roll that this action would make now."""
        raise NotImplementedError

    def opposition(self, fight: Fight) -> tuple[Combatant, str] | None:
        """Who answers that roll, and with which trait."""
        return None

    def attempt(
        self,
        fight: Fight,
        trait: str,
        extra: Sequence[Modifier] = (),
        target: Combatant | None = None,
        tags: Collection[str] = (),
    ) -> Attempt:
        who, target = fight[self.by], target or fight.combatants.get(getattr(self, "target", None) or "")
        extra = [*extra, *(gloom_in(fight, (target or who).zone) if self.sight else [])]
        tags, actions = [f"during:{self.during}", *tags, *["sight"] * self.sight], self.declared(fight)
        tags += ["opposed"] * bool(self.opposition(fight))
        return attempt(
            fight, who, trait, "action", extra, order=self, actions=actions, tags=tags, other=target
        )

    def contest(self, table: Table) -> int:
        """Spend the action, and return its successes: against its opposition, or else against 4."""
        planned, opposition = self.begin(table), self.opposition(table.scene)
        return oppose(table, planned, *opposition) if opposition else make(table, planned).successes

    def begin(self, table: Table) -> Attempt:
        """Spend the action, and return its roll."""
        planned = self.plan(table.scene)
        self.spend(table.scene)
        return planned

    def spend(self, fight: Fight) -> None:
        who = fight[self.by]
        if fight.in_fight:
            fight.note_action_of(who)
            who.this_turn.actions = self.declared(fight)
            who.this_turn.taken += not self.is_extra(who)
            who.this_turn.used += [LIMITED] * self.is_limited(who)
            who.lose("aiming")
