"""A built-in power, and the shorthand that the tables of them are written in."""

from typing import NamedTuple

from engine.core.base.model import Json
from engine.core.base.text import Text
from engine.core.state.abilities.effect import Effect, Procedure, on

SELF: Json = {"links": 0, "range": "Self", "untargeted": True}
TOUCH: Json = {"links": 0, "range": "Touch"}
SMARTS: Json = {"links": 1, "range": "Smarts"}
TWICE_SMARTS: Json = {"links": 2, "range": "Smarts ×2"}
NEARBY = SMARTS | {"untargeted": True}


class PowerRow(NamedTuple):
    """`help` says what its `fields` cannot, which is the table's to apply."""

    fields: Json
    help: Text | None = None


def card(
    name: str,
    rank: str,
    cost: int,
    reach: Json,
    effect: Json | None = None,
    on_raise: Json | None = None,
    *,
    help: Text | None = None,
    **rest: object,
) -> PowerRow:
    """`on_raise` has only what a raise changes."""
    lines = {"effect": effect or {}, "on_raise": on_raise and (effect or {}) | on_raise}
    return PowerRow({"name": name, "rank": rank, "cost": cost} | reach | lines | rest, help)


def grants(*effects: Effect) -> Json:
    return {"grants": effects}


def knack(name: str, word: str | None = None, amount: int = 0) -> Effect:
    return on("always", Procedure(name=name, word=word, amount=amount))


def priced(key: str, *costs: int, **effect: object) -> Json:
    """A modifier. With no effect, it is paid for and told, and the table does the rest."""
    return {"id": key, "costs": costs, "effect": effect}


STRONG = priced("strong", 1, resist_modifier=-2)
LARGE = priced("area", 1)
SENSES = priced("senses", 1)
