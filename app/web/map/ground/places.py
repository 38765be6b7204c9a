"""Where each zone belongs, in fractions of the map. Screens share it, so "on the left" means one thing."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from math import dist

import numpy as np
from numpy.typing import NDArray

from app.web.map.ground.shapes import MapSpot
from engine.core.state.zones import Zone

Pair = tuple[int, int]
Pattern = tuple[tuple[float, ...], ...]

# Tidy ways to seat so many zones: rows of column positions. Of two that suit the links alike, the first wins.
PATTERNS: dict[int, list[Pattern]] = {
    1: [((0,),)],
    2: [((0, 1),)],
    3: [((0, 1, 2),), ((0.5,), (0, 1))],
    4: [((0, 1), (0, 1)), ((0, 1), (0.5, 1.5))],
    5: [((0, 1, 2), (0.5, 1.5)), ((0.25, 1.75), (1,), (0.25, 1.75))],
    6: [((0, 1, 2), (0, 1, 2)), ((0, 1, 2), (0.5, 1.5, 2.5)), ((0.5, 1.5), (0, 1, 2), (1,))],
    7: [((0, 1, 2, 3), (0.5, 1.5, 2.5)), ((0.5, 1.5), (0, 1, 2), (0.5, 1.5))],
}
# Four abreast would be thin strips on a tall map. There the outer two step down, and the one below them up.
FOLDED: dict[Pattern, list[MapSpot]] = {
    PATTERNS[7][0]: [(0.16, 0.5), (0.3, 0.16), (0.7, 0.16), (0.84, 0.5), (0.3, 0.84), (0.5, 0.5), (0.7, 0.84)]
}
# Seats further apart than this share no border.
NEIGHBOURLY = 1.3


def seats_for(count: int, pairs: Sequence[Pair], is_tall: bool) -> list[MapSpot]:
    """From the links alone: the seating in which the most of them join neighbours."""
    orders = _orders(count)
    seatings = []
    for pattern in PATTERNS[count]:
        seats = [(x, y) for y, row in enumerate(pattern) for x in row]
        spans = np.array([[_cost(dist(one, other)) for other in seats] for one in seats])
        costs = sum((spans[orders[:, a], orders[:, b]] for a, b in pairs), np.zeros(len(orders), int))
        columns = max(x for x, _ in seats) + 1
        fractions = [((x + 0.5) / columns, (y + 0.5) / len(pattern)) for x, y in seats]
        fractions = FOLDED.get(pattern, fractions) if is_tall else fractions
        seatings.append((costs.min(), [fractions[seat] for seat in orders[costs.argmin()]]))
    return min(seatings, key=lambda seating: seating[0])[1]


def places_of(zones: Sequence[Zone], seats: Sequence[MapSpot]) -> tuple[list[MapSpot], list[MapSpot]]:
    """Where the zones want to be, and each one's nearest seat. Dragged zones choose first."""
    wanted = [
        (x if zone.x is None else zone.x, y if zone.y is None else zone.y)
        for zone, (x, y) in zip(zones, seats, strict=True)
    ]
    dragged = [(zone.x, zone.y) != (None, None) for zone in zones]
    weights = np.array([100 if is_dragged else 1 for is_dragged in dragged])
    misses = np.array([[round(1e4 * dist(place, seat) ** 2) for seat in seats] for place in wanted])
    orders = _orders(len(zones))
    nearest = [seats[seat] for seat in orders[(misses[range(len(zones)), orders] @ weights).argmin()]]
    return [wanted[zone] if dragged[zone] else seat for zone, seat in enumerate(nearest)], nearest


def _cost(span: float) -> int:
    return 0 if span < NEIGHBOURLY else round(100 + 10 * span)


@cache
def _orders(count: int) -> NDArray[np.int8]:
    return np.array(list(permutations(range(count))), np.int8)
