"""Blocks, which are placed whole: a few tokens above their label, or a melee in its frame."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import ceil, copysign, sqrt
from typing import NamedTuple

from app.web.map.tokens.crowding import SMALLEST, Crowding, Pile
from app.web.map.tokens.floor import Bounds, Point
from app.web.map.tokens.labels import Wording, wording
from app.web.map.tokens.stance import Stance, TokenKind

# Round each token, for its badges and the ring of whoever is acting.
MARGIN = 9
# To the right of a stack, for the tokens that show from under it.
STACK_DEPTH = 12
# Inside a melee's frame, and outside it.
MELEE_PADDING, MELEE_GAP = 7, 3
SWORDS = 40
LONGEST_RUN = 5
# A hero's name is the last to be cut.
HEROIC_ROOM = 1.35
# The radii of a `Crowding` suit letters of this size.
USUAL_FONT = 24


class TokenSpot(NamedTuple):
    """A token or a stack, by its centre."""

    x: float
    y: float
    radius: float
    ids: tuple[str, ...]

    @property
    def trim(self) -> float:
        """The scale of its ring and of the rest of its stack, which shrink only with a miniature."""
        return min(1, self.radius / SMALLEST)


class Caption(NamedTuple):
    """The room for a label, by its top and the middle of its tokens. It lies `lean` to the right of that."""

    x: float
    y: float
    wording: Wording
    ids: tuple[str, ...]
    lean: float = 0

    def plate(self, ems: float, font: int) -> Bounds:
        """For words that wide. They lie as squarely under their tokens as the room allows."""
        width = plate_width(ems, font)
        lean = max(0, abs(self.lean) - (plate_width(self.wording.room, font) - width) / 2)
        return Bounds(self.x + copysign(lean, self.lean) - width / 2, self.y, width, plate_height(font))


class Melee(NamedTuple):
    """`first` is one of its fighters."""

    first: str
    frame: Bounds
    swords: tuple[Point, ...]


class TokenBlock(NamedTuple):
    width: float
    height: float
    spots: tuple[TokenSpot, ...] = ()
    captions: tuple[Caption, ...] = ()
    melees: tuple[Melee, ...] = ()


class Measures(NamedTuple):
    """Makes blocks for one crowding, with letters of the size `font`."""

    crowding: Crowding
    font: int

    def radius(self, who: Stance) -> int:
        return round(self.crowding.radius(who) * sqrt(self.font / USUAL_FONT))

    def cell(self, pile: Pile) -> int:
        return 2 * (self.radius(pile[0]) + MARGIN) + STACK_DEPTH * (len(pile) > 1)

    def runs(self, kinds: Sequence[TokenKind], widest: float) -> list[TokenBlock]:
        """Each kind in runs of even length, which are no wider than `widest` if they can help it."""
        blocks: list[TokenBlock] = []
        for kind in kinds:
            longest = 1 if len(kind) == 1 else int(widest // self.cell(kind[:1]))
            blocks += _runs(self, kind, max(1, min(LONGEST_RUN, longest)))
        return blocks

    def named(self, pile: Pile) -> TokenBlock:
        return _run(self, [pile])

    def nameless(self, pile: Pile) -> TokenBlock:
        middle = MARGIN + self.radius(pile[0])
        spot = TokenSpot(middle, middle, middle - MARGIN, tuple(who.id for who in pile))
        return TokenBlock(self.cell(pile), 2 * middle, (spot,))


@lru_cache(maxsize=4096)  # a move leaves most of a company's runs as they were
def _runs(measures: Measures, kind: TokenKind, longest: int) -> tuple[TokenBlock, ...]:
    piles = measures.crowding.piles(kind)
    length = ceil(len(piles) / ceil(len(piles) / longest))
    return tuple(_run(measures, piles[start : start + length]) for start in range(0, len(piles), length))


def _run(measures: Measures, piles: Sequence[Pile]) -> TokenBlock:
    everyone, cells = [who for pile in piles for who in pile], [*map(measures.cell, piles)]
    first, font, row = everyone[0], measures.font, sum(cells)
    most = measures.crowding.ems * (HEROIC_ROOM if first.allegiance == "hero" and first.major else 1)
    words = wording([who.name for who in everyone], max(most, row / font - 1))
    radius, width = measures.radius(first), max(row, plate_width(words.room, font) + 4)
    middle = MARGIN + radius
    spots = tuple(
        TokenSpot(left + middle, middle, radius, tuple(who.id for who in pile))
        for pile, left in zip(piles, accumulate(cells, initial=(width - row) / 2), strict=False)
    )
    caption = Caption(width / 2, middle + radius + 4, words, tuple(who.id for who in everyone))
    return TokenBlock(width, caption.y + plate_height(font) + 2, spots, (caption,))


def melee(measures: Measures, sides: Sequence[Sequence[TokenKind]], widest: float) -> TokenBlock:
    """Side faces side across crossed swords."""
    inset, radius = MELEE_PADDING + MELEE_GAP, measures.crowding.minor
    swords = TokenBlock(SWORDS, plate_height(measures.font) + 2 * radius)
    parts: list[TokenBlock] = []
    for kinds in sides:
        parts += [swords] * bool(parts) + measures.runs(kinds, widest - 2 * inset)
    boxes = in_rows(parts, widest - 2 * inset)
    corners = [(box.x + inset, box.y + MELEE_PADDING) for box in boxes]
    width = max(box.x + box.width for box in boxes) + 2 * inset
    height = max(box.y + box.height for box in boxes) + MELEE_PADDING + inset
    crossings = tuple(
        (x + SWORDS / 2, y + radius - 6)
        for part, (x, y) in zip(parts, corners, strict=True)
        if part is swords
    )
    frame = Bounds(MELEE_GAP, MELEE_GAP, width - 2 * MELEE_GAP, height - 2 * MELEE_GAP)
    _, _, spots, captions, _ = joined(parts, corners)
    return TokenBlock(width, height, spots, captions, (Melee(spots[0].ids[0], frame, crossings),))


def plate_width(ems: float, font: int) -> float:
    return (ems + 0.6) * font


def plate_height(font: int) -> int:
    return font + 6


def in_rows(blocks: Sequence[TokenBlock], widest: float) -> list[Bounds]:
    """Centred rows, in each of which the labels are in line."""
    rows: list[list[TokenBlock]] = [[]]
    widths = [0.0]
    for block in blocks:
        if rows[-1] and widths[-1] + block.width > widest:
            rows.append([])
            widths.append(0)
        rows[-1].append(block)
        widths[-1] += block.width
    boxes, y = [], 0.0
    for row, width in zip(rows, widths, strict=True):
        x = (max(widths) - width) / 2
        feet = [block.height - (MELEE_PADDING + MELEE_GAP) * bool(block.melees) for block in row]
        for block, foot in zip(row, feet, strict=True):
            boxes.append(Bounds(x, y + max(feet) - foot, block.width, block.height))
            x += block.width
        y = max(box.y + box.height for box in boxes[-len(row) :])
    return boxes


def joined(blocks: Sequence[TokenBlock], corners: Sequence[Point]) -> TokenBlock:
    """What the blocks hold, once each has its top left at its corner. The whole has no size of its own."""
    spots: list[TokenSpot] = []
    captions: list[Caption] = []
    melees: list[Melee] = []
    for block, (left, top) in zip(blocks, corners, strict=True):
        spots += [TokenSpot(left + x, top + y, radius, ids) for x, y, radius, ids in block.spots]
        captions += [each._replace(x=left + each.x, y=top + each.y) for each in block.captions]
        for first, (x, y, width, height), swords in block.melees:
            crossings = tuple((left + across, top + down) for across, down in swords)
            melees.append(Melee(first, Bounds(left + x, top + y, width, height), crossings))
    return TokenBlock(0, 0, tuple(spots), tuple(captions), tuple(melees))
