"""A tray for whoever is in no zone. It borrows floor, so that it covers no name, link or border."""

from functools import lru_cache
from typing import NamedTuple

import shapely

from app.web.map.ground.plan import Plan, Region
from app.web.map.ground.shapes import roomiest_spot
from app.web.map.tokens.floor import Bounds, floor_of

# The largest is taken that leaves the zone most of its floor. Each is wide enough for the heading.
TRAYS = ((660, 184), (480, 184), (360, 160), (280, 140))
HEADING = 42


class Sidelines(NamedTuple):
    tray: Bounds
    has_heading: bool


@lru_cache(maxsize=64)
def sidelined(plan: Plan) -> tuple[Sidelines, dict[str, Region]]:
    """The tray, and the regions with its own among them as ""."""
    host = max(plan.regions.values(), key=lambda region: shapely.area(region.floor))
    sidelines = _low_on(host.floor, plan.height)
    x, y, width, height = sidelines.tray
    outline = shapely.box(x, y, x + width, y + height)
    return sidelines, plan.regions | {
        host.zone: Region(host.zone, host.outline, shapely.difference(host.floor, outline)),
        "": Region("", outline, shapely.box(x, y + HEADING * sidelines.has_heading, x + width, y + height)),
    }


def _low_on(shape: shapely.Geometry, foot: float) -> Sidelines:
    floor = floor_of(shape)
    floor = floor._replace(middle=(floor.middle[0], foot))
    for width, height in TRAYS:
        if width * height < floor.area / 2 and (
            corners := floor.one_by_one([(width, height)], is_packed=False)
        ):
            return Sidelines(Bounds(*corners[0], width, height), has_heading=True)
    (x, y), radius = roomiest_spot(shape)
    reach = 0.7 * radius
    return Sidelines(Bounds(x - reach, y, 2 * reach, reach), has_heading=False)
