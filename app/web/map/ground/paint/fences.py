"""What stands between zones: a building's walls, or whatever grows or lies there, and each gate's posts."""

from collections.abc import Iterator
from math import dist
from random import Random
from typing import NamedTuple

import shapely
from shapely import Geometry, LineString

from app.web.map.ground.crossings import GATE
from app.web.map.ground.layout import Ground, ZoneArea
from app.web.map.ground.paint.dress import BOULDERS, DRESS, MASONRY, Prop, Thing, put
from app.web.map.ground.shapes import NOTHING, MapSpot, along, beside, corners, disc, largest, lines_of, path
from engine.core.state.zones import Terrain

# A wall along the map's edge stands this far in, so that all of it shows.
SET_BACK = 15
WET = ("water", "deck", "shore")
# The boulders of a difficult way: how far ahead, how far aside, and how large.
HEAP = (
    (-62, 8, 0.3), (60, -14, 0.32), (-50, -28, 0.4), (52, 26, 0.42), (-34, 34, 0.55), (32, -36, 0.6),
    (-38, 0, 0.7), (36, 2, 0.66), (-8, -44, 0.85), (8, 44, 0.9), (0, 0, 1),
)  # fmt: skip


class Wall(NamedTuple):
    terrain: Terrain | None
    colour: str
    course: str
    piers: list[Prop]


def openings(ground: Ground, radius: float) -> Geometry:
    """They never overlap, as each is within its gate's footprint."""
    return (
        shapely.multipolygons([disc(gate.at, radius) for gate in ground.gates]) if ground.gates else NOTHING
    )


def walls(ground: Ground, chance: Random) -> Iterator[Wall]:
    gaps = openings(ground, GATE)
    for area in ground.areas:
        if area.is_walled:
            room = largest(ground.plan.regions[area.zone.id].outline & ground.frame.grown(-SET_BACK).polygon)
            room, colour = largest(room.simplify(2)), MASONRY[area.terrain]
            spots = [at for at in corners(room)[1:] if not _is_by_a_gate(ground, at, GATE + 26)]
            piers = [prop for at in spots for prop in put(Thing("pier", colour), at, chance)]
            yield Wall(area.terrain, colour, "".join(map(path, lines_of(room.exterior - gaps))), piers)


def open_borders(ground: Ground) -> list[tuple[list[ZoneArea], LineString]]:
    sides = [([ground.areas[zone] for zone in pair], line) for pair, line in ground.borders]
    return [(areas, line) for areas, line in sides if not any(area.is_walled for area in areas)]


def hedges(ground: Ground, chance: Random) -> Iterator[Prop]:
    """Each side of a border brings its own, in turn."""
    for areas, line in open_borders(ground):
        fences = [DRESS[area.terrain].fence for area in areas if area.terrain and DRESS[area.terrain].fence]
        fences = fences or [DRESS["cave"].fence]
        for count, (at, turn) in enumerate(along(line, range(0, int(line.length) + 10, 21))):
            if not _is_by_a_gate(ground, at, GATE + 20):
                thing = chance.choice(fences[count % len(fences)])
                size = chance.uniform(0.8, 1.25) * (0.68 if thing.name in ("tree", "pine") else 0.9)
                spot = beside(at, turn, 0, (count % 2 * 2 - 1) * chance.uniform(4, 11))
                yield from put(thing, spot, chance, size, turn + chance.uniform(-16, 16))


def fringes(ground: Ground, chance: Random) -> Iterator[Prop]:
    """Along the map's own edge, except where water runs off it."""
    rim = ground.frame.polygon.exterior.buffer(1)
    for area in ground.areas:
        if area.terrain and area.terrain not in WET and (fence := DRESS[area.terrain].fence):
            for line in lines_of(ground.plan.regions[area.zone.id].outline.exterior & rim):
                for at, turn in along(line, range(0, int(line.length), 54)):
                    spot = beside(at, turn, chance.uniform(-9, 9), chance.uniform(-9, 9))
                    size, tilt = chance.uniform(0.7, 1.05), chance.uniform(-14, 14)
                    yield from put(chance.choice(fence), spot, chance, size, turn + tilt)


def gateways(ground: Ground, chance: Random) -> Iterator[Prop]:
    for link, at, turn, _ in ground.gates:
        walled = [area.terrain for area in ground.ends_of(link) if area.is_walled]
        if link.kind == "difficult":
            for ahead, aside, size in HEAP:
                yield from put(chance.choice(BOULDERS), beside(at, turn, ahead, aside), chance, size)
            yield from put(Thing("log"), at, chance, 1.25, turn + 52)
        if walled or link.kind != "difficult":
            post = Thing("pier", MASONRY[walled[0] if walled else None])
            for aside in (-GATE - 2, GATE + 2):
                yield from put(post, beside(at, turn, 0, aside), chance, 1.05)


def _is_by_a_gate(ground: Ground, at: MapSpot, reach: float) -> bool:
    return any(dist(at, gate.at) < reach for gate in ground.gates)
