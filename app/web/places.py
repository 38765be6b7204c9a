"""The order as the phones and the TV show it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.pieces import Progress
from engine.core.view import Row


class Place(NamedTuple):
    """A row without its tokens, so that their wounds and moves do not redraw the order on every screen."""

    name: str
    ids: tuple[str, ...]
    leader: str
    colour: str
    card: str | None
    number: int | None
    progress: Progress


def places_of(order: Sequence[Row]) -> tuple[Place, ...]:
    return tuple(
        Place(row.name, row.ids, row.tokens[0].name, row.tokens[0].colour, row.card, row.number, row.progress)
        for row in order
    )
