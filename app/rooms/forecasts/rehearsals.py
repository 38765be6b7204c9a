"""Rehearsing a scene in a worker process, so that no table waits for it. It never touches the room."""

import asyncio
import time
from collections.abc import AsyncGenerator, Sequence
from typing import NamedTuple

from app.rooms.forecasts import dice_jobs
from app.rooms.randomness import CHANCE
from app.rooms.room import Room
from app.rooms.seats import SeatRecord
from app.rooms.workers.processes import DICE_WORKER
from engine.core.base.errors import Refusal
from engine.core.base.text import _
from engine.core.odds.line_up import kinds_of_foe, with_foes
from engine.core.odds.rehearsal import Forecast, check_cast
from engine.core.running import runner
from engine.core.state.seat import GM

MOST_COMBATANTS = 60
LONGEST = 120  # seconds, after which the forecast stands as it is
PATIENCE = 2  # seconds, for a rehearsal that has just been cancelled to make way


class FoeCount(NamedTuple):
    name: str
    in_the_scene: int
    rehearsed: int


class Staged(NamedTuple):
    """A scene as the worker is sent it, and the name of everyone in it."""

    game_id: str
    scene_json: str
    names: dict[str, str]
    foes: list[FoeCount]


async def stage(room: Room, gm: SeatRecord, foes: Sequence[str] = ()) -> Staged:
    """The present heroes in this room's scene, with no fight begun. Each of `foes` is like "3 Goblin"."""
    room.check_gm(gm)
    scene = room.home.snapshot.scene
    ending = [{"do": "end_fight"}] if scene.in_fight else []
    for command in [await room.staging(room.code)] if room.is_prepared else ending:
        scene = runner.play(room.game, room.game.snapshot(scene=scene), command, GM, CHANCE)[
            -1
        ].snapshot.scene
    numbers = dict(map(_number_of, foes))
    kinds = kinds_of_foe(scene).items()
    counts = [FoeCount(name, len(kind), numbers.get(name, len(kind))) for name, kind in kinds]
    if len(scene.cast) + sum(each.rehearsed - each.in_the_scene for each in counts) > MOST_COMBATANTS:
        raise Refusal(_("A rehearsal takes at most {limit} combatants.", limit=MOST_COMBATANTS))
    scene = with_foes(scene, numbers)
    check_cast(scene)
    return Staged(room.game.id, scene.model_dump_json(), {who.id: who.label for who in scene.cast}, counts)


def _number_of(given: str) -> tuple[str, int]:
    number, _space, name = given.partition(" ")
    if not (number.isdecimal() and len(number) < 4):
        raise Refusal(_("Give a number of foes and their name, as in “3 Goblin”."))
    return name, int(number)


class Rehearsals:
    """One at a time. Whoever stops reading cancels it."""

    def __init__(self) -> None:
        self._stage = asyncio.Lock()

    async def run(self, staged: Staged) -> AsyncGenerator[Forecast, None]:
        try:
            async with asyncio.timeout(PATIENCE):
                await self._stage.acquire()
        except TimeoutError:
            raise Refusal(_("Another rehearsal is running. Try again in a moment.")) from None
        forecast, deadline = Forecast(), time.monotonic() + LONGEST
        try:
            while forecast.fights < dice_jobs.FIGHTS and time.monotonic() < deadline:
                forecast = await DICE_WORKER.run(
                    dice_jobs.rehearse_on, staged.game_id, staged.scene_json, forecast
                )
                yield forecast
        finally:
            self._stage.release()
