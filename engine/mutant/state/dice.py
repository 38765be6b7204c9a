"""The four kinds of dice, and what a throw of them says."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core.state.dice import Die, Face

SUCCESS = 6
BANE = 1

BASE = Die(name="base", sides=6, symbols=(SUCCESS, BANE))
SKILL = Die(name="skill", sides=6, symbols=(SUCCESS,))
GEAR = Die(name="gear", sides=6, symbols=(SUCCESS, BANE))
NEGATIVE = Die(name="negative", sides=6, symbols=(SUCCESS,))
# Outside a pool, where the number counts.
D6 = Die(name="d6", sides=6)


@dataclass(frozen=True)
class Throw:
    faces: Sequence[Face]

    @property
    def sixes(self) -> int:
        """Less those on negative dice, so it can be under 0."""
        return sum(-1 if face.die == NEGATIVE else 1 for face in self.faces if face.value == SUCCESS)

    @property
    def successes(self) -> int:
        return max(0, self.sixes)

    def banes(self, die: Die) -> int:
        return sum(face.die == die and face.value == BANE for face in self.faces)

    @property
    def staying(self) -> list[Face]:
        """A push leaves every die that shows a symbol."""
        return [face for face in self.faces if face.die and face.value in face.die.symbols]

    @property
    def loose(self) -> list[Face]:
        return [face for face in self.faces if face.die and face.value not in face.die.symbols]
