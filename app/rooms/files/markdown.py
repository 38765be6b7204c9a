"""The log as Markdown."""

import re
from collections.abc import Iterable, Iterator
from gettext import NullTranslations

from app.storage.records import ShownEntry
from engine.core.base.text import _, signed
from engine.core.play.log import Line


def as_markdown(title: str, entries: Iterable[ShownEntry], language: NullTranslations) -> Iterator[str]:
    yield f"# {_escaped(title)}\n\n"
    for entry in entries:
        yield from (_written(line, entry.undone or entry.taken_back, language) + "\n" for line in entry.lines)


def _written(line: Line, is_void: bool, language: NullTranslations) -> str:
    words = line.text.worded(language)
    if roll := line.roll:
        sums = [
            f"{face.die.name} {face.value or '–'}" if face.die else str(face.value) for face in roll.faces
        ]
        sums += [f"{signed(each.value)} {each.reason.worded(language)}" for each in roll.modifiers]
        sums += [] if roll.total is None else [f"= {roll.total}"]
        sums += [roll.against.worded(language)] if roll.against else []
        sums += [_("Real dice").worded(language)] * roll.is_typed
        words += f" ({', '.join(sums)})" if sums else ""
    if is_void:
        return f"- ~~{_escaped(words)}~~"
    return f"\n## {_escaped(words)}\n" if line.tone == "round" else f"- {_escaped(words)}"


def _escaped(words: str) -> str:
    """Users' text stays text, even where it begins like a list."""
    plain = re.sub(r"([\\`*_\[\]<>#~|&!])", r"\\\1", " ".join(words.split()))
    return re.sub(r"^(\d*)([-+.)])", r"\1\\\2", plain)
