"""Where each zone belongs, in fractions of the map. Screens share it, so "on the left" means one thing."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations, product
from math import dist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.web.map.ground.plan import Shape
from app.web.map.ground.shapes import MapSpot, Pair
from engine.core.state.zones import Zone, ZoneMap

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
# A link between neighbours is worth so much against the moves that it takes: about a third of the map.
LINK_WORTH = 12


class Seating(NamedTuple):
    """A pattern's seats: in its own columns and rows, and in fractions of a wide and of a tall map."""

    grid: tuple[MapSpot, ...]
    wide: tuple[MapSpot, ...]
    tall: tuple[MapSpot, ...]

    def in_order(self, order: Sequence[int]) -> "Seating":
        return Seating(*(tuple(seats[seat] for seat in order) for seats in self))

    def flipped(self, across: bool, down: bool) -> "Seating":
        wide, tall = (
            tuple((1 - x if across else x, 1 - y if down else y) for x, y in seats) for seats in self[1:]
        )
        return Seating(self.grid, wide, tall)


def arrivals(zone_map: ZoneMap) -> list[int]:
    """The zones' numbers in the order that players come to know them, so that the hidden are last."""
    late = [zone_map.zones.index(zone) for zone in zone_map.latecomers]
    return [zone for zone in range(len(zone_map.zones)) if zone not in late] + late


def seats_for(zone_map: ZoneMap, pairs: Sequence[Pair], shape: Shape) -> Sequence[MapSpot]:
    """Those known from the start are seated by their links alone. They then make room for each latecomer.

    So the GM's map is the players' with the hidden zones let in, and a secret has no say in the players'.
    """
    order = arrivals(zone_map)
    ranks = [order.index(zone) for zone in range(len(order))]
    ranked = [(ranks[one], ranks[other]) for one, other in pairs]
    seating = Seating((), (), ())
    for count in range(max(1, len(order) - len(zone_map.latecomers)), len(order) + 1):
        seating = _seated(count, [pair for pair in ranked if max(pair) < count], seating.wide)
    seating = seating.in_order(ranks)
    return seating.tall if shape == "tall" else seating.wide


def _seated(count: int, pairs: Sequence[Pair], before: Sequence[MapSpot]) -> Seating:
    """That in which most links join neighbours, while the first zones stay near their seats `before`."""
    orders, choices = _orders(count), []
    for seating in _seatings(count):
        spans = np.array([[_cost(dist(one, other)) for other in seating.grid] for one in seating.grid])
        costs = sum((spans[orders[:, a], orders[:, b]] for a, b in pairs), np.zeros(len(orders), int))
        for way in (
            [seating.flipped(*flip) for flip in product((False, True), repeat=2)] if before else [seating]
        ):
            total = LINK_WORTH * costs + _moves(before, way.wide, [1] * len(before))
            choices.append((total.min(), way.in_order(orders[total.argmin()].tolist())))
    return min(choices, key=lambda choice: choice[0])[1]


@cache
def _seatings(count: int) -> list[Seating]:
    seatings = []
    for pattern in PATTERNS[count]:
        grid = tuple((x, y) for y, row in enumerate(pattern) for x in row)
        columns = max(x for x, _ in grid) + 1
        wide = tuple(((x + 0.5) / columns, (y + 0.5) / len(pattern)) for x, y in grid)
        seatings.append(Seating(grid, wide, tuple(FOLDED.get(pattern, wide))))
    return seatings


def places_of(zones: Sequence[Zone], seats: Sequence[MapSpot]) -> tuple[list[MapSpot], list[MapSpot]]:
    """Where the zones want to be, and each one's nearest seat. Dragged zones choose first."""
    wanted = [
        (x if zone.x is None else zone.x, y if zone.y is None else zone.y)
        for zone, (x, y) in zip(zones, seats, strict=True)
    ]
    dragged = [(zone.x, zone.y) != (None, None) for zone in zones]
    moves = _moves(wanted, seats, [100 if is_dragged else 1 for is_dragged in dragged])
    nearest = [seats[seat] for seat in _orders(len(zones))[moves.argmin()]]
    return [wanted[zone] if dragged[zone] else seat for zone, seat in enumerate(nearest)], nearest


def _moves(places: Sequence[MapSpot], seats: Sequence[MapSpot], weights: Sequence[int]) -> NDArray[np.int64]:
    """For each order of the seats, what it costs for those at these places to take the first of them."""
    orders = _orders(len(seats))
    moves = np.zeros(len(orders), np.int64)
    for zone, (place, weight) in enumerate(zip(places, weights, strict=True)):
        moves += np.array([weight * round(1e4 * dist(place, seat) ** 2) for seat in seats])[orders[:, zone]]
    return moves


def _cost(span: float) -> int:
    return 0 if span < NEIGHBOURLY else round(100 + 10 * span)


@cache
def _orders(count: int) -> NDArray[np.intp]:
    return np.array(list(permutations(range(count))), np.intp, order="F")
