"""What the layers above the ground know of it. All lengths are the SVG's own units."""

from dataclasses import dataclass
from typing import Literal

from shapely import Geometry, Polygon

# The TV and the GM's page share the wide one.
Shape = Literal["wide", "tall"]
SIZES: dict[Shape, tuple[int, int]] = {"wide": (1920, 860), "tall": (1020, 1088)}


@dataclass(frozen=True, eq=False)
class Region:
    """`floor` is where tokens may stand: clear of the walls, the zone's name and its links."""

    zone: str
    outline: Polygon
    floor: Geometry


@dataclass(frozen=True, eq=False)
class Plan:
    """There is one object for a map and a shape while it is cached, so it compares and hashes at no cost.

    With no zones, its one region has the id "" and is the whole table.
    """

    width: int
    height: int
    regions: dict[str, Region]
