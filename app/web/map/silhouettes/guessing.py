"""Which silhouette a name suggests. In all three languages, the word for what a thing is comes last."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from app.web.map.silhouettes.catalogue import SILHOUETTES, Keyword, Silhouette
from engine.core.state.sides import Allegiance
from engine.core.views.view import Token

DEFAULTS = {"hero": "character", "foe": "hood", "neutral": "person"}
# Plurals and definite forms: by the end of a word, what may take its place.
ENDINGS = {
    "en": {"": "s es", "man": "men", "y": "ies", "f": "ves"},
    "sv": {
        "": "n t r en et ens ns ar er na arna erna",
        "a": "or orna",
        "e": "ar arna na",
        "man": "män männen",
    },
    "hu": {"": "k ok ek ök ak ja je", "a": "ák", "e": "ék"},
}
# What follows these only says whose it is, or what it has.
AFTERTHOUGHT = re.compile(r"\b(?:of|with|from|av|med|från)\b|[(,]")
# A shorter word turns up by chance: there is no cat in Catherine.
SHORTEST_PART = 4


class Meaning(NamedTuple):
    silhouette: str
    is_decisive: bool


def silhouette_of(token: Token) -> str:
    """The `href` of a `<use>`. A guess is from the public name, as the true one may be a secret."""
    return silhouette_for(token.silhouette, token.known_as, token.allegiance).href


def silhouette_for(chosen: str | None, known_as: str, allegiance: Allegiance) -> Silhouette:
    return SILHOUETTES.get(chosen or "") or SILHOUETTES[guess(known_as) or DEFAULTS[allegiance]]


@lru_cache(maxsize=2048)
def guess(name: str) -> str | None:
    for phrase in AFTERTHOUGHT.split(unicodedata.normalize("NFC", name).lower()):
        if meanings := list(_meanings(re.findall(r"[^\W\d_]+", phrase))):
            return max(reversed(meanings), key=lambda meaning: meaning.is_decisive).silhouette
    return None


def _meanings(words: list[str]) -> Iterator[Meaning]:
    known = _known()
    for before, word in zip(["", *words], words, strict=False):
        whole = known.get(f"{before} {word}") or known.get(word)
        yield from [whole] if whole else _parts(word)


def _parts(compound: str) -> list[Meaning]:
    """Both halves if both are known, and otherwise the longest known start and end."""
    known = _known()
    halves = [(compound[:cut], compound[cut:]) for cut in range(2, len(compound) - 1)]
    for start, end in halves:
        if start in known and end in known and max(len(start), len(end)) >= SHORTEST_PART:
            return [known[start], known[end]]
    starts = [start for start, end in halves if start in known and min(len(start), len(end)) >= SHORTEST_PART]
    ends = [end for start, end in halves if end in known and len(end) >= SHORTEST_PART and len(start) > 2]
    return [known[part] for part in starts[-1:] + ends[:1]]


@cache
def _known() -> dict[str, Meaning]:
    """A word as it is listed goes before another's plural, and an earlier row before a later."""
    listed = [
        (word, Meaning(each.id, word.is_decisive)) for each in SILHOUETTES.values() for word in each.words
    ]
    inflected = {form: meaning for word, meaning in reversed(listed) for form in _forms(word)}
    return inflected | {word.text: meaning for word, meaning in reversed(listed)}


def _forms(word: Keyword) -> Iterator[str]:
    for end, endings in ENDINGS[word.language].items():
        if word.text.endswith(end) and len(word.text) - len(end) >= 2:
            yield from (word.text.removesuffix(end) + ending for ending in endings.split())
