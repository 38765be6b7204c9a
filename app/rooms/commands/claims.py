"""Which phone plays which hero. Each function returns the claims to change."""

from app.storage.records import RoomChange, RoomState
from engine.core.base.errors import Forbidden, Refusal
from engine.core.base.model import Json
from engine.core.base.text import _
from engine.core.state.combatant import Combatant
from engine.core.state.scene import nobody_called
from engine.core.state.seat import Seat

Claims = dict[str, str | None]


def claim(saved: RoomState, seat: Seat, who: str) -> Claims:
    if seat.role != "player":
        raise Forbidden(_("Only a player can claim a hero."))
    check_hero(saved, seat, who)
    if saved.claims.get(who, seat.id) != seat.id:
        raise Refusal(_("Someone else plays that hero. The GM can hand them over."))
    return {who: seat.id}


def release(seat: Seat, who: str) -> Claims:
    if not (who in seat.owns or (seat.is_gm and who in seat.claimed)):
        raise Forbidden(_("That hero is not yours to give up."))
    return {who: None}


def hand_over(saved: RoomState, gm: Seat, who: str, seat_id: str | None) -> Claims:
    check_hero(saved, gm, who)
    if seat_id is not None:
        receiver = saved.seats.get(seat_id)
        if not (receiver and receiver.role == "player" and receiver.admitted):
            raise Refusal(_("A hero can go only to a player who has been let into the room."))
    return {who: seat_id}


def of_newcomers(saved: RoomState, change: RoomChange, seat: Seat, command: Json) -> Claims:
    """A hero that a player adds or asked for is theirs. The GM's inherits no claim from an old id."""
    asked = (each for each in saved.head.proposals if each.prompt.id == command.get("prompt"))
    command, adder = next(((each.command, each.seat) for each in asked), (command, seat.id))
    newcomers = change.head.scene.combatants.keys() - saved.head.scene.combatants.keys()
    if command["do"] != "add":
        return _of_the_summoned(saved, [change.head.scene[each] for each in newcomers])
    is_a_player = adder in saved.seats and saved.seats[adder].role == "player"
    return dict.fromkeys(newcomers, adder if is_a_player else None)


def _of_the_summoned(saved: RoomState, newcomers: list[Combatant]) -> Claims:
    """A summoned ally or a dog is played by whoever plays its master."""
    masters = {who.id: who.master for who in newcomers if who.is_hero}
    return {who: saved.claims[master] for who, master in masters.items() if master and master in saved.claims}


def check_hero(saved: RoomState, seat: Seat, who: str) -> None:
    combatant = saved.head.scene[who]
    if not seat.sees(combatant):
        raise nobody_called(who)
    if not combatant.is_hero:
        raise Refusal(_("Only a hero can be played from a phone."))
