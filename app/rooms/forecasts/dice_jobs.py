"""The dice worker's jobs. They import only the engine, which keeps that process small."""

import time

from app.rooms.randomness import QuickChance
from engine.core.base.model import Json
from engine.core.odds.distributions import Odds
from engine.core.odds.rehearsal import Forecast, rehearse
from engine.core.state.seat import Seat
from engine.core.views import controls
from engine.games import GAMES

FIGHTS = 500
STINT = 0.25  # seconds of rehearsing, after which the GM gets figures and an estimate gets its turn


def odds(game_id: str, scene: str, seat: Seat, command: Json) -> Odds:
    game = GAMES[game_id]
    snapshot = game.snapshot(scene=game.scene.model_validate_json(scene))
    return controls.odds(game, snapshot, seat, command, QuickChance(0))


def rehearse_on(game_id: str, scene: str, forecast: Forecast) -> Forecast:
    game, chance, end = GAMES[game_id], QuickChance(), time.monotonic() + STINT
    stage = game.scene.model_validate_json(scene)
    while True:
        rehearse(game, stage, chance, forecast)
        if forecast.fights >= FIGHTS or time.monotonic() > end:
            return forecast
