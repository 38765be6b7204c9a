"""The server's dice and cards, made the same in every new room, so that no test passes or fails by luck.

`python -m tests.seeded` is `zonedeck` with such dice. ZONEDECK_TEST_DICE picks others.
"""

import os
import random

import pytest

from app.cli import cli
from app.rooms.lobby import Lobby
from app.rooms.randomness import CHANCE

SEED = int(os.environ.get("ZONEDECK_TEST_DICE", 0))


def seed_the_dice(patch):
    dice, create = random.Random(SEED), Lobby.create

    def create_afresh(*arguments, **named):
        dice.seed(SEED)
        return create(*arguments, **named)

    patch.setattr(CHANCE, "below", dice.randrange)
    patch.setattr(Lobby, "create", create_afresh)


if __name__ == "__main__":
    seed_the_dice(pytest.MonkeyPatch())
    cli()
