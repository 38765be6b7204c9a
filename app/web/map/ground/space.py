"""Finding room for a box within a shape, on a coarse grid."""

from collections.abc import Callable
from math import ceil

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Geometry

from app.web.map.ground.shapes import Box, MapSpot, box_round

STEP = 10

Lengths = NDArray[np.float64]
# What it costs to have a box's centre at each x and y.
Cost = Callable[[Lengths, Lengths], Lengths]


def near(spot: MapSpot) -> Cost:
    return lambda x, y: np.sqrt((x - spot[0]) ** 2 + (y - spot[1]) ** 2)


class Space:
    """A box that it finds may stick out of the shape by half a step."""

    def __init__(self, shape: Geometry) -> None:
        left, top, width, height = Box(0, 0, 0, 0) if shapely.is_empty(shape) else box_round(shape)
        self._xs = np.arange(ceil(left), left + width, STEP, dtype=float)[None, :]
        self._ys = np.arange(ceil(top), top + height, STEP, dtype=float)[:, None]
        shapely.prepare(shape)
        blocked = ~shapely.contains_xy(shape, self._xs + STEP / 2, self._ys + STEP / 2)
        shapely.destroy_prepared(shape)
        # A summed-area table: how many cells are blocked above and to the left of each.
        self._sums = np.zeros((self._ys.size + 1, self._xs.size + 1), int)
        self._sums[1:, 1:] = blocked.cumsum(0).cumsum(1)

    def find(self, width: float, height: float, cost: Cost) -> tuple[float, Box] | None:
        """The cheapest box of this size, after its cost."""
        across, down, sums = ceil(width / STEP), ceil(height / STEP), self._sums
        if down >= sums.shape[0] or across >= sums.shape[1]:
            return None
        blocked = (
            sums[down:, across:] - sums[:-down, across:] - sums[down:, :-across] + sums[:-down, :-across]
        )
        rows, columns = np.nonzero(blocked == 0)
        if not rows.size:
            return None
        xs, ys = self._xs[0, columns], self._ys[rows, 0]
        costs = cost(xs + width / 2, ys + height / 2)
        best = costs.argmin()
        return float(costs[best]), Box(int(xs[best]), int(ys[best]), width, height)
