"""A command's odds: at once if there are few cases to go through, and otherwise from a worker."""

from contextlib import suppress

from anyio import to_thread

from app.rooms.forecasts import dice_jobs
from app.rooms.room import Room
from app.rooms.seats import SeatRecord
from app.rooms.workers.processes import DICE_WORKER
from app.rooms.workers.queues import Queue
from engine.core.base.model import Json
from engine.core.odds.distributions import Odds, TooManyCases
from engine.core.views import controls

MOST_QUICK = 256
MOST_ESTIMATES = 32


class Oddsmaker:
    def __init__(self) -> None:
        # Even quick ones take turns, as each busy thread slows the one that serves the tables.
        self._quick = Queue(MOST_QUICK)
        self._estimates = Queue(MOST_ESTIMATES)

    async def odds(self, room: Room, seat: SeatRecord, command: Json) -> Odds:
        """A snapshot never changes, so another thread may read it."""
        game, snapshot, rights = room.game, room.snapshot, room.rights(seat)
        with suppress(TooManyCases):
            async with self._quick.turn(seat.id):
                return await to_thread.run_sync(controls.odds, game, snapshot, rights, command, None)
        async with self._estimates.turn(seat.id):
            scene = snapshot.scene.model_dump_json()
            return await DICE_WORKER.run(dice_jobs.odds, game.id, scene, rights, command)
