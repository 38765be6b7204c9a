"""The rounds of a conflict: whose turn it is, and what happens by itself between turns."""

from itertools import takewhile

from engine.core.base.text import _
from engine.core.commands.clocks import count_round, count_turn
from engine.core.commands.turns import reset_rounds
from engine.core.play.triggers import trigger
from engine.mutant.harm.injuries import wind_clocks
from engine.mutant.sheet.combatant import Combatant, Turn
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.state.ranges import standing_enemies
from engine.mutant.turns.initiative import move_up, roll_initiative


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
    wind_clocks(table)
    if not conflict.in_fight:
        return
    while True:
        conflict.tidy()
        roll_initiative(table, conflict.in_sight)
        _set_aside_the_unseen(conflict)
        if conflict.turn or all(who.is_down or not who.takes_part for who in conflict.in_sight):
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
    _pulse(table, who)
    count_turn(table, who)
    who.this_turn = Turn()
    for each in (each for each in table.scene.cast if each.used_this_turn):
        each.used_this_turn = []
    table.scene.unplayed.pop(who.id, None)


def _pulse(table: Table, who: Combatant) -> None:
    if who.last_pulse != table.scene.round and who.grants("each_round") and not who.has("dead"):
        who.last_pulse = table.scene.round
        trigger(table, who, "each_round")


def next_round(table: Table) -> None:
    conflict = table.scene
    for who in [conflict[each] for each in conflict.unplayed if conflict[each].has_begun_turn]:
        end_turn_of(table, who)
    for who in conflict.in_sight:  # those who have had no turn
        _pulse(table, who)
    count_round(table)
    for who in conflict.cast:
        who.used_this_round = []
        if who.initiative_gain:
            move_up(table, who)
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
        who.has_the_drop, who.last_pulse, who.used_this_turn, who.used_this_round = None, 0, [], []


def end_free_action(table: Table, who: Combatant) -> None:
    """When the last who has sneaked up has acted, the conflict begins, if anyone is left to fight."""
    conflict = table.scene
    if who.has_the_drop is not None:
        who.has_the_drop = None
        is_last = all(each.has_the_drop is None or each.is_down for each in conflict.in_sight)
        if is_last and standing_enemies(conflict, who):
            open_conflict(table, first=None)
