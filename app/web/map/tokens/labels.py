"""The words under tokens: short enough for their room, and no two alike."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, count, groupby
from typing import NamedTuple

from app.web.map.lettering import ems, fit, split_number

# However little room there is, a stem keeps so many ems.
SHORTEST_STEM = 1.9


class Wording(NamedTuple):
    """A label before it is shortened. Only the `stem` may be, until the whole fits in `room` ems.

    The room depends on its own names alone, so a namesake in another zone moves nobody.
    """

    stem: str
    ending: str
    room: float


def wording(names: Sequence[str], most: float) -> Wording:
    """Several of a kind are named with their numbers as ranges, and a mixed stack as "Orc 2 +7"."""
    stems, numbers = zip(*map(split_number, names), strict=True)
    ending = f" {numbers[0]}".rstrip()
    if len(names) > 1 and len(set(stems)) == 1 and all(each.isdecimal() for each in numbers):
        ending = f" {_ranges(sorted(map(int, numbers)))}"
        if ems(ending) > max(2.7, most - ems(stems[0]), most / 2):
            ending = f" {min(map(int, numbers))}…"
    elif len(names) > 1:
        ending += f" +{len(names) - 1}"
    room = min(ems(stems[0]), max(SHORTEST_STEM, most - ems(ending)))
    return Wording(stems[0], ending, room + ems(ending))


@lru_cache(maxsize=640)
def labels(wordings: frozenset[Wording]) -> dict[Wording, str]:
    """A stem is cut to what tells it from the others, and else to what no other has taken."""
    stems = {each.stem for each in wordings}
    owners = {stem.casefold(): stem for stem in stems}
    written = {}
    for each in sorted(wordings):
        stem, room = each.stem, each.room - ems(each.ending) + 1e-6
        if ems(stem) > room:
            free = [short for short in _short_forms(stem, room) if owners.get(short.casefold(), stem) == stem]
            telling = (
                short for short in free if not any(_could_be(short, other) for other in stems - {stem})
            )
            lettered = (
                short for short in _lettered(stem, room) if owners.get(short.casefold(), stem) == stem
            )
            stem = next(telling, None) or next(iter(free), None) or next(lettered)
            owners[stem.casefold()] = each.stem
        written[each] = stem + each.ending
    return written


def _ranges(numbers: Sequence[int]) -> str:
    spans = []
    for _, span in groupby(enumerate(numbers), lambda each: each[1] - each[0]):
        first, *rest = (number for _, number in span)
        spans.append(f"{first}–{rest[-1]}" if rest else str(first))
    return ", ".join(spans)


@lru_cache(maxsize=4096)
def _short_forms(stem: str, room: float) -> tuple[str, ...]:
    """The best first: its beginning, two of its words, one, a cut one, and its initials."""
    words = [word.rstrip(",:;") or word for word in stem.split()]
    words = ([word for word in words if len(word) > 3 or not word.islower()] or words)[:8]
    pairs = list(combinations(words, 2))
    forms = [
        *fit(stem, room),
        *(f"{one} {other}" for one, other in pairs),
        *(word for word in words if len(word) > 3),
        *(f"{one[0]}. {other}" for one, other in pairs),
        *(fit(word, room)[0] for word in words if len(word) > 3),
        *(f"{one[0]}. {fit(other, room - ems(one[0] + '. '))[0]}" for one, other in pairs),
        "".join(word[0] for word in words),
    ]
    return tuple(form for form in dict.fromkeys(forms) if ems(form) <= room)


def _lettered(stem: str, room: float) -> Iterator[str]:
    """When all else is taken: "Sk·a", "Sk·b". Not by numbers, which would be taken for their own."""
    for number in count():
        letters = ""
        while number >= 0:
            letters, number = chr(ord("a") + number % 26) + letters, number // 26 - 1
        starts = (f"{stem[:length].rstrip()}·{letters}" for length in range(len(stem), 0, -1))
        yield next((each for each in starts if ems(each) <= room), letters)


def _could_be(short: str, stem: str) -> bool:
    words = _words(stem)
    return all(any(word.startswith(part) for word in words) for part in _words(short))


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", text.casefold()))
