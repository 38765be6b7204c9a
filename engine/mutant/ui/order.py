"""The round's order, as it is shown."""

from engine.core.state.status import OrderSlot, Progress
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.state.conflict import Conflict
from engine.mutant.turns.rounds import has_a_turn


def order(conflict: Conflict) -> list[OrderSlot]:
    placed = (conflict[each] for each in conflict.order)
    return [
        OrderSlot((who.id,), _progress(conflict, who), number=who.initiative)
        for who in placed
        if who.id in conflict.turn or not who.has("fled")
    ]


def _progress(conflict: Conflict, who: Combatant) -> Progress:
    if who.id in conflict.turn:
        return "now"
    return "later" if who.id not in conflict.done and has_a_turn(who, conflict.round) else "done"
