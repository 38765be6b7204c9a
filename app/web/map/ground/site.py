"""A map while links and names are being set out on it: its outlines, and what is already taken."""

from collections.abc import Iterator

import shapely
from shapely import Geometry, LineString, Polygon
from shapely.geometry.base import BaseGeometry

from app.web.map.ground.shapes import NOTHING, Box, MapSpot, Pair, disc, middle, roomiest_spot
from app.web.map.ground.space import STEP, Space

# What is set out keeps this far from anything else.
GAP = 8
# The radius of a foothold, in a zone that is wide enough.
FOOTHOLD = 40
# On a floor of less area, signs could leave no room for tokens.
SMALL_FLOOR = 130_000
# The radius of a clearing that holds a few tokens, and of one that holds a single one with its name.
AMPLE_CLEARING, LEAST_CLEARING = 95, 58


class Site:
    def __init__(
        self, whole: Box, outlines: list[Polygon], borders: dict[Pair, LineString], wall: float
    ) -> None:
        """`wall` is how far a border's wall or hedge reaches into a zone."""
        self.whole = whole
        self.outlines = outlines
        self.borders = borders
        self._free = shapely.buffer(outlines, -wall, quad_segs=2)
        self._taken: list[Polygon] = []
        self._footholds: list[Polygon] = []
        self._clearings: dict[int, tuple[MapSpot, float]] = {}

    def keep_footholds(self) -> None:
        """A traced zone may be so small that links and names would leave its tokens no floor."""
        for zone, outline in enumerate(self.outlines):
            centre, radius = roomiest_spot(outline)
            foothold = disc(centre, min(0.9 * radius, FOOTHOLD))
            self._free[zone] = shapely.union(self._free[zone], foothold)
            self._footholds.append(foothold.buffer(GAP, quad_segs=2))
        self._taken += self._footholds

    def claim(self, footprint: Polygon) -> bool:
        """Take it, if it is on the map and clear of all else."""
        is_clear = (
            self.whole.polygon.contains(footprint) and not shapely.intersects(self._taken, footprint).any()
        )
        if is_clear:
            self.take(footprint)
        return is_clear

    def take(self, footprint: Polygon) -> None:
        kept_clear = footprint.buffer(GAP, join_style="mitre")
        self._taken.append(kept_clear)
        touched = shapely.intersects(self._free, kept_clear)
        self._free[touched] = shapely.difference(self._free[touched], kept_clear)

    def spare_clearings(self) -> None:
        """Mark the roomiest spot of each small floor, which signs then keep off if they can."""
        for zone, free in enumerate(self._free):
            if 0 < free.area < SMALL_FLOOR:
                centre, radius = roomiest_spot(free, STEP)
                self._clearings[zone] = centre, min(radius, AMPLE_CLEARING)

    def spaces_within(self, zone: int) -> Iterator[Space]:
        """Where to look for room, in turn: on its floor, on its walls too, and at last in its clearing."""
        if zone in self._clearings:
            centre, radius = self._clearings[zone]
            clearing = disc(centre, radius + GAP)
            yield Space(self._free[zone] - clearing)
            with_walls = self._around(zone, 1)
            yield Space(with_walls - clearing)
            yield Space(with_walls - disc(centre, LEAST_CLEARING + GAP))
        yield Space(self._free[zone] - self._footholds[zone] if self._footholds else self._free[zone])

    def spaces_around(self, zone: int) -> Iterator[Space]:
        """Failing those: anywhere in it, beside it, and anywhere on the map."""
        for reach in (1, 70, self.whole.width + self.whole.height):
            yield Space(self._around(zone, reach))
        # The map is full, so signs must cover each other. They still cover no token.
        yield Space(self.whole.polygon - shapely.union_all([NOTHING, *self._footholds]))

    def _around(self, zone: int, reach: float) -> BaseGeometry:
        around = self.outlines[zone].buffer(reach, quad_segs=2) & self.whole.grown(-STEP / 2).polygon
        near = [each for each in self._taken if each.intersects(around)]
        return around - shapely.union_all([NOTHING, *near])

    def open_floor(self, zone: int) -> Geometry:
        """With no walls to keep clear of, it reaches to the names and the links, and nearly to the border."""
        return shapely.intersection(shapely.buffer(self.floor(zone), GAP, quad_segs=2), self.outlines[zone])

    def floor(self, zone: int) -> Geometry:
        """What is left for tokens. It is never nothing."""
        free: Geometry = self._free[zone]
        if shapely.area(free):
            return free
        return Box(*middle(self.outlines[zone]), 0, 0).grown(20).polygon & self.outlines[zone]
