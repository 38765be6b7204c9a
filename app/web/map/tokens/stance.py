"""What placing needs to know of a combatant, and who stands with whom."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from app.web.map.lettering import split_number
from engine.core.views.view import Token

T = TypeVar("T")
ALLEGIANCES = ("hero", "neutral", "foe")


class Stance(NamedTuple):
    """All of a token that has a say in where it is drawn. Whose turn it is has none."""

    id: str
    name: str
    engaged: tuple[str, ...]
    allegiance: str
    colour: str
    major: bool
    size: int
    hidden: bool
    down: bool = False
    # Its marks and harm. Like `down`, they matter only in a crowd that has to stack.
    condition: tuple[object, ...] = ()

    @property
    def side(self) -> tuple[int, str]:
        """Heroes sort first."""
        return ALLEGIANCES.index(self.allegiance), self.colour

    @property
    def kind(self) -> Hashable:
        """Those of a kind differ only by their numbers, so they can share a label or a stack."""
        stem, number = split_number(self.name)
        return (stem, self.side, self.size, self.hidden) if number and not self.major else self.id

    @property
    def unharmed(self) -> "Stance":
        return self._replace(down=False, condition=()) if self.down or self.condition else self


TokenKind = tuple[Stance, ...]


def stance(token: Token) -> Stance:
    harm = [(meter.id, meter.value) for meter in token.meters if meter.on_map and meter.value]
    return Stance(
        token.id,
        token.name,
        token.engaged,
        token.allegiance,
        token.colour,
        token.major,
        token.size,
        token.hidden,
        token.down,
        (*harm, *[mark.icon for mark in token.marks]),
    )


def huddles(company: Sequence[Stance]) -> tuple[list[list[Stance]], list[Stance]]:
    """Each melee's fighters, and then the bystanders, all in the company's own order."""
    melee_of = {each.id: each.id for each in company}
    for fighter in company:
        for foe in fighter.engaged:
            ours, theirs = melee_of[fighter.id], melee_of.get(foe)
            if theirs not in (None, ours):
                melee_of = {who: ours if melee == theirs else melee for who, melee in melee_of.items()}
    groups = grouped(company, lambda each: melee_of[each.id])
    return [each for each in groups if len(each) > 1], [each[0] for each in groups if len(each) == 1]


def kinds_of(company: Iterable[Stance]) -> list[TokenKind]:
    return [tuple(kind) for kind in grouped(company, lambda each: each.kind)]


def grouped(things: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    groups: dict[Hashable, list[T]] = {}
    for thing in things:
        groups.setdefault(key(thing), []).append(thing)
    return list(groups.values())
