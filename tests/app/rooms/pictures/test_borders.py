from itertools import combinations
from random import Random

import pytest
from shapely import Point, Polygon, box

from app.rooms.pictures import map_file
from app.rooms.pictures.borders import Pin, propose
from engine.core.state.zones import Link, Zone, ZoneMap
from tests.pictures import DOORS, WALLS, picture, vtt

# In squares. None is in the middle of its room.
ROOMS = {"guard": (2.5, 2.5), "hall": (18, 4), "vault": (26, 8), "cellar": (18, 16)}


@pytest.fixture
def stored(tmp_path):
    def stored(content):
        (tmp_path / "map").write_bytes(content)
        return map_file.read(tmp_path / "map")[1]

    return stored


def pinned(**places):
    return [Pin(id=zone, x=x / 30, y=y / 20) for zone, (x, y) in places.items()]


def areas(proposal):
    return {
        zone: Polygon([(x * 30, y * 20) for x, y in outline]) for zone, outline in proposal.outlines.items()
    }


def links(proposal):
    return {" ".join(link.between): link.kind for link in proposal.links}


def test_walls_are_the_borders_and_doors_the_links(stored):
    proposal = propose(stored(vtt()), pinned(**ROOMS))
    assert links(proposal) == {"guard hall": "closed", "guard cellar": "normal", "hall vault": "normal"}
    rooms = {
        "guard": box(2, 2, 10, 10),
        "hall": box(10, 2, 20, 10),
        "vault": box(20, 2, 28, 10),
        "cellar": box(2, 10, 20, 18),
    }
    assert all(area.hausdorff_distance(rooms[zone]) < 0.7 for zone, area in areas(proposal).items())
    assert max(map(len, proposal.outlines.values())) < 12


def test_a_way_leads_through_a_room_that_has_no_pin(stored):
    proposal = propose(stored(vtt()), pinned(guard=ROOMS["guard"], vault=ROOMS["vault"]))
    assert links(proposal) == {"guard vault": "closed"}


def test_the_outside_is_a_zone_only_with_a_pin_and_then_goes_round_the_house(stored):
    house = stored(vtt(doors=[*DOORS, ([(23, 10), (24, 10)], True)]))
    assert not any(area.contains(Point(25, 15)) for area in areas(propose(house, pinned(**ROOMS))).values())
    proposal = propose(house, pinned(**ROOMS, yard=(25, 15)))
    assert [link for link in links(proposal).items() if "yard" in link[0]] == [("vault yard", "closed")]
    assert not any(areas(proposal)["yard"].contains(Point(place)) for place in ROOMS.values())


def test_a_new_pin_leaves_the_gms_own_borders_and_links_alone(stored):
    left = Pin(id="left", x=0.1, y=0.5, outline=[(0, 0), (0.2, 0), (0.3, 1), (0, 1)])
    right = Pin(id="right", x=0.6, y=0.5, outline=[(0.2, 0), (1, 0), (1, 1), (0.3, 1)])
    proposal = propose(stored(picture()), [left, right, Pin(id="new", x=1, y=0.5)])
    assert set(proposal.outlines["left"]) == set(left.outline)
    assert set(proposal.outlines["right"]) == {(0.2, 0), (0.8, 0), (0.8, 1), (0.3, 1)}
    assert proposal.links == [Link(between=("right", "new"))]


@pytest.mark.parametrize("seed", range(21))
def test_with_no_walls_the_zones_fill_the_picture_and_all_can_be_reached(stored, seed):
    chance = Random(seed)
    pins = [
        Pin(id=f"z{n}", x=chance.randint(0, 4) / 4, y=chance.randint(0, 4) / 4) for n in range(seed % 7 + 1)
    ]
    proposal = propose(stored(picture()), pins)
    zone_map = ZoneMap(zones=[Zone(id=pin.id, name="Zone") for pin in pins], links=proposal.links)
    assert len(zone_map.distances("z0")) == len(pins)
    assert all(len(outline) >= 3 for outline in proposal.outlines.values())
    assert sum(area.area for area in areas(proposal).values()) == pytest.approx(600, rel=0.02)


@pytest.mark.parametrize("seed", range(3))
def test_any_walls_give_zones_that_do_not_overlap(stored, seed):
    chance = Random(seed)

    def anywhere():
        return chance.uniform(0, 30), chance.uniform(0, 20)

    walls = [*WALLS, *([anywhere(), anywhere()] for _wall in range(8))]
    found = areas(propose(stored(vtt(walls=walls)), pinned(**{f"z{n}": anywhere() for n in range(7)})))
    assert all(area.is_valid for area in found.values())
    assert all((one & other).area < 1 for one, other in combinations(found.values(), 2))
