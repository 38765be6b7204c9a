"""Small things that shapely does not say in one word."""

from collections.abc import Iterable
from math import atan2, cos, degrees, radians, sin
from typing import NamedTuple

import shapely
from shapely import Geometry, LineString, Polygon

MapSpot = tuple[float, float]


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


def largest(shape: Geometry) -> Polygon:
    """Its largest polygon, which is an empty one if it has none."""
    polygons = [part for part in shapely.get_parts(shapely.get_parts(shape)) if isinstance(part, Polygon)]
    return max(polygons, key=lambda polygon: polygon.area, default=Polygon())


def roomiest_spot(shape: Geometry) -> tuple[MapSpot, float]:
    """The centre and the radius of the largest circle on its largest part."""
    radius = shapely.maximum_inscribed_circle(largest(shape))
    x, y = radius.coords[0]
    return (x, y), radius.length


def lines_of(shape: Geometry) -> list[LineString]:
    """Its lines, joined wherever they meet."""
    lines = [part for part in shapely.get_parts(shape) if isinstance(part, LineString) and part.length]
    return list(shapely.get_parts(shapely.line_merge(shapely.MultiLineString(lines))))


def corners(shape: Geometry) -> list[MapSpot]:
    return [(x, y) for x, y in shapely.get_coordinates(shape).tolist()]


def middle(polygon: Polygon) -> MapSpot:
    centre = polygon.centroid
    return corners(centre if polygon.contains(centre) else polygon.representative_point())[0]


def along(line: LineString, distances: Iterable[float]) -> list[tuple[MapSpot, float]]:
    """The spots so far along a line, each with the line's heading there in degrees."""
    around = [max(0, distance + step) for distance in distances for step in (-8, 0, 8)]
    spots = shapely.get_coordinates(shapely.line_interpolate_point(line, around)).reshape(-1, 3, 2).tolist()
    return [((x, y), heading((a, b), (c, d))) for (a, b), (x, y), (c, d) in spots]


def heading(start: MapSpot, end: MapSpot) -> float:
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def beside(spot: MapSpot, turn: float, ahead: float, aside: float = 0) -> MapSpot:
    """Where one comes from a spot, facing so many degrees."""
    east, south = cos(radians(turn)), sin(radians(turn))
    return spot[0] + east * ahead - south * aside, spot[1] + south * ahead + east * aside


def path(shape: Geometry) -> str:
    """As an SVG path's data."""
    if isinstance(shape, Polygon):
        return "".join(f"{_polyline(corners(ring)[:-1])}z" for ring in shapely.get_rings(shape))
    if isinstance(shape, LineString):
        return _polyline(corners(shape))
    return "".join(map(path, shapely.get_parts(shape)))


def _polyline(spots: list[MapSpot]) -> str:
    return "M" + " ".join(f"{x:.0f},{y:.0f}" for x, y in spots) if spots else ""
