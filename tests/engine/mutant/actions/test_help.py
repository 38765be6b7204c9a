"""Who is asked before their action goes on helping."""

import pytest

from engine.core.base.errors import Forbidden
from tests.engine.kit import player
from tests.engine.monkey import filled
from tests.engine.mutant.kit import conflict, mutant

SCOUTING = {"do": "roll", "by": "ash", "skill": "scout"}


def scouts():
    return conflict(*(mutant(who, skills={"scout": 1}) for who in ("ash", "bay", "cob")))


def skill_dice(room):
    return sum(die.name == "skill" for die in room.prompts[0].dice)


def test_other_players_are_asked_at_once_and_only_the_willing_pay():
    room = scouts().send(SCOUTING | {"helpers": ["bay", "cob"]}, player("ash"))
    assert room.asked == [("bay", "help"), ("cob", "help")]
    assert (room.prompts[0].default, room["bay"].lent) == ("yes", [])
    room.answer("help", "no", "cob", player("cob")).answer("help", "yes", "bay", player("bay"))
    assert (skill_dice(room), room["bay"].lent, room["cob"].lent) == (2, [1], [])


def test_the_question_says_which_action_it_takes():
    room = scouts().do("end_turn").send(SCOUTING | {"by": "bay", "helpers": ["ash", "cob"]}, player("bay"))
    assert [each.choices["yes"].worded() for each in room.prompts] == [
        "Help, for next round's action",
        "Help, for this round's action",
    ]


def test_the_gms_command_asks_nobody():
    assert skill_dice(scouts().send(SCOUTING | {"helpers": ["bay", "cob"]})) == 3


def test_a_phone_with_two_heroes_does_not_ask_itself():
    room, phone = scouts(), player("ash", "bay")
    form = room.panel("ash", phone, do="roll", helpers=["bay", "cob"]).form
    assert room.send(filled(form), phone).asked == [("cob", "help")]
    assert skill_dice(room.answer("help", "yes")) == 3


def test_nobody_agrees_for_another_players_hero():
    with pytest.raises(Forbidden):
        scouts().send(SCOUTING | {"helpers": ["bay"], "willing": ["bay"]}, player("ash"))
