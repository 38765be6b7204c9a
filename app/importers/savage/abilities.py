"""The names and texts of other tools' Edges, Hindrances and abilities, as a sheet holds them."""

import html
import re

from app.importers.common.loose import SIGNS, label, words
from engine.core.base.model import Json
from engine.core.base.spelling import key
from engine.core.state.abilities.lexicon import WORD, Wordlist
from engine.savage.abilities.built_in import ROWS
from engine.savage.abilities.names.lexicon import LEXICON, SEVERITY

LONGEST_TEXT = 2000
TAG = re.compile(r"</?[a-zA-Z][^<>]{0,400}>")
BLOCK = re.compile(r"</?(?:p|br|li|div|tr|h[1-6])\b", re.IGNORECASE)
# Foundry's link to another item, with its words in the braces.
LINK = re.compile(r"@\w{1,20}\[[^\[\]]{0,200}\](?:\{([^{}]{0,200})\})?")
SENTENCE_START = re.compile(r"(?:^|(?<=\. ))(?!d[0-9])\w")
PENALTY = re.compile(r"(?<!\w)(-[0-9])(?!\w)")
PACE = re.compile(r"\bpace(?: of| is)?:? ([0-9]{1,2})\b", re.IGNORECASE)
NUMBERS = {"fear": PENALTY, "poison": PENALTY, "stun": PENALTY, "infection": PENALTY, "flight": PACE}
IMMUNE_TO = re.compile(r".{0,40}\bimmune to\b", re.IGNORECASE)


def name_of(item: Json) -> str:
    """Both Foundry and Savaged.us have a flag for a Major Hindrance."""
    name = words(item, "name")
    is_said = any(key(word) in SEVERITY.known for word in WORD.findall(name.partition("(")[2]))
    is_major = item.get("major") is True or item.get("severity") == "major"
    return f"{name[:72]} (Major)" if key(name) and is_major and not is_said else name


def text_of(item: Json) -> str:
    texts = (item.get(field) for field in ("customDescription", "description"))
    text = next((each for each in texts if each and isinstance(each, str)), "")[: 10 * LONGEST_TEXT]
    return LINK.sub(r"\1", html.unescape(TAG.sub(lambda tag: " " * bool(BLOCK.match(tag[0])), text)))


def as_prose(text: str) -> str:
    line = "".join(filter(str.isprintable, " ".join(text.split())))
    # A paste with no case of its own has been read in lower case.
    line = SENTENCE_START.sub(lambda letter: letter[0].upper(), line) if line.islower() else line
    return line if len(line) <= LONGEST_TEXT else f"{line[: LONGEST_TEXT - 1]}…"


def as_edge(name: str) -> str:
    """A row's id, which is shown in each reader's language, unless that would lose something of the name."""
    found = ROWS.recognise(name)
    return found.id if found and _words_of(name) == _words_of(found.id) else name


def as_name(name: str) -> str:
    """Spelt as its Edge is, so that a sheet shows the two as one."""
    return ROWS[edge].name.key if (edge := as_edge(name)) in ROWS else name


def completed(name: str, text: str) -> str:
    """With the number and the words that only its text gives, where that leaves no doubt."""
    if not (text and (found := ROWS.recognise(name))):
        return name
    text, pattern = text.translate(SIGNS), NUMBERS.get(found.id)
    numbers = set(pattern.findall(text)) if pattern and found.particulars.number is None else set()
    more = [
        *(numbers if len(numbers) == 1 else []),
        *([] if found.particulars.word else _words_in(text, ROWS.wordlist(found.id))),
    ]
    whole = f"{name} ({', '.join(more)})"
    return whole if more and label(whole) == whole else name


def _words_in(text: str, wordlist: Wordlist) -> list[str]:
    """Sources count only as a bare list, since "unharmed by all but fire" names one too."""
    if wordlist.takes_several:
        listed = LEXICON.items(IMMUNE_TO.sub("", text.partition(".")[0], count=1))
        return (
            [each.lower() for each in listed] if all(key(each) in wordlist.known for each in listed) else []
        )
    if wordlist.is_open or wordlist is SEVERITY:
        return []
    kinds = {wordlist.known[spelt] for spelt in map(key, WORD.findall(text)) if spelt in wordlist.known}
    return [*kinds] if len(kinds) == 1 else []


def _words_of(name: str) -> list[str]:
    """That a Hindrance is Minor goes without saying."""
    spellings = (spelt for spelt in map(key, WORD.findall(name)) if spelt != "minor")
    return sorted(LEXICON.degrees.get(spelt, spelt) for spelt in spellings)
