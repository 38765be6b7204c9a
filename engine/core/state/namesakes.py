"""Telling apart those who have one name: the second Skeleton is Skeleton 2, for as long as it is there."""

from collections.abc import Sequence
from itertools import count

from engine.core.base.numbering import next_number, numbered
from engine.core.state.combatant import UNCOUNTED, Combatant


def tell_apart(cast: Sequence[Combatant]) -> None:
    """No seat sees two with one label. The unseen are counted last, so no number tells of them."""
    if all(who.is_counted for who in cast):
        return
    seen, taken = [who for who in cast if not who.is_unseen], set[str]()
    in_public = [(who.public_name or who.name, who.place_in_public) for who in seen]
    for who, place in zip(seen, places(in_public, taken), strict=True):
        who.place_in_public = place
        if not who.is_disguised:
            who.place_by_name = place
    secret = [who for who in cast if who.is_unseen or who.is_disguised]
    # A player sees the true name of their own hero.
    for these in ([who for who in secret if who.is_hero], [who for who in secret if not who.is_hero]):
        by_name = [(who.name, who.place_by_name) for who in these]
        for who, place in zip(these, places(by_name, taken), strict=True):
            who.place_by_name = place
            who.place_in_public = UNCOUNTED if who.is_unseen else who.place_in_public


def make_way(cast: Sequence[Combatant], stem: str, numbers: range) -> None:
    """The hidden give up these numbers to a group in sight, or the gap would tell of them."""
    wanted = [f"{stem} {number}" for number in numbers]
    for who in (each for each in cast if each.hidden and each.name in wanted):
        who.name = f"{stem} {next_number(stem, [*wanted, *(each.name for each in cast)])}"
        who.forget_places()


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
