"""Waiting for a turn at heavy work. A queue is short, so that a refusal comes at once."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from app.rooms.errors import Busy, Stale
from engine.core.base.text import _


@dataclass(eq=False)
class _Place:
    asker: str | None
    called: asyncio.Event = field(default_factory=asyncio.Event)


class Queue:
    def __init__(self, most: int) -> None:
        self.most = most
        self._places: list[_Place] = []  # the first has the turn

    @asynccontextmanager
    async def turn(self, asker: str | None = None) -> AsyncIterator[None]:
        """An asker's newer question cancels the one that it has waiting."""
        for older in [each for each in self._places[1:] if asker and each.asker == asker]:
            self._places.remove(older)
            older.called.set()
        if len(self._places) >= self.most:
            raise Busy(
                _("The server is busy with {limit} such jobs. Try again in a moment.", limit=self.most)
            )
        self._places.append(place := _Place(asker))
        try:
            if place is not self._places[0]:
                await place.called.wait()
            if place not in self._places:
                raise Stale(_("A newer question has taken this one's place."))
            yield
        finally:
            if place in self._places:
                self._places.remove(place)
            if self._places:
                self._places[0].called.set()
