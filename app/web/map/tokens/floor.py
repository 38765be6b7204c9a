"""Finding room on a zone's floor, which may have any shape.

The floor is a grid of cells, and the free ones are the bits of one integer, row after row. So all the
places where a box fits are found by a few shifts.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

CELL = 6

Point = tuple[float, float]


class Bounds(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Floor(NamedTuple):
    """Each row is followed by as many cells that are never free, so that no shift reaches the next row."""

    left: float
    top: float
    columns: int
    free: int
    middle: Point

    @property
    def width(self) -> float:
        return self.columns * CELL

    @property
    def area(self) -> float:
        return self.free.bit_count() * CELL**2

    def together(self, boxes: Sequence[Bounds]) -> list[Point] | None:
        """Where boxes that keep their places among each other lie nearest to the middle."""
        width, height = max(box.x + box.width for box in boxes), max(box.y + box.height for box in boxes)
        if width > self.width:
            return None
        places = self._first_columns(self.columns - _cells(width) + 1)
        for x, y, across, down in boxes:
            column, row = int(x // CELL), int(y // CELL)
            fits = self._fits(self.free, _cells(x + across) - column, _cells(y + down) - row)
            if not (places := places & fits >> (row * self._stride + column)):
                return None
        left, top = self._corner(self._most_central(places, width, height))
        return [(left + box.x, top + box.y) for box in boxes]

    def one_by_one(self, sizes: Sequence[Point], *, is_packed: bool) -> list[Point] | None:
        """Where each lies if the largest choose first: round the middle, or packed from the top."""
        free, corners = self.free, {}
        for index, (width, height) in sorted(enumerate(sizes), key=lambda each: -each[1][0] * each[1][1]):
            across, down = _cells(width), _cells(height)
            if not (places := self._fits(free, across, down)):
                return None
            first = (places & -places).bit_length() - 1
            place = first if is_packed else self._most_central(places, width, height)
            free &= ~(self._block(across, down) << place)
            corners[index] = self._corner(place)
        return [corners[index] for index in range(len(sizes))]

    @property
    def _stride(self) -> int:
        return 2 * self.columns

    def _fits(self, free: int, across: int, down: int) -> int:
        """The cells that can be the top left one of a box."""
        for length, step in ((across, 1), (down, self._stride)):
            covered = 1
            while covered < length:
                further = min(covered, length - covered)
                free &= free >> (further * step)
                covered += further
        return free

    def _block(self, across: int, down: int) -> int:
        block, rows = (1 << across) - 1, 1
        while rows < down:
            further = min(rows, down - rows)
            block |= block << (further * self._stride)
            rows += further
        return block

    def _first_columns(self, count: int) -> int:
        return self._block(count, self.free.bit_length() // self._stride + 1)

    def _most_central(self, places: int, width: float, height: float) -> int:
        packed = np.frombuffer(places.to_bytes(places.bit_length() // 8 + 1, "little"), np.uint8)
        cells = np.unpackbits(packed, bitorder="little").view(bool).nonzero()[0]
        rows, columns = np.divmod(cells, self._stride)
        x, y = self.middle[0] - self.left - width / 2, self.middle[1] - self.top - height / 2
        return int(cells[((columns - x / CELL) ** 2 + (rows - y / CELL) ** 2).argmin()])

    def _corner(self, cell: int) -> Point:
        row, column = divmod(cell, self._stride)
        return self.left + column * CELL, self.top + row * CELL


def _centres(count: int) -> NDArray[np.float64]:
    return (np.arange(count, dtype=np.float64) + 0.5) * CELL


def floor_of(shape: shapely.Geometry) -> Floor:
    """A cell is free only if all of it is on the shape, which must not be empty."""
    left, top, right, bottom = (round(edge) for edge in shapely.bounds(shape))
    columns, rows = max(1, _cells(right - left)), max(1, _cells(bottom - top))
    inner = shapely.buffer(shape, -CELL * 0.72)
    shapely.prepare(inner)
    grid = np.zeros((rows, 2 * columns), bool)
    grid[:, :columns] = shapely.contains_xy(
        inner, *np.meshgrid(left + _centres(columns), top + _centres(rows))
    )
    free = int.from_bytes(np.packbits(grid, bitorder="little").tobytes(), "little")
    middle = shapely.centroid(shape)
    if not shapely.contains(shape, middle):
        middle = shapely.point_on_surface(shape)
    return Floor(left, top, columns, free, (middle.x, middle.y))


def _cells(length: float) -> int:
    return ceil(length / CELL)
