"""A trait roll about to be made, and how it went."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from engine.core.base.text import Text
from engine.core.play.command import Rolling
from engine.core.play.prompts import Needs
from engine.core.state.dice import Modifier, total
from engine.core.state.occasion import Occasion
from engine.core.state.zones import Light
from engine.savage.rolls.modifiers import AS_THE_RULES_SAY, provoked, standing
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.terms import Purpose
from engine.savage.state.fight import Fight

TARGET_NUMBER = 4
RAISE = 4
STEADYING = ("aim", "marksman")


@dataclass(frozen=True)
class Goal:
    """A number to reach, with every modifier that counts towards it."""

    occasion: Occasion
    modifiers: list[Modifier]
    number: int = TARGET_NUMBER
    against: Text | None = None
    is_secret: bool = False
    target: Combatant | None = None
    # What the die itself must show as well, as a power must first be cast.
    least: int | None = None

    @property
    def needs(self) -> Needs:
        known = None if self.is_secret else self._needs([each for each in self.modifiers if not each.secret])
        return Needs(number=self._needs(self.modifiers), public=known)

    def _needs(self, modifiers: list[Modifier]) -> int:
        needs = self.number - total(modifiers)
        return needs if self.least is None else max(needs, self.least)


@dataclass(frozen=True)
class Peril:
    """What a failure would mean, as a clause, and the words for letting it stand."""

    fate: Text
    acceptance: Text
    # Fewer than these are as bad as a failure.
    successes: int = 1


@dataclass(frozen=True)
class Attempt:
    """A roll about to be made. With several trait dice each has its own goal, and one die meets them all."""

    who: Combatant
    trait: str
    purpose: Purpose
    goals: Sequence[Goal]
    dice: int = 1
    is_opposed: bool = False
    # Whether the rule looks at the trait die by itself, beyond its showing 1.
    reads_each_die: bool = False
    # Whether a raise does more than a success. If not, the odds have fewer cases to go through.
    has_raises: bool = True
    peril: Peril | None = None
    # The successes, if the GM has said them in place of a roll.
    told: int | None = None
    # Whether a turn's start calls for it, though its purpose does not say so.
    is_upkeep: bool = False
    # Whether reaching a target is called a hit, which for most powers it is not.
    is_a_blow: bool = True
    # Whether any failure is a Critical Failure, as a shorted power's is.
    fails_critically: bool = False
    # The successes that would do, and the Power Points that must be left when the roll is over.
    wanted: int = 1
    reserved: int = 0

    @property
    def occasion(self) -> Occasion:
        return self.goals[0].occasion

    @property
    def enough(self) -> int:
        """The successes that it must have, or a reroll is offered."""
        return self.peril.successes if self.peril else 1


@dataclass(frozen=True)
class Result:
    """How one goal went. `successes` counts the success and each raise."""

    goal: Goal
    total: int
    successes: int
    is_critical: bool
    # What the trait die itself showed, if that is known.
    trait_die: int | None

    @property
    def is_raise(self) -> bool:
        return self.successes > 1

    @property
    def die(self) -> int:
        return self.total - total(self.goal.modifiers)

    @property
    def works(self) -> bool:
        """Whether the roll itself came off, as a power's can that then misses its target."""
        least = self.goal.least
        return not self.is_critical and (self.successes > 0 if least is None else self.die >= least)


def attempt(
    fight: Fight,
    who: Combatant,
    trait: str,
    purpose: Purpose = "free",
    extra: Sequence[Modifier] = (),
    *,
    order: Rolling = AS_THE_RULES_SAY,
    actions: int = 0,
    number: int = TARGET_NUMBER,
    tags: Collection[str] = (),
    other: Combatant | None = None,
) -> Attempt:
    occasion = occasion_of(fight, who, [*roll_tags(trait, purpose, actions), *tags], other, order)
    modifiers = with_abilities(occasion, [*standing(fight, who, trait, purpose, actions), *extra], order)
    return Attempt(who, trait, purpose, [Goal(occasion, modifiers, number)])


def roll_tags(trait: str, purpose: Purpose, actions: int) -> list[str]:
    return [f"trait:{trait}", f"for:{purpose}", *["action"] * bool(actions)]


def occasion_of(
    fight: Fight,
    who: Combatant,
    tags: Collection[str],
    other: Combatant | None,
    order: Rolling,
    light: Light | None = None,
) -> Occasion:
    traits = (tag.removeprefix("trait:") for tag in tags if tag.startswith("trait:"))
    tags = tags if all(map(who.is_trained, traits)) else [*tags, "unskilled"]
    return Occasion(fight, who, tags, other, order.use, order.strike, light)


def with_abilities(occasion: Occasion, modifiers: list[Modifier], order: Rolling) -> list[Modifier]:
    """All that counts: the rules' modifiers as the command adjusts them, and then the abilities'."""
    counted = order.adjust([*modifiers, *provoked(occasion)])
    given_back = total(each for each in counted if each.id in STEADYING)
    return [*counted, *occasion.modifiers("roll", counted, given_back)]
