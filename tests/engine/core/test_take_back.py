"""Taking back an older action, and keeping what has happened since."""

import pytest

from engine.core import take_back
from engine.core.errors import Refusal
from tests.engine.mutant import kit as mutant
from tests.engine.savage.kit import BOW, hero, orc, skirmish, table


def preview(room, entry):
    command = take_back.Reverse(entry=entry.id, changes=entry.changes)
    return [line.worded() for line in take_back.preview(room.game, room.scene, command, room.chance)]


def test_a_hit_is_taken_back_and_a_later_one_stays():
    room = skirmish(orc(weapons=[BOW | {"shots": 6}]), hero())
    shot = room.do("attack", by="orc", weapon="bow", target="ranger").dice(4).dice(5, 4).last_entry
    room.do("damage", target="ranger", amount=13).do("edit", who="ranger", set={"zone": "gate"})
    assert preview(room, shot) == [
        "Orc, Bow, Shots left: 5 → 6",
        "Ranger, Wounds: 3 → 2",
        "Ranger, Conditions: Shaken → none",
    ]
    room.take_back(shot)
    assert (room["ranger"].wounds, room["ranger"].zone, room["orc"].weapons[0].ammo) == (2, "gate", 6)


def test_the_fallen_get_up_again():
    room = skirmish(hero(), orc()).do("damage", target="orc", amount=20)
    assert not room.take_back(room.last_entry)["orc"].is_down


def test_nothing_is_taken_back_twice_unless_that_was_undone():
    room = table(hero(bennies=1)).do("benny", who="ranger", change=2)
    gift = room.last_entry
    with pytest.raises(Refusal, match="already"):
        room.take_back(gift).take_back(gift)
    assert room.do("undo").take_back(gift)["ranger"].bennies == 1


def test_a_move_that_was_followed_by_another_is_left_alone():
    room = table(hero()).do("move", by="ranger", to="gate")
    first = room.last_entry
    with pytest.raises(Refusal, match="Nothing is left"):
        room.do("move", by="ranger", to="roof").take_back(first)


def test_a_side_change_is_no_part_of_the_action_that_it_came_in():
    room = table(hero(bennies=1)).do("damage", target="ranger", amount=9)
    hit = room.snapshot.entry_id
    room.do("benny", who="ranger", change=3).answer("soak", "yes").dice(2, 2).answer("reroll", "no")
    assert (room.take_back(room.entries[hit])["ranger"].bennies, room["ranger"].wounds) == (4, 0)


def test_adding_and_removing_are_taken_back():
    room = table(hero(wounds=1), orc())
    added, removed = room.last_entry, room.do("remove", who="ranger").last_entry
    room.take_back(added).take_back(removed)
    assert [(who.id, who.wounds) for who in room.scene.cast] == [("ranger", 1)]


def test_a_changed_link_is_taken_back():
    room = table(hero()).do("set_link", between=["yard", "gate"], kind="closed")
    assert room.take_back(room.last_entry).scene.map.links[0].kind == "normal"


def test_a_push_is_taken_back_with_its_trauma_points_and_wear():
    room = mutant.table(mutant.mutant()).do("roll", by="ash", skill="fight", gear="club")
    push = room.dice(1, 1, 1, 1).answer("push", "yes").last_entry
    ash = room.do("trauma", target="ash", kind="doubt", amount=1).take_back(push)["ash"]
    assert (ash.conditions, ash.trauma["damage"], ash.trauma["doubt"], ash.mp) == ([], 0, 1, 0)
    assert (ash.weapons[0].bonus, ash.weapons[0].broken) == (1, False)
