"""Filling in the empty card of a misfire."""

from typing import Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId, ItemId
from engine.core.base.text import Text, _
from engine.core.play.command import Command
from engine.core.state.dice import Die
from engine.core.state.items import find
from engine.mutant.abilities.mutations import DECK
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.mutation import MOST_MUTATIONS, Mutation
from engine.mutant.state.conflict import Conflict, Table


def cards_left_for(who: Combatant) -> dict[str, Text]:
    owned = {each.kind for each in who.mutations}
    return {key: name for key, name in DECK.items() if key not in owned} or DECK


class NewMutation(Command[Conflict]):
    """The empty card becomes the built-in `card`, or one that is drawn. A fifth replaces another."""

    do: Literal["new_mutation"] = "new_mutation"
    by: CombatantId
    mutation: ItemId
    card: ItemId | None = None

    def check(self, scene: Conflict) -> None:
        who = scene[self.by]
        if not find(who.mutations, self.mutation, who).is_new:
            raise Refusal(_("That mutation is filled in already."))
        if self.card and self.card not in cards_left_for(who):
            raise Refusal(_("That is not among the mutations that are left."))

    def run(self, table: Table) -> None:
        who, left = table.scene[self.by], list(cards_left_for(table.scene[self.by]))
        (face,) = table.roll_on_table(who, "mutation", [Die(name="card", sides=len(left))])
        card = self.card if self.card in DECK else left[face.value - 1]
        new, is_closed = Mutation(id=self.mutation, name=DECK[card].key), table.scene.is_closed(who)
        table.log(
            _("{who}’s new mutation is {mutation}.", who=who, mutation=new.label),
            tone="event",
            secret=is_closed,
        )
        old = {each.id: each.label for each in who.mutations if not each.is_new}
        lost = None
        if len(old) >= MOST_MUTATIONS:
            question = _("Nobody has more than four mutations. Which does {who} lose?", who=who)
            lost = table.choose(who, "lose_mutation", question, old)
            table.log(_("{who} loses {mutation}.", who=who, mutation=old[lost]), secret=is_closed)
        who.mutations = [new if each.id == new.id else each for each in who.mutations if each.id != lost]
