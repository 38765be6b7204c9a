"""The attacks that only monsters have."""

import pytest

from engine.core.base.errors import Refusal
from tests.engine.kit import TV, field
from tests.engine.savage.kit import hero, orc, skirmish

BOTH = ["ranger", "scout"]


def spider():
    return skirmish(orc(edges=["web"]), hero(zone="gate"), hero("scout", zone="gate"))


@pytest.mark.parametrize(("die", "conditions"), [(3, []), (4, ["entangled"]), (8, ["bound"])])
def test_a_web_entangles_all_under_it_and_binds_on_a_raise(die, conditions):
    room = spider().do("web", by="orc", zone="gate", targets=BOTH).dice(die)
    assert [room[each].conditions for each in BOTH] == [conditions] * 2
    assert room["orc"].has_spent_turn


def test_a_web_is_aimed_at_the_enemies_and_hindered_by_the_dark_there():
    form = spider().do("set_zone", zone="gate", light="dark").panel("orc", do="web").form
    assert (field(form, "zone").value, form.why_not) == ("gate", None)
    assert [(each.id, each.value) for each in form.modifiers] == [("light", -4)]


@pytest.mark.parametrize(("edges", "zone"), [([], "yard"), (["web"], "roof")])
def test_a_web_needs_the_ability_and_is_short(edges, zone):
    with pytest.raises(Refusal, match="web"):
        skirmish(orc(edges=edges), hero()).do("web", by="orc", zone=zone)


def knight(**changes):
    return hero(**{"toughness": 9, "armor": 4, "head_armor": 3, "limb_armor": 1} | changes)


@pytest.mark.parametrize(
    ("edges", "die", "called", "toughness"),
    [
        (["go_for_the_throat"], 10, None, 6),
        (["go_for_the_throat"], 9, None, 9),
        (["go_for_the_throat"], 14, "head", 8),
        ([], 10, None, 9),
    ],
)
def test_a_raise_at_the_throat_meets_the_least_armor(edges, die, called, toughness):
    room = skirmish(orc(edges=edges), knight())
    room.do("attack", by="orc", weapon="sword", target="ranger", called=called).dice(die).dice(1, 2)
    assert any(each.endswith(f"against Toughness {toughness}.") for each in room.said())
    assert any("least armor" in each for each in room.said()) == (toughness == 6)
    assert not any("least armor" in each for each in room.said(TV))


def rats(*edges):
    return orc(edges=["swarm", *edges], weapons=[{"id": "bite", "damage": "2d4"}])


def test_a_swarm_hits_all_with_no_roll_on_the_least_armor_once_a_turn():
    room = skirmish(rats(), knight(), hero("scout", conditions=["prone"]))
    assert room.panel("orc").form.fixed["do"] == "swarm"
    room.do("swarm", by="orc", targets=BOTH, actions=2).dice(3, 3).dice(2, 3)
    assert [room[each].has("shaken") for each in BOTH] == [True, True]
    with pytest.raises(Refusal, match="limited"):
        room.do("swarm", by="orc", targets=BOTH)


def test_a_swarms_bite_carries_its_poison():
    room = skirmish(rats("poison"), hero()).do("swarm", by="orc", targets=["ranger"]).dice(3, 3).dice(2, 2)
    assert room["ranger"].fatigue == 1


def titan(*others):
    return skirmish(orc(edges=["gargantuan"]), hero(heavy_armor=True), hero("scout"), *others)


def test_a_stomp_does_strength_to_those_whose_agility_falls_short():
    room = titan().do("stomp", by="orc", targets=BOTH).dice(7)
    room.dice(5, 2, who="ranger").dice(7, 2, who="scout").dice(9)
    assert ([room[each].wounds for each in BOTH], room.asked) == ([1, 0], [])


def test_a_failed_stomp_asks_nothing_of_its_victims():
    room = titan().do("stomp", by="orc", targets=BOTH).dice(3)
    assert (room.asked, room["orc"].has_spent_turn) == ([], True)


def test_a_stomp_tells_nothing_of_a_hidden_victim():
    seen = titan().do("stomp", by="orc", targets=["scout"]).dice(5).dice(5, 2)
    room = titan(orc("spy", hidden=True)).do("stomp", by="orc", targets=["scout", "spy"]).dice(5)
    room.dice(5, 2, who="scout").dice(2).dice(9)
    assert (room["spy"].has("shaken"), room.said(TV)) == (True, seen.said(TV))


@pytest.mark.parametrize("do", ["swarm", "stomp"])
@pytest.mark.parametrize(("edges", "why"), [([], "no such attack"), (["swarm", "gargantuan"], "not in Yard")])
def test_a_swarm_or_a_stomp_needs_the_ability_and_stays_in_the_zone(do, edges, why):
    with pytest.raises(Refusal, match=why):
        skirmish(orc(edges=edges), hero(zone="gate")).do(do, by="orc", targets=["ranger"])


@pytest.mark.parametrize(
    ("edges", "opens", "has_group_attack"), [([], "attack", True), (["swarm"], "swarm", False)]
)
def test_swarms_are_not_offered_a_roll_to_hit_together(edges, opens, has_group_attack):
    room = skirmish(*(orc(each, group="rats", edges=edges) for each in ("one", "two")), hero())
    tabs = [each.value for each in room.panel("one").tabs]
    assert (tabs[0], "group_attack" in tabs) == (opens, has_group_attack)
