"""The GM's damage, fire, a breath, and rest."""

import pytest

from engine.core.base.errors import Malformed, Refusal
from tests.engine.kit import field
from tests.engine.savage.kit import deal, hero, orc, skirmish, table


@pytest.mark.parametrize(
    "fields",
    [
        {"amount": 3},
        {"target": "orc"},
        {"target": "orc", "roll": "str"},
        {"target": "orc", "roll": "d6", "amount": 0},
    ],
)
def test_damage_needs_a_target_and_either_a_total_or_dice(fields):
    with pytest.raises(Malformed):
        table(orc()).do("damage", **fields)


def test_everyone_rolls_their_own_at_once_and_the_log_sums_it_up():
    room = table(hero(), hero("scout")).do("damage", targets=["ranger", "scout"], roll="2d6+2")
    assert [each.who for each in room.prompts] == ["ranger", "scout"]
    room.dice(1, 1, who="ranger").dice(3, 4, who="scout")
    assert (room["ranger"].conditions, room["scout"].wounds) == ([], 1)
    assert room.stories()[0].startswith("Ranger and Scout take 2d6+2 damage")


def test_the_form_offers_falls_fires_and_the_sources_that_matter():
    room = table(orc(edges=["weakness garlic"]))
    source = field(room.panel("orc", do="damage").form, "source")
    assert (source.rare, source.options[-1].value) == (False, "garlic")
    fall, fire = (room.panel("orc", do="damage", _way=way).form for way in ("fall", "fire"))
    assert (field(fall, "roll").options[-1].value, fall.why_not) == ("10d6+10", None)
    assert (field(fire, "source").value, field(fire, "catches").value, fire.why_not) == ("fire", "6", None)


def test_fire_catches_grows_and_dies_down():
    room = skirmish(hero(), orc(toughness=30))
    room.do("damage", target="orc", amount=1, source="fire", catches=4).answer("table", "4")
    for dice, spread in [([2], "6"), ([2, 2], "1"), ([2], "1")]:
        deal(room.do("end_turn").dice(*dice).answer("table", spread).do("end_turn"))
    assert room["orc"].effects == []


def test_the_immune_do_not_catch_fire():
    room = table(orc(edges=["immunity fire"])).do("damage", target="orc", amount=9, source="fire", catches=1)
    assert (room.asked, room["orc"].effects) == ([], [])


def test_a_breath_is_evaded_or_does_its_own_damage_and_takes_the_turn():
    victims = [
        hero(zone="gate"),
        hero("scout", zone="gate"),
        hero("smith", zone="gate", edges=["immunity cold"]),
    ]
    room = skirmish(orc(edges=["Breath Weapon (2d10, frost)"]), *victims)
    form = room.panel("orc", do="breathe").form
    assert (field(form, "roll").value, field(form, "source").value, form.why_not) == ("2d10", "cold", None)
    room.do("breathe", by="orc", zone="gate", targets=["ranger", "scout", "smith"])
    room.dice(2, 2, who="ranger").dice(7, 2, who="scout").dice(2, 2, who="smith").dice(4, 5).dice(9, 9)
    assert [room[each].wounds for each in ("ranger", "scout", "smith")] == [1, 0, 0]
    with pytest.raises(Refusal, match="no action left"):
        room.do("attack", by="orc", weapon="bow", target="ranger")


@pytest.mark.parametrize(("edges", "zone"), [([], "yard"), (["breath"], "roof")])
def test_a_breath_needs_the_ability_and_is_short(edges, zone):
    with pytest.raises(Refusal, match="reath"):
        skirmish(orc(edges=edges), hero()).do("breathe", by="orc", zone=zone)


def spent(**sheet):
    return table(hero(power_points=12, **sheet)).do(
        "edit", who="ranger", set={"power_points": 1, "fatigue": 1}
    )


def state(room):
    return room["ranger"].power_points, room["ranger"].fatigue


def test_rest_adds_up_and_stops_at_the_full_pool():
    room = spent().do("pass_time", minutes=40)
    assert state(room) == (1, 1)
    assert state(room.do("pass_time", minutes=20)) == (6, 0)
    assert state(room.do("pass_time", days=1)) == (12, 0)
    assert state(spent(most_power_points=15).do("pass_time", days=1)) == (15, 0)


def test_a_march_or_a_fight_is_no_rest():
    assert state(spent().do("pass_time", hours=3, rest=False)) == (1, 1)
    assert state(deal(spent().do("start")).do("pass_time", hours=3)) == (1, 1)


@pytest.mark.parametrize(("snow", "taken"), [(0, 9), (3, 6), (20, 0)])
def test_snow_takes_a_point_a_foot_off_a_fall(snow, taken):
    rolled = table(orc()).do("damage", target="orc", roll="2d6+2", snow=snow).dice(3, 4)
    for room in (rolled, table(orc()).do("damage", target="orc", amount=9, snow=snow)):
        assert f"That is {taken} damage against Toughness 7." in room.said()


@pytest.mark.parametrize(("athletics", "taken"), [(3, 9), (4, 4)])
def test_athletics_halves_a_fall_into_water(athletics, taken):
    room = table(orc()).do("damage", target="orc", roll="2d6+2", water=True).dice(athletics).dice(3, 4)
    assert f"That is {taken} damage against Toughness 7." in room.said()


def test_a_raise_avoids_a_fall_into_water_and_an_amendment_keeps_the_water():
    room = table(orc()).do("damage", target="orc", roll="2d6+2", water=True).dice(8)
    assert (room.asked, room.said()[-1]) == ([], "Orc is unharmed.")
    assert field(room.amendment(), "water").value
