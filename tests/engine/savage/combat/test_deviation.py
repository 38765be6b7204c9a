"""Where a missed area attack lands on the tape measure."""

import re

import pytest

from tests.engine.kit import Room
from tests.engine.savage.kit import hero

GRENADE = {"id": "grenade", "kind": "thrown", "damage": "3d6", "area": True, "range": [5, 10, 20]}


@pytest.mark.parametrize(("inches", "possible"), [(2, {1}), (20, {3, 6, 9, 10})])
def test_it_goes_by_the_range_band_and_at_most_half_the_distance(inches, possible):
    room = Room("savage", mode="exact")
    room.do("add", combatant=hero(weapons=[GRENADE], bennies=0, zone=None, dice="rolled")).do("start")
    room.do("area", by="ranger", weapon="grenade", inches=inches, modifier=-30)
    (off,) = re.findall(r"It lands (\d+)″ off", " ".join(room.said()))
    assert int(off) in possible
