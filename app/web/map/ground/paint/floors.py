"""What lies within a zone's outline."""

from collections.abc import Iterator
from itertools import cycle
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Geometry, Polygon

from app.web.map.ground.layout import Ground, ZoneArea
from app.web.map.ground.paint import waterside
from app.web.map.ground.paint.dress import DRESS, VARIED, Dress, Prop, put
from app.web.map.ground.shapes import NOTHING, Box, MapSpot, box_round, largest, middle, path, walked
from app.web.map.ground.space import Space, near

# A zone needs this much ground for a landmark, and for a second ring of clutter.
ROOMY, VAST = 215_000, 420_000
PUFFS_A_SMOKE = 4
PUFFS_OF_MURK = 14

# Its start, its bend and its end.
Trail = tuple[MapSpot, MapSpot, MapSpot]


class Puff(NamedTuple):
    x: int
    y: int
    radius: int
    turn: int


class PaintedFloor(NamedTuple):
    """`feature` is the path of what its terrain has of its own: a jetty, the sea, or a painted line."""

    area: ZoneArea
    outline: str
    bounds: Box
    centre: MapSpot
    puffs: list[Puff]
    feature: str = ""
    trails: tuple[Trail, ...] = ()
    props: tuple[Prop, ...] = ()


def floor_of(ground: Ground, area: ZoneArea, chance: Random) -> PaintedFloor:
    region = ground.plan.regions[area.zone.id]
    outline, (x, y) = region.outline, middle(region.outline)
    bounds = Box(*map(round, box_round(outline)))
    puffs = _puffs(PUFFS_A_SMOKE * area.zone.smoke if area.terrain else PUFFS_OF_MURK, bounds)
    bare = PaintedFloor(area, path(outline), bounds, (round(x), round(y)), puffs)
    if area.terrain is None or area.zone.picture or ground.zone_map.picture:
        return bare

    dress = DRESS[area.terrain]
    gates = [gate for gate in ground.gates if area.zone.id in gate.link.between]
    feature, props, free = NOTHING, [], region.floor
    if area.terrain == "deck":
        feature = waterside.jetty(outline, gates)
        props = waterside.moorings(outline, feature, area.plate.box, chance) if feature.area else []
    elif area.terrain == "shore":
        feature = waterside.sea(outline, ground.frame)
        free = shapely.difference(free, feature)
    elif area.terrain == "metal":
        feature = outline.buffer(-42, join_style="mitre")
    if dress.landmark and outline.area > ROOMY:
        thing, width, height = dress.landmark
        from_centre = near((x, y + 40))
        if found := Space(free).find(width, height, lambda x, y: -from_centre(x, y)):
            scale = 1.5 if thing.name in VARIED else 1
            props += put(thing, found.box.centre, chance, scale, chance.uniform(-8, 8))
            free = shapely.difference(free, found.box.polygon)
    if dress.clutter:
        props += _clutter(dress, outline, (x, y), free, chance)
    ways = [gate.at for gate in gates if dress.has_trails and gate.link.kind != "closed"]
    trails = _trails(ways, bare.centre, chance)
    return bare._replace(feature=path(feature), trails=trails, props=tuple(props))


def _trails(gates: list[MapSpot], centre: MapSpot, chance: Random) -> tuple[Trail, ...]:
    """Two gates are joined by one curve. Otherwise a trail leads from each to the centre."""
    if len(gates) == 2:
        return ((gates[0], centre, gates[1]),)
    halfway = [((x + centre[0]) // 2, (y + centre[1]) // 2) for x, y in gates]
    bends = [(x + chance.randint(-50, 50), y + chance.randint(-50, 50)) for x, y in halfway]
    return tuple((gate, bend, centre) for gate, bend in zip(gates, bends, strict=True))


def _clutter(
    dress: Dress, outline: Polygon, centre: MapSpot, free: Geometry, chance: Random
) -> Iterator[Prop]:
    """It hugs the edges in twos and threes, and leaves the middle to tokens."""
    stray, size = (30, 1.3) if dress.is_overgrown else (4, 1)
    sparseness = max(1, 300_000 / outline.area) * (0.2 if dress.is_overgrown else 1)
    things, huddle = cycle(dress.clutter), 1 if len(dress.clutter) == 1 else 3
    for inset in (50, 125) if outline.area > VAST and dress.fence else (50,):
        ring = largest(outline.simplify(6).buffer(-inset, join_style="mitre")).exterior
        distances = _huddles(ring.length, huddle, sparseness * inset / 50, chance)
        if not distances:
            continue
        spots = np.array(walked(ring, distances)).T
        # A spot will do if all four corners of a thing that stands there are free.
        fits = shapely.contains_xy(free, spots[:, :1] + (-15, 15, 15, -15), spots[:, 1:] + (-15, -15, 15, 15))
        is_aside = (abs(spots - centre) > (210, 110)).any(axis=1)
        for x, y in spots[fits.all(axis=1) & is_aside].tolist():
            at = x + chance.uniform(-stray, stray), y + chance.uniform(-stray, stray)
            yield from put(next(things), at, chance, size * chance.uniform(0.75, 1))


def _huddles(length: float, most: int, sparseness: float, chance: Random) -> list[float]:
    distances, far = [], chance.uniform(0, 80)
    while far < length:
        count = chance.randint(1, most)
        distances += [far + 42 * each for each in range(count)]
        far += 42 * count + chance.uniform(60, 170) * sparseness * 3 / most
    return [far for far in distances if far < length - 30]


def _puffs(count: int, bounds: Box) -> list[Puff]:
    """Spread by the golden ratio, which leaves no clump and no hole."""
    size = (bounds.width * bounds.height) ** 0.5
    return [
        Puff(
            round(bounds.x + bounds.width * (0.1 + 0.8 * (puff * 0.618 % 1))),
            round(bounds.y + bounds.height * (0.15 + 0.7 * (puff + 0.5) / count)),
            round(size * (0.24 + 0.03 * (puff % 4))),
            puff * 137 % 360,
        )
        for puff in range(count)
    ]
