"""Seats and their tokens. Only a token's hash is ever kept."""

import secrets
from dataclasses import replace
from hashlib import sha256
from typing import Literal

from app.rooms.errors import NotAdmitted
from app.rooms.randomness import CHANCE
from app.storage.records import RoomState, SeatRecord
from engine.core.base.errors import Refusal
from engine.core.base.model import Label, Model
from engine.core.base.text import _
from engine.core.state.seat import Role, Seat

__all__ = ["JoinRequest", "SeatRecord", "at_the_table", "check_space", "hashed", "new_seat", "with_a_number"]

MOST_SEATS = 100
MOST_WAITING = 20


class JoinRequest(Model):
    """Someone who joins by the room's code."""

    role: Literal["player", "display"]
    name: Label | None = None


def new_seat(role: Role, name: str = "", admitted: bool = True) -> tuple[SeatRecord, str]:
    """A seat, and the token that opens it."""
    token = secrets.token_urlsafe(32)
    return SeatRecord(CHANCE.token(), role, name, admitted, hashed(token)), token


def hashed(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def check_space(saved: RoomState, newcomer: SeatRecord) -> None:
    if len(saved.seats) >= MOST_SEATS:
        raise Refusal(
            _("A room has at most {limit} seats. Ask the GM to remove an old one.", limit=MOST_SEATS)
        )
    if not newcomer.admitted and sum(not seat.admitted for seat in saved.seats.values()) >= MOST_WAITING:
        raise Refusal(_("Too many are waiting to be let in. Ask the GM to admit or remove them."))


def with_a_number(saved: RoomState, newcomer: SeatRecord) -> SeatRecord:
    """Given once, so that "Phone 2" stays that when "Phone 1" leaves."""
    if newcomer.name:
        return newcomer
    taken = [seat.number for seat in saved.seats.values() if seat.role == newcomer.role]
    return replace(newcomer, number=max(taken, default=0) + 1)


def at_the_table(saved: RoomState, seat: SeatRecord) -> Seat:
    """A seat as the engine knows it, with its claims."""
    if not seat.admitted:
        raise NotAdmitted(_("Waiting for the GM to let you in."))
    owns = frozenset(who for who, holder in saved.claims.items() if holder == seat.id)
    return Seat(seat.id, seat.role, owns, frozenset(saved.claims))
