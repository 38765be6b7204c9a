"""A map while links and names are being set out on it: its outlines, and what is already taken."""

from collections.abc import Iterator

import shapely
from shapely import Geometry, LineString, Polygon

from app.web.map.ground.places import Pair
from app.web.map.ground.shapes import Box, middle
from app.web.map.ground.space import Space

# What is set out keeps this far from anything else.
GAP = 8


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

    def is_clear(self, footprint: Polygon) -> bool:
        return self.whole.polygon.contains(footprint) and not any(map(footprint.intersects, self._taken))

    def take(self, footprint: Polygon) -> None:
        kept_clear = footprint.buffer(GAP, join_style="mitre")
        self._taken.append(kept_clear)
        for zone in shapely.intersects(self._free, kept_clear).nonzero()[0].tolist():
            self._free[zone] = shapely.difference(self._free[zone], kept_clear)

    def spaces_for(self, zone: int) -> Iterator[Space]:
        """Where to look for room, in turn: on its floor, on its walls too, beside it, and anywhere."""
        yield Space(self._free[zone])
        taken = shapely.union_all(self._taken)
        for reach in (1, 70, self.whole.width + self.whole.height):
            yield Space(
                (self.outlines[zone].buffer(reach, quad_segs=2) & self.whole.grown(-4).polygon) - taken
            )

    def open_floor(self, zone: int) -> Geometry:
        """With no walls to keep clear of, it reaches to the names and the links, and nearly to the border."""
        return shapely.intersection(shapely.buffer(self.floor(zone), GAP, quad_segs=2), self.outlines[zone])

    def floor(self, zone: int) -> Geometry:
        """What is left for tokens. It is never nothing."""
        if shapely.area(self._free[zone]):
            return self._free[zone]
        return Box(*middle(self.outlines[zone]), 0, 0).grown(20).polygon & self.outlines[zone]
