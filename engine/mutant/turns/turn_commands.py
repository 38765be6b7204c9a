"""The commands that start and end a conflict, and pass the turn."""

from typing import Annotated, Literal

from engine.core.base.errors import Refusal
from engine.core.base.field_flags import UNCHECKED
from engine.core.base.model import CombatantId, Id
from engine.core.base.text import _
from engine.core.commands.turns import EndingFight, EndingTurn
from engine.core.play.command import Command
from engine.mutant.sheet.combatant import Combatant, Turn
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.turns.rounds import clear_the_table, end_turn_of, next_round, open_conflict


class Start(Command[Conflict]):
    """Begin a conflict. With `first` it can also begin afresh, as when talk turns to violence."""

    do: Literal["start"] = "start"
    first: CombatantId | None = None

    def check(self, scene: Conflict) -> None:
        if scene.in_fight and not self.first:
            raise Refusal(_("The fight has already started."))
        if all(who.is_down or not who.takes_part for who in scene.cast):
            raise Refusal(_("Add someone who can fight first."))
        if self.first and scene[self.first].is_down:
            raise Refusal(_("{who} is out of the fight.", who=scene[self.first]))

    def run(self, table: Table) -> None:
        open_conflict(table, table.scene[self.first] if self.first else None)


class EndFight(EndingFight[Conflict]):
    def clear_up(self, table: Table) -> None:
        clear_the_table(table.scene)
        table.scene.end_passing_states()
        for who in table.scene.cast:
            who.got_away = who.has("fled") and not who.is_hero
            who.lose("fled")


class NewNight(Command[Conflict]):
    """A new game night unlocks every mutation, and ends the passing states."""

    do: Literal["new_night"] = "new_night"

    def run(self, table: Table) -> None:
        table.scene.end_passing_states()
        for who in table.scene.cast:
            for mutation in who.mutations:
                mutation.locked = False
        table.log(_("A new game night. Locked mutations work again."), tone="round")


class EndTurn(EndingTurn[Conflict]):
    """The GM may leave out `by`."""

    def end_unplayed(self, table: Table, who: Combatant) -> None:
        end_turn_of(table, who)

    def end_present(self, table: Table) -> None:
        conflict = table.scene
        if conflict.turn:
            end_turn_of(table, conflict[conflict.turn[0]])
            conflict.done += conflict.turn
            conflict.hand_turn_to([])
        elif conflict.in_fight:
            next_round(table)


class GiveTurn(Command[Conflict]):
    """Let someone act now. The turn that this cuts short goes on afterwards."""

    do: Literal["give_turn"] = "give_turn"
    who: CombatantId

    def check(self, scene: Conflict) -> None:
        if scene[self.who].is_down:
            raise Refusal(_("{who} is out of the fight.", who=scene[self.who]))

    def run(self, table: Table) -> None:
        conflict = table.scene
        conflict.check_in_fight()
        conflict.done = [each for each in conflict.done if each != self.who]
        if conflict[self.who].is_unseen:
            conflict.set_aside(conflict[self.who])
            conflict.done.append(self.who)
        else:
            conflict.hand_turn_to([self.who])
        table.log(_("The GM gives the turn to {who}.", who=conflict[self.who]))


class Reorder(Command[Conflict]):
    """Move someone's place to just before another's, or to the end. With `group`, their group's too."""

    do: Literal["reorder"] = "reorder"
    who: CombatantId
    before: Annotated[Id | None, UNCHECKED] = None
    group: bool = False

    def moved(self, conflict: Conflict) -> list[str]:
        group = conflict[self.who].group if self.group else None
        return [
            each for each in conflict.order if each == self.who or (group and conflict[each].group == group)
        ]

    def check(self, scene: Conflict) -> None:
        if self.who not in scene.order:
            raise Refusal(_("{who} has no place in this round.", who=scene[self.who]))

    def run(self, table: Table) -> None:
        conflict, moved = table.scene, self.moved(table.scene)
        if self.before not in moved:
            others = [each for each in conflict.order if each not in moved]
            place = others.index(self.before) if self.before in others else len(others)
            conflict.order = [*others[:place], *moved, *others[place:]]
        for each in moved:
            conflict[each].goes_last = False
        if all(who.id not in conflict.done and who.this_turn == Turn() for who in conflict.in_sight):
            conflict.hand_turn_to([])
        table.log(_("The GM changes the order."), secret=True)
