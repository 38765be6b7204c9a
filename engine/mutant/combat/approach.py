"""Moving and attacking as one: the turn's manoeuvre brings the target within reach of its action."""

from typing import NamedTuple

from engine.core.base.errors import Refusal
from engine.core.base.text import _
from engine.mutant.actions.action import has_action
from engine.mutant.combat.movement import Engage, Move, check_mobile, is_away
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.terms import NEAREST_FIRST, Range
from engine.mutant.state.conflict import Conflict
from engine.mutant.state.ranges import ARMS_LENGTH, DISTANT, steps


class Approach(NamedTuple):
    """The manoeuvres that come before an attack, and the `distance` in steps that it is then made from."""

    manoeuvres: tuple[Move | Engage, ...]
    distance: int | None

    def check(self, conflict: Conflict, who: Combatant) -> None:
        """All that is wrong with it, whoever's turn it is."""
        check_mobile(who)
        first, *more = self.manoeuvres
        if more or not _is_one_manoeuvre(conflict, who, first):
            raise Refusal(_("Too far to reach and attack in one turn."))
        if first.cost(conflict) and who.this_turn.manoeuvres and has_action(conflict, who):
            raise Refusal(_("Getting there takes a manoeuvre, and {who} has used it.", who=who))
        if isinstance(first, Move) and is_away(conflict, who, first.to):
            raise Refusal(_("That is moving away from the enemy. Flee, which takes a Move roll."))


def approach_to(conflict: Conflict, who: Combatant, target: Combatant, reach: Range) -> Approach:
    """The least that brings the target within reach, which may be more than a turn allows."""
    distance, most = steps(conflict, who, target), NEAREST_FIRST.index(reach)
    if distance is None or min(distance, DISTANT) <= most or target is who or target.has("fled"):
        return Approach((), distance)
    if most == ARMS_LENGTH:
        way = [Move(by=who.id, to=target.zone)] if target.zone and target.zone != who.zone else []
        return Approach((*way, Engage(by=who.id, target=target.id)), ARMS_LENGTH)
    links = conflict.map.distances(who.zone)
    known = (each.id for each in conflict.map.zones if not each.is_veiled or each.id == target.zone)
    stands = {zone: steps(conflict, who, target, zone) or DISTANT for zone in known if zone in links}
    moves = [Move(by=who.id, to=zone) for zone, left in stands.items() if left <= most]
    move = min(moves, key=lambda each: (links[each.to], each.cost(conflict)))
    return Approach((move,), stands[move.to])


def _is_one_manoeuvre(conflict: Conflict, who: Combatant, manoeuvre: Move | Engage) -> bool:
    is_near = isinstance(manoeuvre, Engage) or conflict.map.distance(who.zone, manoeuvre.to) == 1
    return is_near and manoeuvre.cost(conflict) <= 1
