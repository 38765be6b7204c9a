"""The way a link takes from one zone's edge to another's, round any zone between them."""

from collections.abc import Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from math import dist
from typing import NamedTuple

from app.web.map.geometry import Box, Point, along


class Route(NamedTuple):
    points: tuple[Point, ...]
    badge: Point


@lru_cache(maxsize=512)
def route_all(boxes: tuple[Box, ...], links: tuple[tuple[int, int], ...], gap: float) -> tuple[Route, ...]:
    """A route for each link. `gap` is the least room between two boxes."""
    routes: list[Route] = []
    detours = 0
    for one, other in links:
        in_the_way = [box.grown(gap * 0.2) for zone, box in enumerate(boxes) if zone not in (one, other)]
        path = _doorway(boxes[one], boxes[other], gap)
        if not _is_clear(*path, in_the_way):
            # Detours keep to different lanes, so that two are not taken for one.
            lane = gap * (0.45, 0.25, 0.35)[detours % 3]
            corners = [corner for box in boxes for corner in box.grown(lane).corners]
            points = _trimmed(
                _shortest(boxes[one].centre, boxes[other].centre, corners, in_the_way), boxes[one]
            )
            points = _trimmed(points[::-1], boxes[other])[::-1]
            detours += 1
        else:
            points = _trimmed(_trimmed(path, boxes[one])[::-1], boxes[other])[::-1]
        routes.append(Route(points, _badge(points, boxes, [route.badge for route in routes], gap)))
    return tuple(routes)


def _doorway(one: Box, other: Box, least: float) -> tuple[Point, Point]:
    """Straight across where two zones face each other, and otherwise from centre to centre."""
    left, right = max(one.x, other.x), min(one.right, other.right)
    top, bottom = max(one.y, other.y), min(one.bottom, other.bottom)
    if right - left >= least:
        return ((left + right) / 2, one.centre[1]), ((left + right) / 2, other.centre[1])
    if bottom - top >= least:
        return (one.centre[0], (top + bottom) / 2), (other.centre[0], (top + bottom) / 2)
    return one.centre, other.centre


def _is_clear(start: Point, end: Point, boxes: Sequence[Box]) -> bool:
    return not any(box.crossing(start, end) for box in boxes)


def _shortest(start: Point, end: Point, corners: Sequence[Point], boxes: Sequence[Box]) -> tuple[Point, ...]:
    """A* over the corners. There is always a way, because the boxes are a gap apart."""
    queue: list[tuple[float, float, tuple[Point, ...]]] = [(0, 0, (start,))]
    reached = set()
    while True:
        _, length, path = heappop(queue)
        if path[-1] in reached or (len(path) > 1 and not _is_clear(path[-2], path[-1], boxes)):
            continue
        if path[-1] == end:
            return path
        reached.add(path[-1])
        for point in (end, *corners):
            if point not in reached:
                further = length + dist(path[-1], point) + 1
                heappush(queue, (further + dist(point, end), further, (*path, point)))


def _trimmed(path: tuple[Point, ...], box: Box) -> tuple[Point, ...]:
    """The path from where it last leaves the box."""
    for index in reversed(range(len(path) - 1)):
        if inside := box.crossing(path[index], path[index + 1]):
            return along(path[index], path[index + 1], inside[1]), *path[index + 1 :]
    return path


def _badge(points: Sequence[Point], boxes: Sequence[Box], taken: Sequence[Point], gap: float) -> Point:
    """A spot near the middle that is clear of the zones and of other links' badges, if there is one."""
    legs = sorted(pairwise(points), key=lambda leg: -dist(*leg))
    spots = [along(*leg, fraction) for leg in legs for fraction in (0.5, 0.3, 0.7, 0.15, 0.85)]

    def flaws(spot: Point) -> int:
        on_zones = sum(bool(box.grown(gap * 0.4).crossing(spot, spot)) for box in boxes)
        return on_zones + 2 * sum(dist(spot, other) < gap * 0.9 for other in taken)

    return min(spots, key=flaws)
