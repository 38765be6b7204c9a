"""What the editor asks of the file worker: to take a picture in, and to propose its borders."""

from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field

from app.rooms.pictures.borders import Pin, propose
from app.rooms.workers.processes import FILE_WORKER
from app.web.files import uploads
from app.web.http import access
from app.web.http.rates import ODDS
from app.web.push import live_page
from engine.core.base.errors import Refusal, Rejection, validating
from engine.core.base.model import Id, Model
from engine.core.base.text import _
from engine.core.state.zones import MOST_ZONES

router = APIRouter()


class Pinned(Model):
    picture: Id
    pins: Annotated[list[Pin], Field(min_length=1, max_length=MOST_ZONES)]


@router.post("/gm/{code}/map-pictures")
async def add_map_picture(request: Request, code: str) -> Response:
    try:
        picture = await uploads.map_picture(request, *await live_page.seated(request, code, "gm"))
    except Rejection as rejection:
        return live_page.refusal(request, rejection)
    return JSONResponse(picture.model_dump())


@router.post("/gm/{code}/borders")
async def propose_borders(request: Request, code: str) -> Response:
    host = access.host_of(request)
    try:
        room, gm = await live_page.seated(request, code, "gm")
        host.rates.spend(ODDS, gm.id)
        with validating():
            asked = Pinned.model_validate_json(await request.body())
        async with host.files.turn():
            picture = await to_thread.run_sync(room.store.picture, asked.picture)
            if picture is None:
                raise Refusal(_("The room no longer has that picture. Choose it again."))
            proposal = await FILE_WORKER.run(propose, picture, asked.pins)
    except Rejection as rejection:
        return live_page.refusal(request, rejection)
    return JSONResponse(proposal.model_dump(mode="json"))
