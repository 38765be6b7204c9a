"""What the heroes have left, along the TV's foot: their Bennies, or their attributes."""

from collections.abc import Iterable
from typing import NamedTuple

from app.web.map.short_names import shortened
from engine.core.state.status import Meter
from engine.core.views.view import Token

MOST_HEROES = 12
# The ems that the heroes share, and the most that one name gets.
WIDTH, NAME_WIDTH = 42.0, 7.0


class Hero(NamedTuple):
    id: str
    label: str
    meters: tuple[Meter, ...]


def party_of(tokens: Iterable[Token]) -> tuple[Hero, ...]:
    """The leading characters come before their allies."""
    heroes = [token for token in tokens if token.hero and _reserves(token)]
    heroes = sorted(heroes, key=lambda token: not token.major)[:MOST_HEROES]
    width = min(NAME_WIDTH, WIDTH / (len(heroes) or 1))
    names = shortened(tuple(token.name for token in heroes), width)
    return tuple(Hero(token.id, name, _reserves(token)) for token, name in zip(heroes, names, strict=True))


def _reserves(token: Token) -> tuple[Meter, ...]:
    return tuple(meter for meter in token.meters if meter.track or meter.id == "bennies")
