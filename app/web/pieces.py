"""Cutting a part into pieces, such as one token of the map, which are rendered only when they change."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import cache
from typing import NamedTuple

from markupsafe import Markup

Macro = Callable[..., Markup]


class Piece(NamedTuple):
    """A call of a macro that has been put off. Pieces that are equal give the same HTML."""

    macro: Macro
    arguments: tuple[object, ...]

    def render(self) -> Markup:
        return self.macro(*self.arguments)


_put_off: ContextVar[list[Piece] | None] = ContextVar("put_off", default=None)


def as_piece(macro: Macro) -> Macro:
    """For a macro that depends on its arguments alone."""

    def call(*arguments: object) -> Markup:
        pieces = _put_off.get()
        if pieces is None:
            return macro(*arguments)
        pieces.append(Piece(macro, arguments))
        return _gap(len(pieces) - 1)

    return call


def cut(render: Callable[[], str]) -> tuple[str, list[Piece]]:
    """A frame with a numbered gap for each of its pieces, and the pieces."""
    pieces: list[Piece] = []
    outside = _put_off.set(pieces)
    try:
        return render(), pieces
    finally:
        _put_off.reset(outside)


@cache
def _gap(number: int) -> Markup:
    """Users' text is escaped, so it is never taken for one."""
    return Markup(f"<!--{number}-->")
