"""The order along the TV's top edge: as many places as fit, around the one that acts."""

from collections.abc import Sequence
from typing import NamedTuple

from app.web.map.short_names import shortened
from app.web.shared.faces import as_face
from engine.core.state.status import Progress
from engine.core.views.view import OrderRow, Token

MOST_PLACES = 8
# The room for a name, in ems: in a place, in large letters for the one who acts, and for the one who is next.
PLACE_WIDTH, NOW_WIDTH, NEXT_WIDTH = 7.2, 9.0, 9.5


class StripPlace(NamedTuple):
    leader: Token
    label: str
    card: str | None
    number: int | None
    progress: Progress


class Strip(NamedTuple):
    """`more` counts the places to come for which there is no room."""

    now: str | None
    next: str | None
    places: tuple[StripPlace, ...]
    more: int


def strip_of(order: Sequence[OrderRow]) -> Strip:
    """Those who have had their turn drop off first."""
    names = tuple(row.name for row in order)
    places = [
        StripPlace(
            as_face(min(row.tokens, key=lambda token: token.down)), label, row.card, row.number, row.progress
        )
        for row, label in zip(order, shortened(names, PLACE_WIDTH), strict=True)
    ]
    now, following = _first(order, "now"), _first(order, "next")
    start = max(0, min(now if now is not None else following or 0, len(places) - MOST_PLACES))
    end = len(places) if len(places) - start <= MOST_PLACES else start + MOST_PLACES - 1
    return Strip(
        now=None if now is None else shortened(names, NOW_WIDTH)[now],
        next=None if following is None else shortened(names, NEXT_WIDTH)[following],
        places=tuple(places[start:end]),
        more=len(places) - end,
    )


def _first(order: Sequence[OrderRow], progress: Progress) -> int | None:
    return next((index for index, row in enumerate(order) if row.progress == progress), None)
