"""Hidden zones, foes who wait for their moment, and secret rolls."""

import pytest

from engine.core.errors import Forbidden, Refusal
from tests.engine.kit import TV, player
from tests.engine.savage.kit import hero, orc, skirmish, table


def test_a_hidden_zone_hides_its_links_and_whoever_is_in_it_until_it_is_revealed():
    room = table(hero(), orc(zone="field"), orc("spy", zone="field", hidden=True))
    seen = room.do("set_zone", zone="field", hidden=True).view(TV)
    assert "field" not in str(seen).lower()
    assert list(seen["combatants"]) == ["ranger"]
    assert list(room.do("set_zone", zone="field", hidden=False).view(TV)["combatants"]) == ["ranger", "orc"]


def test_a_player_is_told_of_a_hidden_zone_what_they_are_told_of_none():
    room = table(hero()).do("set_zone", zone="gate", hidden=True)
    for zone in ("gate", "nowhere"):
        with pytest.raises(Refusal, match="no such zone"):
            room.do("move", player("ranger"), by="ranger", to=zone)


def test_a_hero_who_comes_in_reveals_the_zone():
    room = table(hero()).do("set_zone", zone="gate", hidden=True).do("move", by="ranger", to="gate")
    assert room.said(TV)[-1] == "To Gate: Ranger."


def test_a_foe_stays_hidden_until_it_first_acts_and_moving_is_not_acting():
    room = skirmish(orc(lurks=True), hero()).do("move", by="orc", to="gate")
    assert list(room.view(TV)["combatants"]) == ["ranger"]
    assert "Orc appears." in room.do("attack", by="orc", weapon="bow", target="ranger").said(TV)


def test_a_secret_roll_shows_nothing_even_to_its_hero():
    room, ada = table(hero(bennies=1)), player("ranger")
    said = room.said(ada)
    room.do("roll", by="ranger", trait="notice", secret=True)
    assert room.view(ada)["prompts"] == room.dice(2, 2).view(ada)["prompts"] == []
    assert (room.answer("reroll", "no").said(ada), room.view(ada)["offers"]) == (said, [])
    with pytest.raises(Forbidden):
        room.do("roll", ada, by="ranger", trait="notice", secret=True)
