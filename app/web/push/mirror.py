"""What one open page already has, so that only what has changed is rendered and sent."""

from collections import deque
from collections.abc import Collection, Mapping
from typing import NamedTuple

from app.web.rendering.language import Language
from app.web.rendering.pieces import Piece, cut
from app.web.rendering.render import Part, SharedPart, digest


class Update(NamedTuple):
    """A part's frame, and what fills its gaps: HTML, or the number of the gap that held it last time."""

    frame: str | None
    pieces: list[str | int]


# The part is as it was when the page was loaded.
AS_LOADED = Update(None, [])


class _Shown(NamedTuple):
    """What the HTML was made from. The HTML itself is not kept, as a thousand pages of it would add up."""

    part: Part | None
    frame_hash: int | None
    pieces: list[Piece]


NOTHING = _Shown(None, None, [])


class _Drawing:
    """A part's frame and pieces. A piece is rendered when the first page lacks it."""

    def __init__(self, part: Part, language: Language) -> None:
        self.part, self.language = part, language
        self.frame, self.pieces = cut(lambda: part.render(language))
        self._html: dict[int, str] = {}

    def filling(self, gap: int, before: list[Piece]) -> str | int:
        piece = self.pieces[gap]
        if gap < len(before) and piece == before[gap]:
            return gap
        if piece in before:
            return before.index(piece)
        if gap not in self._html:
            self._html[gap] = piece.render()
        return self._html[gap]


# A room's pages are pushed to one after another, so a few are enough for any number of rooms.
_shared: deque[_Drawing] = deque(maxlen=8)


def _drawing(part: Part, language: Language) -> _Drawing:
    if not isinstance(part, SharedPart):
        return _Drawing(part, language)
    for each in _shared:
        if each.language is language and each.part == part:
            return each
    _shared.appendleft(_Drawing(part, language))
    return _shared[0]


class Mirror:
    def __init__(self, language: Language, loaded: Collection[str] = ()) -> None:
        """`loaded` has "name:digest" for each large part that the page came with, and has kept a copy of."""
        self._language = language
        self._loaded = dict(each.partition(":")[::2] for each in loaded)
        self._shown: dict[str, _Shown] = {}

    def show(self, parts: Mapping[str, Part]) -> dict[str, Update]:
        """What the page must be sent to show these parts."""
        changed = {name: part for name, part in parts.items() if part != self._shown.get(name, NOTHING).part}
        return {name: update for name, part in changed.items() if (update := self._update(name, part))}

    def _update(self, name: str, part: Part) -> Update | None:
        if name in self._loaded and self._loaded.pop(name) == digest(part.render(self._language)):
            self._shown[name] = _Shown(part, None, [])
            return AS_LOADED
        before, drawing = self._shown.get(name, NOTHING), _drawing(part, self._language)
        frame, pieces = drawing.frame, drawing.pieces
        self._shown[name] = _Shown(part, hash(frame), pieces)
        sent = [drawing.filling(gap, before.pieces) for gap in range(len(pieces))]
        is_same = hash(frame) == before.frame_hash and sent == list(range(len(before.pieces)))
        return None if is_same else Update(frame, sent)
