"""The log beyond the latest entries, and the preview of taking one back."""

import asyncio

from fastapi import APIRouter, Request, Response

from app.rooms.chance import CHANCE
from app.storage.records import RECENT_ENTRIES
from app.web import live
from app.web.render import page
from engine.core import take_back
from engine.core.change_words import described
from engine.core.errors import Rejection
from engine.core.model import Id
from engine.core.text import Text

router = APIRouter()


@router.get("/gm/{code}/log")
async def older_entries(request: Request, code: str, before: Id) -> Response:
    room, _gm = await live.seated(request, code, "gm")
    older = await asyncio.to_thread(room.store.entries, room.code, before, RECENT_ENTRIES)
    entries = [each.told().for_gm(room.snapshot.scene) for each in older]
    has_older = len(entries) == RECENT_ENTRIES
    return page(request, "gm/log.html", entries=entries, offers=[], here=room.code, has_older=has_older)


@router.get("/gm/{code}/log/{entry}")
async def preview_taking_back(request: Request, code: str, entry: Id) -> Response:
    room, gm = await live.seated(request, code, "gm")
    scene, words = room.snapshot.scene, room.game.words
    changed: list[Text] = []
    try:
        logged, alone, shared = await room.sort_out(gm, entry)
        changed = described(words, scene, logged.changes, logged.lines)
        would = take_back.preview(room.game, scene, take_back.reversal(entry, alone, shared, ()), CHANCE)
    except Rejection as rejection:
        return page(request, "gm/take_back.html", changed=changed, would=[], why_not=rejection.text)
    # A count is plain arithmetic, and a condition that goes by itself with its cause is no choice either.
    doubts = [each for each in shared if not (each.change.is_a_count or each.change.opposite in would)]
    choices = {each.key: text for each in doubts for text in described(words, scene, [each.change.opposite])}
    shown = {"entry": entry, "changed": changed, "would": described(words, scene, would), "choices": choices}
    return page(request, "gm/take_back.html", 200, why_not=None, **shown)
