"""The words under tokens: short enough for their room, and no two alike."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, count, groupby
from math import ceil, floor
from typing import NamedTuple

from app.web.map.lettering import EPITHETS, ems, fit, kinds_of, split_number

# However little room there is, a stem keeps so many ems.
SHORTEST_STEM = 1.9
MOST_WORDS = 5
NUMBERED = re.compile(r" ×?\d")


class Wording(NamedTuple):
    """A label before it is shortened. Only the `stem` may be, until the whole fits in `room` ems.

    The room depends on its own names alone, so a namesake in another zone moves nobody.
    """

    stem: str
    ending: str
    room: float

    def to_a_word(self, most: float) -> float:
        """The ems that it needs to cut no word: within its room if that will do, or else up to `most`."""
        ending = ems(self.ending)
        for room in (self.room, *range(ceil(self.room), floor(most) + 1)):
            (short,) = fit(self.stem, room - ending + 1e-6)
            if not short.endswith(".") or short == self.stem:
                return ems(short) + ending
        return max(most, self.room)


def wording(names: Sequence[str], most: float) -> Wording:
    """Several of a kind are named with their numbers as ranges, and a mixed stack as "Orc 2…"."""
    stems, numbers = zip(*map(split_number, names), strict=True)
    ending = f" {numbers[0]}".rstrip()
    if len(names) > 1 and len(set(stems)) == 1 and all(each.isdecimal() for each in numbers):
        ending = f" {_ranges(sorted(map(int, numbers)))}"
        if ems(ending) > max(2.1, most - ems(stems[0]), most / 2):
            ending = f" {min(map(int, numbers))}…"
    elif len(names) > 1:
        ending += "…"
    room = min(ems(stems[0]), max(SHORTEST_STEM, most - ems(ending)))
    return Wording(stems[0], ending, room + ems(ending))


@lru_cache(maxsize=640)
def labels(wordings: frozenset[Wording]) -> dict[Wording, str]:
    """A stem is cut to what tells it from the others, and else to what no other has taken."""
    stems = {each.stem for each in wordings}
    owners = {_as_read(stem): stem for stem in stems}
    written = {}
    for each in sorted(wordings):
        stem, room = each.stem, each.room - ems(each.ending) + 1e-6
        if ems(stem) > room:
            kinds = [kind for kind in kinds_of(stem) if NUMBERED.match(each.ending) and ems(kind) <= room]
            forms = (*kinds, *_short_forms(stem, room))
            free = [short for short in forms if owners.get(_as_read(short), stem) == stem]
            telling = (
                short for short in free if not any(_could_be(short, other) for other in stems - {stem})
            )
            lettered = (short for short in _lettered(stem, room) if owners.get(_as_read(short), stem) == stem)
            stem = next(telling, None) or next(iter(free), None) or next(lettered)
            owners[_as_read(stem)] = each.stem
        written[each] = (stem + each.ending).replace(".…", "…")
    return written


def _as_read(stem: str) -> str:
    """Before an ellipsis, "Long." and "Long" are written alike."""
    return stem.casefold().removesuffix(".")


def _ranges(numbers: Sequence[int]) -> str:
    spans = []
    for _, span in groupby(enumerate(numbers), lambda each: each[1] - each[0]):
        first, *rest = (number for _, number in span)
        spans.append(f"{first}–{rest[-1]}" if rest else str(first))
    return ", ".join(spans)


@lru_cache(maxsize=4096)
def _short_forms(stem: str, room: float) -> tuple[str, ...]:
    """The best first: its beginning, whole words that follow each other, and then words that are cut."""
    if epithets := EPITHETS.match(stem):
        return _short_forms(stem[epithets.end() :], room) or fit(stem, room)
    words = [word.rstrip(",:;") or word for word in stem.split()]
    weighty = [at for at, word in enumerate(words) if len(word) > 3 or not word.islower()][:MOST_WORDS]
    spans = [words[first : last + 1] for first in weighty for last in reversed(weighty) if first <= last]
    kept = [words[at] for at in weighty]
    choices = [choice for size in (3, 2, 1) for choice in combinations(kept, size)]
    forms = [
        *fit(stem, room),
        *(span for span in map(" ".join, spans) if len(span) > 3),
        *(_squeezed(choice, room) for choice in choices if max(map(len, choice)) > 3),
    ]
    return tuple(form for form in dict.fromkeys(forms) if ems(form) <= room)


def _squeezed(words: Sequence[str], room: float) -> str:
    """Its longest words are cut first, as in "Capt. Wolf. Hamm.", but not until they say nothing."""
    for most in range(min(max(map(len, words)), 12), 2, -1):
        form = " ".join(word if len(word) <= most + 1 else f"{word[:most]}." for word in words)
        if ems(form) <= room:
            return form
    return " ".join(words)


def _lettered(stem: str, room: float) -> Iterator[str]:
    """When all else is taken: initials, and then "Sk·a", "Sk·b". Numbers would be taken for their own."""
    initials = "".join(word[0] for word in stem.split() if not word.islower())
    if len(initials) > 1 and ems(initials) <= room:
        yield initials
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
