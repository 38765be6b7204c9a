"""The JSON API's files: imports, exports, pictures and the library. Also the rehearsal."""

from contextlib import aclosing
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from app.importers import jobs
from app.rooms.files import imports
from app.rooms.forecasts import rehearsals
from app.rooms.viewpoint import Viewpoint
from app.rooms.workers.processes import FILE_WORKER
from app.web.api.openapi import ERRORS
from app.web.api.routes import Seated
from app.web.files import uploads
from app.web.files.downloads import Export, export
from app.web.http import access
from app.web.http.spool import spooled
from engine.core.base.model import Json
from engine.core.state.zones import MapPicture

router = APIRouter(prefix="/api", responses=ERRORS)


@router.post("/rooms/{code}/imports", response_model=Json)
async def read_characters(request: Request, caller: Seated) -> Response:
    """The body is one character file, or pasted text. The answer has sheets for `add`. Nothing changes."""
    access.spend_an_upload(request, caller.room, caller.seat)
    room, for_gm = caller.room, caller.seat.role == "gm"
    async with spooled(request) as upload, access.host_of(request).files.turn():
        answer, portraits = await FILE_WORKER.run(jobs.sheets, room.game.id, await upload.read(), for_gm)
        await imports.keep_pictures(room, portraits)
    return Response(answer, media_type="application/json")


@router.post("/rooms/{code}/files", status_code=204)
async def take_in_file(request: Request, caller: Seated) -> None:
    """For the GM: the body is an exported scene or library, which is added to the room."""
    caller.room.check_gm(caller.seat)
    access.spend_an_upload(request, caller.room, caller.seat)
    async with spooled(request) as upload, access.host_of(request).files.turn():
        addition = await FILE_WORKER.run(jobs.addition, caller.room.game.id, await uploads.read_one(upload))
        await imports.take_in(caller.room, caller.seat, addition)


@router.post("/room-files", status_code=201, openapi_extra={"security": []})
async def import_room(request: Request) -> dict[str, str]:
    """The body is an exported room. A server's password goes in `Zonedeck-Password`."""
    access.check_may_create(request, request.headers.get("zonedeck-password", ""))
    async with spooled(request) as upload:
        room, token = await access.import_room(request, upload)
    return {"code": room.code, "token": token}


@router.get("/rooms/{code}/exports/{what}")
async def export_file(request: Request, caller: Seated, what: Export, who: str = "") -> Response:
    """A player can export their own `sheet`, and the `public-log`."""
    return await export(request, caller.room, caller.seat, what, who)


@router.post("/rooms/{code}/pictures", status_code=201)
async def add_picture(request: Request, caller: Seated, portrait: bool = True) -> dict[str, str]:
    """The body is a picture. Its `id` goes in a sheet's `portrait` or a zone's `picture`."""
    return {"id": await uploads.picture(request, caller.room, caller.seat, portrait)}


@router.post("/rooms/{code}/map-pictures", status_code=201)
async def add_map_picture(request: Request, caller: Seated) -> MapPicture:
    """For the GM: the body is a picture or a Universal VTT file. The answer is a `picture` for `set_map`."""
    return await uploads.map_picture(request, caller.room, caller.seat)


@router.get("/rooms/{code}/library")
async def list_library(caller: Seated) -> Json:
    """What `from_library` can take, by id."""
    things = Viewpoint(caller.room, caller.seat).whole_library()
    return {key: thing.model_dump() for key, thing in things.items()}


@router.post("/rooms/{code}/rehearsal")
async def rehearse(
    request: Request, caller: Seated, foes: Annotated[list[str] | None, Query()] = None
) -> Json:
    """For the GM: play the scene through many times. Nothing changes. `foes` is like "3 Goblin"."""
    staged = await rehearsals.stage(caller.room, caller.seat, foes or ())
    async with aclosing(access.host_of(request).rehearsals.run(staged)) as forecasts:
        *_earlier, last = [each async for each in forecasts]
    return vars(last) | {"victory": last.victory, "margin": last.margin}
