"""A way to attack is offered with the weapons that allow it."""

import pytest

from tests.engine.kit import player
from tests.engine.savage.kit import hero, orc, skirmish

SEAT = player("ranger")
GUN = {"id": "it", "kind": "ranged", "damage": "2d6"}
WAYS = {"desperate", "nonlethal", "touch", "burst", "slugs", "both_barrels", "braced", "unstable"}


@pytest.mark.parametrize(
    ("weapon", "ways"),
    [
        ({"id": "it"}, {"desperate", "nonlethal", "touch"}),
        (GUN, {"unstable"}),
        (GUN | {"burst": True, "bipod": True}, {"unstable", "burst", "braced"}),
        (GUN | {"shotgun": True, "shots": 6}, {"unstable", "slugs"}),
        (GUN | {"shotgun": True, "shots": 2}, {"unstable", "slugs", "both_barrels"}),
    ],
)
def test_the_ways_of_a_weapon(weapon, ways):
    form = skirmish(hero(weapons=[weapon]), orc()).panel("ranger", SEAT, do="attack", weapon="it").form
    assert {each.name for each in form.fields} & WAYS == ways
    assert form.why_not is None


def test_only_the_helpless_can_be_finished_off():
    def offered(**sheet):
        room = skirmish(hero(), orc(**sheet), orc("goblin"))
        return room.panel("ranger", SEAT, do="finish").form.fixed["do"]

    assert offered(conditions=["incapacitated"]) == "finish"
    assert offered() != "finish"
