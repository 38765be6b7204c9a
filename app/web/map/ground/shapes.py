"""Small things that shapely does not say in one word."""

from collections.abc import Iterable
from math import atan2, cos, degrees, radians, sin, tau
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from shapely import Geometry, LineString, Polygon
from shapely.geometry.base import BaseMultipartGeometry

MapSpot = tuple[float, float]
# Two zones by their numbers, the lower first.
Pair = tuple[int, int]
Lengths = NDArray[np.float64]

NOTHING = Polygon()


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> MapSpot:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def polygon(self) -> Polygon:
        return shapely.box(self.x, self.y, self.x + self.width, self.y + self.height)

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


def box_round(shape: Geometry) -> Box:
    left, top, right, bottom = shapely.bounds(shape).tolist()
    return Box(left, top, right - left, bottom - top)


def disc(centre: MapSpot, radius: float, sides: int = 12) -> Polygon:
    turns = np.arange(sides) * (-tau / sides)
    polygon: Polygon = shapely.polygons(np.array([np.cos(turns), np.sin(turns)]).T * radius + centre)
    return polygon


def parts_of(shape: Geometry) -> list[Geometry]:
    if not isinstance(shape, BaseMultipartGeometry):
        return [shape]
    return [part for each in shapely.get_parts(shape) for part in parts_of(each)]


def largest(shape: Geometry) -> Polygon:
    """Its largest polygon, which is an empty one if it has none."""
    polygons = [part for part in parts_of(shape) if isinstance(part, Polygon)]
    return max(polygons, key=lambda polygon: polygon.area, default=NOTHING)


def rings_of(shape: Geometry) -> list[Geometry]:
    """The rim of each of its polygons, and of each hole in them."""
    polygons = [part for part in parts_of(shape) if isinstance(part, Polygon) and not part.is_empty]
    return [ring for polygon in polygons for ring in parts_of(polygon.boundary)]


def roomiest_spot(shape: Geometry, tolerance: float | None = None) -> tuple[MapSpot, float]:
    """The centre and the radius of the largest circle on its largest part."""
    radius = shapely.maximum_inscribed_circle(largest(shape), tolerance)
    x, y = radius.coords[0]
    return (x, y), radius.length


def lines_of(shape: Geometry) -> list[LineString]:
    """Its lines, joined wherever they meet."""
    lines = [part for part in parts_of(shape) if isinstance(part, LineString) and part.length]
    return list(shapely.get_parts(shapely.line_merge(shapely.multilinestrings(lines)))) if lines else []


def corners(shape: Geometry) -> list[MapSpot]:
    return [(x, y) for x, y in shapely.get_coordinates(shape).tolist()]


def middle(polygon: Polygon) -> MapSpot:
    centre = polygon.centroid
    return corners(centre if polygon.contains(centre) else polygon.representative_point())[0]


def walked(line: LineString, distances: ArrayLike) -> tuple[Lengths, Lengths]:
    """The x and the y of the spots so far along a line."""
    xs, ys = shapely.get_coordinates(line).T
    marks = np.zeros(len(xs))
    marks[1:] = np.hypot(xs[1:] - xs[:-1], ys[1:] - ys[:-1]).cumsum()
    far = np.asarray(distances, float)
    return np.interp(far, marks, xs), np.interp(far, marks, ys)


def along(line: LineString, distances: Iterable[float]) -> list[tuple[MapSpot, float]]:
    """Those spots, each with the line's heading there in degrees."""
    xs, ys = walked(line, np.array([*distances])[:, None] + (-8, 0, 8))
    spots = zip(xs.tolist(), ys.tolist(), strict=True)
    return [((x, y), heading((a, b), (c, d))) for (a, x, c), (b, y, d) in spots]


def heading(start: MapSpot, end: MapSpot) -> float:
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def beside(spot: MapSpot, turn: float, ahead: float, aside: float = 0) -> MapSpot:
    """Where one comes from a spot, facing so many degrees."""
    east, south = cos(radians(turn)), sin(radians(turn))
    return spot[0] + east * ahead - south * aside, spot[1] + south * ahead + east * aside


def path(shape: Geometry) -> str:
    """As an SVG path's data."""
    if isinstance(shape, Polygon):
        return "".join(f"{_polyline(corners(ring)[:-1])}z" for ring in rings_of(shape))
    if isinstance(shape, LineString):
        return _polyline(corners(shape))
    return "".join(map(path, shapely.get_parts(shape)))


def _polyline(spots: list[MapSpot]) -> str:
    return "M" + " ".join(f"{x:.0f},{y:.0f}" for x, y in spots) if spots else ""
