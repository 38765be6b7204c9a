"""Points, boxes and segments."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        return [(x, y) for x in (self.x, self.right) for y in (self.y, self.bottom)]

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def crossing(self, start: Point, end: Point) -> tuple[float, float] | None:
        """How far along a segment, from 0 to 1, it enters and leaves this box. None if it misses."""
        enters, leaves = 0.0, 1.0
        for origin, goal, low, high in zip(start, end, self[:2], (self.right, self.bottom), strict=True):
            if origin != goal:
                first, last = sorted((edge - origin) / (goal - origin) for edge in (low, high))
                enters, leaves = max(enters, first), min(leaves, last)
            elif not low < origin < high:
                return None
        return (enters, leaves) if enters < leaves else None


def along(start: Point, end: Point, fraction: float) -> Point:
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction


def cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether the segments ab and cd cut each other. Touching does not count."""
    return _turn(a, b, c) * _turn(a, b, d) < 0 and _turn(c, d, a) * _turn(c, d, b) < 0


def _turn(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
