"""All that the ground's template needs. It is made for one rendering and not kept, as it is large."""

from random import Random
from typing import NamedTuple

import shapely

from app.web.map.ground.crossings import GATE
from app.web.map.ground.layout import Ground
from app.web.map.ground.paint import fences
from app.web.map.ground.paint.dress import Prop
from app.web.map.ground.paint.fences import Wall
from app.web.map.ground.paint.floors import PaintedFloor, floor_of
from app.web.map.ground.shapes import path


class Painting(NamedTuple):
    """`borders` is the path of those that have no wall, less their gates."""

    floors: list[PaintedFloor]
    tiles: list[str]
    borders: str
    hedges: list[Prop]
    walls: list[Wall]
    gateways: list[Prop]


def paint(ground: Ground) -> Painting:
    # Each has its own chance, so that a change to one zone leaves the others as they were.
    floors = [floor_of(ground, area, Random(index)) for index, area in enumerate(ground.areas)]
    if ground.zone_map.picture:
        rims = shapely.union_all([region.outline.boundary for region in ground.plan.regions.values()])
        inland = shapely.intersection(rims, ground.frame.grown(-4).polygon)
        borders = shapely.difference(inland, fences.openings(ground, GATE - 8)) if floors else None
        return Painting(floors, [], path(borders) if borders else "", [], [], [])

    lines = shapely.MultiLineString([line for _, line in fences.open_borders(ground)])
    hedges = [*fences.fringes(ground, Random(1)), *fences.hedges(ground, Random(2))]
    terrains = {area.terrain for area in ground.areas if area.terrain and not area.zone.picture}
    return Painting(
        floors,
        sorted(terrains | ({"water"} if terrains & {"deck", "shore"} else set())),
        path(shapely.difference(lines, fences.openings(ground, GATE + 16))),
        sorted(hedges, key=lambda prop: prop.y),
        list(fences.walls(ground, Random(3))),
        list(fences.gateways(ground, Random(4))),
    )
