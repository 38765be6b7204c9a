"""The log as Markdown."""

import re
from collections.abc import Iterable, Iterator
from gettext import NullTranslations

from app.storage.records import ShownEntry
from engine.core.base.text import _, signed
from engine.core.play.log import Line
from engine.core.story.story import Story


def as_markdown(title: str, entries: Iterable[ShownEntry], language: NullTranslations) -> Iterator[str]:
    yield f"# {_escaped(title)}\n\n"
    for entry in entries:
        for story in entry.stories:
            yield from _told(story, entry.undone or entry.taken_back, language)


def _told(story: Story, is_void: bool, language: NullTranslations) -> Iterator[str]:
    """Its one line, with all that it opens into under it. A round is a heading."""
    lines, indent = list(story.lines.values()) if story.has_more else [], "  "
    if story.kind in ("round", "end") and not is_void:
        yield f"\n## {_escaped(story.headline.worded(language))}\n\n"
        lines, indent = lines[1:], ""
    else:
        yield _item(story.line.worded(language), is_void)
    for line in lines:
        yield indent + _item(_with_sums(line, language), is_void or line.is_replaced)


def _item(words: str, is_void: bool) -> str:
    return f"- ~~{_escaped(words)}~~\n" if is_void else f"- {_escaped(words)}\n"


def _with_sums(line: Line, language: NullTranslations) -> str:
    words = line.text.worded(language)
    if not (roll := line.roll):
        return words
    sums = [
        f"{face.die.name} {face.value or '–'}" if face.die and face.die.sides else str(face.value)
        for face in roll.faces
    ]
    sums += [f"{signed(each.value)} {each.reason.worded(language)}" for each in roll.modifiers]
    sums += [] if roll.total is None else [f"= {roll.total}"]
    sums += [roll.against.worded(language)] if roll.against else []
    sums += [_("Real dice").worded(language)] * roll.is_typed
    return f"{words} ({', '.join(sums)})" if sums else words


def _escaped(words: str) -> str:
    """Users' text stays text, even where it begins like a list."""
    plain = re.sub(r"([\\`*_\[\]<>#~|&!])", r"\\\1", " ".join(words.split()))
    return re.sub(r"^(\d*)([-+.)])", r"\1\\\2", plain)
