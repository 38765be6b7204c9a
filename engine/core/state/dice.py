"""Dice, what they showed, and the modifiers that go with them."""

from collections.abc import Callable, Hashable, Iterable
from typing import Literal, Protocol

from engine.core.base.model import Frozen
from engine.core.base.text import Masks, Text, _

HIGHEST_TOTAL = 999
# The face of a real die of which it is only known that it shows no symbol.
BLANK = 0

Dice = Literal["rolled", "typed"]


class Chance(Protocol):
    """All the randomness that the engine uses."""

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""

    def token(self) -> str:
        """A short opaque id of letters and digits, never given out twice."""


class Die(Frozen):
    """`name` is what the API calls it, and `role` tells apart two dice of one name in one roll.

    With `symbols`, only those faces matter, so that real dice can be given as a count of each.
    A closed foe's die reaches players with no `sides`, and then `aces` says whether it did.
    """

    name: str
    sides: int
    aces: bool = False
    role: str = ""
    symbols: tuple[int, ...] = ()

    @property
    def kind(self) -> str:
        return self.role or self.name

    def roll(self, chance: Chance) -> int:
        total = face = chance.below(self.sides) + 1
        while self.aces and face == self.sides:
            face = chance.below(self.sides) + 1
            total += face
        return total

    def can_show(self, total: int) -> bool:
        if self.aces:
            return 0 < total <= HIGHEST_TOTAL and total % self.sides != 0
        return 0 < total <= self.sides


class Face(Frozen):
    """What one die showed. Without a die, it is one number that was typed for a whole roll."""

    die: Die | None
    value: int
    # Whether someone said what a real die showed.
    typed: bool = False

    @property
    def aced(self) -> bool:
        return self.die is not None and self.die.aces and self.value > self.die.sides

    def unmarked(self) -> "Face":
        """What it shows, without its die's size or kind. A pool's die keeps its symbol of success."""
        if self.die is None:
            return self
        sides = self.die.sides if self.die.symbols else 0
        die = Die(name="die", sides=sides, aces=self.aced, role=self.die.role, symbols=self.die.symbols[:1])
        return Face(die=die, value=self.value, typed=self.typed)


# What a rule makes of the faces of one throw. Higher dice never bring back a reading that they have left.
Reading = Callable[[list[Face]], Hashable]


class Modifier(Frozen):
    """A value with its reason. `id` names the rule, so that the GM can strike it out."""

    id: str
    value: int
    reason: Text
    secret: bool = False


def modifier(rule: str, value: int, reason: Text, when: object = True) -> list[Modifier]:
    """The modifier if it applies, to be spread into a list."""
    return [Modifier(id=rule, value=value, reason=reason)] if when and value else []


def total(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.value for modifier in modifiers)


def partly_secret(rule: str, reason: Text, value: int, known: int) -> list[Modifier]:
    """A modifier of which players can work out `known`. The rest comes from what they cannot see."""
    unseen = _("{reason}, unseen by players", reason=reason)
    return [
        Modifier(id=rule, value=known, reason=reason),
        Modifier(id=rule, value=value - known, reason=unseen, secret=True),
    ]


def public(modifiers: Iterable[Modifier], masks: Masks | None = None) -> list[Modifier]:
    """The modifiers that players may know of."""
    return [
        modifier.model_copy(update={"reason": modifier.reason.masked(masks or {}).for_players()})
        if modifier.reason.values
        else modifier
        for modifier in modifiers
        if not modifier.secret
    ]
