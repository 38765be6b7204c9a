"""The terrains that are part water: a jetty with a walk to each gate, and the sea off a shore."""

from itertools import pairwise
from math import cos, dist, radians, sin, sqrt
from random import Random

import numpy as np
import shapely
from shapely import LineString, Polygon

from app.web.map.ground.crossings import Gate
from app.web.map.ground.paint.dress import BARREL, Prop, Thing, put
from app.web.map.ground.shapes import (
    NOTHING,
    Box,
    beside,
    box_round,
    corners,
    heading,
    largest,
    lines_of,
    middle,
)
from app.web.map.ground.space import Space, near

POSTS_APART = 120


def jetty(outline: Polygon, gates: list[Gate]) -> Polygon:
    (x, y), (_, _, width, height) = middle(outline), box_round(outline)
    stage = Box(x - 0.35 * width, y - 0.25 * height + 20, 0.7 * width, 0.52 * height)
    arm = Box(stage.x, stage.y - 70, 64, 100)
    walks = [
        LineString([at, (x, at[1]) if abs(cos(radians(turn))) > 0.7 else (at[0], y), (x, y)])
        for _, at, turn, _ in gates
    ]
    boards = (stage.polygon | arm.polygon) & outline.buffer(-36, join_style="mitre")
    wide_walks = [walk.buffer(44, cap_style="square", join_style="mitre") for walk in walks]
    return largest(shapely.union_all([boards, *wide_walks]).simplify(2))


def moorings(outline: Polygon, boards: Polygon, plate: Box, chance: Random) -> list[Prop]:
    props = []
    for start, end in pairwise(corners(boards.exterior)):
        count = max(1, round(dist(start, end) / POSTS_APART))
        for post in range(count):
            props += put(
                Thing("post"), beside(start, heading(start, end), dist(start, end) * post / count), chance
            )
    water = outline.buffer(-14, quad_segs=1) - boards.buffer(6, quad_segs=1) - plate.polygon
    for width, height, turn in ((150, 62, -5), (62, 150, -84)):
        if found := Space(water).find(width, height, near(middle(outline))):
            props += put(Thing("boat"), found.box.centre, chance, 0.92, turn)
            water -= found.box.polygon
    if spots := corners(largest(boards.buffer(-30, join_style="mitre"))):
        x, y = min(spots, key=sum)
        props += put(Thing("rope"), (x, y), chance, 0.9) + put(BARREL, (x, y + 48), chance, 0.9)
    return props


def sea(outline: Polygon, whole: Box) -> Polygon:
    """Along the zone's longest stretch of the map's edge. A zone in the middle has none."""
    edges = lines_of(outline.exterior & whole.polygon.exterior.buffer(1))
    stretches = [LineString(ends) for edge in edges for ends in pairwise(corners(edge))]
    if not stretches:
        return NOTHING
    coast = max(stretches, key=lambda stretch: round(stretch.length))
    depth = min(100, 0.22 * outline.area / coast.length)
    (start, end), length = corners(coast), coast.length
    turn, waterline = heading(start, end), []
    for far in np.linspace(-depth, length + depth, int(length + 2 * depth) // 14 + 3).tolist():
        # Past each end of the coast it curves back to the edge of the map.
        rounding = sqrt(max(0, 1 - (max(0, -far, far - length) / depth) ** 2))
        waterline.append((far, depth * rounding * (1.04 + 0.17 * sin(far / 70) + 0.04 * sin(far / 27))))
    # The same again off the map, so it does not matter which side the land is on.
    both_sides = [*waterline, *((far, -out) for far, out in reversed(waterline))]
    return shapely.polygons([beside(start, turn, far, out) for far, out in both_sides])
