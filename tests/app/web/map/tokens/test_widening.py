"""A name that is cut takes the free floor beside it."""

import pytest
import shapely

from app.web.map.lettering import ems
from app.web.map.tokens.blocks import Caption, TokenBlock
from app.web.map.tokens.labels import labels, wording
from app.web.map.tokens.widening import widened

FONT = 24


def row(floor_width, **places):
    """What each is called, and where that lies, when it was placed with room for four ems."""
    captions = tuple(Caption(x, 50, wording([f"{name} 2"], 4), (name,)) for name, x in places.items())
    captions = widened(TokenBlock(0, 0, (), captions), shapely.box(0, 0, floor_width, 200), FONT).captions
    texts = labels(frozenset(each.wording for each in captions))
    return {texts[each.wording]: each.plate(ems(texts[each.wording]), FONT) for each in captions}


def test_with_room_on_both_sides_it_stays_squarely_under_its_token():
    plate = row(600, Wolframina=300)["Wolframina 2"]
    assert plate.x + plate.width / 2 == pytest.approx(300)


def test_it_leans_away_from_a_wall_and_from_a_neighbour():
    plates = row(600, Wolframina=65, Orc=300, Hammerwald=410)
    assert [*plates] == ["Wolframina 2", "Orc 2", "Hammerwald 2"]
    assert plates["Wolframina 2"].x > 0
    assert plates["Orc 2"].x + plates["Orc 2"].width < plates["Hammerwald 2"].x


def test_between_two_walls_it_stays_cut():
    assert [*row(116, Wolframina=58)] == ["Wolfr. 2"]
