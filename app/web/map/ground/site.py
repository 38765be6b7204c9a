"""A map while links and names are being set out on it: its outlines, and what is already taken."""

from collections.abc import Iterator

import shapely
from shapely import Geometry, LineString, Point, Polygon

from app.web.map.ground.places import Pair
from app.web.map.ground.shapes import Box, middle, roomiest_spot
from app.web.map.ground.space import Space

# What is set out keeps this far from anything else.
GAP = 8
# The radius of a foothold, in a zone that is wide enough.
FOOTHOLD = 40


class Site:
    def __init__(
        self, whole: Box, outlines: list[Polygon], borders: dict[Pair, LineString], wall: float
    ) -> None:
        """`wall` is how far a border's wall or hedge reaches into a zone."""
        self.whole = whole
        self.outlines = outlines
        self.borders = borders
        self._free: list[Geometry] = [outline.buffer(-wall, quad_segs=2) for outline in outlines]
        self._taken: list[Polygon] = []
        self._footholds: list[Polygon] = []

    def keep_footholds(self) -> None:
        """A traced zone may be so small that links and names would leave its tokens no floor."""
        for zone, outline in enumerate(self.outlines):
            centre, radius = roomiest_spot(outline)
            foothold = Point(centre).buffer(min(0.9 * radius, FOOTHOLD), quad_segs=3)
            self._free[zone] = shapely.union(self._free[zone], foothold)
            self._footholds.append(foothold.buffer(GAP, quad_segs=2))
        self._taken += self._footholds

    def is_clear(self, footprint: Polygon) -> bool:
        return self.whole.polygon.contains(footprint) and not any(map(footprint.intersects, self._taken))

    def take(self, footprint: Polygon) -> None:
        kept_clear = footprint.buffer(GAP, join_style="mitre")
        self._taken.append(kept_clear)
        for zone in shapely.intersects(self._free, kept_clear).nonzero()[0].tolist():
            self._free[zone] = shapely.difference(self._free[zone], kept_clear)

    def spaces_for(self, zone: int) -> Iterator[Space]:
        """Where to look for room, in turn: on its floor, on its walls too, beside it, and anywhere."""
        footholds = shapely.union_all(self._footholds)
        yield Space(shapely.difference(self._free[zone], footholds))
        taken = shapely.union_all(self._taken)
        for reach in (1, 70, self.whole.width + self.whole.height):
            yield Space(
                (self.outlines[zone].buffer(reach, quad_segs=2) & self.whole.grown(-4).polygon) - taken
            )
        # The map is full, so signs must cover each other. They still cover no token.
        yield Space(self.whole.polygon - footholds)

    def open_floor(self, zone: int) -> Geometry:
        """With no walls to keep clear of, it reaches to the names and the links, and nearly to the border."""
        return shapely.intersection(shapely.buffer(self.floor(zone), GAP, quad_segs=2), self.outlines[zone])

    def floor(self, zone: int) -> Geometry:
        """What is left for tokens. It is never nothing."""
        if shapely.area(self._free[zone]):
            return self._free[zone]
        return Box(*middle(self.outlines[zone]), 0, 0).grown(20).polygon & self.outlines[zone]
