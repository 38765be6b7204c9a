"""Bumps and bruises, thick smoke, and Dependency."""

import pytest

from engine.core.base.errors import Refusal
from tests.engine.kit import TV
from tests.engine.savage.kit import deal, hero, orc, skirmish, table


def tumble(room, die=2):
    return room.do("hardship", kind="bumps", targets=["ranger"]).dice(die, 2)


def party():
    healers = (hero(name, traits={"healing": "d10"}) for name in ("medic", "nurse"))
    return table(hero(), *healers, fatigue_limit=3)


def tiredness(room):
    return room["ranger"].fatigue, len(room["ranger"].effects)


def test_athletics_avoids_bruises():
    assert tiredness(tumble(party(), 4)) == (0, 0)


def test_rest_lifts_other_fatigue_but_each_bruise_takes_its_own_day():
    room = tumble(party()).do("fatigue", target="ranger")
    assert tiredness(room.do("pass_time", hours=10)) == (1, 1)
    assert tiredness(tumble(room).do("pass_time", hours=13)) == (2, 2)
    assert tiredness(room.do("pass_time", hours=1)) == (1, 1)
    assert tiredness(room.do("pass_time", hours=10, rest=False)) == (0, 0)


@pytest.mark.parametrize(("die", "left"), [(3, 2), (4, 1), (8, 0)])
def test_healing_lifts_a_level_of_bruises_or_two_with_a_raise(die, left):
    room = tumble(tumble(party())).do("heal", by="medic", target="ranger").dice(die, 2)
    assert tiredness(room) == (left, left)


def test_each_healer_has_one_roll_and_none_in_a_fight():
    room = tumble(tumble(party())).do("heal", by="medic", target="ranger").dice(4, 2)
    with pytest.raises(Refusal, match="already tried"):
        room.do("heal", by="medic", target="ranger")
    assert tiredness(room.do("heal", by="nurse", target="ranger").dice(4, 2)) == (0, 0)
    with pytest.raises(Refusal, match="In a fight"):
        deal(tumble(room).do("start"), medic="AS", ranger="2C").do("heal", by="medic", target="ranger")


def test_a_bruise_goes_with_its_fatigue_however_that_is_lifted():
    assert tiredness(tumble(party()).do("fatigue", target="ranger", levels=-1)) == (0, 0)


def test_the_fatigue_of_smoke_passes_in_an_hour():
    room = party().do("hardship", kind="smoke", targets=["ranger"], modifier=-2).dice(5, 2)
    assert tiredness(room) == (1, 0)
    assert tiredness(room.do("pass_time", hours=1)) == (0, 0)


def a_turn_in(smoke, edges=(), **options):
    room = skirmish(hero(), orc(edges=[*edges]), **options)
    return room.do("set_zone", zone="yard", smoke=smoke).do("end_turn")


def test_a_turn_that_starts_in_thick_smoke_takes_vigor():
    assert [a_turn_in(4, smoke_chokes=True).dice(die)["orc"].fatigue for die in (3, 4)] == [1, 0]


@pytest.mark.parametrize(("smoke", "edges", "chokes"), [(2, [], True), (4, ["undead"], True), (4, [], False)])
def test_thin_smoke_and_fog_are_harmless_and_so_is_any_to_the_breathless(smoke, edges, chokes):
    room = a_turn_in(smoke, edges, smoke_chokes=chokes)
    assert (room.asked, room["orc"].fatigue) == ([], 0)


def test_each_day_without_is_fatigue_that_only_a_day_with_lifts():
    room = table(hero(edges=["Dependency (water)"]), fatigue_limit=3)
    assert room.do("pass_time", hours=23).asked == []
    assert tiredness(room.do("pass_time", days=2).answer("dependency", "yes")) == (2, 2)
    assert tiredness(room.do("pass_time", hours=8)) == (2, 2)
    assert room.do("pass_time", days=9).answer("dependency", "yes")["ranger"].exhausted
    assert tiredness(room.do("pass_time", days=1).answer("dependency", "no")) == (0, 0)


def test_a_closed_foes_dependency_is_left_for_the_gm_to_take_up():
    room, plain = (table(orc(edges=edges)).do("pass_time", days=1) for edges in (["dependency"], []))
    assert (room.asked, room.view(TV), room.said(TV)) == ([], plain.view(TV), plain.said(TV))
    [offer] = room.view()["offers"]
    assert room.do("take_up", offer=offer["offer"])["orc"].fatigue == 1
    assert not any("Deprived" in each for each in room.said(TV))
