"""What the GM can read of the log on the disk: older entries, and what taking one back would do."""

import asyncio
from dataclasses import dataclass, field

from app.rooms.randomness import CHANCE
from app.rooms.room import Room
from app.rooms.seats import SeatRecord
from app.storage.records import RECENT_ENTRIES, ShownEntry
from engine.core.base.errors import Rejection
from engine.core.base.text import Text
from engine.core.commands import take_back
from engine.core.play.change_words import described


@dataclass(frozen=True)
class TakeBackPreview:
    """What an entry `changed`, and what taking it back `would` do. `choices` go only if the GM says so."""

    changed: list[Text]
    would: list[Text] = field(default_factory=list)
    choices: dict[str, Text] = field(default_factory=dict)
    why_not: Text | None = None


async def entries_before(room: Room, gm: SeatRecord, entry: str) -> list[ShownEntry]:
    room.check_gm(gm)
    older = await asyncio.to_thread(room.store.entries, room.code, entry, RECENT_ENTRIES)
    return [each.told().for_gm(room.snapshot.scene) for each in older]


async def preview_taking_back(room: Room, gm: SeatRecord, entry: str) -> TakeBackPreview:
    scene, words = room.snapshot.scene, room.game.words
    changed: list[Text] = []
    try:
        logged, alone, shared = await room.sort_out(gm, entry)
        changed = described(words, scene, logged.changes, logged.lines)
        would = take_back.preview(
            room.game, scene, take_back.reversal(scene, logged, alone, shared, ()), CHANCE
        )
    except Rejection as rejection:
        return TakeBackPreview(changed, why_not=rejection.text)
    # A count is plain arithmetic, and a condition that goes by itself with its cause is no choice either.
    doubts = [each for each in shared if not (each.change.is_a_count or each.change.opposite in would)]
    choices = {each.key: text for each in doubts for text in described(words, scene, [each.change.opposite])}
    return TakeBackPreview(changed, described(words, scene, would), choices)
