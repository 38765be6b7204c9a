"""Who is giving a command, or looking."""

from typing import Literal, NamedTuple

from engine.core.state.combatant import C, Combatant
from engine.core.state.scene import Scene

Role = Literal["gm", "player", "display"]


class Seat(NamedTuple):
    """`owns` is what this seat has claimed, and `claimed` what all the room's players have."""

    id: str
    role: Role
    owns: frozenset[str] = frozenset()
    claimed: frozenset[str] = frozenset()

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"

    def sees(self, combatant: Combatant) -> bool:
        return self.is_gm or not combatant.hidden or self.plays(combatant)

    def opponents(self, scene: Scene[C], who: C) -> list[C]:
        """Whom someone is engaged with, as far as this seat can see."""
        return [each for each in scene.engaged_with(who) if self.sees(each)]

    def plays(self, combatant: Combatant) -> bool:
        """A claim lapses while its hero is on another side."""
        return combatant.id in self.owns and combatant.is_hero

    def commands(self, combatant: Combatant) -> bool:
        return self.is_gm or self.plays(combatant)


GM = Seat(id="gm", role="gm")
ONLOOKER = Seat(id="", role="display")
