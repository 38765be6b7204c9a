"""Who is watching a room, and waking them when it changes."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class Watchers:
    """Each watcher has a flag and no queue, so a slow one skips to the newest view and holds up nobody."""

    def __init__(self) -> None:
        self._seats: dict[asyncio.Event, str] = {}

    def __contains__(self, seat_id: str) -> bool:
        return seat_id in self._seats.values()

    def wake(self) -> None:
        for changed in self._seats:
            changed.set()

    @contextmanager
    def watching(self, seat_id: str, changed: asyncio.Event) -> Iterator[None]:
        """Coming and going are changes too, as the GM sees who is connected."""
        self._seats[changed] = seat_id
        self.wake()
        try:
            yield
        finally:
            self._seats.pop(changed, None)
            self.wake()
