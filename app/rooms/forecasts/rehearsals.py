"""Rehearsing a scene in a worker process, so that no table waits for it. It never touches the room."""

import time
from collections.abc import AsyncGenerator
from typing import NamedTuple

from app.rooms.forecasts import dice_jobs
from app.rooms.randomness import CHANCE
from app.rooms.room import Room
from app.rooms.seats import SeatRecord
from app.rooms.workers.processes import DICE_WORKER
from engine.core.base.errors import Refusal
from engine.core.base.text import _
from engine.core.odds.rehearsal import Forecast, check_cast
from engine.core.running import runner
from engine.core.state.seat import GM

MOST_COMBATANTS = 60
LONGEST = 120  # seconds, after which the forecast stands as it is


class Staged(NamedTuple):
    """A scene as the worker is sent it, and the name of everyone in it."""

    game_id: str
    scene_json: str
    names: dict[str, str]


async def stage(room: Room, gm: SeatRecord) -> Staged:
    """The present heroes in this room's scene, with no fight begun."""
    room.check_gm(gm)
    scene = room.home.snapshot.scene
    ending = [{"do": "end_fight"}] if scene.in_fight else []
    for command in [await room.staging(room.code)] if room.is_prepared else ending:
        scene = runner.play(room.game, room.game.snapshot(scene=scene), command, GM, CHANCE)[
            -1
        ].snapshot.scene
    check_cast(scene)
    if len(scene.cast) > MOST_COMBATANTS:
        raise Refusal(_("A rehearsal takes at most {limit} combatants.", limit=MOST_COMBATANTS))
    return Staged(room.game.id, scene.model_dump_json(), {who.id: who.label for who in scene.cast})


class Rehearsals:
    """One at a time. Whoever stops reading cancels it."""

    def __init__(self) -> None:
        self._is_busy = False

    async def run(self, staged: Staged) -> AsyncGenerator[Forecast, None]:
        if self._is_busy:
            raise Refusal(_("Another rehearsal is running. Try again in a moment."))
        forecast, deadline = Forecast(), time.monotonic() + LONGEST
        self._is_busy = True
        try:
            while forecast.fights < dice_jobs.FIGHTS and time.monotonic() < deadline:
                forecast = await DICE_WORKER.run(
                    dice_jobs.rehearse_on, staged.game_id, staged.scene_json, forecast
                )
                yield forecast
        finally:
            self._is_busy = False
