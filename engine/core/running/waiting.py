"""Whom an open action waits for, and whom it holds up."""

from typing import Any

from engine.core.base.text import Mention, Text, _
from engine.core.play.prompts import Prompt
from engine.core.play.snapshot import Action, Snapshot
from engine.core.state.scene import Scene
from engine.core.state.seat import Seat


def awaited(snapshot: Snapshot[Any], seat: Seat) -> list[Mention]:
    """Heroes by name, and the GM for everyone else. Players are told nothing of what goes on unseen."""
    action = snapshot.action
    prompts = action.prompts if action and (seat.is_gm or not action.is_offstage) else []
    prompts = [*prompts, *(each.prompt for each in snapshot.proposals if each.is_amendment)]
    asked = [
        snapshot.scene.combatants.get(each.who or "") for each in prompts if seat.is_gm or not each.is_secret
    ]
    heroes = [who for who in asked if who and who.is_hero and not who.hidden]
    return [*heroes, _("the GM")] if len(heroes) < len(asked) else [*heroes]


def declines(seat: Seat, prompt: Prompt, ends_turn: bool) -> bool:
    """A command says no to its giver's own offers. The GM's next turn says no to everyone's."""
    if not prompt.is_offer:
        return False
    return ends_turn or prompt.who not in seat.claimed if seat.is_gm else prompt.who in seat.owns


def steps_aside(snapshot: Snapshot[Any], seat: Seat, ends_turn: bool) -> bool:
    """What goes on unseen holds up neither a player nor the turn."""
    return bool(snapshot.action and snapshot.action.is_offstage) and (ends_turn or not seat.is_gm)


def held_up(snapshot: Snapshot[Any], seat: Seat, ends_turn: bool = False) -> Text | None:
    """Why this seat cannot begin an action now. The pages grey out by it, and the runner refuses by it."""
    if not (snapshot.action and snapshot.is_busy) or steps_aside(snapshot, seat, ends_turn):
        return None
    if all(each.gives_way or declines(seat, each, ends_turn) for each in snapshot.action.prompts):
        return None
    return _("The table is waiting for {who}.", who=awaited(snapshot, seat))


def is_still_offered(scene: Scene[Any], action: Action[Any], seat: Seat, offer: Prompt) -> bool:
    """The GM can take up any offer that was passed over, and a player their own if nothing came after it."""
    if not (who := scene.combatants.get(offer.who or "")):
        return False
    is_own = offer.key == action.latest and seat.plays(who)
    return seat.is_gm or (is_own and not offer.question.masked(scene.masks).names_the_hidden)


def is_anothers(seat: Seat, prompt: Prompt) -> bool:
    """Whether it is put to a player who is not this seat."""
    return prompt.who in seat.claimed and prompt.who not in seat.owns


def leaves_an_offer(before: Action[Any], after: Action[Any], seat: Seat) -> bool:
    """Whether a player out of turn has just got an unasked offer, which the next command would end."""
    known = {each.key for each in before.passed} | after.tape.keys()
    new = (each for each in after.passed if each.key == after.latest and each.key not in known)
    return any(each.who in seat.claimed and each.who not in after.before.turn for each in new)
