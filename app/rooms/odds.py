"""A command's odds: at once if there are few cases to go through, and otherwise from a worker."""

from contextlib import suppress

from anyio import to_thread

from app.rooms import dice_jobs
from app.rooms.queues import Queue
from app.rooms.room import Room
from app.rooms.seats import Seat
from app.rooms.workers import DICE_WORKER
from engine.core import desk
from engine.core.chances import Odds, TooLarge
from engine.core.model import Json

MOST_QUICK = 256
MOST_ESTIMATES = 32


class Oddsmaker:
    def __init__(self) -> None:
        # Even quick ones take turns, as each busy thread slows the one that serves the tables.
        self._quick = Queue(MOST_QUICK)
        self._estimates = Queue(MOST_ESTIMATES)

    async def odds(self, room: Room, seat: Seat, command: Json) -> Odds:
        """A snapshot never changes, so another thread may read it."""
        game, snapshot, rights = room.game, room.snapshot, room.rights(seat)
        with suppress(TooLarge):
            async with self._quick.turn(seat.id):
                return await to_thread.run_sync(desk.odds, game, snapshot, rights, command, None)
        async with self._estimates.turn(seat.id):
            scene = snapshot.scene.model_dump_json()
            return await DICE_WORKER.run(dice_jobs.odds, game.id, scene, rights, command)
