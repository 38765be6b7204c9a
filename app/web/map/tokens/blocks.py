"""Blocks, which are placed whole: a few tokens above their label, or a melee in its frame."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from app.web.map.tokens.crowding import Crowding, Pile
from app.web.map.tokens.floor import Box, Point
from app.web.map.tokens.labels import Wording, wording
from app.web.map.tokens.stance import Stance, grouped

# Round each token, for its badges and the ring of whoever is acting.
MARGIN = 9
# To the right of a stack, for the tokens that show from under it.
STACK_DEPTH = 12
MELEE_PADDING = 7
SWORDS = 40
LONGEST_RUN = 5
# A hero's name is the last to be cut.
HEROIC_ROOM = 1.35
# The radii of a `Crowding` suit letters of this size.
USUAL_FONT = 24


class Spot(NamedTuple):
    """A token or a stack, by its centre."""

    x: float
    y: float
    radius: int
    ids: tuple[str, ...]


class Caption(NamedTuple):
    """The room for a label, by the middle of its top."""

    x: float
    y: float
    wording: Wording
    ids: tuple[str, ...]


class Melee(NamedTuple):
    """`first` is one of its fighters."""

    first: str
    frame: Box
    swords: tuple[Point, ...]


class Block(NamedTuple):
    width: float
    height: float
    spots: tuple[Spot, ...] = ()
    captions: tuple[Caption, ...] = ()
    melees: tuple[Melee, ...] = ()


class Measures(NamedTuple):
    """Makes blocks for one crowding, with letters of the size `font`, no wider than `widest` if it can."""

    crowding: Crowding
    font: int
    widest: float

    def radius(self, who: Stance) -> int:
        return round(self.crowding.radius(who) * sqrt(self.font / USUAL_FONT))

    def runs(self, company: Sequence[Stance]) -> list[Block]:
        """Each kind in runs of even length."""
        blocks = []
        for kind in grouped(company, lambda each: each.kind):
            piles = self.crowding.piles(kind)
            longest = max(1, min(LONGEST_RUN, int(self.widest // self._cell(piles[0]))))
            count = -(-len(piles) // longest)
            length = -(-len(piles) // count)
            blocks += [self.run(piles[start : start + length]) for start in range(0, len(piles), length)]
        return blocks

    def run(self, piles: Sequence[Pile]) -> Block:
        radius, row = self.radius(piles[0][0]), sum(map(self._cell, piles))
        everyone = [who for pile in piles for who in pile]
        most = self.crowding.ems * (
            HEROIC_ROOM if everyone[0].allegiance == "hero" and everyone[0].major else 1
        )
        words = wording([who.name for who in everyone], max(most, row / self.font - 1))
        width = max(row, plate_width(words.room, self.font) + 4)
        spots, x, y = [], (width - row) / 2 + MARGIN + radius, MARGIN + radius
        for pile in piles:
            spots.append(Spot(x, y, radius, tuple(who.id for who in pile)))
            x += self._cell(pile)
        caption = Caption(width / 2, y + radius + 4, words, tuple(who.id for who in everyone))
        return Block(width, caption.y + plate_height(self.font) + 2, tuple(spots), (caption,))

    def nameless(self, pile: Pile) -> Block:
        middle = MARGIN + self.radius(pile[0])
        spot = Spot(middle, middle, middle - MARGIN, tuple(who.id for who in pile))
        return Block(self._cell(pile), 2 * middle, (spot,))

    def melee(self, fighters: Sequence[Stance]) -> Block:
        """Side faces side across crossed swords."""
        inside = self._replace(widest=self.widest - 2 * MELEE_PADDING)
        swords = Block(SWORDS, plate_height(self.font) + 2 * self.crowding.minor)
        parts: list[Block] = []
        for side in grouped(fighters, lambda each: each.side):
            parts += [swords] * bool(parts) + inside.runs(side)
        boxes = in_rows(parts, inside.widest)
        corners = [(box.x + MELEE_PADDING + 3, box.y + MELEE_PADDING) for box in boxes]
        width = max(box.x + box.width for box in boxes) + 2 * MELEE_PADDING + 6
        height = max(box.y + box.height for box in boxes) + 2 * MELEE_PADDING + 3
        crossings = tuple(
            (x + SWORDS / 2, y + self.crowding.minor - 6)
            for part, (x, y) in zip(parts, corners, strict=True)
            if part is swords
        )
        melee = Melee(fighters[0].id, Box(3, 2, width - 6, height - 4), crossings)
        return joined(parts, corners)._replace(width=width, height=height, melees=(melee,))

    def _cell(self, pile: Pile) -> int:
        return 2 * (self.radius(pile[0]) + MARGIN) + STACK_DEPTH * (len(pile) > 1)


def plate_width(ems: float, font: int) -> float:
    return (ems + 0.6) * font


def plate_height(font: int) -> int:
    return font + 6


def in_rows(blocks: Sequence[Block], widest: float) -> list[Box]:
    """Centred rows, in each of which the labels are in line."""
    rows: list[list[Block]] = [[]]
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
        feet = [block.height - (MELEE_PADDING + 3) * bool(block.melees) for block in row]
        for block, foot in zip(row, feet, strict=True):
            boxes.append(Box(x, y + max(feet) - foot, block.width, block.height))
            x += block.width
        y = max(box.y + box.height for box in boxes[-len(row) :])
    return boxes


def joined(blocks: Sequence[Block], corners: Sequence[Point]) -> Block:
    """What the blocks hold, once each has its top left at its corner. The whole has no size of its own."""
    spots: list[Spot] = []
    captions: list[Caption] = []
    melees: list[Melee] = []
    for block, (left, top) in zip(blocks, corners, strict=True):
        spots += [Spot(left + x, top + y, radius, ids) for x, y, radius, ids in block.spots]
        captions += [Caption(left + x, top + y, words, ids) for x, y, words, ids in block.captions]
        for first, (x, y, width, height), swords in block.melees:
            crossings = tuple((left + across, top + down) for across, down in swords)
            melees.append(Melee(first, Box(left + x, top + y, width, height), crossings))
    return Block(0, 0, tuple(spots), tuple(captions), tuple(melees))
