"""Packing a zone's tokens into rows, with those who are engaged side by side."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.core.views.view import Token


class Stance(NamedTuple):
    """All of a token that has a say in where it is drawn."""

    id: str
    name: str
    zone: str | None
    engaged: tuple[str, ...]
    hero: bool
    colour: str


def stance(token: Token) -> Stance:
    return Stance(token.id, token.name, token.zone, token.engaged, token.hero, token.colour)


class Cells(NamedTuple):
    """The cells that one huddle takes. It has several rows only if it is wider than the zone."""

    column: float
    row: int
    columns: int
    rows: int


def huddles(tokens: Sequence[Stance]) -> list[list[Stance]]:
    """Tokens joined by being engaged, each next to a foe of theirs where a row allows it."""
    left = {token.id: token for token in tokens}
    found = []
    while left:
        huddle = [left.pop(next(iter(left)))]
        for member in huddle:
            huddle += [left.pop(foe) for foe in member.engaged if foe in left]
        found.append(_lined_up(huddle))
    return found


def _lined_up(huddle: list[Stance]) -> list[Stance]:
    """The most beset goes in the middle, and the rest join the end that is nearer to their foe."""
    line = [max(huddle, key=lambda token: len(token.engaged))]
    waiting = [token for token in huddle if token is not line[0]]
    while waiting:
        pairs = ((token, at) for token in waiting for at, foe in enumerate(line) if foe.id in token.engaged)
        token, at = next(pairs, (waiting[0], len(line)))
        line.insert(0 if 2 * at < len(line) - 1 else len(line), token)
        waiting.remove(token)
    return line


@lru_cache(maxsize=4096)
def pack(sizes: tuple[int, ...], columns: int) -> tuple[Cells, ...]:
    """A block for each huddle of these sizes, in the first row with room. Rows are centred."""
    filled: list[int] = []
    blocks = []
    for size in sizes:
        if size > columns:
            rows = -(-size // columns)
            width = -(-size // rows)
            blocks.append(Cells(0, len(filled), width, rows))
            filled += [columns] * rows
            continue
        row = next((row for row, used in enumerate(filled) if used + size <= columns), len(filled))
        if row == len(filled):
            filled.append(0)
        blocks.append(Cells(filled[row], row, size, 1))
        filled[row] += size
    return tuple(
        each._replace(
            column=each.column + (columns - (filled[each.row] if each.rows == 1 else each.columns)) / 2
        )
        for each in blocks
    )


def depth(sizes: tuple[int, ...], columns: int) -> int:
    """How many rows these huddles take."""
    return max((block.row + block.rows for block in pack(sizes, columns)), default=0)
