"""Sharing a map out among its zones: a power diagram, relaxed towards equal areas."""

from collections.abc import Iterator, Sequence
from math import dist, sqrt
from typing import NamedTuple

from app.web.map.ground.places import Pair
from app.web.map.ground.shapes import MapSpot

# In place of a neighbour, along the edge of the map.
NOBODY = -1
# The diagram is made on a map so much narrower, and stretched back. That changes which cells meet.
WIDE_SQUASHES, TALL_SQUASHES = (1, 0.7, 0.45), (1, 0.7, 1.5)
ROUNDS = 7
# How far zones are drawn from their places towards tidy seats, until no cell is cramped.
TIDINESS = (0.03, 0.5, 1)
# A border of this length has ample room for a link.
AMPLE = 230


class CellEdge(NamedTuple):
    start: MapSpot
    end: MapSpot
    neighbour: int


Cell = list[CellEdge]


class _Diagram(NamedTuple):
    merit: float
    is_cramped: bool
    cells: list[Cell]


def share_out(
    places: Sequence[MapSpot], seats: Sequence[MapSpot], pairs: Sequence[Pair], width: float, height: float
) -> list[Cell]:
    """A convex cell for each place. Of many diagrams, it is the one where linked zones best share borders."""
    squashes = WIDE_SQUASHES if width > height else TALL_SQUASHES
    for tidiness in TIDINESS:
        sites = [_towards(place, seat, tidiness) for place, seat in zip(places, seats, strict=True)]
        diagrams = (cells for squash in squashes for cells in _relaxing(sites, width, height, squash))
        judged = (_judge(cells, pairs, width * height / len(cells)) for cells in diagrams if all(cells))
        best = max(judged, key=lambda diagram: (not diagram.is_cramped, round(diagram.merit, 2)))
        if not best.is_cramped:
            break
    return best.cells


def _judge(cells: list[Cell], pairs: Sequence[Pair], fair_share: float) -> _Diagram:
    shared = {(zone, edge[2]): dist(edge[0], edge[1]) for zone, cell in enumerate(cells) for edge in cell}
    areas = [_mass(cell)[0] for cell in cells]
    rims = [sum(dist(start, end) for start, end, _ in cell) or 1 for cell in cells]
    # 1 for a square of a fair share, and less for a smaller or a thinner cell.
    girths = [4 * area / rim / sqrt(fair_share) for area, rim in zip(areas, rims, strict=True)]
    merit = (
        2 * sum(min(shared.get(pair, 0), AMPLE) / AMPLE for pair in pairs)
        + 4 * min(areas) / fair_share
        + 8 * sum(girths) / len(cells)
    )
    return _Diagram(merit, min(girths) < 0.74 or min(areas) < 0.65 * fair_share, cells)


def _relaxing(places: list[MapSpot], width: float, height: float, squash: float) -> Iterator[list[Cell]]:
    narrow = width * squash
    # The nudge keeps four cells from meeting in one point.
    sites = [(x * narrow + zone * 0.013, y * height + zone**2 * 0.007) for zone, (x, y) in enumerate(places)]
    weights = [0.0] * len(sites)
    for _ in range(ROUNDS):
        cells = [_cell(zone, sites, weights, narrow, height) for zone in range(len(sites))]
        yield [
            [CellEdge((p[0] / squash, p[1]), (q[0] / squash, q[1]), neighbour) for p, q, neighbour in cell]
            for cell in cells
        ]
        for zone, cell in enumerate(cells):
            area, centre = _mass(cell)
            weights[zone] += 0.4 * (narrow * height / len(sites) - area)
            sites[zone] = _towards(sites[zone], centre, 0.36) if area else sites[zone]


def _cell(zone: int, sites: list[MapSpot], weights: list[float], width: float, height: float) -> Cell:
    """The whole map, cut back by each other site in turn. A corner carries the neighbour of its next edge."""
    ring = [(0.0, 0.0, NOBODY), (width, 0.0, NOBODY), (width, height, NOBODY), (0.0, height, NOBODY)]
    x, y = sites[zone]
    for other, (far_x, far_y) in enumerate(sites):
        if other == zone or not ring:
            continue
        east, south = far_x - x, far_y - y
        limit = (far_x**2 + far_y**2 - x**2 - y**2 + weights[zone] - weights[other]) / 2
        kept = []
        last_x, last_y, last_neighbour = ring[-1]
        was_over = east * last_x + south * last_y - limit
        for corner in ring:
            over = east * corner[0] + south * corner[1] - limit
            if (was_over <= 0) != (over <= 0):
                cut = _towards((last_x, last_y), corner[:2], was_over / (was_over - over))
                kept.append((*cut, other if was_over <= 0 else last_neighbour))
            if over <= 0:
                kept.append(corner)
            (last_x, last_y, last_neighbour), was_over = corner, over
        ring = kept
    return [CellEdge(p[:2], q[:2], p[2]) for p, q in zip(ring, ring[1:] + ring[:1], strict=True)]


def _mass(cell: Cell) -> tuple[float, MapSpot]:
    """Its area and its centre."""
    twice = x = y = 0.0
    for p, q, _ in cell:
        swept = p[0] * q[1] - q[0] * p[1]
        twice, x, y = twice + swept, x + (p[0] + q[0]) * swept, y + (p[1] + q[1]) * swept
    return (twice / 2, (x / 3 / twice, y / 3 / twice)) if twice else (0, (0, 0))


def _towards(start: MapSpot, end: MapSpot, fraction: float) -> MapSpot:
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction
