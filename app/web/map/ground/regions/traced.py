"""The outlines on a GM's own picture, made fit to draw whatever was traced."""

from collections.abc import Sequence
from itertools import combinations

import shapely
from shapely import LineString, Polygon

from app.web.map.ground.regions.cells import Cell
from app.web.map.ground.shapes import NOTHING, Box, MapSpot, Pair, largest, lines_of, middle
from engine.core.state.zones import MapPicture, Zone

# However thin a picture is, its map has room for names and tokens.
NARROWEST = 420
AREA_FOR_A_ZONE, AREA_FOR_A_LINK = 50_000, 25_000
# An outline of less area is taken for a slip of the hand.
SMALLEST = 50 * 50
# What is set aside for a zone that has no room of its own.
PLOT = 200
# Outlines that come this near are neighbours, as a wall may be left between them.
WALL = 22
# Outlines are cut on a grid, as edges that all but coincide can otherwise give a wildly wrong answer.
GRID = 1e-4


def fitted(picture: MapPicture, screen: Box, zones: int, links: int) -> tuple[Box, Box]:
    """The whole map, and where on it the picture lies. One too small for its signs gets margins."""
    scale = min(screen.width / picture.width, screen.height / picture.height)
    across, down = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    area = zones * AREA_FOR_A_ZONE + links * AREA_FOR_A_LINK
    width = max(across, NARROWEST, round(min(area / screen.height, screen.width)))
    height = max(down, NARROWEST, round(min(area / screen.width, screen.height)))
    return Box(0, 0, width, height), Box((width - across) // 2, (height - down) // 2, across, down)


def outlines_on(frame: Box, zones: Sequence[Zone], cells: list[Cell]) -> list[Polygon]:
    """No two overlap: the smaller keeps what both claim. A zone with none gets what is left of its cell."""
    whole_cells = [largest(Polygon([edge.start for edge in cell]).buffer(0)) for cell in cells]
    traced = {index: _traced(frame, zone) for index, zone in enumerate(zones)}
    claims = sorted(((i, t) for i, t in traced.items() if t.area > SMALLEST), key=lambda claim: claim[1].area)
    claims += [(index, whole_cells[index]) for index, outline in traced.items() if outline.area <= SMALLEST]
    plots: dict[int, Polygon] = {}
    while True:
        outlines = _granted([*plots.items(), *(claim for claim in claims if claim[0] not in plots)])
        left_out = [i for i, outline in outlines.items() if outline.area <= SMALLEST and i not in plots]
        if not left_out:
            return [outlines[index] for index in range(len(zones))]
        # Cells never overlap, so neither do these.
        plots |= {index: _plot(whole_cells[index]) for index in left_out}


def borders_between(outlines: Sequence[Polygon]) -> dict[Pair, LineString]:
    reaches = [outline.buffer(WALL, quad_segs=2) for outline in outlines]
    return {
        (one, other): max(lines, key=lambda line: line.length)
        for one, other in combinations(range(len(outlines)), 2)
        if (lines := lines_of(outlines[one].boundary & reaches[other]))
    }


def _traced(frame: Box, zone: Zone) -> Polygon:
    ring: list[MapSpot] = [(frame.x + x * frame.width, frame.y + y * frame.height) for x, y in zone.outline]
    return largest(shapely.make_valid(Polygon(ring))) if len(ring) > 2 else Polygon()


def _granted(claims: list[tuple[int, Polygon]]) -> dict[int, Polygon]:
    outlines: dict[int, Polygon] = {}
    for index, claim in claims:
        left = shapely.difference(
            claim, shapely.union_all([NOTHING, *outlines.values()], grid_size=GRID), grid_size=GRID
        )
        # Shrunk and grown again, or borders that nearly agree would leave hairlines.
        core = largest(shapely.buffer(left, -2, join_style="mitre"))
        outlines[index] = largest(
            shapely.intersection(core.buffer(2, join_style="mitre"), left, grid_size=GRID)
        )
    return outlines


def _plot(cell: Polygon) -> Polygon:
    return largest(Box(*middle(cell), 0, 0).grown(PLOT / 2).polygon & cell)
