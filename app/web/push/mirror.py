"""What one open page already has, so that only what has changed is rendered and sent."""

from collections.abc import Mapping
from typing import NamedTuple

from app.web.rendering.language import Language
from app.web.rendering.pieces import Piece, cut
from app.web.rendering.render import Part


class Update(NamedTuple):
    """A part's frame, and what fills its gaps: HTML, or the number of the gap that held it last time."""

    frame: str
    pieces: list[str | int]


class _Shown(NamedTuple):
    """What the HTML was made from. The HTML itself is not kept, as a thousand pages of it would add up."""

    part: Part | None
    frame_hash: int | None
    pieces: list[Piece]


NOTHING = _Shown(None, None, [])


class Mirror:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._shown: dict[str, _Shown] = {}

    def show(self, parts: Mapping[str, Part]) -> dict[str, Update]:
        """What the page must be sent to show these parts."""
        changed = {name: part for name, part in parts.items() if part != self._shown.get(name, NOTHING).part}
        return {name: update for name, part in changed.items() if (update := self._update(name, part))}

    def _update(self, name: str, part: Part) -> Update | None:
        before = self._shown.get(name, NOTHING)
        frame, pieces = cut(lambda: part.render(self._language))
        self._shown[name] = _Shown(part, hash(frame), pieces)
        sent = [_filling(gap, piece, before.pieces) for gap, piece in enumerate(pieces)]
        is_same = hash(frame) == before.frame_hash and sent == list(range(len(before.pieces)))
        return None if is_same else Update(frame, sent)


def _filling(gap: int, piece: Piece, before: list[Piece]) -> str | int:
    if gap < len(before) and piece == before[gap]:
        return gap
    return before.index(piece) if piece in before else piece.render()
