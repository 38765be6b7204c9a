"""A room's blacked-out copies. They are made beside play, and ahead of the reveal that needs them."""

import asyncio
import logging
from collections.abc import Callable

from anyio import to_thread

from app.rooms.pictures.blackout import Blackout, blacked_out, blackout_of
from app.rooms.pictures.stored import id_of
from app.rooms.workers.processes import FILE_WORKER
from app.storage.rows.picture_rows import COPY
from app.storage.store import Store
from engine.core.base.errors import Rejection
from engine.core.state.zones import ALL_BLACK, MapPicture, ZoneMap

SPARES = 8

logger = logging.getLogger(__name__)


class Darkroom:
    """A copy's id is a hash of the copy, so it tells no more than the copy does."""

    def __init__(self, store: Store, code: str, on_ready: Callable[[], None]) -> None:
        self._store, self._code, self._on_ready = store, code, on_ready
        self._map = ZoneMap()
        self._wanted: list[Blackout] = []  # the present one is first
        self._copies: dict[Blackout, str] = {}
        self._working: asyncio.Task[None] | None = None

    def shown(self, zone_map: ZoneMap) -> MapPicture | None:
        """Until the right copy is ready, players get the nearest that is darker, or else all black."""
        if zone_map.picture is None:
            return None
        wanted = blackout_of(zone_map)
        safe = (each for each in self._copies if each.covers(wanted))
        best = min(safe, key=lambda each: (each != wanted, len(each.dark)), default=None)
        return zone_map.picture.model_copy(update={"id": self._copies[best] if best else ALL_BLACK})

    def follow(self, zone_map: ZoneMap) -> None:
        if zone_map is not self._map:
            self._map, self._wanted = zone_map, _foreseen(zone_map)
        if self._lacking() and (self._working is None or self._working.done()):
            self._working = asyncio.create_task(self._catch_up())

    def _lacking(self) -> Blackout | None:
        return next((each for each in self._wanted if each not in self._copies), None)

    async def _catch_up(self) -> None:
        """After a failure, the room's next change tries again."""
        try:
            while blackout := self._lacking():
                await self._make(blackout)
        except Rejection as rejection:
            logger.warning("A map's picture could not be blacked out. %s", rejection.text.worded())

    async def _make(self, blackout: Blackout) -> None:
        whole = await to_thread.run_sync(self._store.picture, blackout.picture)
        copy_id = ALL_BLACK
        if whole:
            copy = await FILE_WORKER.run(blacked_out, whole, blackout)
            copy_id = COPY + id_of(copy)
            await to_thread.run_sync(self._store.add_copy, self._code, copy_id, copy, self._thinned_out())
        self._copies[blackout] = copy_id
        if [blackout] == self._wanted[:1]:
            self._on_ready()

    def _thinned_out(self) -> set[str]:
        """The ids that stay. The latest few that are no longer wanted do, as a page may be fetching one."""
        for spare in [each for each in self._copies if each not in self._wanted][:-SPARES]:
            del self._copies[spare]
        return set(self._copies.values())


def _foreseen(zone_map: ZoneMap) -> list[Blackout]:
    revealed = [None, *(zone.id for zone in zone_map.zones)] if zone_map.picture else []
    return list(dict.fromkeys(blackout_of(zone_map, each) for each in revealed))
