"""Rehearsing a scene in a worker process, so that no table waits for it. It never touches the room."""

import time
from collections.abc import AsyncGenerator
from typing import Any

from app.rooms import dice_jobs
from app.rooms.chance import CHANCE
from app.rooms.room import Room
from app.rooms.seats import Seat
from app.rooms.workers import DICE_WORKER
from engine.core import runner
from engine.core.errors import Refusal
from engine.core.rehearsal import Forecast, check_cast
from engine.core.scene import Scene
from engine.core.seat import GM
from engine.core.text import _

MOST_COMBATANTS = 60
LONGEST = 120  # seconds, after which the forecast stands as it is


async def stage(room: Room, gm: Seat) -> Scene[Any]:
    """The present heroes in this room's scene, with no fight begun."""
    room.check_gm(gm)
    scene = room.home.snapshot.scene
    ending = [{"do": "end_fight"}] if scene.in_fight else []
    for command in [await room.staging(room.code)] if room.is_prepared else ending:
        scene = runner.play(room.game, room.game.snapshot(scene=scene), command, GM, CHANCE)[
            -1
        ].snapshot.scene
    check_cast(scene.cast)
    if len(scene.cast) > MOST_COMBATANTS:
        raise Refusal(_("A rehearsal takes at most {limit} combatants.", limit=MOST_COMBATANTS))
    return scene  # type: ignore[no-any-return]


class Rehearsals:
    """One at a time. Whoever stops reading cancels it."""

    def __init__(self) -> None:
        self._is_busy = False

    async def run(self, game_id: str, scene: Scene[Any]) -> AsyncGenerator[Forecast, None]:
        if self._is_busy:
            raise Refusal(_("Another rehearsal is running. Try again in a moment."))
        staged, forecast, deadline = scene.model_dump_json(), Forecast(), time.monotonic() + LONGEST
        self._is_busy = True
        try:
            while forecast.fights < dice_jobs.FIGHTS and time.monotonic() < deadline:
                forecast = await DICE_WORKER.run(dice_jobs.rehearse_on, game_id, staged, forecast)
                yield forecast
        finally:
            self._is_busy = False
