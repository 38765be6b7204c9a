"""The order as the phones and the TV show it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.core.state.status import Progress
from engine.core.views.view import Row, Token


class OrderLine(NamedTuple):
    """A row without its tokens, so that their wounds and moves do not redraw the order on every screen."""

    name: str
    ids: tuple[str, ...]
    leader: str
    colour: str
    card: str | None
    number: int | None
    progress: Progress


class Wait(NamedTuple):
    """How many places act before a phone's next hero, or no hero once they have all acted."""

    hero: str | None
    ahead: int = 0
    is_next: bool = False


def places_of(order: Sequence[Row]) -> tuple[OrderLine, ...]:
    return tuple(
        OrderLine(
            row.name, row.ids, row.tokens[0].name, row.tokens[0].colour, row.card, row.number, row.progress
        )
        for row in order
    )


def wait_of(places: Sequence[OrderLine], heroes: Mapping[str, Token]) -> Wait | None:
    """None if there is nothing to count to, as the heroes are acting, on Hold or not in the order."""
    to_come = (place for place in places if place.progress in ("next", "later"))
    for ahead, place in enumerate(to_come):
        if hero := next((heroes[who] for who in place.ids if who in heroes), None):
            return Wait(hero.name, ahead, place.progress == "next")
    progress = {place.progress for place in places if heroes.keys() & place.ids}
    return Wait(None) if progress == {"done"} else None
