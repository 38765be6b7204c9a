"""The front page: start a room, bring one in, or find one. Also the switch of language."""

import asyncio
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import APIRouter, Form, Request, Response, status
from fastapi.responses import RedirectResponse
from starlette.datastructures import UploadFile

from app.web.http import access, cookies
from app.web.rendering import language
from app.web.rendering.render import page
from app.web.shared.private_links import as_gm, is_the_host
from engine.core.base.errors import Malformed
from engine.core.base.text import _
from engine.games import GAMES

router = APIRouter()


@router.get("/")
async def front_page(request: Request) -> Response:
    host, titles = access.host_of(request), {game.id: game.title for game in GAMES.values()}
    rooms = [each for each in await cookies.rooms_of(request, host.lobby.store) if each.role != "display"]
    if is_the_host(request):
        rooms = [
            *await asyncio.to_thread(host.lobby.store.rooms),
            *(each for each in rooms if each.role != "gm"),
        ]
    presets = {game.id: game.presets for game in GAMES.values() if game.presets}
    needs_password = bool(host.settings.create_password)
    return page(
        request, "front.html", games=titles, presets=presets, rooms=rooms, needs_password=needs_password
    )


@router.post("/rooms")
async def new_room(
    request: Request,
    game: Annotated[str, Form()],
    sample: Annotated[bool, Form()] = False,
    password: Annotated[str, Form()] = "",
) -> Response:
    preset = (await request.form()).get(f"preset-{game}")
    options = {"preset": preset} if preset else {}
    return as_gm(request, *await access.create_room(request, password, game, options, sample))


@router.post("/room-files")
async def import_room(request: Request) -> Response:
    async with request.form(max_files=1) as form:
        access.check_may_create(request, str(form.get("password", "")))
        file = form.get("file")
        if not isinstance(file, UploadFile):
            raise Malformed(_("There is nothing in it."))
        return as_gm(request, *await access.import_room(request, file))


@router.post("/language")
async def choose_language(request: Request, code: Annotated[str, Form()]) -> Response:
    """Back to the page that it was chosen on, and never to another site."""
    here = urlsplit(request.headers.get("referer", "")).path
    response = RedirectResponse("/" + here.lstrip("/\\"), status.HTTP_303_SEE_OTHER)
    if code in language.NAMES:
        cookies.keep(request, response, language.COOKIE, code)
    return response
