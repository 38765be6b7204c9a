"""The number at the end of a name."""

import re


def numbered(name: str, place: int) -> str:
    """A name that ends in a number counts on from it."""
    if place <= 1:
        return name
    own = re.fullmatch(r"(.+) ([0-9]{1,3})", name)
    return f"{own[1]} {int(own[2]) + place - 1}" if own else f"{name} {place}"
