"""No seat sees two combatants with one label."""

import json
import random

import pytest

from engine.core.state.seat import GM
from tests.engine.kit import TV, Room, player


def added(room, who, name="Skeleton", count=1, **sheet):
    return room.do("add", combatant={"id": who, "name": name, **sheet}, count=count)


def labels(room, seat=GM):
    return [token.name for token in room.look(seat).tokens.values()]


def test_a_namesake_gets_a_number_everywhere_but_on_its_sheet():
    room = added(added(Room("savage"), "a"), "b").do("start").do("remove", who="a")
    assert labels(room) == labels(room, TV) == [row.name for row in room.look(TV).order] == ["Skeleton 2"]
    assert any("Skeleton 2" in line for line in room.said(TV))
    shown = room.view(TV)["combatants"]["b"]
    assert (shown["name"], shown["label"]) == ("Skeleton", "Skeleton 2")


def test_single_ones_and_groups_count_on_from_each_other():
    room = added(added(added(added(Room("savage"), "a"), "b"), "c", count=2), "d")
    assert labels(room) == ["Skeleton", *(f"Skeleton {n}" for n in (2, 3, 4, 5))]
    assert labels(added(room, "e", "Skeleton 3"))[-1] == "Skeleton 6"


def test_two_groups_of_one_name_and_size_differ_in_the_order():
    room = added(added(Room("savage"), "a", count=3), "b", count=3).do("start")
    assert {row.name for row in room.look(TV).order} == {"Skeleton 1–3", "Skeleton 4–6"}


def test_the_hidden_leave_no_gap_and_take_nobodys_label_when_they_appear():
    room = added(added(added(Room("savage"), "a", hidden=True), "b", hidden=True), "c")
    assert labels(room, TV) == ["Skeleton"]
    room.do("edit", who="b", set={"hidden": False})
    assert labels(room, TV) == labels(room)[1:] == ["Skeleton 2", "Skeleton"]
    assert room.said(TV)[-1] == "Skeleton 2 appears."


def test_true_and_public_names_are_counted_apart():
    room = Room("savage")
    for who, public in [("a", "Stranger"), ("b", "Priest"), ("c", "Stranger")]:
        added(room, who, "Werewolf", public_name=public)
    assert labels(room) == ["Werewolf", "Werewolf 2", "Werewolf 3"]
    room.do("remove", who="a").do("edit", who="c", set={"name": "Vampire"})
    assert labels(room, TV) == ["Priest", "Stranger 2"]


def test_a_room_that_was_stored_with_namesakes_opens_with_them_numbered():
    room = added(added(Room("mutant"), "a"), "b")
    stored = json.loads(room.snapshot.model_dump_json())
    for sheet in stored["scene"]["combatants"].values():
        del sheet["place_by_name"], sheet["place_in_public"]
    room.history = [room.game.snapshot.model_validate(stored)]
    assert labels(room, TV) == ["Skeleton", "Skeleton 2"]


@pytest.mark.parametrize("seed", range(5))
def test_labels_stay_apart_and_steady_whatever_is_done(seed):
    pick, names = random.Random(seed).choice, ["Rat", "rat", "Rat 2", "Bat"]
    room = added(Room("savage"), "ada", "Rat", side="heroes", public_name="Bat")
    for step in range(30):
        before = {who: token.name for who, token in room.look(TV).tokens.items()}
        fields = {
            "name": pick(names),
            "public_name": pick([None, None, *names]),
            "hidden": pick([True, False]),
        }
        who = pick([f"n{step}", *(each for each in room.scene.combatants if each != "ada")][:3])
        if who not in room.scene.combatants:
            added(room, who, **fields)
        else:
            room.send(pick([{"do": "remove", "who": who}, {"do": "edit", "who": who, "set": fields}]))
        for seat in (GM, TV, player("ada")):
            assert len({each.lower() for each in labels(room, seat)}) == len(labels(room, seat))
        others = {each: token.name for each, token in room.look(TV).tokens.items() if each != who}
        assert others.items() <= before.items()
