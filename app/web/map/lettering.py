"""Fitting names into a width. SVG does not wrap text, so it is measured here, a little generously."""

import re
import unicodedata
from functools import lru_cache

from engine.core.base import numbering

# Ems of the display face. Any other letter is taken to be from a wider fallback face.
WIDTHS = {
    letter: width
    for letters, width in {
        " .,·:;'’!|": 0.27,
        "ijlI()-": 0.35,
        "frtJ": 0.41,
        "cszaegvxy": 0.51,
        "bdhknopqu0123456789EFLS×+\u2013": 0.58,
        "ABCKPRTVXYZ": 0.67,
        "DGHNOQUw": 0.78,
        "m…": 0.9,
        "MW": 1.02,
    }.items()
    for letter in letters
}
# Alone, one of these would name nobody, so a name that begins with it loses that first.
EPITHETS = re.compile(
    r"((the|mrs?|old|young|big|little|giant|great|sir|dame|lady|lord|brother|sister|father|mother"
    r"|doctor|captain|gamle|gamla|lille|lilla|herr|fru|broder|syster"
    r"|doktor|kapten|öreg|kis|nagy|óriás)\s+)+(?=\S)",
    re.IGNORECASE,
)
PLAIN_WORD = re.compile(r"[^\W\d_][\w'’-]{2,}")


@lru_cache(maxsize=4096)
def ems(text: str) -> float:
    letters = (each for each in unicodedata.normalize("NFD", text) if not unicodedata.combining(each))
    return sum(WIDTHS.get(each) or (0.85 if each < "\u0530" else 1.25) for each in letters)


@lru_cache(maxsize=4096)
def fit(name: str, width: float, lines: int = 1) -> tuple[str, ...]:
    """The name on so many lines of `width` ems. It loses whole words first, and never its number."""
    if not lines:
        return ()
    stem, number = split_number(name)
    words, suffix = stem.split(), f" {number}" if number else ""
    for form in (stem, *kinds_of(stem)) if number else ():
        *first, last = form.split() or [""]
        if _fits(wrapped := _wrap([*first, last + suffix], width), width, lines):
            return wrapped
    for kept in range(len(words), 0, -1):
        if kept < len(words) and all(word.islower() and len(word) > 3 for word in words[1:]):
            return fit(" ".join(words[1:]).capitalize() + suffix, width, lines)  # a "Road robber" is no road
        if kept == 1 < len(words) and (len(words[0]) < 3 or EPITHETS.match(stem)):
            return fit(" ".join(words[1:]) + suffix, width, lines)  # "Aldric" says more than "Sir"
        # "Aldric of the Long Marches" is cut before "of", or not at all.
        dangles = kept < len(words) and any(word.islower() and len(word) < 4 for word in words[1:kept])
        last = words[kept - 1] if kept == len(words) else words[kept - 1].rstrip(",:;")
        wrapped = _wrap([*words[: kept - 1], last + suffix], width)
        if not dangles and _fits(wrapped, width, lines):
            return wrapped
    start = words[0]
    while len(start) > 1 and (ems(f"{start}.{suffix}") > width or (len(start) > 3 and start[-1] in "aeiou")):
        start = start[:-1]
    return (f"{start}.{suffix}",)


def kinds_of(stem: str) -> tuple[str, ...]:
    """What one of several is called for short, the longest first: a "Dock Thug" is a thug, and no dock.

    That does not hold for a "Cultist of Set", an "Orc (archer)" or a "Drone Mk II".
    """
    words = stem.split()
    if not all(PLAIN_WORD.fullmatch(word) and (len(word) > 3 or word.istitle()) for word in words):
        return ()
    tails = (" ".join(words[first:]) for first in range(1, len(words)))
    return tuple(tail[0].upper() + tail[1:] for tail in tails)


def split_number(name: str) -> tuple[str, str]:
    return numbering.split_number(name, or_count=True)


def _fits(wrapped: tuple[str, ...], width: float, lines: int) -> bool:
    return len(wrapped) <= lines and all(ems(line) <= width for line in wrapped)


def _wrap(words: list[str], width: float) -> tuple[str, ...]:
    lines = words[:1]
    for word in words[1:]:
        if ems(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)
