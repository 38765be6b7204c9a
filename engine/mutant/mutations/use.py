"""Using a mutation as an action, and the reactions that answer damage."""

from dataclasses import replace
from functools import partial
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId, ItemId
from engine.core.base.text import _, ngettext, verbatim
from engine.core.play.command import Command
from engine.core.play.log import LinePart, attacked
from engine.core.play.prompts import Stakes
from engine.core.state.dice import Dice
from engine.core.state.items import find
from engine.mutant.actions.action import check_able, check_action
from engine.mutant.harm.armour import get_through
from engine.mutant.harm.trauma import suffer
from engine.mutant.mutations.misfires import SURGE, MutationUse, misfire, roll_for_misfire
from engine.mutant.sheet.combatant import MOST_POINTS, Combatant
from engine.mutant.sheet.items import Mutation
from engine.mutant.sheet.terms import Trauma
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.state.ranges import check_within


def hurt(table: Table, who: Combatant, kind: Trauma, amount: int, *, meets_armour: bool = True) -> int:
    """Damage meets armour and then reactions. Return what reached its victim."""
    if kind != "damage":
        suffer(table, who, kind, amount)
        return amount
    if meets_armour:
        amount = get_through(table, who, "armor", amount)
    for mutation in [each for each in who.mutations if each.reaction]:
        amount = _react(table, who, mutation, amount)
    suffer(table, who, kind, amount)
    if not amount:
        table.outcome(_("{who} is unharmed.", who=who), _("Unharmed"), tone="harm", part="spared")
    return amount


def _react(table: Table, who: Combatant, mutation: Mutation, damage: int) -> int:
    most = min(who.mp, damage)
    if not most or mutation.locked or who.has("broken"):
        return damage
    question = _(
        "{who} is about to take {n} damage. Points for {mutation}?", who=who, n=damage, mutation=mutation.name
    )
    choices = {"0": _("None"), **{str(points): verbatim(points) for points in range(1, most + 1)}}
    about, stakes = f"{mutation.id} {damage}", partial(_stakes_of_a_reaction, who, damage)
    points = int(table.choose(who, "reaction", question, choices, about=about, stakes=stakes))
    if not points:
        return damage
    use = MutationUse(who, mutation, points)
    row = _spend(table, use, part=None)
    stops = _("{mutation} stops {n} damage to {who}.", mutation=mutation.name, n=points, who=who)
    unnamed = _("That stops {n} damage to {who}.", n=points, who=who)
    table.log(stops, tone="good", public=unnamed if table.scene.is_closed(who) else None)
    misfire(table, use, row)
    return _react(table, who, mutation, damage - points) if row == SURGE else damage - points


def _stakes_of_a_reaction(who: Combatant, damage: int) -> Stakes:
    facts = [_("Each point stops 1 damage, and may misfire.")]
    if not who.lacks("strength") and (too_much := damage - who.current("strength") + 1) > 0:
        facts.append(
            ngettext(
                "With no point, {who} is Broken.",
                "With fewer than {n} points, {who} is Broken.",
                too_much,
                who=who,
            )
        )
    return Stakes(facts=facts)


def _spend(
    table: Table, use: MutationUse, part: LinePart | None, victim: Combatant | None = None
) -> int | None:
    who = use.who
    who.mp = max(0, who.mp - use.points)
    text = ngettext(
        "{who} spends {n} point on {means}.",
        "{who} spends {n} points on {means}.",
        use.points,
        who=who,
        means=use.mutation.name,
    )
    public = _("{who} uses a mutation.", who=who) if table.scene.is_closed(who) else None
    table.log(text, public=attacked(victim) if victim and who.hidden else public, part=part)
    # A reaction's roll is an aside in the story of the blow.
    return roll_for_misfire(table, who, use.points, "roll" if part else None)


class UseMutation(Command[Conflict]):
    """It costs points and cannot fail, but it may misfire."""

    reveals: ClassVar[bool] = True
    has_odds: ClassVar[bool] = True

    do: Literal["mutation"] = "mutation"
    by: CombatantId
    mutation: ItemId
    mp: Annotated[int, Field(ge=1, le=MOST_POINTS)]
    target: CombatantId | None = None
    dice: Dice | None = None

    def use(self, conflict: Conflict) -> MutationUse:
        who = conflict[self.by]
        return MutationUse(who, find(who.mutations, self.mutation, who), self.mp)

    def is_free(self, conflict: Conflict) -> bool:
        return conflict[self.by].this_turn.again == self.mutation

    def check_is_an_action(self, conflict: Conflict) -> None:
        if (mutation := self.use(conflict).mutation).reaction:
            raise Refusal(
                _("{mutation} is a reaction. It is offered when damage comes.", mutation=mutation.name)
            )

    def check(self, scene: Conflict) -> None:
        who, mutation = scene[self.by], self.use(scene).mutation
        self.check_is_an_action(scene)
        check_able(who)
        if not self.is_free(scene):
            check_action(scene, who)
        if mutation.locked:
            raise Refusal(_("{mutation} is locked for the rest of the game night.", mutation=mutation.name))
        if self.mp > who.mp:
            raise Refusal(
                ngettext(
                    "That costs {n} Mutation Point, and {who} has {left}.",
                    "That costs {n} Mutation Points, and {who} has {left}.",
                    self.mp,
                    who=who,
                    left=who.mp,
                )
            )
        if mutation.trauma and not self.target:
            raise Refusal(_("{mutation} needs a target.", mutation=mutation.name))
        if self.target:
            check_within(scene, who, scene[self.target], mutation.range or "distant")

    def run(self, table: Table) -> None:
        conflict, use = table.scene, self.use(table.scene)
        mutation, turn = use.mutation, use.who.this_turn
        turn.acted |= conflict.in_fight and not self.is_free(conflict)
        turn.again = None if turn.again == mutation.id else turn.again
        victim = conflict[self.target] if self.target and mutation.trauma and not mutation.reaction else None
        row = _spend(table, use, "deed", victim)
        if victim and mutation.trauma:
            amount, meets_armour = self.mp * mutation.per_mp, not mutation.ignores_armor
            inflicted = hurt(table, victim, mutation.trauma, amount, meets_armour=meets_armour)
            use = replace(use, inflicted=inflicted)
        misfire(table, use, row)


class NewNight(Command[Conflict]):
    """A new game night unlocks every mutation, and ends the passing states."""

    do: Literal["new_night"] = "new_night"

    def run(self, table: Table) -> None:
        table.scene.end_passing_states()
        for who in table.scene.cast:
            for mutation in who.mutations:
                mutation.locked = False
        table.log(_("A new game night. Locked mutations work again."), tone="round")
