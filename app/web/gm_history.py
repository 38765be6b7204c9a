"""The log beyond the latest entries, and the preview of taking one back."""

import asyncio

from fastapi import APIRouter, Request, Response

from app.rooms.chance import CHANCE
from app.storage.records import RECENT_ENTRIES
from app.web import live
from app.web.render import page
from engine.core import take_back
from engine.core.errors import Rejection
from engine.core.model import Id
from engine.core.text import Text

router = APIRouter()


@router.get("/gm/{code}/log")
async def older_entries(request: Request, code: str, before: Id) -> Response:
    room, _gm = await live.seated(request, code, "gm")
    older = await asyncio.to_thread(room.store.entries, room.code, before, RECENT_ENTRIES)
    entries = [each.told() for each in older]
    return page(
        request, "gm/log.html", entries=entries, here=room.code, has_older=len(entries) == RECENT_ENTRIES
    )


@router.get("/gm/{code}/log/{entry}")
async def preview_taking_back(request: Request, code: str, entry: Id) -> Response:
    room, gm = await live.seated(request, code, "gm")
    changed: list[Text] = []
    try:
        reversal = await room.reversal(gm, entry)
        changed = take_back.described(room.game.words, room.snapshot.scene, reversal.changes)
        would, why_not = take_back.preview(room.game, room.snapshot.scene, reversal, CHANCE), None
    except Rejection as rejection:
        would, why_not = [], rejection.text
    return page(request, "gm/take_back.html", entry=entry, changed=changed, would=would, why_not=why_not)
