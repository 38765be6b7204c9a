"""From a room's code to a player's seat. Only a POST makes one, so a link preview takes none."""

from collections.abc import Collection
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from app.rooms import seating
from app.rooms.room import Room
from app.rooms.viewpoint import onlookers_view
from app.web.http import access, cookies
from app.web.push import live_page
from app.web.rendering.render import page
from engine.core.base.errors import Refusal
from engine.core.views.view import Token, View

router = APIRouter()


@router.get("/join")
async def enter_code(request: Request, code: str = "") -> Response:
    room = await access.open_room(request, code)
    return RedirectResponse(f"/j/{room.code}", 303)


@router.get("/j/{code}")
async def join_page(request: Request, code: str) -> Response:
    """Someone who would have to wait for the GM learns nothing of the table until then."""
    room = await access.open_room(request, code)
    if await access.page_seat(request, room, "player"):
        return RedirectResponse(f"/play/{room.code}", 303)
    invited = await access.page_seat(request, room, "gm") is not None
    locked = room.locked and not invited
    welcome = invited or (access.is_nearby(request) and not locked)
    view = onlookers_view(room)
    heroes, held = (free_heroes(room, view), held_heroes(room, view)) if welcome else ([], [])
    here = {"held": held, "code": room.code, "game_id": room.game.id, "game": room.game.title}
    return page(request, "player/join.html", 200, locked=locked, welcome=welcome, heroes=heroes, **here)


@router.post("/j/{code}")
async def take_seat(
    request: Request,
    code: str,
    who: Annotated[str, Form()] = "",
    wants: Annotated[str, Form()] = "",
    name: Annotated[str, Form()] = "",
) -> Response:
    room = await access.open_room(request, code)
    response = RedirectResponse(f"/play/{room.code}", 303)
    seat = await access.page_seat(request, room, "player")
    if seat is None:
        token = await access.join(request, room, "player", name)
        cookies.remember(request, response, room, "player", token)
        seat = await room.seat_for(token)
    if who and seat and seat.admitted:
        try:
            await access.play(request, room, seat, {"do": "claim", "who": who})
        except Refusal:
            response.headers["Location"] += "?taken=1"
    elif wants and seat and seat.admitted:
        with suppress(Refusal):  # the hero has left, and the next page shows who is there
            await seating.ask_for(room, seat, wants)
    return response


@router.post("/play/{code}/wants")
async def ask_for_hero(request: Request, code: str) -> Response:
    async def ask() -> None:
        room, seat = await live_page.seated(request, code, "player")
        await seating.ask_for(room, seat, str((await live_page.read_command(request)).get("who")))

    return await live_page.answer(ask(), request)


def free_heroes(room: Room, view: View) -> list[Token]:
    """The leading characters come before their allies."""
    free = [token for token in view.tokens.values() if token.hero and not room.holder_of(token.id)]
    return sorted(free, key=lambda token: not token.major)


def held_heroes(room: Room, view: View, but: Collection[str] = ()) -> list[Token]:
    return [token for token in view.tokens.values() if room.holder_of(token.id) and token.id not in but]
