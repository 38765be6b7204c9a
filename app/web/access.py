"""From a request to a room and a seat: tokens, cookies, addresses and rate limits."""

import asyncio
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, get_args

from fastapi import APIRouter
from starlette.requests import HTTPConnection, Request
from starlette.responses import RedirectResponse, Response

from app.importers import recognise
from app.network import is_private, server_urls
from app.rooms import files, seating
from app.rooms.chance import QuickChance
from app.rooms.commands import unwrap
from app.rooms.errors import NoSeat, NoSuchRoom
from app.rooms.lobby import Lobby, no_such_room
from app.rooms.rehearsals import Rehearsals
from app.rooms.room import Room
from app.rooms.seats import Guest, Seat, hashed
from app.settings import Settings
from app.settings import command as host_command
from app.storage.records import Change
from app.web.errors import TooFast
from app.web.rates import COMMANDS, GUESSES, JOINS, NEW_ROOMS, ODDS, UPLOADS, Rates
from engine.core import desk
from engine.core.chances import Odds
from engine.core.errors import Forbidden, validating
from engine.core.game import Game
from engine.core.model import Json
from engine.core.seat import Role
from engine.core.text import _
from engine.games import GAMES

COOKIE_LIFE = 400 * 24 * 60 * 60  # seconds: the longest that browsers allow
PROXY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-real-ip")
ONLY_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0")

router = APIRouter(include_in_schema=False)


@dataclass(frozen=True)
class Host:
    """What all requests to one server share."""

    settings: Settings
    lobby: Lobby
    rates: Rates
    rehearsals: Rehearsals


def host_of(conn: HTTPConnection) -> Host:
    host: Host = conn.app.state.host
    return host


async def create_room(
    request: Request, password: str, game_id: str, options: Mapping[str, object], sample: bool = False
) -> tuple[Room, str]:
    check_may_create(request, password)
    return await host_of(request).lobby.create(game_id, options, sample)


async def import_room(request: Request, upload: bytes) -> tuple[Room, str]:
    def read() -> tuple[Game[Any], Callable[[str], Change]]:
        document = recognise.as_json(recognise.as_text(upload))
        file = files.read(document if isinstance(document, dict) else {})
        return GAMES[file.game], files.beginning(file)

    return await host_of(request).lobby.found(*await asyncio.to_thread(read))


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
        guest = Guest.model_validate({"role": role, "name": name.strip() or None})
    host_of(request).rates.spend(JOINS, _address(request))
    invited = await page_seat(request, room, "gm") is not None
    return await seating.join(room, guest, nearby=is_nearby(request), invited=invited)


def is_nearby(conn: HTTPConnection) -> bool:
    """On the table's own network. Behind a proxy, a private address may be the proxy's own."""
    return is_private(_address(conn)) and not any(header in conn.headers for header in PROXY_HEADERS)


async def play(request: Request, room: Room, seat: Seat, command: Json, key: str | None = None) -> None:
    host_of(request).rates.spend(COMMANDS, seat.id)
    await room.play(seat, command, key or request.headers.get("idempotency-key"))


def spend_an_upload(request: Request, room: Room, seat: Seat) -> None:
    if room.rights(seat).role == "display":
        raise Forbidden(_("A display only watches."))
    host_of(request).rates.spend(UPLOADS, seat.id)


async def odds(request: Request, room: Room, seat: Seat, command: Json) -> Odds:
    """Off the event loop, as an estimate takes a while. A snapshot never changes, so that is safe."""
    host_of(request).rates.spend(ODDS, seat.id)
    given = unwrap(command)[0]
    return await asyncio.to_thread(
        desk.odds, room.game, room.snapshot, room.rights(seat), given, QuickChance(0)
    )


def remember(request: Request, response: Response, room: Room, role: Role, token: str) -> None:
    """There is a cookie for each room and role, as the TV is often a window of the GM's own browser."""
    secure = request.url.scheme == "https"
    response.set_cookie(_cookie(room, role), token, COOKIE_LIFE, httponly=True, samesite="lax", secure=secure)


async def page_seat(conn: HTTPConnection, room: Room, role: Role) -> Seat | None:
    """The page decides the audience: only the cookie of its own role counts."""
    token = conn.cookies.get(_cookie(room, role))
    seat = await room.seat_for(token) if token else None
    return seat if seat and seat.role == role else None


async def bearer_seat(conn: HTTPConnection, room: Room) -> Seat | None:
    scheme, _space, token = conn.headers.get("authorization", "").partition(" ")
    return await room.seat_for(token.strip()) if scheme.lower() == "bearer" else None


def table_url(conn: HTTPConnection) -> str:
    """This server's address as a phone can reach it, even when the GM has opened it as localhost."""
    settings = host_of(conn).settings
    if settings.public_url or conn.url.hostname in ONLY_THIS_MACHINE:
        return server_urls(settings)[0]
    return f"{'https' if conn.url.is_secure else 'http'}://{conn.url.netloc}"


def gm_link(conn: HTTPConnection, room: Room) -> str:
    """A private address that opens this GM's seat on another device."""
    return table_url(conn) + gm_link_path(room.home.code, conn.cookies[_cookie(room, "gm")])


def gm_link_path(code: str, token: str) -> str:
    return f"/gm-link/{code}?key={token}"


@router.get("/gm-link/{code}")
async def follow_gm_link(request: Request, code: str, key: str = "") -> Response:
    room = await open_room(request, code)
    seat = await room.seat_for(key)
    if not (seat and seat.role == "gm"):
        raise NoSeat(
            _(
                "That link no longer opens this room. The host can make another with “{command}”.",
                command=host_command(f"gm-link {room.home.code}"),
            )
        )
    response = RedirectResponse(request.app.url_path_for("gm_page", code=room.code), 303)
    remember(request, response, room, "gm", key)
    return response


async def _has_a_seat(conn: HTTPConnection, room: Room) -> bool:
    return any(
        [await bearer_seat(conn, room), *[await page_seat(conn, room, role) for role in get_args(Role)]]
    )


def _cookie(room: Room, role: Role) -> str:
    return f"zonedeck-{room.home.code}-{role}"


def _address(conn: HTTPConnection) -> str:
    return conn.client.host if conn.client else ""
