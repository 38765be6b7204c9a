"""The rounds of a conflict: whose turn it is, and what happens by itself between turns."""

from itertools import takewhile

from engine.core.base.text import _
from engine.core.commands.clocks import count_round, count_turn
from engine.core.commands.turns import reset_rounds
from engine.mutant.sheet.combatant import Combatant, Turn
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.turns.initiative import roll_initiative


def has_a_turn(who: Combatant, in_round: int) -> bool:
    return not (who.is_down or (who.has("disoriented") and who.disoriented_until == in_round))


def open_conflict(table: Table, first: Combatant | None) -> None:
    """Whoever began it acts first, and everyone else rolls."""
    conflict = table.scene
    clear_the_table(conflict)
    for who in conflict.cast:
        who.disoriented_until = min(who.disoriented_until, 1)
        who.got_away = False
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
            next_round(table)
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
    hidden = [*(who.id for who in reached), *(each for each in conflict.turn if conflict[each].is_unseen)]
    for who in (conflict[each] for each in dict.fromkeys(hidden)):
        conflict.set_aside(who)
        conflict.done.append(who.id)
        if not has_a_turn(who, conflict.round):
            del conflict.unplayed[who.id]
    conflict.unplayed = {
        each: since for each, since in conflict.unplayed.items() if not conflict[each].is_down
    }


def end_turn_of(table: Table, who: Combatant) -> None:
    count_turn(table, who)
    who.this_turn = Turn()
    table.scene.unplayed.pop(who.id, None)


def next_round(table: Table) -> None:
    conflict = table.scene
    for who in [conflict[each] for each in conflict.unplayed if conflict[each].has_begun_turn]:
        end_turn_of(table, who)
    count_round(table)
    for who in conflict.cast:
        who.lent, who.this_turn = [each for each in who.lent if each > conflict.round], Turn()
        if who.has("disoriented") and who.disoriented_until <= conflict.round:
            who.lose("disoriented")
            table.log(_("{who} is no longer disoriented.", who=who))
    conflict.round += 1
    conflict.done = []
    table.log(_("Round {n}", n=conflict.round), tone="round")


def clear_the_table(conflict: Conflict) -> None:
    reset_rounds(conflict)
    conflict.order, conflict.done = [], []
    for who in conflict.cast:
        who.initiative, who.goes_last, who.lent, who.this_turn = None, False, [], Turn()
