"""Looking a name up however it is spelt."""

import unicodedata
from functools import cache


def folded(text: str) -> str:
    """In lower case and without accents, letter for letter, so that a match's place holds in the original."""
    return text.lower() if text.isascii() else "".join(map(_plain, text))


def key(name: str) -> str:
    """Only its letters and digits, to look it up by."""
    return "".join(filter(str.isalnum, folded(name))).replace("ß", "ss")


def by_any_name(names: dict[str, str]) -> dict[str, str]:
    """From each thing's other names, with commas between them, to a table for `key`."""
    return {
        key(name): thing for thing, others in names.items() for name in [thing, *others.split(",")] if name
    }


@cache
def _plain(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0].lower()[0]
