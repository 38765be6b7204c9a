"""Placing one zone's company on its floor, as large as there is room for."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import shapely

from app.web.map.ground.plan import Region
from app.web.map.tokens.blocks import MARGIN, Block, Measures, in_rows, joined, plate_height
from app.web.map.tokens.crowding import SHRINKING, STACKING, TIGHTEST, Crowding, Pile, by_rank, heaped
from app.web.map.tokens.floor import Floor, floor_of
from app.web.map.tokens.stance import Stance, grouped, huddles

# Each zone of the GM's map and of the TV's, at 200 tables.
ZONES_REMEMBERED = 2800
# A row is no longer than this unless the crowd is vast.
LONG_ROW = 860


@lru_cache(maxsize=ZONES_REMEMBERED)
def place(region: Region, company: tuple[Stance, ...], font: int) -> Block:
    floor, unharmed = _floor(region), tuple(each.unharmed for each in company)
    return (
        _unstacked(region, unharmed, font)
        or _first_to_fit(floor, company, STACKING, font)
        or _heaped(floor, company, font)
    )


@lru_cache(maxsize=ZONES_REMEMBERED)
def _floor(region: Region) -> Floor:
    return floor_of(region.outline if shapely.is_empty(region.floor) else region.floor)


@lru_cache(maxsize=ZONES_REMEMBERED)
def _unstacked(region: Region, company: tuple[Stance, ...], font: int) -> Block | None:
    """It knows nothing of marks, so that a Wound moves nobody and costs nothing."""
    return _first_to_fit(_floor(region), company, SHRINKING, font)


def _first_to_fit(
    floor: Floor, company: Sequence[Stance], steps: Sequence[Crowding], font: int
) -> Block | None:
    melees, bystanders = huddles(sorted(company, key=lambda each: (each.side, not each.major)))
    kinds = [kind for group in (*melees, bystanders) for kind in grouped(group, lambda each: each.kind)]
    for crowding in steps:
        measures = Measures(crowding, font, floor.width)
        cells = [2 * (measures.radius(pile[0]) + MARGIN) for kind in kinds for pile in crowding.piles(kind)]
        area = sum(cell * (cell + plate_height(font) - MARGIN) for cell in cells)
        if area > floor.area:
            continue
        longest = min(floor.width, max(LONG_ROW, (3 * area) ** 0.5))
        tried = []
        for share in (1, 0.78, 0.6, 0.45, 0.3):
            measures = Measures(crowding, font, longest * share)
            blocks = [*map(measures.melee, melees), *measures.runs(bystanders)]
            if corners := floor.together(in_rows(blocks, measures.widest)):
                return joined(blocks, corners)
            tried += [blocks] * (blocks not in tried)
        for blocks in tried:
            if placed := _scattered(floor, blocks):
                return placed
    return None


def _scattered(floor: Floor, blocks: Sequence[Block]) -> Block | None:
    """For an awkward floor, on which rows do not fit."""
    sizes = [(block.width, block.height) for block in blocks]
    if packed := floor.one_by_one(sizes, is_packed=True):
        return joined(blocks, floor.one_by_one(sizes, is_packed=False) or packed)
    return None


def _heaped(floor: Floor, company: Sequence[Stance], font: int) -> Block:
    """Names are given up only to keep the sides apart. On a floor with no room at all, all are one stack."""
    measures, piles = Measures(TIGHTEST, font, floor.width), by_rank(company)
    smallest = Measures(TIGHTEST._replace(growth=0), font, floor.width)
    all_in_one = smallest.nameless(tuple(who for pile in piles for who in pile))
    x, y = floor.middle
    return (
        _sparing_most(floor, piles, lambda pile: measures.run([pile]))
        or _sparing_most(floor, piles, measures.nameless)
        or _scattered(floor, [all_in_one])
        or joined([all_in_one], [(x - all_in_one.width / 2, y - all_in_one.height / 2)])
    )


def _sparing_most(floor: Floor, piles: Sequence[Pile], block_of: Callable[[Pile], Block]) -> Block | None:
    """As many as possible keep a token of their own."""
    best, fewest, most = None, 0, len(piles)
    while fewest <= most:
        spared = (fewest + most) // 2
        if placed := _scattered(floor, [block_of(pile) for pile in heaped(piles, spared)]):
            best, fewest = placed, spared + 1
        else:
            most = spared - 1
    return best
