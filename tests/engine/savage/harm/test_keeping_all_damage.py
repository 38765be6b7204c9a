"""One answer keeps every damage roll of an area attack."""

from tests.engine.savage.kit import hero, orc, skirmish

BOMB = {"id": "bomb", "kind": "ranged", "damage": "2d6", "profile": "standard"}


def blast(**last):
    room = skirmish(hero(bennies=2, weapons=[BOMB]), orc("a"), orc("b"), orc("c", **last))
    room.do("area", by="ranger", weapon="bomb", zone=room["a"].zone, targets=["a", "b", "c"])
    return room.dice(5, 2).dice(3, 4)


def has_a_shortcut(room):
    return bool(room.look().questions[0].shortcut)


def test_the_rest_are_not_asked_for():
    room = blast().answer("reroll_damage", "shortcut").dice(3, 4).dice(3, 4)
    assert (room.asked, room["ranger"].bennies) == ([], 2)
    assert all(room[who].has("shaken") for who in "abc")


def test_keeping_one_still_asks_for_the_next_and_the_last_has_no_shortcut():
    room = blast().answer("reroll_damage", "no").dice(3, 4)
    assert has_a_shortcut(room)
    assert not has_a_shortcut(room.answer("reroll_damage", "no").dice(3, 4))


def test_it_does_not_tell_that_someone_hidden_is_still_to_come():
    assert not has_a_shortcut(blast(hidden=True).answer("reroll_damage", "no").dice(3, 4))
