"""From a zone map to its ground: outlines first, then links, then names. What is left is floor."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from shapely import LineString

from app.web.map.ground import crossings
from app.web.map.ground.crossings import Bridge, Gate, Stairs
from app.web.map.ground.plan import SIZES, Plan, Region, Shape
from app.web.map.ground.plates import Lettering, Plate, plate
from app.web.map.ground.regions import traced
from app.web.map.ground.regions.borders import outlines_of
from app.web.map.ground.regions.cells import share_out
from app.web.map.ground.regions.places import places_of, seats_for
from app.web.map.ground.shapes import Box, MapSpot, Pair
from app.web.map.ground.signs import signs_of
from app.web.map.ground.site import Site
from app.web.map.ground.terrain import BUILT, terrain_of
from engine.core.state.zones import Link, Terrain, Zone, ZoneMap

# For 200 rooms, each with the GM's map, and the players' in both shapes.
MOST_REMEMBERED = 768
LETTERING: dict[Shape, Lettering] = {"wide": Lettering(34, 25), "tall": Lettering(40, 28)}
# How far a border and a gate reach into a zone. On a picture they are only marks.
WALL, TRACED_WALL = 26, 10
GATE_REACH, TRACED_GATE_REACH = 72, 46


class ZoneArea(NamedTuple):
    """A zone on the ground. Pinned at `place` it would stay as it is. With no terrain it is a dark place."""

    zone: Zone
    place: MapSpot
    terrain: Terrain | None
    is_walled: bool
    plate: Plate


@dataclass(frozen=True, eq=False)
class Ground:
    """Like its plan, it compares and hashes at no cost. `frame` is where the map's picture lies."""

    zone_map: ZoneMap
    plan: Plan
    frame: Box
    lettering: Lettering
    areas: tuple[ZoneArea, ...] = ()
    borders: tuple[tuple[Pair, LineString], ...] = ()
    gates: tuple[Gate, ...] = ()
    bridges: tuple[Bridge, ...] = ()
    stairs: tuple[Stairs, ...] = ()

    def ends_of(self, link: Link) -> list[ZoneArea]:
        return [area for end in link.between for area in self.areas if area.zone.id == end]


@lru_cache(maxsize=MOST_REMEMBERED)
def ground_of(zone_map: ZoneMap, shape: Shape) -> Ground:
    """It shows all that the map holds, so give it the map as the seat may know it."""
    zones, picture, lettering = zone_map.zones, zone_map.picture, LETTERING[shape]
    whole = frame = Box(0, 0, *SIZES[shape])
    if picture:
        whole, frame = traced.fitted(picture, whole, len(zones), len(zone_map.links))
    width, height = round(whole.width), round(whole.height)
    if not zones:
        table = Region("", whole.polygon, whole.grown(-2 * WALL).polygon)
        return Ground(zone_map, Plan(width, height, {"": table}), frame, lettering)

    links = _by_pair(zone_map)
    places, seats = places_of(zones, seats_for(zone_map, [*links], "tall" if height > width else "wide"))
    cells = share_out(places, seats, [*links], width, height)
    # Walls would tell what an unexplored zone is.
    walled = [not picture and not zone.unexplored and terrain_of(zone) in BUILT for zone in zones]
    if picture:
        outlines = traced.outlines_on(frame, zones, cells)
        site = Site(whole, outlines, traced.borders_between(outlines), TRACED_WALL)
        site.keep_footholds()
    else:
        site = Site(whole, *outlines_of(cells, walled), WALL)

    gates, bridges, stairs = _crossings(site, zone_map, walled, lettering.least)
    areas = tuple(
        ZoneArea(
            zone,
            places[index],
            None if zone.is_nameless else terrain_of(zone),
            walled[index],
            plate(site, index, zone, lettering),
        )
        for index, zone in enumerate(zones)
    )
    floor = site.open_floor if picture else site.floor
    regions = {zone.id: Region(zone.id, site.outlines[i], floor(i)) for i, zone in enumerate(zones)}
    plan = Plan(width, height, regions)
    return Ground(zone_map, plan, frame, lettering, areas, (*site.borders.items(),), gates, bridges, stairs)


def _crossings(
    site: Site, zone_map: ZoneMap, walled: list[bool], font: int
) -> tuple[tuple[Gate, ...], tuple[Bridge, ...], tuple[Stairs, ...]]:
    """Each link is a gate if it can be, or else a bridge, or else stairs."""
    links, reach = _by_pair(zone_map), TRACED_GATE_REACH if zone_map.picture else GATE_REACH
    # The shortest borders choose first, as they have the least choice.
    by_border = sorted(links, key=lambda pair: round(site.borders.get(pair, LineString()).length))
    gates = {
        pair: gate
        for pair in by_border
        if (gate := crossings.gate(site, links[pair], pair, reach, any(walled[zone] for zone in pair)))
    }
    far = {pair: link for pair, link in links.items() if pair not in gates}
    bridges = {pair: bridge for pair, link in far.items() if (bridge := crossings.bridge(site, link, pair))}
    if not zone_map.picture:
        site.spare_clearings()
    signs = signs_of(zone_map, links)
    stairs = (
        crossings.stairs(site, far[pair], pair, signs[pair], font) for pair in far if pair not in bridges
    )
    return tuple(gates.values()), tuple(bridges.values()), tuple(stairs)


def _by_pair(zone_map: ZoneMap) -> dict[Pair, Link]:
    index = {zone.id: index for index, zone in enumerate(zone_map.zones)}
    ends = {link: [index[zone] for zone in link.between] for link in zone_map.links}
    return {(min(pair), max(pair)): link for link, pair in ends.items()}
