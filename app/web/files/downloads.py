"""What is sent as a file to save, from the pages and from the API alike."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.responses import FileResponse
from sqlalchemy import URL
from starlette.types import Receive, Scope, Send

from app.rooms.files import exports
from app.rooms.room import Room
from app.rooms.seats import SeatRecord
from app.rooms.viewpoint import Viewpoint
from app.rooms.workers.processes import FILE_WORKER
from app.web.files.log_file import write_log
from app.web.http.access import host_of
from app.web.rendering.language import language_of

Export = Literal["room", "library", "sheet", "log", "public-log"]
Writer = Callable[[Path, URL], None]


class Download(FileResponse):
    """It is written to the disk first, so that a slow reader holds neither memory nor the worker."""

    def __init__(self, name: str) -> None:
        self.folder = TemporaryDirectory(prefix="zonedeck-", ignore_cleanup_errors=True)
        super().__init__(
            Path(self.folder.name) / "download",
            media_type="text/markdown; charset=utf-8" if name.endswith(".md") else "application/json",
            headers={"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"},
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self.folder:
            await super().__call__(scope, receive, send)


async def export(request: Request, room: Room, seat: SeatRecord, what: Export, who: str) -> Response:
    name, write = _chosen(room, seat, what, who, language_of(request).code)
    async with host_of(request).files.turn():
        download = Download(name)
        try:
            await FILE_WORKER.run(write, Path(download.path), room.store.database.url)
        except BaseException:
            download.folder.cleanup()
            raise
    return download


def _chosen(room: Room, seat: SeatRecord, what: Export, who: str, language: str) -> tuple[str, Writer]:
    """The file's name, and the job that writes it."""
    if what not in ("sheet", "public-log"):
        room.check_gm(seat)
    seen, home = Viewpoint(room, seat), room.home.code
    title = seen.title() or home
    log = partial(write_log, code=room.code, title=title, language_code=language)
    match what:
        case "room" if room.is_prepared:
            return f"{title}.scene.json", partial(exports.write_scene, home=home, code=room.code)
        case "room":
            return f"{title}.room.json", partial(exports.write_room, code=room.code)
        case "library":
            return f"{title}.library.json", partial(exports.write_library, home=home)
        case "sheet":
            sheet = seen.exported_sheet(who)
            write = partial(exports.write_sheet, home=home, game_id=room.game.id, sheet=sheet)
            return f"{sheet['name']}.sheet.json", write
        case "log":
            return f"{title}.secret-log.md", partial(log, is_public=False)
        case "public-log":
            return f"{title}.log.md", partial(log, is_public=True)
