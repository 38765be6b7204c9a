"""A command works on a copy of the scene, and its result shares whoever it left alone."""

import pytest

from engine.core.base.model import Frozen, Model
from engine.core.running import runner
from engine.core.state.seat import GM
from tests.engine.monkey import Monkey
from tests.engine.savage.kit import hero, orc, skirmish


def changeable_parts(value):
    if isinstance(value, Model) and not isinstance(value, Frozen):
        yield from [id(value), *changeable_parts(vars(value))]
    elif isinstance(value, dict | list):
        yield id(value)
        for each in value.values() if isinstance(value, dict) else value:
            yield from changeable_parts(each)


@pytest.mark.parametrize("game", ["savage", "mutant"])
def test_a_duplicate_is_equal_and_shares_nothing_that_can_change(game):
    monkey = Monkey(game, seed=1)
    for _input in range(30):
        monkey.play()
        scene = monkey.room.scene
        twin = scene.duplicate()
        assert twin.model_dump_json() == scene.model_dump_json()
        assert set(changeable_parts(twin)).isdisjoint(changeable_parts(scene))


def test_only_those_who_changed_are_new_in_the_next_scene():
    room = skirmish(hero(), orc())
    wound = {"do": "edit", "who": "ranger", "set": {"wounds": 1}}
    [step] = runner.play(room.game, room.snapshot, wound, GM, room.chance)
    assert step.snapshot.scene["orc"] is room["orc"]
    assert (room["ranger"].wounds, step.snapshot.scene["ranger"].wounds) == (0, 1)
