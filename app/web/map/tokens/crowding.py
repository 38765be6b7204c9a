"""The steps by which a crowd gives way: it shrinks, then stacks by kind, and at last by side."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Literal, NamedTuple

from app.web.map.tokens.stance import Stance, TokenKind, grouped, kinds_of

# One token as it is drawn: a combatant, or a stack of them.
Pile = tuple[Stance, ...]


class Crowding(NamedTuple):
    """A person's radius as a `major` and a `minor` character, and the most `ems` that a name may take.

    `growth` is what a step of Size adds to a radius. A stack has at least `fewest` in it.
    """

    major: int
    minor: int
    ems: float
    growth: float
    stacks: Literal["nobody", "unmarked", "alike", "all"] = "nobody"
    fewest: int = 2

    def radius(self, who: Stance) -> float:
        steps = max(-3, min(who.size, 10))
        return (self.major if who.major else self.minor) * (1 + self.growth * steps)

    def piles(self, kind: TokenKind) -> list[Pile]:
        if len(kind) == 1:
            return [kind]
        piles: list[Pile] = []
        for group in grouped(kind, self._stack_of):
            piles += [tuple(group)] if len(group) >= self.fewest else [(each,) for each in group]
        return sorted(piles, key=lambda pile: len(pile) == 1)

    def _stack_of(self, who: Stance) -> Hashable:
        if self.stacks == "nobody" or (self.stacks == "unmarked" and who.condition and not who.down):
            return who.id
        return who.down or (self.stacks != "all" and who.condition)


SHRINKING = (
    Crowding(54, 44, 11, 0.1),
    Crowding(47, 39, 9, 0.09),
    Crowding(42, 35, 7, 0.08),
    Crowding(37, 32, 5.5, 0.07),
)
# The least radius with room for badges. A token that is smaller still is a miniature.
SMALLEST = 24
TIGHTEST = Crowding(31, 28, 3.1, 0.04, "all")
TINY = TIGHTEST._replace(major=SMALLEST, minor=SMALLEST, growth=0)
CURT = TINY._replace(ems=1.9)
STACKING = (
    Crowding(50, 42, 9, 0.09, "unmarked", fewest=5),
    Crowding(42, 35, 7, 0.08, "unmarked", fewest=3),
    Crowding(34, 30, 6.2, 0.06, "unmarked"),
    Crowding(33, 29, 4.6, 0.06, "unmarked"),
    Crowding(31, 28, 3.1, 0.04, "unmarked"),
    Crowding(31, 28, 3.1, 0.04, "alike"),
    TIGHTEST,
    CURT._replace(stacks="alike"),
    CURT,
)
HEAPING = (TIGHTEST, TIGHTEST._replace(growth=0), TINY, CURT)


def stacking(company: Sequence[Stance]) -> Iterator[Crowding]:
    """The steps that follow shrinking, but for those that would save this company no room."""
    kinds, radius, count = kinds_of(company), SHRINKING[-1].minor, len(company)
    for step in STACKING:
        piles = sum(len(step.piles(kind)) for kind in kinds)
        if piles < count or step.minor < radius:
            yield step
            radius, count = step.minor, piles


def by_rank(company: Sequence[Stance]) -> list[Pile]:
    """The tightest piles, beginning with those that can least be spared."""
    piles = [pile for kind in kinds_of(company) for pile in TIGHTEST.piles(kind)]
    return sorted(piles, key=lambda pile: _rank(pile[0]))


def heaped(piles: Sequence[Pile], spared: int) -> list[Pile]:
    """The first few as they are, and a stack for each side of the rest."""
    rest = grouped((who for pile in piles[spared:] for who in pile), lambda each: each.side)
    return sorted([*piles[:spared], *map(tuple, rest)], key=lambda pile: pile[0].side)


def by_allegiance(company: Sequence[Stance]) -> list[Pile]:
    """The fewest stacks that there can be. Foes under a hero's token would not be seen."""
    piles = grouped(sorted(company, key=_rank), lambda each: each.allegiance)
    return sorted(map(tuple, piles), key=lambda pile: pile[0].side)


def _rank(who: Stance) -> tuple[bool, ...]:
    return who.down, not who.major, who.allegiance != "hero", not who.condition
