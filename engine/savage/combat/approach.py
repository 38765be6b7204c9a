"""Moving and attacking as one: the move that an attack needs first, and the fight as it would leave it."""

from engine.core.base.errors import Refusal
from engine.core.base.text import _
from engine.savage.combat.movement import Move, can_reach, check_free_to_move, link_costs
from engine.savage.combat.ranges import Measured, band
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.weapon import Weapon
from engine.savage.state.fight import Fight, Table

NO_TAPE = Measured()


def way_to(fight: Fight, who: Combatant, weapon: Weapon, zone: str | None) -> Move | None:
    """The least move that brings a zone within the weapon's reach. None if none is needed, or none helps.

    It is a run only where a walk falls short. One for a melee weapon may be too long even so.
    """
    if who.zone == zone or not fight.uses_zones:
        return None
    costs = fight.map.distances(who.zone, link_costs(who))
    if weapon.is_melee:
        return _move(fight, who, zone) if zone and zone in costs else None
    if band(fight, who.zone, weapon, zone, NO_TAPE) is not None:
        return None
    known = (each.id for each in fight.map.zones if each.id in costs and not each.is_veiled)
    stands = [each for each in known if band(fight, each, weapon, zone, NO_TAPE) is not None]
    moves = (_move(fight, who, each) for each in sorted(stands, key=costs.__getitem__))
    return next((move for move in moves if _gets_there(fight, who, move)), None)


def _move(fight: Fight, who: Combatant, zone: str) -> Move:
    turn = who.this_turn
    may_run = not (turn.run or turn.has_acted) and can_reach(fight, who, zone, run=True)
    return Move(by=who.id, to=zone, run=may_run and not can_reach(fight, who, zone, run=False))


def _gets_there(fight: Fight, who: Combatant, move: Move) -> bool:
    return bool(move.to and can_reach(fight, who, move.to, move.running or who.this_turn.run))


def check_way(fight: Fight, move: Move) -> None:
    """All that is wrong with it, whoever's turn it is."""
    who = fight[move.by]
    check_free_to_move(who)
    if not _gets_there(fight, who, move):
        raise Refusal(_("Too far to reach this turn."))


def foreseen(fight: Fight, move: Move | None) -> Fight:
    """The fight after the move, if no free attack tells. It shares all that the move leaves alone."""
    if move is None:
        return fight
    mover = fight[move.by]
    copies = {each.id: each.model_copy() for each in [mover, *fight.engaged_with(mover)]}
    after, who = fight.model_copy(update={"combatants": fight.combatants | copies}), copies[mover.id]
    who.this_turn = who.this_turn.model_copy(update={"run": who.this_turn.run or move.running})
    who.this_round = who.this_round.model_copy(update={"ran": who.this_round.ran or move.running})
    after.disengage(who)
    move.arrive(after, who)
    return after


def come_up(table: Table, move: Move | None) -> bool:
    """Make the move, and say whether its free attacks have left the mover able to go on."""
    if move is None:
        return True
    who = table.scene[move.by]
    could_act = who.can_act
    move.go(table, "approach")
    if who.zone == move.to and (who.can_act or not could_act):
        return True
    table.log(_("{who} is stopped short.", who=who), tone="bad")
    return False
