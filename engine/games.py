"""The games that a room can play."""

from typing import Any

from engine.core.game import Game
from engine.mutant.game import MUTANT
from engine.savage.game import SAVAGE

GAMES: dict[str, Game[Any]] = {SAVAGE.id: SAVAGE, MUTANT.id: MUTANT}
