"""Dice as a sheet writes them: "d12+2" for a trait, and "str+d6" or "2d6+1" for damage."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from engine.core.base.errors import Invalid
from engine.core.base.model import Label
from engine.core.base.spelling import key
from engine.core.base.text import _, as_key
from engine.core.state.dice import Die
from engine.savage.abilities.names.lexicon import SOME_SOURCES

STEPS = (4, 6, 8, 10, 12)
MOST_DAMAGE_DICE = 20


@lru_cache
def d(sides: int, role: str = "", aces: bool = True) -> Die:
    return Die(name=f"d{sides}", sides=sides, aces=aces, role=role)


@dataclass(frozen=True)
class Rating:
    sides: int
    bonus: int = 0

    def __str__(self) -> str:
        return f"d{self.sides}{self.bonus:+d}" if self.bonus else f"d{self.sides}"

    @property
    def half(self) -> int:
        """What Parry and Toughness take from it. Only a bonus above d12 counts."""
        return (self.sides + (max(0, self.bonus) if self.sides == STEPS[-1] else 0)) // 2

    @property
    def step(self) -> int:
        """From 0 for d4. Past d12, each +1 is a step."""
        return STEPS.index(self.sides) + (max(0, self.bonus) if self.sides == STEPS[-1] else 0)

    def stepped(self, steps: int) -> "Rating":
        step = max(0, STEPS.index(self.sides) + steps)
        beyond = max(0, step - len(STEPS) + 1)
        return Rating(STEPS[step - beyond], self.bonus + beyond)


@dataclass(frozen=True)
class Damage:
    strength: bool = False
    dice: tuple[int, ...] = ()
    bonus: int = 0

    def __add__(self, other: "Damage") -> "Damage":
        return Damage(self.strength or other.strength, self.dice + other.dice, self.bonus + other.bonus)


@lru_cache(maxsize=1024)
def rating(written: str) -> Rating:
    if not (match := re.fullmatch(r"1?d(4|6|8|10|12)([+-][0-9]{1,2})?", _plain(written))):
        raise Invalid(_("“{text}” is not a trait die. Write it like d8 or d12+1.", text=written))
    return Rating(int(match[1]), int(match[2] or 0))


@lru_cache(maxsize=1024)
def damage(written: str) -> Damage:
    strength, dice, bonus = False, list[int](), 0
    for term in re.split(r"\+|(?=-)", _plain(written).removeprefix("+")):
        if term in ("str", "strength") and not strength:
            strength = True
        elif match := re.fullmatch(r"([1-9][0-9]?)?d(4|6|8|10|12|20)", term):
            dice += [int(match[2])] * int(match[1] or 1)
        elif re.fullmatch(r"-?[0-9]{1,2}", term):
            bonus += int(term)
        else:
            raise Invalid(_("“{text}” is not damage. Write it like 2d6+1 or Str+d6.", text=written))
    if len(dice) > MOST_DAMAGE_DICE:
        raise Invalid(_("Damage can have at most {limit} dice.", limit=MOST_DAMAGE_DICE))
    return Damage(strength, tuple(dice), bonus)


def _plain(written: str) -> str:
    return re.sub(r"[−–]", "-", "".join(written.lower().split()))


def _checked_damage(written: str) -> str:
    damage(written)
    return _plain(written)


Trait = Annotated[Label, AfterValidator(as_key), Field(min_length=1)]


def _as_a_source(name: str | None) -> str | None:
    """By the name that abilities know it by, so that a weapon of "Frost" meets an immunity to cold."""
    return SOME_SOURCES.known.get(key(name or "")) or as_key(name or "") or None


# A form sends a blank for nothing.
MAY_BE_BLANK = BeforeValidator(lambda given: None if given == "" else given)
# What damage comes from, such as `fire`.
Source = Annotated[Label | None, AfterValidator(_as_a_source), MAY_BE_BLANK]
TraitDie = Annotated[str, StringConstraints(max_length=20), AfterValidator(lambda text: str(rating(text)))]
LeastStrength = Annotated[TraitDie | None, MAY_BE_BLANK]
DamageDice = Annotated[str, StringConstraints(max_length=40), AfterValidator(_checked_damage)]
