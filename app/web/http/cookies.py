"""A browser's seats. There is a cookie for each room and role, as the TV is often a window of the GM's."""

import asyncio
import re

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from app.rooms.room import Room
from app.rooms.seats import hashed
from app.storage.records import Listing
from app.storage.store import Store
from engine.core.state.seat import Role

LIFE = 400 * 24 * 60 * 60  # seconds: the longest that browsers allow
SEAT = re.compile(r"zonedeck-[A-Z]+-(gm|player|display)")
# A socket is refused once they fill 8 KB, which takes about 125.
MOST_SEATS = 80


def keep(request: Request, response: Response, name: str, value: str) -> None:
    response.set_cookie(
        name, value, LIFE, httponly=True, samesite="lax", secure=request.url.scheme == "https"
    )


def remember(request: Request, response: Response, room: Room, role: Role, token: str) -> None:
    keep(request, response, _name(room.home.code, role), token)


def token_of(conn: HTTPConnection, room: Room, role: Role) -> str | None:
    return conn.cookies.get(_name(room.home.code, role))


async def rooms_of(request: Request, store: Store) -> list[Listing]:
    """Where this browser has a seat, the last played first."""
    tokens = [hashed(token) for name, token in request.cookies.items() if SEAT.fullmatch(name)]
    return await asyncio.to_thread(store.rooms_of, tokens)


async def drop_old(request: Request, response: Response, room: Room) -> None:
    """Those that open nothing go first, and a GM's last. This room's stay."""
    held = [name for name in request.cookies if SEAT.fullmatch(name)]
    if len(held) > MOST_SEATS:
        rooms = await rooms_of(request, room.store)
        rooms.sort(key=lambda each: (each.code != room.home.code, each.role != "gm"))
        kept = [_name(each.code, each.role) for each in rooms]
        for name in [*kept, *(name for name in reversed(held) if name not in kept)][MOST_SEATS:]:
            response.delete_cookie(name)


def _name(code: str, role: str) -> str:
    return f"zonedeck-{code}-{role}"
