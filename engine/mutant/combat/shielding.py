"""What can come between a hit and its target: a spoiled shot, a bodyguard, or a friend to hide behind."""

from dataclasses import replace

from engine.core.base.text import _, verbatim
from engine.mutant.defence.reactions import cancel_successes
from engine.mutant.rolls.pool import gather
from engine.mutant.rolls.rolling import roll_skill
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.state.ranges import DISTANT, SHORT, steps


def spoil_the_shot(table: Table, shooter: Combatant, target: Combatant, successes: int) -> int:
    """Return the successes that are left."""
    conflict, left = table.scene, successes
    danger = _("A shot is about to hit {target}.", target=target)
    for who in [
        each for each in conflict.cast if each.mp and each.is_ally_of(target) and each is not shooter
    ]:
        distance = steps(conflict, who, shooter)
        if (DISTANT if distance is None else distance) <= SHORT:
            left = cancel_successes(table, who, "deflects", danger, left)
    return left


def who_is_hit(table: Table, attacker: Combatant, target: Combatant, is_a_shot: bool) -> Combatant:
    friends = [each for each in _friends_beside(table.scene, target) if each is not attacker]
    for guard in (each for each in friends if each.knacks("guards")):
        question = _("{target} is hit. Does {who} leap in to take it?", target=target, who=guard)
        if table.confirm(guard, "bodyguard", question, yes=_("Roll Move"), no=_("Not now")) and _moves(
            table, guard
        ):
            return _in_place_of(table, guard, target)
    if is_a_shot and friends and not target.is_helpless and target.knacks("cowers"):
        shield = _willing_shield(table, target, friends)
        if shield and _moves(table, target):
            return _in_place_of(table, shield, target)
    return target


def _friends_beside(conflict: Conflict, who: Combatant) -> list[Combatant]:
    """The unseen do not give themselves away."""
    beside = (each for each in conflict.in_sight if each.zone == who.zone and each is not who)
    return [each for each in beside if each.is_ally_of(who) and not (each.is_down or each.is_held)]


def _willing_shield(table: Table, coward: Combatant, friends: list[Combatant]) -> Combatant | None:
    choices = {"-": _("Nobody"), **{each.id: verbatim(each) for each in friends}}
    chosen = table.choose(coward, "coward", _("{who} is hit. Whom to hide behind?", who=coward), choices)
    if not (shield := table.scene.combatants.get(chosen)):
        return None
    question = _("{target} wants to hide behind {who}, who would take the shot.", target=coward, who=shield)
    return shield if table.confirm(shield, "shield", question, yes=_("Allow it"), no=_("Decline")) else None


def _moves(table: Table, who: Combatant) -> bool:
    return bool(roll_skill(table, replace(gather(table.scene, who, "move", "resist"), has_stunts=False)))


def _in_place_of(table: Table, who: Combatant, target: Combatant) -> Combatant:
    table.log(_("{who} takes the hit for {other}.", who=who, other=target), tone="event", part="cause")
    return who
