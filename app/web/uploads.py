"""Files from the pages: the import box with its preview, and pictures."""

import asyncio
from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from starlette.datastructures import UploadFile

from app.importers import recognise
from app.importers.recognise import Imported, Reading
from app.rooms import files, pictures
from app.rooms.room import Room
from app.rooms.seats import Seat
from app.web import access, live
from app.web.downloads import Export, export
from app.web.errors import NoSuchPage
from app.web.guards import MOST_UPLOAD_BYTES
from app.web.render import page
from engine.core.errors import Rejection, validating
from engine.core.model import Id, Json
from engine.core.text import Text, _

MOST_FILES = 200
# Past this many, characters go to the library with only their names and notes shown.
MOST_PREVIEWED = 30

router = APIRouter()
# A picture is drawn one at a time, as a large one takes much memory.
_easel = asyncio.Lock()


@dataclass(frozen=True)
class Preview:
    sheet: Json
    view: object
    notes: list[Text]


async def read(room: Room, upload: bytes | str) -> Reading:
    """A sheet's portrait is kept at once, but nothing shows it until the sheet is added."""
    reading = await asyncio.to_thread(recognise.read, room.game, upload)
    for key, webp in reading.file.pictures.items() if reading.file and reading.characters else []:
        await asyncio.to_thread(room.store.add_picture, room.home.code, key, webp)
    return reading


async def picture(request: Request, room: Room, seat: Seat, is_portrait: bool) -> str:
    access.spend_an_upload(request, room, seat)
    if not is_portrait:
        room.check_gm(seat)
    upload = await request.body()
    async with _easel:
        key, webp = await asyncio.to_thread(pictures.redrawn, upload, is_portrait)
    await asyncio.to_thread(room.store.add_picture, room.home.code, key, webp)
    return key


@router.get("/pictures/{key}")
async def show_picture(request: Request, key: Id) -> Response:
    """Its address cannot be guessed, and only those who may see the picture are given it."""
    webp = await asyncio.to_thread(access.host_of(request).lobby.store.picture, key)
    if webp is None:
        raise NoSuchPage(_("There is nothing at this address."))
    return Response(
        webp, media_type="image/webp", headers={"Cache-Control": "private, max-age=31536000, immutable"}
    )


def add_routes(path: str, role: Literal["gm", "player"]) -> None:
    @router.post(f"{path}/files")
    async def preview(request: Request, code: str) -> Response:
        room, seat = await live.seated(request, code, role)
        access.spend_an_upload(request, room, seat)
        async with request.form(max_files=MOST_FILES, max_part_size=MOST_UPLOAD_BYTES["imports"]) as form:
            uploads: list[tuple[str, bytes | str]] = [
                (each.filename or "", await each.read()) if isinstance(each, UploadFile) else ("", each)
                for each in form.getlist("upload")
            ]
        found, messages = await _take(room, seat, [each for each in uploads if each[0] or each[1].strip()])
        previews = [_preview(room, seat, each, place < MOST_PREVIEWED) for place, each in enumerate(found)]
        return page(
            request,
            "parts/import_preview.html",
            previews=previews,
            messages=messages,
            view=room.look(seat),
            gm=role == "gm",
        )

    @router.post(f"{path}/editor")
    async def editor(request: Request, code: str) -> Response:
        """The whole editor for one sheet of a preview, which is too much to send for all of them."""
        room, seat = await live.seated(request, code, role)
        given = await live.read_command(request)
        with validating():
            who = room.game.shelves["foes"].model.model_validate(given.get("combatant"))
        sheet = room.game.sheet(room.snapshot.scene, room.rights(seat), who)
        return page(request, "parts/import_editor.html", sheet=sheet, game=room.game.id)

    @router.post(f"{path}/pictures")
    async def add_picture(request: Request, code: str, portrait: bool = True) -> Response:
        try:
            return PlainTextResponse(
                await picture(request, *await live.seated(request, code, role), portrait)
            )
        except Rejection as rejection:
            return live.refusal(request, rejection)

    @router.get(f"{path}/exports/{{what}}")
    async def export_file(request: Request, code: str, what: Export, who: str = "") -> Response:
        return await export(request, *await live.seated(request, code, role), what, who)


async def _take(
    room: Room, seat: Seat, uploads: list[tuple[str, bytes | str]]
) -> tuple[list[Imported], list[tuple[str, Text, bool]]]:
    """The characters, and for every other file its name, what came of it and whether that went well."""
    found, messages = [], []
    for name, upload in uploads:
        try:
            reading = await read(room, upload)
            found += reading.characters
            if reading.file and not reading.characters:
                await files.take_in(room, seat, reading.file)
                done = _("Added to Scenes.") if reading.file.scenes else _("Added to the library.")
                messages.append((name, done, True))
        except Rejection as rejection:
            messages.append((name, rejection.text, False))
    return found[: recognise.MOST_CHARACTERS], messages


def _preview(room: Room, seat: Seat, found: Imported, is_shown: bool) -> Preview:
    rights = room.rights(seat)
    view = room.game.sheet(room.snapshot.scene, rights, found.who) if is_shown else None
    return Preview(found.sheet(rights.is_gm), view, found.notes)


add_routes("/gm/{code}", "gm")
add_routes("/play/{code}", "player")
