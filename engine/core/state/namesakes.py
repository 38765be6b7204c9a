"""Telling apart those who have one name: the second Skeleton is Skeleton 2, for as long as it is there."""

import re
from itertools import count

# The place among its namesakes of someone who has yet to be given one.
UNCOUNTED = 0


def numbered(name: str, place: int) -> str:
    """A name that ends in a number counts on from it."""
    if place <= 1:
        return name
    own = re.fullmatch(r"(.+) ([0-9]{1,3})", name)
    return f"{own[1]} {int(own[2]) + place - 1}" if own else f"{name} {place}"


def places(claims: list[tuple[str, int]], taken: set[str]) -> list[int]:
    """For each name and its place so far, a place whose label is not `taken`, as it then is.

    Whoever has a place keeps it, and nobody is numbered into another's own name.
    """

    def is_granted(name: str, place: int) -> bool:
        label = numbered(name, place).casefold()
        is_free = label not in taken
        taken.add(label)
        return is_free

    kept = [place if place and is_granted(name, place) else UNCOUNTED for name, place in claims]
    if all(kept):
        return kept
    plain = [place or int(is_granted(name, 1)) for (name, _was), place in zip(claims, kept, strict=True)]
    return [
        place or next(each for each in count(2) if is_granted(name, each))
        for (name, _was), place in zip(claims, plain, strict=True)
    ]
