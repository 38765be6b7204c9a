"""From a request to a room and a seat: tokens, addresses and rate limits."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import get_args

from starlette.datastructures import UploadFile
from starlette.requests import HTTPConnection, Request

from app.importers import jobs
from app.network import is_private
from app.rooms import seating
from app.rooms.commands.models import unwrap
from app.rooms.errors import NoSuchRoom
from app.rooms.forecasts.odds import Oddsmaker
from app.rooms.forecasts.rehearsals import Rehearsals
from app.rooms.lobby import Lobby, no_such_room
from app.rooms.room import Room
from app.rooms.seats import JoinRequest, SeatRecord, hashed
from app.rooms.workers.processes import FILE_WORKER
from app.rooms.workers.queues import Queue
from app.settings import Settings
from app.web.http import cookies
from app.web.http.errors import TooFast
from app.web.http.rates import COMMANDS, GUESSES, JOINS, NEW_ROOMS, ODDS, UPLOADS, Rates
from engine.core.base.errors import Forbidden, validating
from engine.core.base.model import Json
from engine.core.base.text import _
from engine.core.odds.distributions import Odds
from engine.core.state.seat import Role

PROXY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-real-ip")
MOST_FILE_JOBS = 16


@dataclass(frozen=True)
class Host:
    """What all requests to one server share."""

    settings: Settings
    lobby: Lobby
    rates: Rates
    # Printed at each start. It opens every room.
    key: str
    oddsmaker: Oddsmaker = field(default_factory=Oddsmaker)
    rehearsals: Rehearsals = field(default_factory=Rehearsals)
    # A turn lasts from reading a file until what came of it is stored, so only one file is in memory.
    files: Queue = field(default_factory=lambda: Queue(MOST_FILE_JOBS))


def host_of(conn: HTTPConnection) -> Host:
    host: Host = conn.app.state.host
    return host


async def create_room(
    request: Request, password: str, game_id: str, options: Mapping[str, object], sample: bool = False
) -> tuple[Room, str]:
    check_may_create(request, password)
    return await host_of(request).lobby.create(game_id, options, sample)


async def import_room(request: Request, upload: UploadFile) -> tuple[Room, str]:
    host = host_of(request)
    async with host.files.turn():
        return await host.lobby.take_in(await FILE_WORKER.run(jobs.room, await upload.read()))


def check_may_create(request: Request, password: str) -> None:
    """A wrong password counts as a new room, so it cannot be guessed quickly."""
    host = host_of(request)
    host.rates.spend(NEW_ROOMS, _address(request))
    wanted = host.settings.create_password
    if wanted and not secrets.compare_digest(hashed(password), hashed(wanted.get_secret_value())):
        raise Forbidden(_("This server needs its password to create a room."))


async def open_room(conn: HTTPConnection, code: str) -> Room:
    """An address that has guessed too often is told nothing, but those with a seat there play on."""
    host, address = host_of(conn), _address(conn)
    try:
        room = await host.lobby.open(code)
        if room.is_prepared and not await _has_a_seat(conn, room):
            raise no_such_room()
    except NoSuchRoom:
        host.rates.spend(GUESSES, address)
        raise
    if host.rates.is_spent(GUESSES, address) and not await _has_a_seat(conn, room):
        raise TooFast(GUESSES.advice)
    await room.catch_up()
    return room


async def join(request: Request, room: Room, role: str, name: str = "") -> str:
    """Take a seat, and return its token. The GM's own browser is let in even where others wait."""
    with validating():
        guest = JoinRequest.model_validate({"role": role, "name": name.strip() or None})
    host_of(request).rates.spend(JOINS, _address(request))
    invited = await page_seat(request, room, "gm") is not None
    return await seating.join(room, guest, nearby=is_nearby(request), invited=invited)


def is_nearby(conn: HTTPConnection) -> bool:
    """On the table's own network. Behind a proxy, a private address may be the proxy's own."""
    return is_private(_address(conn)) and not any(header in conn.headers for header in PROXY_HEADERS)


async def play(request: Request, room: Room, seat: SeatRecord, command: Json, key: str | None = None) -> None:
    host_of(request).rates.spend(COMMANDS, seat.id)
    await room.play(seat, command, key or request.headers.get("idempotency-key"))


def spend_an_upload(request: Request, room: Room, seat: SeatRecord) -> None:
    if room.rights(seat).role == "display":
        raise Forbidden(_("A display only watches."))
    host_of(request).rates.spend(UPLOADS, seat.id)


async def odds(request: Request, room: Room, seat: SeatRecord, command: Json) -> Odds:
    host = host_of(request)
    host.rates.spend(ODDS, seat.id)
    return await host.oddsmaker.odds(room, seat, unwrap(command)[0])


async def page_seat(conn: HTTPConnection, room: Room, role: Role) -> SeatRecord | None:
    """The page decides the audience: only the cookie of its own role counts."""
    token = cookies.token_of(conn, room, role)
    seat = await room.seat_for(token) if token else None
    return seat if seat and seat.role == role else None


async def bearer_seat(conn: HTTPConnection, room: Room) -> SeatRecord | None:
    scheme, _space, token = conn.headers.get("authorization", "").partition(" ")
    return await room.seat_for(token.strip()) if scheme.lower() == "bearer" else None


async def _has_a_seat(conn: HTTPConnection, room: Room) -> bool:
    return any(
        [await bearer_seat(conn, room), *[await page_seat(conn, room, role) for role in get_args(Role)]]
    )


def _address(conn: HTTPConnection) -> str:
    return conn.client.host if conn.client else ""
