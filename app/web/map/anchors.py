"""Where each zone belongs, from the links alone. Every screen shares it, so "on the left" means one thing."""

from functools import cache, lru_cache
from itertools import combinations
from math import dist, inf
from typing import NamedTuple

from app.web.map.geometry import Box, Point, cross

Pattern = tuple[tuple[float, ...], ...]

# Tidy ways to seat so many zones: rows of column positions. Of two that suit the links alike, the first wins.
PATTERNS: dict[int, list[Pattern]] = {
    1: [((0,),)],
    2: [((0, 1),)],
    3: [((0, 1, 2),), ((0.5,), (0, 1))],
    4: [((0, 1), (0, 1)), ((0, 1, 2), (1,))],
    5: [((0, 1, 2), (0.5, 1.5)), ((0, 1, 2), (0, 1)), ((0.25, 1.75), (1,), (0.25, 1.75))],
    6: [((0, 1, 2), (0, 1, 2)), ((0.5, 1.5), (0, 1, 2), (1,)), ((1,), (0.5, 1.5), (0, 1, 2))],
    7: [
        ((0.5, 1.5), (0, 1, 2), (0.5, 1.5)),
        ((0, 1, 2), (0, 2), (0.5, 1.5)),
        ((0, 1, 2), (0, 1, 2), (0,)),
        ((0, 1, 2), (0, 1, 2), (1,)),
    ],
}

# What a flaw costs, where a link between neighbours costs 1.
CROSSING = 4
DETOUR = 6
EXTRA_ROW = 0.6


class Anchors(NamedTuple):
    """The zones' centres as fractions of the map, and the grid that they sit on."""

    centres: tuple[Point, ...]
    columns: float
    rows: int


class _Span(NamedTuple):
    """A link between two seats: its cost, its own bit, and the bits of the spans that it crosses."""

    cost: float
    bit: int
    crosses: int


@lru_cache(maxsize=256)
def anchor(count: int, links: frozenset[tuple[int, int]]) -> Anchors:
    """The best seating of zones 0 to `count` - 1. Each link gives its lower zone first."""
    earlier = [sorted(one for one, other in links if other == zone) for zone in range(count)]
    cheapest, best = inf, Anchors((), 1, 1)

    def seat_the_rest(pattern: Pattern, taken: tuple[int, ...], cost: float, drawn: int) -> None:
        nonlocal cheapest, best
        if len(taken) == count:
            cheapest, best = cost, _as_fractions(pattern, taken)
            return
        spans = _spans(pattern)
        for seat in range(count):
            if seat not in taken:
                total, now_drawn = cost, drawn
                for neighbour in earlier[len(taken)]:
                    span = spans[taken[neighbour], seat]
                    total += span.cost + CROSSING * (span.crosses & now_drawn).bit_count()
                    now_drawn |= span.bit
                if total + still_to_draw[len(taken)] < cheapest - 1e-6:
                    seat_the_rest(pattern, (*taken, seat), total, now_drawn)

    still_to_draw = [sum(map(len, earlier[zone + 1 :])) for zone in range(count)]
    for pattern in PATTERNS[count]:
        seat_the_rest(pattern, (), EXTRA_ROW * len(pattern), 0)
    return best


def _seats(pattern: Pattern) -> list[Point]:
    return [(x, y) for y, row in enumerate(pattern) for x in row]


@cache
def _spans(pattern: Pattern) -> dict[tuple[int, int], _Span]:
    seats = _seats(pattern)
    pairs = list(combinations(range(len(seats)), 2))
    spans = {}
    for index, (one, other) in enumerate(pairs):
        ends = seats[one], seats[other]
        in_the_way = [Box(x, y, 0, 0).grown(0.35) for x, y in seats if (x, y) not in ends]
        cost = dist(*ends) + DETOUR * any(box.crossing(*ends) for box in in_the_way)
        crosses = sum(1 << bit for bit, (c, d) in enumerate(pairs) if cross(*ends, seats[c], seats[d]))
        spans[one, other] = spans[other, one] = _Span(cost, 1 << index, crosses)
    return spans


def _as_fractions(pattern: Pattern, taken: tuple[int, ...]) -> Anchors:
    seats = _seats(pattern)
    left = min(x for x, _ in seats)
    columns, rows = max(x for x, _ in seats) - left + 1, len(pattern)
    centres = [((x - left + 0.5) / columns, (y + 0.5) / rows) for x, y in seats]
    return Anchors(tuple(centres[seat] for seat in taken), columns, rows)
