import pytest

from app.web.map.lettering import ems
from app.web.map.short_names import shortened
from app.web.tv.order import MOST_PLACES, PLACE_WIDTH, strip_of
from tests.engine.savage.kit import deal, hero, orc, skirmish, table
from tests.tabs import Tab

NAMESAKES = [
    ("Skeleton Archer of the Drowned Chapel", "Skeleton Warrior of the Drowned Chapel", "Skeleton"),
    ("Wolframina Hammerwöld-Mummelmann 1", "Wolframina Hammerwöld-Mummelfrau 1"),
    ("Wolf ×4", "Wolf ×4", "Wolf ×4"),
]


@pytest.mark.parametrize("names", NAMESAKES)
def test_no_two_names_are_cut_to_the_same(names):
    labels = shortened(names, PLACE_WIDTH)
    assert len(set(labels)) == len(names)
    assert max(map(ems, labels)) <= PLACE_WIDTH


def test_a_long_order_follows_the_turn_and_counts_the_rest(gm):
    gm.do("set_options", set={"cards": "typed"})
    for number in range(12):
        gm.do("add", combatant={"name": f"Hero {number + 1}", "side": "heroes", "wild_card": True})
    gm.do("start")
    for rank in ("A", "K", "Q", "J", *range(10, 2, -1)):
        gm.answer(f"{rank}S")
    tv = Tab(gm.display())
    for turn in range(1, 13):
        order = tv.look("order")
        first = min(turn, 12 - MOST_PLACES + 1)
        expected = [f"Hero {number}" for number in range(first, 13)]
        if len(expected) > MOST_PLACES:
            expected[MOST_PLACES - 1 :] = [f"+{len(expected) - MOST_PLACES + 1} more"]
        assert [each.text for each in order.select(".tv-holder")] == expected
        assert order.select_one(".now .tv-holder").text == order.select_one(".tv-now").text == f"Hero {turn}"
        gm.do("end_turn")


def test_a_group_has_the_face_of_a_member_who_still_stands():
    room = deal(table().do("add", combatant=orc(), count=2).do("start"))
    (place,) = strip_of(room.do("damage", target="orc1", amount=30).look().order).places
    assert (place.leader.id, place.leader.down) == ("orc2", False)


def test_someone_on_hold_keeps_a_place_in_a_long_order():
    room = skirmish(*(hero(f"h{number}") for number in range(12))).do("hold", by="h0").do("end_turn")
    strip = strip_of(room.look().order)
    assert [(each.label, each.progress) for each in strip.places[:2]] == [("H0", "holding"), ("H2", "now")]
    assert (len(strip.places), strip.more) == (7, 4)


def test_one_of_several_is_called_by_its_kind_unless_another_is_too():
    assert shortened(["Dock Thug 3", "Dock Thug ×2"], 4) == ("Thug 3", "Thug ×2")
    assert shortened(["Dock Thug 3", "Road Thug 3"], 4) == ("Dock 3", "Road 3")
