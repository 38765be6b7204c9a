"""The order along the TV's top edge: as many places as fit, around the one that acts."""

from collections.abc import Sequence
from typing import NamedTuple

from app.web.map.short_names import shortened
from app.web.shared.faces import as_face
from engine.core.state.status import Progress
from engine.core.views.view import OrderRow, Token

MOST_PLACES = 8
# So many keep their places once the countdown has passed them.
MOST_HOLDERS = 4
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
    """Those who have had their turn drop off first. Whoever is on Hold has not had theirs."""
    names = tuple(row.name for row in order)
    places = [
        StripPlace(
            as_face(min(row.tokens, key=lambda token: token.down)), label, row.card, row.number, row.progress
        )
        for row, label in zip(order, shortened(names, PLACE_WIDTH), strict=True)
    ]
    now, following = _first(order, "now"), _first(order, "next")
    reached = now if now is not None else following or 0
    holders = [at for at in range(reached) if places[at].progress == "holding"][:MOST_HOLDERS]
    passed = [at for at in range(reached) if at not in holders]
    dropped = passed[: max(0, len(places) - MOST_PLACES)]
    left = [place for at, place in enumerate(places) if at not in dropped]
    shown = left if len(left) <= MOST_PLACES else left[: MOST_PLACES - 1]
    return Strip(
        now=None if now is None else shortened(names, NOW_WIDTH)[now],
        next=None if following is None else shortened(names, NEXT_WIDTH)[following],
        places=tuple(shown),
        more=len(left) - len(shown),
    )


def _first(order: Sequence[OrderRow], progress: Progress) -> int | None:
    return next((index for index, row in enumerate(order) if row.progress == progress), None)
