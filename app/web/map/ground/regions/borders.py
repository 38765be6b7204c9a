"""The outlines of a drawn map. A border is squared off beside a building, and meanders in the open."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist, pi, sin
from random import Random

import shapely
from shapely import LineString, Polygon

from app.web.map.ground.regions.cells import Cell, CellEdge
from app.web.map.ground.shapes import MapSpot, Pair

# A wall's corner keeps this far from other borders, or it would pinch off a useless nook.
NOOK = 70
# No zone gives up more of its cell to its neighbours' corners.
LEAST_KEPT = 0.85

Courses = dict[Pair, list[MapSpot]]


def outlines_of(cells: list[Cell], built: Sequence[bool]) -> tuple[list[Polygon], dict[Pair, LineString]]:
    """Each zone's outline, and the border of each two neighbours, the lower of them first."""
    edges = {(zone, e.neighbour): e for zone, cell in enumerate(cells) for e in cell if e.neighbour > zone}
    courses = {pair: [edge.start, edge.end] for pair, edge in edges.items()}
    least = [LEAST_KEPT * _outline(zone, cell, courses).area for zone, cell in enumerate(cells)]

    def does_no_harm(pair: Pair, course: list[MapSpot]) -> bool:
        outlines = {zone: _outline(zone, cells[zone], courses | {pair: course}) for zone in pair}
        return all(outline.is_valid and outline.area > least[zone] for zone, outline in outlines.items())

    def leaves_no_nook(pair: Pair, course: list[MapSpot]) -> bool:
        others = (_course(z, e, courses) for z in pair for e in cells[z] if e.neighbour not in pair)
        stretches = shapely.linestrings([ends for other in others for ends in pairwise(other)])
        return not shapely.dwithin(stretches, shapely.multipoints(course[1:-1]), NOOK).any()

    for pair, edge in edges.items():
        choices: Iterator[list[MapSpot]]
        if built[pair[0]] or built[pair[1]]:
            choices = (way for way in _squared(edge) if leaves_no_nook(pair, way))
        else:
            choices = iter([_meandering(edge, Random(pair[0] * 7 + pair[1]))])
        courses[pair] = next((way for way in choices if does_no_harm(pair, way)), courses[pair])
    outlines = [_outline(zone, cell, courses) for zone, cell in enumerate(cells)]
    return outlines, {pair: shapely.linestrings(course) for pair, course in courses.items()}


def _outline(zone: int, cell: Cell, courses: Courses) -> Polygon:
    return shapely.polygons([spot for edge in cell for spot in _course(zone, edge, courses)[:-1]])


def _course(zone: int, edge: CellEdge, courses: Courses) -> list[MapSpot]:
    if (edge.neighbour, zone) in courses:
        return courses[edge.neighbour, zone][::-1]
    return courses.get((zone, edge.neighbour), [edge.start, edge.end])


def _squared(edge: CellEdge) -> Iterator[list[MapSpot]]:
    """Ways to go by right angles, the best first."""
    (x, y), (end_x, end_y), _ = edge
    east, south = end_x - x, end_y - y
    if min(abs(east), abs(south)) < 36:
        return
    # A short wall steps near one end, which leaves a stretch that is long enough for a door.
    for step in (0.5, 0.7, 0.3) if max(abs(east), abs(south)) > 380 else (0.72, 0.28, 0.5):
        if abs(east) > abs(south):
            yield [edge.start, (x + east * step, y), (x + east * step, end_y), edge.end]
        else:
            yield [edge.start, (x, y + south * step), (end_x, y + south * step), edge.end]
    yield [edge.start, (x, end_y), edge.end]
    yield [edge.start, (end_x, y), edge.end]


def _meandering(edge: CellEdge, chance: Random) -> list[MapSpot]:
    (x, y), (end_x, end_y), _ = edge
    east, south = end_x - x, end_y - y
    steps = int(dist(edge.start, edge.end) / 28)
    slow, quick = chance.uniform(0, 6), chance.uniform(0, 6)
    course = [edge.start]
    for step in range(1, steps):
        far = step / steps
        aside = sin(pi * far) * (0.06 * sin(6 * far + slow) + 0.018 * sin(15 * far + quick))
        course.append((x + east * far - south * aside, y + south * far + east * aside))
    return [*course, edge.end]
