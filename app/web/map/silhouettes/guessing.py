"""Which silhouette a name suggests. In all three languages, the word for what a thing is comes last."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from app.web.map.silhouettes.catalogue import LANGUAGES, SILHOUETTES, Keyword, Silhouette
from engine.core.state.sides import Allegiance
from engine.core.views.view import Token

DEFAULTS = {"hero": "character", "foe": "hood", "neutral": "person"}
# Plurals and definite forms: by the end of a word, what may take its place.
ENDINGS = {
    "en": {"": "s es", "man": "men", "y": "ies", "f": "ves"},
    "sv": {
        "": "en et ens ar er na arna erna",
        "a": "an ans or orna",
        "e": "en ens er et ar arna na",
        "man": "män männen",
    },
    "hu": {"": "k ok ek ök ak ja je", "a": "ák", "e": "ék"},
}
# What follows these only says whose it is, or what it has.
AFTERTHOUGHT = re.compile(r"\b(?:of|with|from|av|med|från)\b|[(,]")
# A shorter word turns up by chance: there is no cat in Catherine. A start is the weaker sign.
SHORTEST_END, SHORTEST_START = 4, 6
# What may join the halves of a compound.
JOINTS = {"en": ("",), "sv": ("", "s"), "hu": ("",)}

_COMPOUNDS = tomllib.loads(Path(__file__).with_name("compounds.toml").read_text(encoding="utf-8"))
NAME_PARTS = frozenset(_COMPOUNDS["name_parts"].split())


class Meaning(NamedTuple):
    """`word` is as it is listed. A filler has no silhouette."""

    word: Keyword
    silhouette: str | None

    def tells_alone(self, shortest: int) -> bool:
        """Whether it counts in a compound whose other half is unknown."""
        return len(self.word.text) >= shortest and self.word.text not in NAME_PARTS


def silhouette_of(token: Token) -> str:
    """The `href` of a `<use>`. A guess is from the public name, as the true one may be a secret."""
    return silhouette_for(token.silhouette, token.known_as, token.allegiance).href


def silhouette_for(chosen: str | None, known_as: str, allegiance: Allegiance) -> Silhouette:
    return SILHOUETTES.get(chosen or "") or SILHOUETTES[guess(known_as) or DEFAULTS[allegiance]]


@lru_cache(maxsize=2048)
def guess(name: str) -> str | None:
    for phrase in AFTERTHOUGHT.split(unicodedata.normalize("NFC", name).lower()):
        if meanings := [each for each in _meanings(re.findall(r"[^\W\d_]+", phrase)) if each.silhouette]:
            return max(reversed(meanings), key=lambda meaning: meaning.word.is_decisive).silhouette
    return None


def _meanings(words: list[str]) -> Iterator[Meaning]:
    known = _known(*LANGUAGES)
    for before, word in zip(["", *words], words, strict=False):
        whole = known.get(f"{before} {word}") or known.get(word)
        yield from [whole] if whole else _halves(word) or _lone_parts(word)


def _halves(compound: str) -> list[Meaning]:
    """Two words of one language that make up all of it. Two very short ones may do so by chance."""
    for language, cut in product(LANGUAGES, range(2, len(compound) - 1)):
        known = _known(language)
        for joint in JOINTS[language]:
            start, end = known.get(compound[:cut].removesuffix(joint)), known.get(compound[cut:])
            if start and end and max(len(start.word.text), len(end.word.text)) >= SHORTEST_END:
                return [start, end]
    return []


def _lone_parts(compound: str) -> list[Meaning]:
    """Its longest start and its longest end that are unlikely to be there by chance."""
    known, cuts = _known(*LANGUAGES), range(3, len(compound) - 2)
    starts = [
        each for cut in cuts if (each := known.get(compound[:cut])) and each.tells_alone(SHORTEST_START)
    ]
    ends = [each for cut in cuts if (each := known.get(compound[cut:])) and each.tells_alone(SHORTEST_END)]
    return starts[-1:] + ends[:1]


@cache
def _known(*languages: str) -> dict[str, Meaning]:
    """A listed word goes before another's plural, an earlier row before a later, and a filler last."""
    meant = [
        Meaning(word, each.id)
        for each in SILHOUETTES.values()
        for word in each.words
        if word.language in languages
    ]
    fillers = [
        Meaning(Keyword(text, language, is_decisive=False), None)
        for language in languages
        for text in _COMPOUNDS["fillers"][language].split()
    ]
    return _by_form(fillers) | _by_form(meant)


def _by_form(meanings: list[Meaning]) -> dict[str, Meaning]:
    inflected = {form: each for each in reversed(meanings) for form in _forms(each.word)}
    return inflected | {each.word.text: each for each in reversed(meanings)}


def _forms(word: Keyword) -> Iterator[str]:
    for end, endings in ENDINGS[word.language].items():
        if word.text.endswith(end) and len(word.text) - len(end) >= 2:
            yield from (word.text.removesuffix(end) + ending for ending in endings.split())
