"""Using a mutation: as an action, or beside one."""

from dataclasses import replace
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId, CombatantIds, ItemId, ZoneId
from engine.core.base.text import _, ngettext
from engine.core.play.command import Command
from engine.core.state.dice import Dice
from engine.core.state.items import find
from engine.mutant.actions.action import check_action, check_turn
from engine.mutant.actions.manoeuvres import check_manoeuvres
from engine.mutant.mutations.workings import TAKE_A_MANOEUVRE, Outlet, check_working, work
from engine.mutant.rolls.misfires import MutationUse, misfire, spend, why_unusable
from engine.mutant.rolls.rolling import use_up_what_is_once
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.mutation import MOST_POINTS, MutationMode
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.state.ranges import check_within
from engine.mutant.turns.rounds import end_free_action


class UseMutation(Command[Conflict]):
    """It costs points and cannot fail, but it may misfire. Without a `mode` it is the first use.

    A use that can be shared spreads its points over the `target` and the `others`. One that flees goes `to`
    a zone, or else out of the conflict.
    """

    reveals: ClassVar[bool] = True
    has_odds: ClassVar[bool] = True

    do: Literal["mutation"] = "mutation"
    by: CombatantId
    mutation: ItemId
    mode: ItemId | None = None
    mp: Annotated[int, Field(ge=1, le=MOST_POINTS)]
    target: CombatantId | None = None
    others: CombatantIds = []
    to: ZoneId | None = None
    dice: Dice | None = None

    def use(self, conflict: Conflict) -> MutationUse:
        who = conflict[self.by]
        mutation = find(who.mutations, self.mutation, who)
        for mode in [*mutation.actions, *mutation.uses]:
            if self.mode in (None, mode.id):
                return MutationUse(who, mutation, mode, self.mp)
        raise Refusal(_("{who} has nothing called “{item}”.", who=who, item=self.mode or ""))

    def targets(self, conflict: Conflict) -> list[Combatant]:
        return [conflict[each] for each in dict.fromkeys([self.target, *self.others]) if each]

    def is_free(self, conflict: Conflict) -> bool:
        return conflict[self.by].this_turn.again == self.mutation

    def check_is_an_action(self, conflict: Conflict) -> None:
        if (use := self.use(conflict)).mode.reaction:
            raise Refusal(
                _("{mutation} is a reaction. It is offered when damage comes.", mutation=use.mutation.label)
            )

    def check(self, scene: Conflict) -> None:
        use = self.use(scene)
        self.check_is_an_action(scene)
        self._check_time(scene, use.who, use.mode)
        if why_not := why_unusable(use.who, use.mutation):
            raise Refusal(why_not)
        _check_points(use)
        if use.mode.is_aimed and not self.target:
            raise Refusal(_("{mutation} needs a target.", mutation=use.mutation.label))
        if len(targets := self.targets(scene)) > (self.mp if use.mode.is_shared else 1):
            raise Refusal(_("That is more targets than the points reach."))
        for target in targets:
            check_aim(scene, use.who, use.mode, target)
        check_working(scene, use, targets, self.to)

    def _check_time(self, conflict: Conflict, who: Combatant, mode: MutationMode) -> None:
        (check_turn if mode.extra or self.is_free(conflict) else check_action)(conflict, who)
        check_manoeuvres(conflict, who, mode.works in TAKE_A_MANOEUVRE)

    def run(self, table: Table) -> None:
        conflict, use = table.scene, self.use(table.scene)
        who, mode, turn = use.who, use.mode, use.who.this_turn
        is_an_action = not (mode.extra or self.is_free(conflict))
        turn.acted |= conflict.in_fight and is_an_action
        turn.manoeuvres += conflict.in_fight and mode.works in TAKE_A_MANOEUVRE
        turn.again = None if turn.again == use.mutation.id else turn.again
        use_up_what_is_once(who, (), is_an_action)
        targets = self.targets(conflict) if mode.is_aimed else []
        row = spend(table, use, "deed", targets[0] if targets and mode.harms else None)
        inflicted = 0
        for place, target in enumerate(targets if mode.is_aimed else [who]):
            share, over = divmod(use.points, max(1, len(targets)))
            inflicted += work(Outlet(table, replace(use, points=share + (place < over)), target, self.to))
        misfire(table, replace(use, inflicted=inflicted), row)
        if is_an_action:
            end_free_action(table, who)


def _check_points(use: MutationUse) -> None:
    if use.mode.cost not in (None, use.points):
        raise Refusal(ngettext("That use takes {n} point.", "That use takes {n} points.", use.mode.cost or 1))
    if use.points > use.who.mp:
        raise Refusal(
            ngettext(
                "That costs {n} Mutation Point, and {who} has {left}.",
                "That costs {n} Mutation Points, and {who} has {left}.",
                use.points,
                who=use.who,
                left=use.who.mp,
            )
        )


def check_aim(conflict: Conflict, who: Combatant, mode: MutationMode, target: Combatant) -> None:
    if target is who and mode.works in ("steals", "borrows", "relieves", "leaps"):
        raise Refusal(_("Choose someone else as the target."))
    if mode.on_humanoids and target.monster:
        raise Refusal(_("That works only on humanoids."))
    check_within(conflict, who, target, mode.range or "distant")
