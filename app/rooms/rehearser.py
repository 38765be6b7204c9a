"""The worker that rehearses a scene: a job as JSON in, and a growing forecast out, a line at a time."""

import sys

from pydantic import BaseModel, TypeAdapter

from app.rooms.chance import QuickChance
from engine.core.model import Json
from engine.core.rehearsal import Forecast, rehearse
from engine.games import GAMES

FIGHTS = 500
REPORT_EVERY = 10
FORECAST = TypeAdapter(Forecast)


class Job(BaseModel):
    game: str
    scene: Json
    fights: int = FIGHTS


def main() -> None:
    job = Job.model_validate_json(sys.stdin.buffer.read())
    game, chance, forecast = GAMES[job.game], QuickChance(), Forecast()
    scene = game.scene.model_validate(job.scene)
    while forecast.fights < job.fights:
        rehearse(game, scene, chance, forecast)
        if forecast.fights % REPORT_EVERY == 0 or forecast.fights == job.fights:
            sys.stdout.buffer.write(FORECAST.dump_json(forecast) + b"\n")
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
