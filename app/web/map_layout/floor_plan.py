"""Sizing the zones and keeping them apart.

Every two zones are held apart along one axis, so each axis is a small scheduling problem: its longest chain
says how much room it needs. Tokens are tried from large to small until both axes fit the screen.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from app.web.map_layout.crowd import depth
from app.web.map_layout.geometry import Box, Point
from app.web.map_layout.screens import Screen, TokenSize

# How readily zones that lie diagonally are put side by side, rather than one above the other.
LEANINGS = (0.99, 1.01, 2.1, 0.45)


class Plot(NamedTuple):
    """What a zone asks for: a centre in fractions of the map, and room for huddles of these sizes."""

    centre: Point
    huddles: tuple[int, ...]


class FloorPlan(NamedTuple):
    width: float
    height: float
    boxes: tuple[Box, ...]
    sizes: tuple[TokenSize, ...]


class _Axis(NamedTuple):
    """The zones in order along an axis, each with those that must end before it starts."""

    after: dict[int, list[int]]
    gap: float

    def need(self, lengths: Sequence[float]) -> float:
        return max(self._ends(lengths, [0.0] * len(lengths)))

    def place(self, lengths: Sequence[float], centres: Sequence[float], room: float) -> list[float]:
        """Where each zone starts: halfway between pushing all forwards and pushing all backwards."""
        before = {zone: [z for z in self.after if zone in self.after[z]] for zone in reversed(self.after)}
        mirror = _Axis(before, self.gap)
        forwards = self._pushed(mirror, lengths, centres, room)
        backwards = mirror._pushed(self, lengths, [room - centre for centre in centres], room)
        return [
            (f + room - b - length) / 2 for f, b, length in zip(forwards, backwards, lengths, strict=True)
        ]

    def grown(self, lengths: Sequence[float], wanted: float, room: float) -> list[float]:
        """The lengths, with the short ones as near to `wanted` as there is room for."""
        tries = ([max(length, wanted * step / 20) for length in lengths] for step in range(20, 0, -1))
        return next((each for each in tries if self.need(each) <= room), list(lengths))

    def _pushed(
        self, mirror: "_Axis", lengths: Sequence[float], centres: Sequence[float], room: float
    ) -> list[float]:
        tails = mirror._ends(lengths, [0.0] * len(lengths))
        wishes = [
            max(0, min(centre - (length + self.gap) / 2, room - tail))
            for centre, length, tail in zip(centres, lengths, tails, strict=True)
        ]
        ends = self._ends(lengths, wishes)
        return [end - length - self.gap / 2 for end, length in zip(ends, lengths, strict=True)]

    def _ends(self, lengths: Sequence[float], wishes: Sequence[float]) -> list[float]:
        """Where each zone ends, with half a gap on each side, if none starts before its wish."""
        ends = list(wishes)
        for zone, others in self.after.items():
            ends[zone] = max([wishes[zone], *[ends[other] for other in others]]) + lengths[zone] + self.gap
        return ends


class _Attempt(NamedTuple):
    overflow: float
    across: _Axis
    down: _Axis
    widths: list[float]
    heights: list[float]
    sizes: tuple[TokenSize, ...]


@lru_cache(maxsize=512)
def plan(screen: Screen, plots: tuple[Plot, ...], columns: float, rows: int) -> FloorPlan:
    """Boxes for the plots, as large as the cells of this grid. For a vast crowd the plan outgrows the screen."""
    best = _best_attempt(screen, plots, columns, rows)
    width = screen.width * max(1, best.overflow)
    height = max(screen.height * max(1, best.overflow), best.down.need(best.heights))
    widths = best.across.grown(best.widths, width / columns - screen.gap[0], width)
    heights = best.down.grown(best.heights, height / max(rows, 1.4) - screen.gap[1], height)
    lefts = best.across.place(widths, [plot.centre[0] * width for plot in plots], width)
    tops = best.down.place(heights, [plot.centre[1] * height for plot in plots], height)
    return FloorPlan(width, height, tuple(map(Box, lefts, tops, widths, heights)), best.sizes)


def _best_attempt(screen: Screen, plots: tuple[Plot, ...], columns: float, rows: int) -> _Attempt:
    choices = []
    for leaning in LEANINGS:
        if (axes := _axes(screen, plots, leaning * columns / rows)) not in choices:
            choices.append(axes)
    failed = []
    for sizes in _ever_smaller(screen, plots):
        for across, down in choices:
            attempt = _shape(screen, plots, sizes, across, down, screen.width / columns - screen.gap[0])
            if attempt.overflow <= 1:
                return attempt
            failed.append(attempt)
    return min(failed, key=lambda attempt: attempt.overflow)


def _axes(screen: Screen, plots: Sequence[Plot], leaning: float) -> tuple[_Axis, _Axis]:
    across, down = (
        _Axis({zone: [] for zone in sorted(range(len(plots)), key=lambda z: plots[z].centre[axis])}, gap)
        for axis, gap in enumerate(screen.gap)
    )
    for pair in combinations(range(len(plots)), 2):
        (x1, y1), (x2, y2) = (plots[zone].centre for zone in pair)
        axis = across if abs(x1 - x2) * leaning > abs(y1 - y2) else down
        first, second = (zone for zone in axis.after if zone in pair)
        axis.after[second].append(first)
    return across, down


def _ever_smaller(screen: Screen, plots: Sequence[Plot]) -> Iterator[tuple[TokenSize, ...]]:
    """All tokens shrink together. After that the fullest zones give up their names first."""
    for size in screen.sizes:
        yield (size,) * len(plots)
    sizes = [screen.sizes[-1]] * len(plots)
    for size in screen.crowded:
        for zone in sorted(range(len(plots)), key=lambda zone: -sum(plots[zone].huddles)):
            if plots[zone].huddles:
                sizes[zone] = size
                yield tuple(sizes)


def _shape(
    screen: Screen,
    plots: Sequence[Plot],
    sizes: tuple[TokenSize, ...],
    across: _Axis,
    down: _Axis,
    cell: float,
) -> _Attempt:
    """Start each zone as wide as its cell, and widen the tallest for as long as the map is too tall."""

    def width(zone: int, columns: int) -> float:
        return max(screen.narrowest_zone, columns * sizes[zone].width + 2 * screen.padding)

    def height(zone: int, columns: int) -> float:
        return screen.header + depth(plots[zone].huddles, columns) * sizes[zone].height + screen.padding

    def attempt(shape: list[int]) -> _Attempt:
        widths, heights = ([measure(*each) for each in enumerate(shape)] for measure in (width, height))
        overflow = max(across.need(widths) / screen.width, down.need(heights) / screen.tallest)
        return _Attempt(overflow, across, down, widths, heights, sizes)

    def widened(shape: list[int], zone: int) -> list[int] | None:
        wider = range(shape[zone] + 1, sum(plots[zone].huddles) + 1)
        columns = next((each for each in wider if height(zone, each) < height(zone, shape[zone])), None)
        return [*shape[:zone], columns, *shape[zone + 1 :]] if columns else None

    shape = [
        max(1, min(sum(plot.huddles), int((cell - 2 * screen.padding) // size.width)))
        for plot, size in zip(plots, sizes, strict=True)
    ]
    best = current = attempt(shape)
    while best.overflow > 1 and across.need(current.widths) / screen.width < best.overflow:
        tallest_first = sorted(range(len(plots)), key=lambda zone: -current.heights[zone])
        steps = [(attempt(step), step) for zone in tallest_first if (step := widened(shape, zone))]
        if not steps:
            break
        current, shape = min(steps, key=lambda step: step[0].overflow)
        best = min(best, current, key=lambda each: each.overflow)
    return best
