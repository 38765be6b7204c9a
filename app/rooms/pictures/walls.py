"""A map's walls and doors, as a coarse grid. It travels with the whole picture, as its comment."""

import zlib
from collections.abc import Iterable, Sequence
from enum import IntEnum
from io import BytesIO
from math import sqrt

from PIL import Image, ImageDraw

WallLine = Sequence[tuple[float, float]]  # in fractions of the picture

CELLS = 30_000


class GridSquare(IntEnum):
    FLOOR = 0
    OPEN_DOOR = 1
    CLOSED_DOOR = 2
    WALL = 3


def as_comment(size: tuple[int, int], lines: Iterable[tuple[GridSquare, WallLine]]) -> bytes:
    """A later line is drawn over an earlier one."""
    grid = Image.new("L", _grid_size(size))
    pen = ImageDraw.Draw(grid)
    for cell, line in lines:
        pen.line([(int(x * grid.width), int(y * grid.height)) for x, y in line], fill=cell)
    return zlib.compress(grid.tobytes()) if grid.getbbox() else b""


def grid_of(stored: bytes) -> Image.Image:
    """All floor, for a picture that came with no walls."""
    picture = Image.open(BytesIO(stored))
    size = _grid_size(picture.size)
    try:
        cells = zlib.decompressobj().decompress(picture.info["comment"], size[0] * size[1])
        return Image.frombytes("L", size, cells)
    except (KeyError, ValueError, zlib.error):
        return Image.new("L", size)


def _grid_size(size: tuple[int, int]) -> tuple[int, int]:
    width, height = (max(1, int(each * sqrt(CELLS / (size[0] * size[1])))) for each in size)
    return width, height
