"""A reroll that an ability gives."""

import pytest

from tests.engine.kit import player
from tests.engine.savage.kit import hero, orc, skirmish, table

TALKER = {"traits": {"taunt": "d8"}, "edges": ["humiliate"]}


def test_it_comes_before_a_bennys_and_has_no_bonus_from_elan():
    room = table(hero(**TALKER | {"edges": ["humiliate", "elan"]}, bennies=1))
    room.do("roll", by="ranger", trait="taunt").dice(2, 2).answer("free_reroll", "yes").dice(3, 2)
    assert room.asked == [("ranger", "reroll")]
    assert room["ranger"].bennies == 1


def test_the_odds_count_it():
    room = table(hero(**TALKER), hero("plain", traits=TALKER["traits"]))
    once, twice = (room.odds("roll", by=who, trait="taunt") for who in ("plain", "ranger"))
    rerolled = 1 - once["success"] - once["critical_failure"]
    assert twice["success"] == pytest.approx(once["success"] + rerolled * once["success"])


def test_the_odds_of_an_attack_leave_a_rationed_one_unspent():
    def to_hit(*edges):
        room = skirmish(hero(edges=edges), orc())
        return room.odds("attack", by="ranger", weapon="sword", target="orc")["hit"]

    assert to_hit("chi") == to_hit()


def test_a_closed_foe_takes_it_unasked_and_players_hear_of_one_roll():
    room = table(hero(), orc(**TALKER)).do("roll", by="orc", trait="taunt").dice(2).dice(5)
    assert "Orc rerolls with Humiliate." in room.said()
    assert [each for each in room.said(player("ranger")) if "roll" in each] == ["Orc makes the Taunt roll."]


def test_the_pages_put_it_first_though_the_default_is_no():
    room = table(hero(**TALKER, bennies=1)).do("roll", by="ranger", trait="taunt").dice(2, 2)
    (free,) = room.look().questions
    (for_a_benny,) = room.answer("free_reroll", "no").look().questions
    assert (free.favours_yes, free.default, for_a_benny.favours_yes) == (True, "no", False)
