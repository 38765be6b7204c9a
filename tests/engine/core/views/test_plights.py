"""What a hero's phone says of their state, and when the GM is told that a fight is decided."""

import pytest

from tests.engine.kit import TV, player
from tests.engine.mutant.kit import conflict, ghoul, mutant, throw
from tests.engine.savage.kit import hero, orc, skirmish, table


def plight(room, who="ranger"):
    said = room.look(player(who)).tokens[who].plight
    return said and said.worded()


@pytest.mark.parametrize(
    ("state", "said"),
    [
        ({}, None),
        ({"conditions": ["shaken"]}, None),
        ({"conditions": ["incapacitated"]}, "You are Incapacitated, and out of the fight until healed."),
        ({"conditions": ["unconscious"]}, "You are unconscious until a Wound is healed."),
        (
            {"conditions": ["dying"]},
            "You are Dying: roll Vigor each turn, until that or Healing makes you stable.",
        ),
        ({"conditions": ["dead"]}, "You are dead."),
        ({"fatigue": 2}, "You are Incapacitated by Fatigue."),
    ],
)
def test_a_fallen_heros_own_phone_says_what_helps(state, said):
    room = skirmish(orc(), hero(), hero("knight")).do("edit", who="ranger", set=state)
    assert plight(room) == said
    assert not any(each.tokens["ranger"].plight for each in map(room.look, [TV, player("knight")]))


def test_a_queued_interrupt_says_so():
    room = skirmish(hero(), orc(), hero("knight")).do("hold", by="ranger")
    assert plight(room) == "You are on Hold, and can interrupt or go next."
    room.do("attack", by="orc", weapon="bow", target="knight").do("interrupt", player("ranger"), by="ranger")
    (line,) = room.look(player("ranger")).queued
    assert line.text.worded() == "Ranger's interrupt waits for an answer from the GM."


def test_going_next_says_so_until_the_turn_comes():
    room = skirmish(hero(), orc()).do("hold", by="ranger").do("go_next", by="ranger")
    assert plight(room) == "You come off Hold when this turn ends."
    assert plight(room.do("end_turn")) is None


def test_being_broken_says_what_helps_while_anything_does():
    room = conflict(mutant("bo"), mutant(), ghoul()).do("trauma", target="ash", kind="damage", amount=3)
    room.answer("table", "11")
    assert plight(room, "ash") == "You are Broken by damage until a friend in your zone Heals you."
    throw(room.do("heal", by="bo", target="ash"))
    assert "the one try to Heal you has failed" in plight(room, "ash")


def test_a_free_second_use_of_a_mutation_says_so():
    room = conflict(mutant(mp=2, mutations=[{"id": "glow", "name": "Glow"}]), ghoul())
    room.do("mutation", by="ash", mutation="glow", mp=1).dice(1).dice(6)
    assert plight(room, "ash") == "You can use Glow again at once, for no action."
    assert room.panel("ash", do="mutation").form.summary.worded().startswith("A second use, for no action.")
    assert plight(room.do("mutation", by="ash", mutation="glow", mp=1).dice(2), "ash") is None


@pytest.mark.parametrize(
    ("other", "is_decided"),
    [({}, False), ({"hidden": True}, False), ({"side": "neutral"}, True), ({"object": True}, True)],
)
def test_a_fight_is_decided_when_one_side_is_left(other, is_decided):
    room = skirmish(hero(), orc(), orc("other", **other)).do("damage", target="orc", amount=20)
    assert room.look().is_decided == is_decided
    assert not room.look(player("ranger")).is_decided


def test_a_name_alone_keeps_its_side_in_a_conflict():
    room = conflict(mutant(), ghoul()).do("add", combatant={"id": "rat", "name": "Rat"})
    assert not room.do("trauma", target="ghoul", kind="doubt", amount=3).look().is_decided
    assert room.do("edit", who="rat", set={"conditions": ["broken"]}).look().is_decided


def test_nothing_is_decided_outside_a_fight_or_among_the_gms_own_names():
    assert not table(hero()).look().is_decided
    assert not skirmish(orc(), orc("troll")).look().is_decided
