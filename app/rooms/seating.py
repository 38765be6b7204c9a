"""Joining a room, and the GM's say in who sits at it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import NamedTuple

from app.rooms.commands import claims, history
from app.rooms.room import Room
from app.rooms.seats import JoinRequest, SeatRecord, check_space, new_seat, with_a_number
from engine.core.base.errors import Forbidden, Refusal
from engine.core.base.text import _
from engine.core.state.seat import Role


class SeatStatus(NamedTuple):
    """A seat as it is shown, without its token."""

    id: str
    role: Role
    name: str
    admitted: bool
    connected: bool
    claims: tuple[str, ...]
    wants: str | None
    number: int


def status(room: Room, seat: SeatRecord) -> SeatStatus:
    connected, held = room.is_connected(seat), tuple(room.claims_of(seat))
    return SeatStatus(seat.id, seat.role, seat.name, seat.admitted, connected, held, seat.wants, seat.number)


def roster(room: Room, gm: SeatRecord) -> list[SeatStatus]:
    """Who has joined, which only the GM may know."""
    room.check_gm(gm)
    return [status(room, seat) for seat in room.seats]


async def join(room: Room, guest: JoinRequest, *, nearby: bool, invited: bool = False) -> str:
    """Seat a guest and return their token. One who is neither nearby nor invited waits for the GM."""
    seat, token = new_seat(guest.role, guest.name or "", admitted=nearby or invited)
    async with room.changing():
        if room.is_prepared or (room.locked and not invited):
            raise Forbidden(_("This room is locked. Ask the GM to unlock it."))
        check_space(room.saved, seat)
        await _save(room, with_a_number(room.saved, seat))
    return token


async def seat_the_host(room: Room) -> str:
    """A full room is no bar, as only its GM can make space."""
    seat, token = new_seat("gm")
    async with room.changing():
        await _save(room, seat)
    return token


async def renew_gm(room: Room, gm: SeatRecord) -> str:
    """End every GM's token of the room, and return a new one."""
    seat, token = new_seat("gm")
    async with _managing(room, gm):
        old = [each.id for each in room.seats if each.role == "gm"]
        await _save(room, seat)
        for seat_id in old:
            await _remove(room, seat_id)
    return token


async def ask_for(room: Room, player: SeatRecord, who: str) -> None:
    """Ask the GM for a hero that another seat holds, such as one's own dead phone."""
    async with room.changing():
        claims.check_hero(room.saved, room.rights(player), who)
        await _save(room, replace(_seat(room, player.id), wants=who))


async def turn_down(room: Room, gm: SeatRecord, seat_id: str) -> None:
    async with _managing(room, gm):
        await _save(room, replace(_seat(room, seat_id), wants=None))


async def admit(room: Room, gm: SeatRecord, seat_id: str) -> None:
    async with _managing(room, gm):
        await _save(room, replace(_seat(room, seat_id), admitted=True))


async def remove(room: Room, gm: SeatRecord, seat_id: str) -> None:
    async with _managing(room, gm):
        if _seat(room, seat_id).id == gm.id:
            raise Refusal(_("You cannot remove your own seat."))
        await _remove(room, seat_id)


async def hand_over(room: Room, gm: SeatRecord, who: str, seat_id: str | None) -> None:
    """Give a hero to a player's seat, or to nobody."""
    await room.catch_up()
    async with _managing(room, gm):
        handed = claims.hand_over(room.saved, room.rights(gm), who, seat_id)
        await room.commit(history.reclaimed(room.saved, handed))
        for seat in [each for each in room.seats if each.wants == who]:
            await _save(room, replace(seat, wants=None))


async def set_locked(room: Room, gm: SeatRecord, locked: bool) -> None:
    async with _managing(room, gm):
        await asyncio.to_thread(room.store.set_locked, room.code, locked)
        room.saved = replace(room.saved, locked=locked)


@asynccontextmanager
async def _managing(room: Room, gm: SeatRecord) -> AsyncIterator[None]:
    async with room.changing():
        room.check_gm(gm)
        yield


def _seat(room: Room, seat_id: str) -> SeatRecord:
    if seat_id not in room.saved.seats:
        raise Refusal(_("That seat is no longer in the room."))
    return room.saved.seats[seat_id]


async def _save(room: Room, seat: SeatRecord) -> None:
    await asyncio.to_thread(room.store.save_seat, room.code, seat)
    room.saved = replace(room.saved, seats=room.saved.seats | {seat.id: seat})


async def _remove(room: Room, seat_id: str) -> None:
    await asyncio.to_thread(room.store.remove_seat, room.code, seat_id)
    seats = {seat.id: seat for seat in room.seats if seat.id != seat_id}
    kept = {who: holder for who, holder in room.saved.claims.items() if holder != seat_id}
    room.saved = replace(room.saved, seats=seats, claims=kept)
