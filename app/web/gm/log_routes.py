"""The log beyond the latest entries, and the preview of taking one back."""

from fastapi import APIRouter, Request, Response

from app.rooms import gm_log
from app.storage.records import RECENT_ENTRIES
from app.web.push import live_page
from app.web.rendering.render import page
from engine.core.base.model import Id

router = APIRouter()


@router.get("/gm/{code}/log")
async def older_entries(request: Request, code: str, before: Id) -> Response:
    room, gm = await live_page.seated(request, code, "gm")
    entries = await gm_log.entries_before(room, gm, before)
    has_older = len(entries) == RECENT_ENTRIES
    return page(
        request, "gm/log.html", entries=entries, faces={}, offers=[], here=room.code, has_older=has_older
    )


@router.get("/gm/{code}/log/{entry}")
async def preview_taking_back(request: Request, code: str, entry: Id) -> Response:
    room, gm = await live_page.seated(request, code, "gm")
    preview = await gm_log.preview_taking_back(room, gm, entry)
    return page(request, "gm/take_back.html", entry=entry, **vars(preview))
