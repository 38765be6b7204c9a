"""Finding room for a box within a shape, on a coarse grid."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Geometry

from app.web.map.ground.shapes import Box, Lengths, MapSpot, box_round, rings_of

STEP = 10

# What it costs to have a box's centre at each x and y.
Cost = Callable[[Lengths, Lengths], Lengths]


def near(spot: MapSpot) -> Cost:
    return lambda x, y: np.sqrt((x - spot[0]) ** 2 + (y - spot[1]) ** 2)


class Berth(NamedTuple):
    cost: float
    box: Box


class Space:
    """A box that it finds may stick out of the shape by half a step."""

    def __init__(self, shape: Geometry) -> None:
        left, top, width, height = Box(0, 0, 0, 0) if shapely.is_empty(shape) else box_round(shape)
        self._xs = np.arange(ceil(left), left + width, STEP, dtype=float)
        self._ys = np.arange(ceil(top), top + height, STEP, dtype=float)
        blocked = ~_covered(shape, self._xs + STEP / 2, self._ys + STEP / 2)
        # A summed-area table: how many cells are blocked above and to the left of each.
        self._sums = np.zeros((self._ys.size + 1, self._xs.size + 1), int)
        self._sums[1:, 1:] = blocked.cumsum(0).cumsum(1)

    def find(self, width: float, height: float, cost: Cost) -> Berth | None:
        """The cheapest box of this size."""
        across, down, sums = ceil(width / STEP), ceil(height / STEP), self._sums
        if down >= sums.shape[0] or across >= sums.shape[1]:
            return None
        blocked = (
            sums[down:, across:] - sums[:-down, across:] - sums[down:, :-across] + sums[:-down, :-across]
        )
        rows, columns = np.nonzero(blocked == 0)
        if not rows.size:
            return None
        xs, ys = self._xs[columns], self._ys[rows]
        costs = cost(xs + width / 2, ys + height / 2)
        best = costs.argmin()
        return Berth(float(costs[best]), Box(int(xs[best]), int(ys[best]), width, height))


def _covered(shape: Geometry, xs: Lengths, ys: Lengths) -> NDArray[np.bool]:
    """By row and column. A spot is within a shape if an odd number of its edges pass to the left of it."""
    passing = np.zeros((ys.size, xs.size + 1), int)
    for ring in rings_of(shape):
        x, y = shapely.get_coordinates(ring).T
        is_above = y < ys[:, None]
        row, edge = np.nonzero(is_above[:, :-1] != is_above[:, 1:])
        at = x[edge] + (x[edge + 1] - x[edge]) * (ys[row] - y[edge]) / (y[edge + 1] - y[edge])
        np.add.at(passing, (row, xs.searchsorted(at)), 1)
    return np.asarray(passing.cumsum(1)[:, :-1] & 1, bool)
