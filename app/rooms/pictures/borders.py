"""Borders and links, proposed from the pins on a map's picture and from its walls."""

from collections.abc import Sequence
from itertools import combinations
from math import atan2, dist

import shapely
from shapely import Geometry, LineString, Point, Polygon, affinity, box
from shapely.ops import nearest_points

from app.rooms.pictures import walls
from app.rooms.pictures.flood import Flood
from engine.core.base.model import Frozen, Id
from engine.core.state.zones import MOST_CORNERS, Fraction, Link, LinkKind, Outline

PinnedPlace = tuple[float, float]
Links = dict[tuple[int, int], LinkKind]

# Lengths are in the cells of the walls' grid, which is some 200 across.
SHORTEST_WAY = 12
NEAREST_PINS = 3
NEAREST_CORNERS = 2
SLIT = 0.3
# It leaves the GM some to add.
MOST_PROPOSED_CORNERS = MOST_CORNERS * 2 // 3


class Pin(Frozen):
    """One that has an `outline` keeps it, but for what the others take."""

    id: Id
    x: Fraction
    y: Fraction
    outline: Outline = ()


class ProposedMap(Frozen):
    """Its links are only those of the zones that had no outline."""

    outlines: dict[Id, Outline]
    links: list[Link]


def propose(picture: bytes, pins: Sequence[Pin]) -> ProposedMap:
    grid = walls.grid_of(picture)
    width, height = grid.size
    points = _apart([(pin.x * width, pin.y * height) for pin in pins], width)
    if grid.getbbox():
        flood = Flood(grid, points)
        areas, links = _straightened(flood.areas(len(pins))), flood.links()
    else:
        areas, links = _nearest(points, box(0, 0, width, height))
    fresh = {place for place, pin in enumerate(pins) if len(pin.outline) < 3}
    taken = shapely.union_all([areas[place] for place in fresh])
    for place in set(range(len(pins))) - fresh:
        kept = shapely.make_valid(Polygon([(x * width, y * height) for x, y in pins[place].outline]))
        areas[place] = _largest(_largest(kept) - taken)
    return ProposedMap(
        outlines={
            pin.id: _as_outline(_around(points[place], areas[place], areas), grid.size)
            for place, pin in enumerate(pins)
        },
        links=[
            Link(between=(pins[one].id, pins[other].id), kind=kind)
            for (one, other), kind in sorted(links.items())
            if fresh & {one, other}
        ],
    )


def _apart(places: Sequence[PinnedPlace], width: int) -> list[PinnedPlace]:
    """Two pins on one spot would have no border."""
    points: list[PinnedPlace] = []
    for x, y in places:
        tried = [(abs(x - step * NEAREST_PINS) % (width + 1), y) for step in range(len(places) * 4)]
        points.append(max(tried, key=lambda each: min([NEAREST_PINS, *(dist(each, one) for one in points)])))
    return points


def _half(own: PinnedPlace, other: PinnedPlace) -> Polygon:
    """All that is nearer to `own`. Shapely's own diagram fails on pins in a grid."""
    half = box(-walls.CELLS, -walls.CELLS, dist(own, other) / 2, walls.CELLS)
    angle = atan2(other[1] - own[1], other[0] - own[0])
    return affinity.translate(affinity.rotate(half, angle, origin=(0, 0), use_radians=True), *own)


def _nearest(points: Sequence[PinnedPlace], frame: Polygon) -> tuple[list[Polygon], Links]:
    """With no walls, each place goes to the nearest pin. A short border is a link only if it must be."""
    areas = [
        _largest(shapely.intersection_all([frame, *(_half(own, other) for other in points if other != own)]))
        for own in points
    ]
    shared = {
        (one, other): (areas[one].boundary & areas[other].buffer(0.01)).length
        for one, other in combinations(range(len(areas)), 2)
    }
    links: Links = {}
    groups = list(range(len(areas)))
    for (one, other), length in sorted(shared.items(), key=lambda border: -border[1]):
        if length >= SHORTEST_WAY or groups[one] != groups[other]:
            links[one, other] = "normal"
            groups = [groups[one] if each == groups[other] else each for each in groups]
    return areas, links


def _straightened(areas: Sequence[Geometry]) -> list[Polygon]:
    """From cells to a few corners, which neighbours share."""
    stepped = [_largest(area).segmentize(1) for area in areas]
    tolerance = 3.0
    while True:
        straight = [_largest(each.simplify(0)) for each in shapely.coverage_simplify(stepped, tolerance)]
        if tolerance > 30 or all(len(each.exterior.coords) <= MOST_PROPOSED_CORNERS for each in straight):
            return _welded(straight)
        tolerance *= 1.3


def _welded(areas: Sequence[Polygon]) -> list[Polygon]:
    """Corners that are too near to drag apart become one."""
    kept: list[PinnedPlace] = []

    def weld(corner: PinnedPlace) -> PinnedPlace:
        if not (near := [each for each in kept if dist(each, corner) < NEAREST_CORNERS]):
            kept.append(corner)
        return near[0] if near else corner

    rings = (
        [[weld((x, y)) for x, y in ring.coords] for ring in (area.exterior, *area.interiors)]
        for area in areas
    )
    return [_largest(shapely.make_valid(Polygon(shell, holes))) for shell, *holes in rings]


def _around(pin: PinnedPlace, area: Polygon, everyone: Sequence[Polygon]) -> Polygon:
    """An outline has no holes. So a yard is slit, to go round the house that stands in it."""
    if area.buffer(-SLIT).is_empty:
        return Point(pin).buffer(SHORTEST_WAY / 2, cap_style="square")
    inner = [each.representative_point() for each in everyone if not each.is_empty]
    holes = [hole for hole in area.interiors if any(map(Polygon(hole).contains, inner))]
    area = Polygon(area.exterior, holes)
    for _hole in holes:
        if area.interiors:
            hole = min(area.interiors, key=area.exterior.distance)
            area = _largest(
                area - LineString(nearest_points(hole, area.exterior)).buffer(SLIT, cap_style="square")
            )
    return area


def _as_outline(area: Polygon, size: tuple[int, int]) -> Outline:
    ring, tolerance = area.exterior, SLIT
    while len(ring.coords) > MOST_CORNERS:
        ring, tolerance = _largest(Polygon(ring).simplify(tolerance)).exterior, tolerance * 2
    scaled = affinity.scale(ring, 1 / size[0], 1 / size[1], origin=(0, 0))
    return tuple(dict.fromkeys((_fraction(x), _fraction(y)) for x, y in scaled.coords))


def _fraction(value: float) -> float:
    return round(min(1, max(0, value)), 4)


def _largest(shape: Geometry) -> Polygon:
    parts = [part for part in shapely.get_parts(shapely.get_parts(shape)) if isinstance(part, Polygon)]
    return max(parts, key=lambda part: part.area, default=Polygon())
