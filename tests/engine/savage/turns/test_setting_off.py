"""What a hidden foe's turn sets off waits for the GM, and is not lost."""

import pytest

from engine.core.base.errors import Refusal
from tests.engine.savage.kit import hero, orc, skirmish

START = "Something happens as Orc’s turn starts."


def lurking(on, hidden=True):
    """The hidden orc's turn has been set aside, and it is the ranger's."""
    chill = {"on": on, "do": {"kind": "harm", "of": "fatigue", "amount": "1"}, "reach": "enemies_in_zone"}
    return skirmish(orc(abilities=[{"name": "Chill", "effects": [chill]}], hidden=hidden), hero())


def reminded(room):
    return [each.text.worded() for each in room.look().reminders]


def test_the_start_waits_as_a_reminder_and_happens_once():
    room = lurking("turn_start")
    assert (START in reminded(room), room["ranger"].fatigue) == (True, 0)
    assert room.send(room.look().reminders[-1].buttons[0].command)["ranger"].fatigue == 1
    assert START not in reminded(room)
    with pytest.raises(Refusal, match="Nothing waits"):
        room.do("set_off", by="orc")
    assert room.do("end_turn", by="orc")["ranger"].fatigue == 1


@pytest.mark.parametrize("on", ["turn_start", "turn_end"])
def test_done_plays_what_is_left(on):
    assert lurking(on).do("end_turn", by="orc")["ranger"].fatigue == 1


@pytest.mark.parametrize("on", ["turn_start", "turn_end"])
def test_a_spent_turn_with_something_to_set_off_outlasts_a_players_and_the_round(on):
    room = lurking(on).do("defend", by="orc").do("end_turn", by="ranger")
    assert (list(room.scene.unplayed), room["ranger"].fatigue) == (["orc"], 0)


def test_one_who_is_hidden_in_their_own_turn_does_not_start_it_again():
    room = (
        lurking("turn_start", hidden=False).do("defend", by="orc").do("edit", who="orc", set={"hidden": True})
    )
    assert reminded(room) == ["Orc has acted."]
    assert room.do("end_turn", by="orc")["ranger"].fatigue == 1
