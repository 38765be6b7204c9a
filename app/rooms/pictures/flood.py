"""Sharing a floor among pins: each spreads through its own room first, and then through the doors."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import groupby
from math import sqrt
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageOps
from shapely import Geometry, box, union_all

from app.rooms.pictures.walls import GridSquare
from engine.core.state.zones import LinkKind

# In cells. Nearer than this to a wall is a narrow place, which is where borders are drawn.
NEAR = 12
# Zones reach this far into a wall, so that those on its two sides meet.
INTO_WALLS = 2
DOORS = (GridSquare.OPEN_DOOR, GridSquare.CLOSED_DOOR)


class FloodClaim(NamedTuple):
    """The way from a pin to a cell. The least claim wins it. `distance` is from its narrowest place."""

    doors: int
    narrowest: int
    distance: float
    is_shut_off: bool
    pin: int


class Flood:
    """Cells are numbered row by row, with a frame of wall around them."""

    def __init__(self, grid: Image.Image, pins: Sequence[tuple[float, float]]) -> None:
        framed = ImageOps.expand(grid, 1, fill=GridSquare.WALL)
        self._size, self._row, self._cells = grid.size, framed.width, bytearray(framed.tobytes())
        self._nearness = _nearness(ImageOps.expand(grid, 1)).tobytes()
        starts = [self._floor_at(*pin) for pin in pins]
        self._wall_off_the_outside(starts)
        self._claims = self._spread(starts)

    def links(self) -> dict[tuple[int, int], LinkKind]:
        """Between the pins whose floors meet. One is closed if every way has a closed door."""
        links: dict[tuple[int, int], LinkKind] = {}
        for cell, one in self._claims.items():
            for other in map(self._claims.get, self._beside(cell)):
                if other and one.pin < other.pin and links.get((one.pin, other.pin)) != "normal":
                    links[one.pin, other.pin] = "closed" if one.is_shut_off or other.is_shut_off else "normal"
        return links

    def areas(self, count: int) -> list[Geometry]:
        """Each pin's, in cells."""
        owners = {cell: claim.pin for cell, claim in self._claims.items()}
        around = [
            *self._beside(0),
            *(across + down for across in (-1, 1) for down in (-self._row, self._row)),
        ]
        for _step in range(INTO_WALLS):
            rim = [
                cell
                for cell, near in enumerate(self._nearness)
                if near > NEAR - INTO_WALLS and cell not in owners
            ]
            owners |= {
                cell: owners[cell + step] for step in around[::-1] for cell in rim if cell + step in owners
            }
        runs: list[list[Geometry]] = [[] for _pin in range(count)]
        for y in range(self._size[1]):
            for pin, run in groupby(range(self._size[0]), key=lambda x: owners.get(self._cell(x, y))):
                if pin is not None:
                    across = list(run)
                    runs[pin].append(box(across[0], y, across[-1] + 1, y + 1))
        return [union_all(each) for each in runs]

    def _cell(self, x: int, y: int) -> int:
        return (y + 1) * self._row + x + 1

    def _beside(self, cell: int) -> tuple[int, ...]:
        return cell - 1, cell + 1, cell - self._row, cell + self._row

    def _floor_at(self, x: float, y: float) -> int:
        """A pin that is on a wall or a door steps off it."""
        cell = self._cell(min(int(x), self._size[0] - 1), min(int(y), self._size[1] - 1))
        found = next(
            (each for each in (cell, *self._beside(cell)) if self._cells[each] == GridSquare.FLOOR), cell
        )
        self._cells[found] = GridSquare.FLOOR
        return found

    def _wall_off_the_outside(self, starts: Sequence[int]) -> None:
        """Floor that reaches the picture's edge and has no pin is no room's, even if a door leads to it."""
        width, height = self._size
        edge = {self._cell(x, y) for x in range(width) for y in (0, height - 1)}
        edge |= {self._cell(x, y) for x in (0, width - 1) for y in range(height)}
        for cell in self._floor_from(edge) - self._floor_from(set(starts)):
            self._cells[cell] = GridSquare.WALL

    def _floor_from(self, cells: set[int]) -> set[int]:
        reached: set[int] = set()
        while cells := {cell for cell in cells - reached if self._cells[cell] == GridSquare.FLOOR}:
            reached |= cells
            cells = {each for cell in cells for each in self._beside(cell)}
        return reached

    def _spread(self, starts: Sequence[int]) -> dict[int, FloodClaim]:
        claims: dict[int, FloodClaim] = {}
        waiting = [(FloodClaim(0, 0, 0, False, pin), cell) for pin, cell in enumerate(starts)]
        while waiting:
            claim, cell = heappop(waiting)
            if cell in claims:
                continue
            claims[cell] = claim
            for there, length in self._steps(cell):
                if there not in claims:
                    heappush(waiting, (self._extended(claim, cell, there, length), there))
        return claims

    def _extended(self, claim: FloodClaim, cell: int, there: int, length: float) -> FloodClaim:
        """A step away from the walls is never a narrow one, so a pin in a corner still gets its room."""
        nearness = self._nearness[there]
        is_narrowest = nearness >= self._nearness[cell] and nearness > claim.narrowest
        return FloodClaim(
            claim.doors + (self._cells[there] in DOORS and self._cells[cell] not in DOORS),
            nearness if is_narrowest else claim.narrowest,
            length if is_narrowest else claim.distance + length,
            claim.is_shut_off or self._cells[there] == GridSquare.CLOSED_DOOR,
            claim.pin,
        )

    def _steps(self, cell: int) -> Iterator[tuple[int, float]]:
        """A slanting wall is a chain of corners, so a slanting step needs floor on both hands."""
        cells = self._cells
        yield from ((each, 1) for each in self._beside(cell) if cells[each] != GridSquare.WALL)
        for across in (cell - 1, cell + 1):
            for down in (-self._row, self._row):
                if not (cells[across] or cells[cell + down] or cells[across + down]):
                    yield across + down, sqrt(2)


def _nearness(grid: Image.Image) -> Image.Image:
    """NEAR on a wall or a door, and one less for each cell away from it."""
    nearness = grid.point(lambda cell: NEAR if cell else 0)
    for _step in range(NEAR):
        spread = nearness.filter(ImageFilter.MaxFilter(3)).point(lambda value: max(0, value - 1))
        nearness = ImageChops.lighter(nearness, spread)
    return nearness
