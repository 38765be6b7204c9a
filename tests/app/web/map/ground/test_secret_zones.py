"""A hidden zone comes into a map that keeps its arrangement, and stairs read alike on every screen."""

from itertools import combinations
from random import Random

import pytest

from app.web.map.ground import ground_of
from engine.core.state.zones import Link, Zone, ZoneMap
from tests.maps import PLACES, hub, line, ring
from tests.random_maps import everyday_map


def undragged(count, pairs):
    zones = tuple(Zone(id=f"z{number}", name=PLACES[number]) for number in range(count))
    return ZoneMap(zones=zones, links=tuple(Link(between=(f"z{a}", f"z{b}")) for a, b in pairs))


def centres(zone_map, shape):
    plan = ground_of(zone_map, shape).plan
    spots = {zone: region.outline.centroid for zone, region in plan.regions.items()}
    return {zone: (spot.x / plan.width, spot.y / plan.height) for zone, spot in spots.items()}


def swapped(before, after, shape):
    """The pairs of zones of which one was clearly left of or above the other, and is now the opposite."""
    old, new = centres(before, shape), centres(after, shape)
    gaps = [
        (one, other, old[one][axis] - old[other][axis], new[one][axis] - new[other][axis])
        for one, other in combinations(old.keys() & new.keys(), 2)
        for axis in (0, 1)
    ]
    return [(one, other) for one, other, was, now in gaps if was * now < 0 and min(abs(was), abs(now)) > 0.2]


def signs(zone_map, shape):
    return {link: [end.sign for end in ends] for link, ends in ground_of(zone_map, shape).stairs}


@pytest.mark.parametrize("links", [line, ring, hub])
@pytest.mark.parametrize("count", range(3, 8))
def test_the_others_keep_their_sides_when_a_zone_is_revealed(links, count):
    for secret in ("z0", "z1", f"z{count - 1}"):
        gms = undragged(count, links(count)).with_zone(secret, hidden=True)
        for shape in ("wide", "tall"):
            assert not swapped(gms.revealed, gms.unveiling(secret), shape)
        assert centres(gms, "wide") == centres(gms.unveiling(secret), "wide")


@pytest.mark.parametrize("second", ["z1", "z4"])
def test_they_keep_them_whichever_of_two_is_revealed_first(second):
    gms = undragged(6, ring(6)).with_zone("z1", hidden=True).with_zone("z4", hidden=True)
    halfway = gms.unveiling("z1" if second == "z4" else "z4")
    assert not swapped(gms.revealed, halfway.revealed, "wide")
    assert not swapped(halfway.revealed, halfway.unveiling(second), "wide")


def test_a_zone_that_is_hidden_again_leaves_no_trace_of_having_been_found():
    secrets = undragged(6, line(6)).with_zone("z1", hidden=True).with_zone("z4", hidden=True)
    again = secrets.unveiling("z1").unveiling("z4").with_zone("z1", hidden=True)
    assert again.revealed == secrets.unveiling("z4").revealed


@pytest.mark.parametrize("seed", range(6))
def test_stairs_read_alike_for_the_gm_on_the_tv_and_on_a_phone_and_after_a_reveal(seed):
    chance = Random(seed)
    zones = everyday_map(chance, 7).zones
    links = undragged(7, chance.sample([*combinations(range(7), 2)], 10 + 2 * seed)).links
    gms = ZoneMap(zones=zones, links=links).with_zone("z0", hidden=True).with_zone("z3", unexplored=True)
    screens = [signs(gms, "wide"), signs(gms.revealed, "wide"), signs(gms.revealed, "tall")]
    assert any(one.keys() & other.keys() for one, other in combinations(screens, 2))
    for one, other in combinations(screens, 2):
        assert all(one[link] == other[link] for link in one.keys() & other.keys())
    letters = [here for here, there in screens[0].values() if here == there]
    assert len(set(letters)) == len(letters)
    assert (
        signs(gms.unveiling("z0"), "wide").items()
        >= {link: ends for link, ends in screens[0].items() if ends[0] == ends[1]}.items()
    )
