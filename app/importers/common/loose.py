"""Reading JSON and words that may be missing, of another type, or spelt another way."""

import re
from typing import Any

from engine.core.base.model import Json
from engine.core.base.spelling import folded

SIGNS = str.maketrans({"−": "-", "–": "-", "‑": "-", "\xa0": " ", "\xad": None})


def dig(holder: Any, path: str) -> Any:
    for step in path.split("."):
        holder = holder.get(step) if isinstance(holder, dict) else None
    return holder


def objects(holder: Any, path: str) -> list[Json]:
    found = dig(holder, path)
    return [each for each in found if isinstance(each, dict)] if isinstance(found, list) else []


def words(holder: Any, path: str) -> str:
    found = dig(holder, path)
    return label(str(found)) if isinstance(found, str | int | float) else ""


def number(holder: Any, path: str) -> int | None:
    """The first number in it, so "14(4)" is 14."""
    match = re.search(r"-?[0-9]{1,9}", words(holder, path).translate(SIGNS))
    return int(match[0]) if match else None


def label(text: str) -> str:
    """One line that will do as a name."""
    return " ".join("".join(each if each.isprintable() else " " for each in text[:400]).split())[:80].strip()


def any_of(names: dict[str, str]) -> str:
    """A pattern for all those names in folded text, the longest first. Their words may wrap."""
    listed = [
        name for thing, others in names.items() for name in [thing.replace("_", " "), *others.split(",")]
    ]
    spelt = sorted({folded(name).strip() for name in listed if name}, key=lambda name: (-len(name), name))
    return "|".join(
        r"[\s-]{0,6}".join(map(re.escape, name.split())).replace("ß", "(?:ß|ss)") for name in spelt
    )


def items(text: str) -> list[str]:
    """Split at commas, semicolons and full stops that are outside brackets, and not within a number."""
    pieces, depth, start = [], 0, 0
    for mark in re.finditer(r"[(\[]|[)\]]|;|(?<![0-9]),|,(?![0-9]{3}\b)|\.(?=\s|$)", text):
        depth = max(0, depth + (mark[0] in "([") - (mark[0] in ")]"))
        if not depth and mark[0] in ",;.":
            pieces.append(text[start : mark.start()])
            start = mark.end()
    joined = (" ".join(each.split()) for each in [*pieces, text[start:]])
    return [each for each in joined if any(map(str.isalnum, each))]
