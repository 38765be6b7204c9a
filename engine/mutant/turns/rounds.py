"""Initiative, and the rounds of a conflict."""

from itertools import takewhile
from typing import Annotated, Literal

from engine.core.command import Command
from engine.core.errors import Refusal
from engine.core.field_flags import UNCHECKED
from engine.core.marker_clocks import count_round, count_turn
from engine.core.model import CombatantId, Id
from engine.core.pieces import Place, Progress
from engine.core.text import _
from engine.core.turns import EndingFight, EndingTurn, reset_rounds
from engine.mutant.sheet.combatant import Combatant, Turn
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.turns.initiative import roll_initiative


def has_a_turn(who: Combatant, in_round: int) -> bool:
    return not (who.is_down or (who.has("disoriented") and who.disoriented_until == in_round))


def open_conflict(table: Table, first: Combatant | None) -> None:
    """Whoever began it acts first, and everyone else rolls."""
    conflict = table.scene
    _clear_the_table(conflict)
    for who in conflict.cast:
        who.disoriented_until = min(who.disoriented_until, 1)
    conflict.round = 1
    table.log(_("Round {n}", n=1), tone="round")
    if first:
        conflict.order = [first.id]
        conflict.hand_turn_to([first.id])
    roll_initiative(table, conflict.in_sight)


def settle(table: Table) -> None:
    """Go on until it is the turn of someone in sight. It then ends only when its owner says so."""
    conflict = table.scene
    if not conflict.in_fight:
        return
    while True:
        conflict.tidy()
        roll_initiative(table, conflict.in_sight)
        _set_aside_the_unseen(conflict)
        if conflict.turn or all(who.is_down for who in conflict.in_sight):
            break
        who = next((conflict[each] for each in conflict.order if each not in conflict.done), None)
        if who is None:
            _next_round(table)
        elif has_a_turn(who, conflict.round):
            conflict.hand_turn_to([who.id])
        else:
            conflict.done.append(who.id)
    with table.unseen():
        roll_initiative(table, conflict.cast)
    _set_aside_the_unseen(conflict)


def _set_aside_the_unseen(conflict: Conflict) -> None:
    to_come = (conflict[each] for each in conflict.order if each not in conflict.done)
    reached = takewhile(lambda who: who.is_unseen, to_come)
    for who in [*reached, *(conflict[each] for each in conflict.turn if conflict[each].is_unseen)]:
        conflict.set_aside(who)
        conflict.done.append(who.id)
        if not has_a_turn(who, conflict.round):
            del conflict.unplayed[who.id]
    conflict.unplayed = {
        each: since for each, since in conflict.unplayed.items() if not conflict[each].is_down
    }


def _end_turn_of(table: Table, who: Combatant) -> None:
    count_turn(table, who)
    who.this_turn = Turn()
    table.scene.unplayed.pop(who.id, None)


def _next_round(table: Table) -> None:
    conflict = table.scene
    for who in [conflict[each] for each in conflict.unplayed if conflict[each].this_turn != Turn()]:
        _end_turn_of(table, who)
    count_round(table)
    for who in conflict.cast:
        who.lent, who.this_turn = [each for each in who.lent if each > conflict.round], Turn()
        if who.has("disoriented") and who.disoriented_until <= conflict.round:
            who.lose("disoriented")
            table.log(_("{who} is no longer disoriented.", who=who))
    conflict.round += 1
    conflict.done = []
    table.log(_("Round {n}", n=conflict.round), tone="round")


def _clear_the_table(conflict: Conflict) -> None:
    reset_rounds(conflict)
    conflict.order, conflict.done = [], []
    for who in conflict.cast:
        who.initiative, who.goes_last, who.lent, who.this_turn = None, False, [], Turn()


def order(conflict: Conflict) -> list[Place]:
    placed = (conflict[each] for each in conflict.order)
    return [
        Place((who.id,), _progress(conflict, who), number=who.initiative)
        for who in placed
        if who.id in conflict.turn or not who.has("fled")
    ]


def _progress(conflict: Conflict, who: Combatant) -> Progress:
    if who.id in conflict.turn:
        return "now"
    return "later" if who.id not in conflict.done and has_a_turn(who, conflict.round) else "done"


class Start(Command[Conflict]):
    """Begin a conflict. With `first` it can also begin afresh, as when talk turns to violence."""

    do: Literal["start"] = "start"
    first: CombatantId | None = None

    def check(self, scene: Conflict) -> None:
        if scene.in_fight and not self.first:
            raise Refusal(_("The fight has already started."))
        if all(who.is_down for who in scene.cast):
            raise Refusal(_("Add someone who can fight first."))
        if self.first and scene[self.first].is_down:
            raise Refusal(_("{who} is out of the fight.", who=scene[self.first]))

    def run(self, table: Table) -> None:
        open_conflict(table, table.scene[self.first] if self.first else None)


class EndFight(EndingFight[Conflict]):
    def clear_up(self, table: Table) -> None:
        _clear_the_table(table.scene)
        table.scene.end_passing_states()
        for who in table.scene.cast:
            who.lose("fled")


class EndTurn(EndingTurn[Conflict]):
    """The GM may leave out `by`."""

    def end_unplayed(self, table: Table, who: Combatant) -> None:
        _end_turn_of(table, who)

    def end_present(self, table: Table) -> None:
        conflict = table.scene
        if conflict.turn:
            _end_turn_of(table, conflict[conflict.turn[0]])
            conflict.done += conflict.turn
            conflict.hand_turn_to([])
        elif conflict.in_fight:
            _next_round(table)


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
