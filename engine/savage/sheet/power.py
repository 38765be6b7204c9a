"""A power's card, and what it leaves on its targets."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.core.base.model import Bonus, Count, Label, Model, Notes
from engine.core.state.abilities.ability import MOST_EFFECTS
from engine.core.state.abilities.effect import Effect
from engine.core.state.items import Item
from engine.savage.sheet.notation import DamageDice, Trait
from engine.savage.sheet.vocabulary import check_playable

Rank = Literal["novice", "seasoned", "veteran", "heroic", "legendary"]
Infliction = Literal[
    "shaken", "distracted", "vulnerable", "distracted_or_vulnerable", "distracted_and_vulnerable",
    "prone", "stunned", "entangled", "bound",
]  # fmt: skip
Lighting = Literal["normal", "dim", "dark", "pitch", "normal_or_dark", "normal_or_pitch"]
Few = Annotated[int, Field(ge=0, le=9)]


class PowerLine(Model):
    """Whatever is set, in this order. With `resist`, a target that makes that roll is spared it all."""

    resist: Trait | None = None
    resist_modifier: Bonus = 0
    damage: DamageDice | None = None
    ap: Count = 0
    heal: Few = 0
    condition: Infliction | None = None
    # How many of Shaken, Distracted and Vulnerable it ends.
    ends: Few = 0
    # What the target bears while the power lasts.
    grants: Annotated[tuple[Effect, ...], Field(max_length=MOST_EFFECTS)] = ()
    # What the caster is asked. The grants then hold only for the answer.
    choice: Literal["trait", "melee_or_ranged"] | None = None
    teleport: Few = 0
    light: Lighting | None = None

    @property
    def is_hostile(self) -> bool:
        hinders = any(each.is_a_handicap for each in self.grants)
        return bool(self.damage or self.condition or self.resist or hinders)


class Power(Item):
    """`range` is the exact range, in words, as the table does the measuring. A light lasts the scene."""

    rank: Rank = "novice"
    cost: Count = 1
    # The points for each target after the first. Without it there is one target, or one area.
    more: Count | None = None
    # Whether it can be spread over an area instead, for more points.
    spreads: bool = False
    links: Few = 1
    range: Label | None = None
    rounds: Annotated[int, Field(ge=1, le=999)] | None = None
    trait: Trait = "spellcasting"
    area: bool = False
    evade: bool = False
    effect: PowerLine = PowerLine()
    on_raise: PowerLine | None = None
    note: Notes = ""

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        check_playable(self.name, [*self.effect.grants, *self.effect_of(is_raise=True).grants])
        return self

    @property
    def is_shot(self) -> bool:
        """Whether it does damage to a single target, and so is aimed and hindered as a shot is."""
        return bool(self.effect.damage) and not self.area

    def over_an_area(self, size: int) -> "Power":
        """1 is a medium area, and 2 a large one."""
        return self.model_copy(update={"area": True, "cost": self.cost + 1 + size})

    def cost_for(self, targets: int) -> int:
        return self.cost + (0 if self.area else (self.more or 0) * max(0, targets - 1))

    def effect_of(self, is_raise: bool) -> PowerLine:
        """A raise line that says nothing is none."""
        return self.on_raise if is_raise and self.on_raise and self.on_raise != PowerLine() else self.effect
