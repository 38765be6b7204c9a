"""Sizing the zones and keeping them apart.

Every two zones are held apart along one axis. Tokens are tried from large to small until both axes fit.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from app.web.map.axis import Axis
from app.web.map.crowd import depth
from app.web.map.geometry import Box, Point
from app.web.map.screens import Scale, TokenSize

# How readily zones that lie diagonally are put side by side, rather than one above the other.
LEANINGS = (0.99, 1.01, 2.1, 0.45)
LAST_RESORTS = (1.5, 0.7, 3.5, 0.25, 8)
# Tokens that would cover more of the map than this are not worth trying.
DENSEST = 0.4


class Plot(NamedTuple):
    """What a zone asks for: a centre in fractions of the map, and room for its huddles and its title."""

    centre: Point
    huddles: tuple[int, ...]
    title_width: float = 0


class FloorPlan(NamedTuple):
    width: float
    height: float
    boxes: tuple[Box, ...]
    sizes: tuple[TokenSize, ...]


class _Attempt(NamedTuple):
    overflow: float
    across: Axis
    down: Axis
    widths: list[float]
    heights: list[float]
    sizes: tuple[TokenSize, ...]


@lru_cache(maxsize=512)
def plan(screen: Scale, plots: tuple[Plot, ...], columns: float, rows: int) -> FloorPlan:
    """Boxes for the plots, as large as the cells of this grid. A vast crowd outgrows the screen."""
    best = _best_attempt(screen, plots, columns, rows)
    width = screen.width * max(1, best.overflow)
    height = max(screen.height * max(1, best.overflow), best.down.need(best.heights))
    xs, ys = [plot.centre[0] * width for plot in plots], [plot.centre[1] * height for plot in plots]
    widths = best.across.grown(best.widths, xs, _cell(screen, columns), width)
    heights = best.down.grown(best.heights, ys, height / max(rows, 1.4) - screen.gap[1] * 1.7, height)
    lefts, tops = best.across.place(widths, xs, width), best.down.place(heights, ys, height)
    return FloorPlan(width, height, tuple(map(Box, lefts, tops, widths, heights)), best.sizes)


def _cell(screen: Scale, columns: float) -> float:
    return screen.width / columns - screen.gap[0] * 1.2


def _best_attempt(screen: Scale, plots: tuple[Plot, ...], columns: float, rows: int) -> _Attempt:
    *larger, smallest = _ever_smaller(screen, plots)
    ladder = [sizes for sizes in larger if _coverage(screen, plots, sizes) <= DENSEST] + [smallest]
    failed = []
    for leanings, rungs in ((LEANINGS, ladder), (LAST_RESORTS, [smallest])):
        choices = [_axes(screen, plots, leaning * columns / rows) for leaning in leanings]
        distinct = [axes for index, axes in enumerate(choices) if axes not in choices[:index]]
        for sizes, (across, down) in product(rungs, distinct):
            for shape in _first_shapes(screen, plots, sizes, _cell(screen, columns)):
                attempt = _reshape(screen, plots, sizes, across, down, list(shape))
                if attempt.overflow <= 1:
                    return attempt
                failed.append(attempt)
                if across.need(attempt.widths) <= screen.width:
                    break  # too tall, which no narrower start would cure
    return min(failed, key=lambda attempt: attempt.overflow)


def _coverage(screen: Scale, plots: Sequence[Plot], sizes: Sequence[TokenSize]) -> float:
    area = sum(sum(plot.huddles) * size.width * size.height for plot, size in zip(plots, sizes, strict=True))
    return area / (screen.width * screen.tallest)


def _first_shapes(
    screen: Scale, plots: Sequence[Plot], sizes: Sequence[TokenSize], cell: float
) -> Iterable[tuple[int, ...]]:
    """Columns of tokens for each zone: enough for its fights, or as its cell allows, or the fewest."""

    def columns(plot: Plot, size: TokenSize) -> tuple[int, int, int]:
        in_cell, in_narrowest = (
            max(1, min(sum(plot.huddles), int((room - 2 * screen.padding) // size.width)))
            for room in (cell, screen.narrowest_zone)
        )
        return max(in_cell, min(3, max(plot.huddles, default=0))), in_cell, in_narrowest

    return dict.fromkeys(zip(*map(columns, plots, sizes), strict=True))


def _axes(screen: Scale, plots: Sequence[Plot], leaning: float) -> tuple[Axis, Axis]:
    across, down = (
        Axis({zone: [] for zone in sorted(range(len(plots)), key=lambda z: plots[z].centre[axis])}, gap)
        for axis, gap in enumerate(screen.gap)
    )
    for pair in combinations(range(len(plots)), 2):
        (x1, y1), (x2, y2) = (plots[zone].centre for zone in pair)
        axis = across if abs(x1 - x2) * leaning > abs(y1 - y2) else down
        first, second = (zone for zone in axis.after if zone in pair)
        axis.after[second].append(first)
    return across, down


def _ever_smaller(screen: Scale, plots: Sequence[Plot]) -> Iterator[tuple[TokenSize, ...]]:
    """All tokens shrink together. After that the fullest zones give up their names first."""
    for size in screen.sizes:
        yield (size,) * len(plots)
    sizes = [screen.sizes[-1]] * len(plots)
    for size in screen.crowded:
        for zone in sorted(range(len(plots)), key=lambda zone: -sum(plots[zone].huddles)):
            if plots[zone].huddles:
                sizes[zone] = size
                yield tuple(sizes)


def _reshape(
    screen: Scale,
    plots: Sequence[Plot],
    sizes: tuple[TokenSize, ...],
    across: Axis,
    down: Axis,
    shape: list[int],
) -> _Attempt:
    """Widen whichever zone helps most, for as long as the map is too tall."""

    def width(zone: int, columns: int) -> float:
        tokens = columns * sizes[zone].width + 2 * screen.padding
        return max(screen.narrowest_zone, plots[zone].title_width, tokens)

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

    best = current = attempt(shape)
    while best.overflow > 1 and across.need(current.widths) / screen.width < best.overflow:
        tallest_first = sorted(range(len(plots)), key=lambda zone: -current.heights[zone])
        steps = [(attempt(step), step) for zone in tallest_first if (step := widened(shape, zone))]
        if not steps:
            break
        current, shape = min(steps, key=lambda step: step[0].overflow)
        best = min(best, current, key=lambda each: each.overflow)
    return best
