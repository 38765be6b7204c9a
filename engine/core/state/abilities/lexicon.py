"""Taking an ability apart as people write it: "Imp. Frenzy", "Poison (-2, mild)", "Fire immunity"."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.core.base.spelling import key
from engine.core.base.text import as_key

NUMBER = re.compile(r"(?:([-−–‑])|\+|(?<!\w))([0-9]{1,2})(?!\w)")
WORD = re.compile(r"[^\W_]+")
# What comes after one of these is a remark, and no longer the name.
SETS_OFF = re.compile(r"[(\[:;—–]| - ")
SEPARATOR = re.compile(r"[()\[\]:;,./&—–]| - |\b(?:and|or|och|eller|és|vagy|und|oder)\b", re.IGNORECASE)
PREPOSITION = re.compile(r"\s*(?:to|against|vs|mot|för|gegen)\b", re.IGNORECASE)
# "Fear (of heights)" is another name, for all its brackets.
GENITIVE = re.compile(r"\W*(?:of|vor)\b", re.IGNORECASE)
LONGEST_NAME = 8  # words
LONGEST_WORD = 64  # letters, as in an id
HIGHEST = 30


class Particulars(NamedTuple):
    """What goes with a name on a sheet, as in "poison -2 mild"."""

    number: int | None = None
    word: str = ""
    # The rest of a list, as in "Immunity (fire, cold)".
    others: tuple[str, ...] = ()

    @property
    def one_by_one(self) -> list["Particulars"]:
        return [Particulars(self.number, word) for word in (self.word, *self.others)]


@dataclass(frozen=True)
class Wordlist:
    """The words that a row takes, by their spellings. An open list also takes any that is set off."""

    known: Mapping[str, str] = field(default_factory=dict)
    is_open: bool = False
    takes_several: bool = False
    # Words that are joined to each of the others, as "Weakness (silver; double damage)" is `silver_double`.
    qualifiers: Mapping[str, str] = field(default_factory=dict)

    def qualifiers_in(self, text: str) -> list[str]:
        spellings = map(key, WORD.findall(text))
        return [*dict.fromkeys(self.qualifiers[each] for each in spellings if each in self.qualifiers)]


NO_WORD, ANY_WORD = Wordlist(), Wordlist(is_open=True)


class NameReading(NamedTuple):
    """One way to read what is written: a name, the words on either side of it, and a remark."""

    before: str
    name: str
    after: str
    remark: str
    written: str


def readings(written: str) -> Iterator[NameReading]:
    """The longest names first. Only one that is all there is can reach into the remark."""
    text = NUMBER.sub(" ", written)
    yield NameReading("", key(text), "", "", written)
    end = found.start() if (found := SETS_OFF.search(text)) else len(text)
    head, remark = text[:end], text[end:]
    words = list(WORD.finditer(head))
    for length in range(min(len(words), LONGEST_NAME), 0, -1):
        for first, last in zip(words, words[length - 1 :], strict=False):
            start, stop = first.start(), last.end()
            yield NameReading(head[:start], key(head[start:stop]), head[stop:], remark, written)


@dataclass(frozen=True)
class Lexicon:
    """A game's words for its rows. Aliases have commas between them, and the rest are spelt by `key`."""

    aliases: Mapping[str, str] = field(default_factory=dict)
    wordlists: Mapping[str, Wordlist] = field(default_factory=dict)
    # Words such as "Imp.", each with what the id of that better form begins with.
    degrees: Mapping[str, str] = field(default_factory=dict)
    # Words that say nothing, as in "Immune to all fire damage".
    fillers: Collection[str] = ()

    def degrees_in(self, reading: NameReading) -> list[str]:
        words = [*WORD.findall(f"{reading.before} {reading.after}"), *SEPARATOR.split(reading.remark)]
        return [self.degrees[spelt] for spelt in map(key, words) if spelt in self.degrees]

    def particulars(self, reading: NameReading, row: str, wordlist: Wordlist) -> Particulars | None:
        """None if the other words would make it another ability, as in "Master Thief"."""
        before, _name, after, remark, written = reading
        if GENITIVE.match(after + remark):
            return None
        # In the API's spelling, as in "trademark_weapon sword", the id's end sets a word off.
        if wordlist.is_open and (written.startswith(f"{row} ") or PREPOSITION.match(after)):
            after, remark = "", after + remark
        beside = self.items(f"{before},{after}", wordlist.qualifiers)
        if not all(key(each) in wordlist.known for each in beside):
            return None
        items = [*beside, *self.items(remark, wordlist.qualifiers)]
        if wordlist.is_open:
            words = [wordlist.known.get(key(each)) or as_key(each) for each in items]
        else:
            spellings = (key(each) for item in items for each in [item, *item.split()])
            words = [wordlist.known[each] for each in spellings if each in wordlist.known]
        qualifiers = wordlist.qualifiers_in(written)
        qualified = ("_".join(filter(None, [each, *qualifiers])) for each in words or [""])
        word, *others = dict.fromkeys(each[:LONGEST_WORD] for each in qualified)
        return Particulars(_number_in(written), word, tuple(others) if wordlist.takes_several else ())

    def items(self, text: str, but: Collection[str] = ()) -> list[str]:
        """The things that are listed in it, without the words that say nothing of them."""
        listed = (
            " ".join(word for word in WORD.findall(item) if not self._is_idle(key(word), but))
            for item in SEPARATOR.split(text)
        )
        return [item for item in listed if item]

    def _is_idle(self, spelt: str, but: Collection[str]) -> bool:
        return spelt in self.fillers or spelt in self.degrees or spelt in but


def _number_in(written: str) -> int | None:
    if not (found := NUMBER.search(written)):
        return None
    return min(HIGHEST, int(found[2])) * (-1 if found[1] else 1)
