"""How each link is shown: as a gate in a border, as a bridge, or as stairs at both ends."""

from collections.abc import Iterator
from itertools import chain, pairwise
from math import ceil, dist
from typing import NamedTuple

import shapely
from shapely import LineString, Point, Polygon

from app.web.map.ground.shapes import (
    Box,
    MapSpot,
    Pair,
    along,
    beside,
    corners,
    disc,
    heading,
    largest,
    middle,
)
from app.web.map.ground.site import Site
from app.web.map.ground.space import near
from app.web.map.lettering import ems
from engine.core.state.zones import Link

# Half the width of the opening that a gate makes in its border.
GATE = 56
LONGEST_BRIDGE = 330
BRIDGE_WIDTH = 60
STAIRS = 60


class Gate(NamedTuple):
    """`turn` is the way through it, in degrees."""

    link: Link
    at: MapSpot
    turn: float
    reach: float

    @property
    def footprint(self) -> Polygon:
        return disc(self.at, self.reach)


class Bridge(NamedTuple):
    link: Link
    at: MapSpot
    turn: float
    length: float

    @property
    def footprint(self) -> Polygon:
        ends = [beside(self.at, self.turn, way * self.length / 2) for way in (-1, 1)]
        return LineString(ends).buffer(BRIDGE_WIDTH / 2 + 6, cap_style="flat")


class LinkEnd(NamedTuple):
    """One end of stairs. Its sign names the zone at the other end, or is a letter that both ends have."""

    box: Box
    sign: str


class Stairs(NamedTuple):
    link: Link
    landings: tuple[LinkEnd, ...]


def gate(site: Site, link: Link, pair: Pair, reach: float, is_walled: bool) -> Gate | None:
    if pair in site.borders:
        for at, turn in _openings(site.borders[pair], reach, is_walled):
            found = Gate(link, (round(at[0]), round(at[1])), round(turn + 90), reach)
            if site.claim(found.footprint):
                return found
    return None


def bridge(site: Site, link: Link, pair: Pair) -> Bridge | None:
    if site.outlines[pair[0]].distance(site.outlines[pair[1]]) > LONGEST_BRIDGE:
        return None
    banks = [largest(site.outlines[zone].buffer(-56, quad_segs=2)) for zone in pair]
    if any(bank.is_empty for bank in banks):
        return None
    start, end = corners(shapely.shortest_line(banks[0], banks[1]))
    at = round((start[0] + end[0]) / 2), round((start[1] + end[1]) / 2)
    found = Bridge(link, at, round(heading(start, end)), round(dist(start, end)))
    return found if found.length <= LONGEST_BRIDGE and site.claim(found.footprint) else None


def stairs(site: Site, link: Link, pair: Pair, signs: tuple[str, str], font: int) -> Stairs:
    (one, other), (here, there) = pair, signs
    return Stairs(link, (_landing(site, one, other, here, font), _landing(site, other, one, there, font)))


def _landing(site: Site, zone: int, goal: int, sign: str, font: int) -> LinkEnd:
    width = STAIRS + ceil(ems(sign) * font) + 26
    # By the border that faces its goal, which leaves the middle to tokens.
    facing = corners(shapely.shortest_line(site.outlines[zone], Point(middle(site.outlines[goal]))))[0]
    spaces = chain(site.spaces_within(zone), site.spaces_around(zone))
    fitting = (space.find(width, STAIRS, near(facing)) for space in spaces)
    _, box = next(filter(None, fitting), (0, Box(*facing, width, STAIRS)))
    site.take(box.polygon)
    return LinkEnd(box, sign)


def _openings(border: LineString, reach: float, is_walled: bool) -> Iterator[tuple[MapSpot, float]]:
    """Spots with room for a gate, the best first. In a wall, that is on a straight stretch."""
    stretches = shapely.linestrings([*pairwise(corners(border))]) if is_walled else [border]
    for stretch in sorted(stretches, key=lambda stretch: -round(stretch.length)):
        half = stretch.length / 2
        shifts = sorted(range(-240, 241, 24), key=abs)
        if distances := [half + shift for shift in shifts if abs(shift) <= half - 0.85 * reach]:
            yield from along(stretch, distances)
