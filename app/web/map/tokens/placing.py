"""Placing one zone's company on its floor, as large as there is room for."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import sqrt

import shapely
from shapely import affinity

from app.web.map.ground.plan import Region
from app.web.map.ground.shapes import roomiest_spot
from app.web.map.tokens.blocks import USUAL_FONT, Measures, TokenBlock, TokenSpot, in_rows, joined, melee
from app.web.map.tokens.crowding import (
    HEAPING,
    SHRINKING,
    Crowding,
    Pile,
    by_allegiance,
    by_rank,
    heaped,
    stacking,
)
from app.web.map.tokens.floor import Floor, floor_of
from app.web.map.tokens.stance import Stance, grouped, huddles, kinds_of
from app.web.map.tokens.widening import widened

# Each zone of the GM's map and of the TV's, at 200 tables.
ZONES_REMEMBERED = 2800
# A row is no longer than this unless the crowd is vast. Shorter ones are tried next.
LONG_ROW, SHARES_OF_IT = 860, (1, 0.75, 0.55, 0.35)
# Blocks that would cover more of a floor than this are not worth trying to fit.
FULLEST = 0.86
# What each try leaves of a miniature's size, and how far round a magnified spot it looks for room.
MINIATURE_STEP, LENS = 0.88, 240


@lru_cache(maxsize=ZONES_REMEMBERED)
def place(region: Region, company: tuple[Stance, ...], font: int) -> TokenBlock:
    floor, unharmed = _floor(region), tuple(each.unharmed for each in company)
    if unstacked := _unstacked(region, unharmed, font):
        return unstacked
    placed = (
        _first_to_fit(floor, company, stacking(company), font)
        or _heaped(floor, company, font)
        or _scattered(floor, _fewest_stacks(company, font))
        or _in_miniature(region, company)
    )
    return widened(placed, region.floor, font)


@lru_cache(maxsize=ZONES_REMEMBERED)
def _floor(region: Region) -> Floor:
    return floor_of(region.floor)


@lru_cache(maxsize=ZONES_REMEMBERED)
def _unstacked(region: Region, company: tuple[Stance, ...], font: int) -> TokenBlock | None:
    """It knows nothing of marks, so that a Wound moves nobody and costs nothing."""
    placed = _first_to_fit(_floor(region), company, SHRINKING, font)
    return placed and widened(placed, region.floor, font)


def _first_to_fit(
    floor: Floor, company: Sequence[Stance], steps: Iterable[Crowding], font: int
) -> TokenBlock | None:
    huddled, bystanders = huddles(sorted(company, key=lambda each: (each.side, not each.major)))
    melees = [[kinds_of(side) for side in grouped(huddle, lambda each: each.side)] for huddle in huddled]
    apart = kinds_of(bystanders)
    kinds = [*apart, *(kind for sides in melees for side in sides for kind in side)]
    for crowding in steps:
        measures = Measures(crowding, font)
        area = sum(run.width * run.height for run in measures.runs(kinds, floor.width))
        if area > FULLEST * floor.area:
            continue
        tried: list[list[TokenBlock]] = []
        for share in SHARES_OF_IT:
            widest = share * min(floor.width, max(LONG_ROW, sqrt(3 * area)))
            if not tried or any(block.width > widest and len(block.spots) > 1 for block in tried[-1]):
                tried.append(
                    [melee(measures, each, widest) for each in melees] + measures.runs(apart, widest)
                )
            if corners := floor.together(in_rows(tried[-1], widest)):
                return joined(tried[-1], corners)
        if blocks := next((blocks for blocks in tried if _can_pack(floor, blocks)), None):
            return _scattered(floor, blocks)
    return None


def _can_pack(floor: Floor, blocks: Sequence[TokenBlock]) -> bool:
    return bool(floor.one_by_one([(block.width, block.height) for block in blocks], is_packed=True))


def _scattered(floor: Floor, blocks: Sequence[TokenBlock]) -> TokenBlock | None:
    """For an awkward floor, on which rows do not fit."""
    sizes = [(block.width, block.height) for block in blocks]
    corners = floor.one_by_one(sizes, is_packed=False) or floor.one_by_one(sizes, is_packed=True)
    return joined(blocks, corners) if corners else None


def _heaped(floor: Floor, company: Sequence[Stance], font: int) -> TokenBlock | None:
    """All shrinks before strangers share a token. Names are given up only to keep the sides apart."""
    sizes, piles = [Measures(crowding, font) for crowding in HEAPING], by_rank(company)
    for styles in ([each.named for each in sizes], [each.nameless for each in sizes]):
        if blocks := max((_sparing_most(floor, piles, block_of) for block_of in styles), key=len):
            return _scattered(floor, blocks)
    return None


def _fewest_stacks(company: Sequence[Stance], font: int) -> list[TokenBlock]:
    return [Measures(HEAPING[-1], font).nameless(pile) for pile in by_allegiance(company)]


def _in_miniature(region: Region, company: Sequence[Stance]) -> TokenBlock:
    """The roomiest part of the floor is magnified until the stacks fit, which they must at last."""
    blocks, scale, placed = _fewest_stacks(company, USUAL_FONT), 1.0, None
    (x, y), _ = roomiest_spot(region.floor)
    centred, lens = affinity.translate(region.floor, -x, -y), shapely.box(-LENS, -LENS, LENS, LENS)
    while not placed:
        scale *= MINIATURE_STEP
        magnified = affinity.scale(centred, 1 / scale, 1 / scale, origin=(0, 0))
        placed = _scattered(floor_of(shapely.intersection(magnified, lens)), blocks)
    spots = (
        TokenSpot(x + at.x * scale, y + at.y * scale, round(at.radius * scale, 2), at.ids)
        for at in placed.spots
    )
    return TokenBlock(0, 0, tuple(spots))


def _sparing_most(
    floor: Floor, piles: Sequence[Pile], block_of: Callable[[Pile], TokenBlock]
) -> list[TokenBlock]:
    """As many as possible keep a token of their own."""
    best: list[TokenBlock] = []
    fewest, most = 0, len(piles)
    while fewest <= most:
        spared = (fewest + most) // 2
        blocks = [block_of(pile) for pile in heaped(piles, spared)]
        if _can_pack(floor, blocks):
            best, fewest = blocks, spared + 1
        else:
            most = spared - 1
    return best
