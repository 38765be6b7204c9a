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
