"""The two links that open a GM's page: one room's own, and the host's, which opens them all."""

import secrets

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.rooms import seating
from app.rooms.errors import NoSeat
from app.rooms.room import Room
from app.rooms.seats import hashed
from app.settings import command
from app.web.http import access, cookies
from app.web.push import live_page
from app.web.shared import addresses
from engine.core.base.text import _

router = APIRouter()


def host_link_path(key: str) -> str:
    return f"/host?key={key}"


def gm_link_path(code: str, token: str) -> str:
    return f"/gm-link/{code}?key={token}"


def gm_link(request: Request, room: Room) -> str:
    return addresses.table_url(request) + gm_link_path(
        room.home.code, cookies.token_of(request, room, "gm") or ""
    )


def is_the_host(request: Request) -> bool:
    return _is_the_hosts(request, request.cookies.get(_host_cookie(request), ""))


def as_gm(request: Request, room: Room, token: str) -> Response:
    response = RedirectResponse(request.app.url_path_for("gm_page", code=room.code), 303)
    cookies.remember(request, response, room, "gm", token)
    return response


def no_way_in(room: Room) -> NoSeat:
    return NoSeat(
        _(
            "This browser is not the GM of this room, or its link has been revoked. On the host's laptop, "
            "open the private link that the server printed. Or ask the host for a new link from “{command}”.",
            command=command(f"gm-link {room.home.code}"),
        )
    )


@router.get("/host")
async def follow_host_link(request: Request, key: str = "") -> Response:
    if not _is_the_hosts(request, key):
        raise NoSeat(_("That link is not this server's. It prints a new one each time that it starts."))
    response = RedirectResponse("/", 303)
    cookies.keep(request, response, _host_cookie(request), key)
    return response


@router.get("/gm-link/{code}")
async def follow_gm_link(request: Request, code: str, key: str = "") -> Response:
    room = await access.open_room(request, code)
    seat = await room.seat_for(key)
    if not (seat and seat.role == "gm"):
        raise no_way_in(room)
    return as_gm(request, room, key)


@router.post("/gm/{code}/new-link")
async def revoke_gm_links(request: Request, code: str) -> Response:
    room, gm = await live_page.seated(request, code, "gm")
    return as_gm(request, room, await seating.renew_gm(room.home, gm))


def _is_the_hosts(request: Request, key: str) -> bool:
    """Coming from this machine is never enough, as a proxy or another user does too."""
    is_right = secrets.compare_digest(hashed(key), hashed(access.host_of(request).key))
    return is_right and access.is_nearby(request)


def _host_cookie(request: Request) -> str:
    """Cookies know no ports, and a machine may run two servers."""
    return f"zonedeck-host-{access.host_of(request).settings.port}"
