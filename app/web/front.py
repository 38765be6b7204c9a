"""The front page: start a room, or find one."""

import re
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response, status
from fastapi.responses import RedirectResponse

from app.web import access
from app.web.render import page
from engine.games import GAMES

router = APIRouter()


@router.get("/")
async def front_page(request: Request) -> Response:
    titles = {game.id: game.title for game in GAMES.values()}
    return page(request, "front.html", games=titles, rooms=_rooms_run_from(request))


@router.post("/rooms")
async def new_room(
    request: Request, game: Annotated[str, Form()], sample: Annotated[bool, Form()] = False
) -> Response:
    room, token = await access.create_room(request, game, {}, sample)
    response = RedirectResponse(
        request.app.url_path_for("gm_page", code=room.code), status.HTTP_303_SEE_OTHER
    )
    access.remember(request, response, room, "gm", token)
    return response


def _rooms_run_from(request: Request) -> list[str]:
    """The codes of the rooms in which this browser has been the GM, the newest first."""
    cookies = (re.fullmatch("zonedeck-([A-Z]+)-gm", name) for name in reversed(request.cookies))
    return [cookie[1] for cookie in cookies if cookie]
