"""Cutting a part into pieces, such as one token of the map, which are rendered only when they change."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import NamedTuple

from markupsafe import Markup

Macro = Callable[..., Markup]

MOST_REMEMBERED = 128


class Piece(NamedTuple):
    """A call of a macro that has been put off. Pieces that are equal give the same HTML."""

    macro: Macro
    arguments: tuple[object, ...]

    def render(self) -> Markup:
        return self.macro(*self.arguments)


_put_off: ContextVar[list[Piece] | None] = ContextVar("put_off", default=None)
_is_in_pure: ContextVar[bool] = ContextVar("is_in_pure", default=False)


def as_piece(macro: Macro) -> Macro:
    """For a macro that depends on its arguments alone."""

    def call(*arguments: object) -> Markup:
        if _is_in_pure.get():
            raise RuntimeError(f"A pure macro calls the piece {macro!r}, whose gap belongs to one page.")
        pieces = _put_off.get()
        if pieces is None:
            return macro(*arguments)
        pieces.append(Piece(macro, arguments))
        return _gap(len(pieces) - 1)

    return call


def as_pure(macro: Macro) -> Macro:
    """For a macro that depends on its arguments alone, and that many pages call alike.

    All pages share its HTML, so it must call no piece. It may be made into one.
    """

    @lru_cache(maxsize=MOST_REMEMBERED, typed=True)
    def call(*arguments: object, **named: object) -> Markup:
        outside = _is_in_pure.set(True)
        try:
            return macro(*arguments, **named)
        finally:
            _is_in_pure.reset(outside)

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
