"""The number at the end of a name."""

import re
from collections.abc import Iterable
from functools import lru_cache

NUMBERED = re.compile(r"(.*\S)\s+(×?[0-9]{1,3})")


@lru_cache(maxsize=4096)
def split_number(name: str, or_count: bool = False) -> tuple[str, str]:
    """Its stem and its number, which may be empty. With `or_count`, the count of a stack passes for one."""
    found = NUMBERED.fullmatch(name)
    return (found[1], found[2]) if found and (or_count or found[2].isdecimal()) else (name, "")


def unnumbered(name: str) -> str:
    return split_number(name)[0]


def numbered(name: str, place: int) -> str:
    """A name that ends in a number counts on from it."""
    if place <= 1:
        return name
    stem, own = split_number(name)
    return f"{stem} {int(own or 1) + place - 1}"


def next_number(stem: str, names: Iterable[str]) -> int:
    """One past the highest that any of these names has after this stem."""
    return max((int(own) for each, own in map(split_number, names) if own and each == stem), default=0) + 1
