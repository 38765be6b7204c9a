"""Parry and Toughness keep step with what they are made of."""

import pytest

from tests.engine.kit import player
from tests.engine.savage.kit import hero, skirmish, table

TRAITS = {"fighting": "d8", "vigor": "d8"}
# Block and Brawny are in the written numbers.
KNIGHT = hero("knight", traits=TRAITS, parry=7, toughness=9, armor=2)


def numbers(room):
    return room["knight"].known_parry, room["knight"].known_toughness


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"armor": 4}, (7, 11)),
        ({"armor": 0}, (7, 7)),
        ({"size": 2}, (7, 11)),
        ({"traits": TRAITS | {"vigor": "d12+2"}}, (7, 12)),
        ({"traits": TRAITS | {"fighting": "d10"}}, (8, 9)),
        ({"traits": {"vigor": "d8"}}, (3, 9)),
        ({"armor": 4, "toughness": 9}, (7, 9)),
        ({"armor": 4, "toughness": None}, (7, 10)),
        ({"pace": 8}, (7, 9)),
    ],
)
def test_an_edit_moves_the_numbers_that_it_does_not_name(changes, expected):
    assert numbers(table(KNIGHT).do("edit", who="knight", set=changes)) == expected


def test_a_players_own_edit_moves_them_too():
    room = table(KNIGHT).send({"do": "edit", "who": "knight", "set": {"armor": 3}}, player("knight"))
    assert numbers(room) == (7, 10)


def test_a_sheets_first_traits_leave_the_numbers_that_the_gm_gave():
    room = table(KNIGHT | {"traits": {}}).do("edit", who="knight", set={"traits": TRAITS, "armor": 3})
    assert numbers(room) == (7, 10)


def test_toughness_stays_a_count():
    room = table(KNIGHT | {"toughness": 1}).do("edit", who="knight", set={"armor": 0})
    assert numbers(room) == (7, 0)


@pytest.mark.parametrize("changes", [{"armor": 4}, {"armor": 4, "toughness": 9}, {"traits": {}, "parry": 7}])
def test_taking_an_edit_back_moves_them_only_as_far_as_it_did(changes):
    room = table(KNIGHT).do("edit", who="knight", set=changes)
    assert numbers(room.take_back(list(room.entries.values())[-1])) == (7, 9)


def test_an_edit_during_an_action_moves_them_once():
    room = skirmish(KNIGHT).do("roll", by="knight", trait="vigor").do("edit", who="knight", set={"armor": 4})
    assert numbers(room.dice(3, 2)) == (7, 11)
