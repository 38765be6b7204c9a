"""What a game gives the editor of a thing that has numbers as well as sentences, such as a power."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.base.model import Json
from engine.core.base.text import Text
from engine.core.ui.abilities.blanks import Phrase, Sentence


class Press(NamedTuple):
    """A button that adds its value to the draft."""

    name: str
    value: str
    label: Text


class CardPart(NamedTuple):
    """Blanks and sentences under one heading. The names of their fields begin with `at`."""

    at: str
    title: Text
    phrases: list[Phrase]
    sentences: Sequence[Sentence] = ()
    can_grow: bool = False
    removal: Press | None = None


class CardDraft(NamedTuple):
    """One of its `tabs` is open. With a `why_not` it has no `sheet`, and is not said back in `words`."""

    tabs: list[Press]
    open_tab: int
    parts: list[CardPart]
    # What adds a tab, and a part.
    new_tab: Press | None
    new_part: Press | None
    # The fields that carry what has no blank.
    kept: Json
    sheet: Json | None = None
    words: Sequence[tuple[Text, Text]] = ()
    why_not: Text | None = None
