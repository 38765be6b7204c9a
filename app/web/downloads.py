"""What is sent as a file to save, from the pages and from the API alike."""

import asyncio
from typing import Literal
from urllib.parse import quote

from fastapi import Request, Response

from app.rooms import files
from app.rooms.markdown import as_markdown
from app.rooms.room import Room
from app.rooms.seats import Seat
from app.web.language import language_of

Export = Literal["room", "library", "sheet", "log", "public-log"]


async def export(request: Request, room: Room, seat: Seat, what: Export, who: str) -> Response:
    title = room.saved.title or room.home.code
    match what:
        case "room":
            file = await files.of_room(room, seat)
        case "library":
            file = await files.of_library(room, seat)
        case "sheet":
            file = await files.of_sheet(room, seat, who)
            title = file.sheets[0]["name"]
        case _:
            return await _log(request, room, seat, is_public=what == "public-log")
    return _attached(await asyncio.to_thread(file.as_bytes), f"{title}.{file.kind}.json", "application/json")


async def _log(request: Request, room: Room, seat: Seat, is_public: bool) -> Response:
    is_gm = room.rights(seat).is_gm
    if not is_public:
        room.check_gm(seat)
    title, language = (is_gm and room.saved.title) or room.home.code, language_of(request).translations
    scene, masks = room.snapshot.scene, room.snapshot.scene.masks

    def written() -> bytes:
        told = (each.told() for each in room.store.entries(room.code))
        entries = (each.for_players(scene, masks) if is_public else each.for_gm(scene) for each in told)
        return as_markdown(title, entries, language).encode()

    return _attached(await asyncio.to_thread(written), f"{title}.md", "text/markdown; charset=utf-8")


def _attached(content: bytes, name: str, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})
