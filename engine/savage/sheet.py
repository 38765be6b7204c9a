"""A combatant: the sheet, and its present state."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from engine.core import scene
from engine.core.items import find, with_ids
from engine.core.model import MAX_ITEMS, Bonus, Count, Id, Label, Model
from engine.core.text import as_key
from engine.savage.deck import JOKERS, Card
from engine.savage.notation import Rating, TraitDie, rating
from engine.savage.terms import ATTRIBUTES, IMPLIES, Condition, Cover
from engine.savage.weapons import UNARMED, Weapon

Trait = Annotated[Label, AfterValidator(as_key), Field(min_length=1)]

UNSKILLED = Rating(4, -2)


class Turn(Model):
    """What has been declared and used up in a combatant's present turn."""

    actions: int = 1
    taken: int = 0
    run: bool = False
    running_die: int = 0
    moved: float = 0
    spent_on: Literal["aim", "defend"] | None = None
    used: list[str] = []


class Round(Model):
    """`used` lists each use of something that is limited by the round."""

    started: bool = False
    done: bool = False
    ran: bool = False
    used: list[str] = []


class Combatant(scene.Combatant):
    wild_card: bool = False
    object: bool = False
    traits: Annotated[dict[Trait, TraitDie], Field(max_length=MAX_ITEMS)] = {}
    pace: Count = 6
    # Left out, these two are worked out from the traits. Without traits the GM is asked when they matter.
    parry: Count | None = None
    toughness: Count | None = None
    armor: Count = 0
    size: Annotated[int, Field(ge=-4, le=30)] = 0
    shield: bool = False
    bennies: Count = 0
    power_points: Count = 0
    edges: Annotated[list[Label], Field(max_length=MAX_ITEMS)] = []
    weapons: Annotated[list[Weapon], Field(max_length=MAX_ITEMS), AfterValidator(with_ids)] = []
    # The id of the hero on whose card this ally acts.
    follows: Id | None = None
    sits_out: bool = False

    wounds: Count = 0
    fatigue: Count = 0
    conditions: Annotated[list[Condition], Field(max_length=MAX_ITEMS)] = []
    cover: Cover = "none"
    card: Card | None = None
    # Cards drawn, of which one is yet to be kept.
    hand: list[Card] = []
    # Conditions gained in this combatant's own turn, which outlast its end.
    fresh: list[Condition] = []
    exhausted: bool = False
    failed_dying_roll: bool = False
    support: Bonus = 0
    this_turn: Turn = Field(default_factory=Turn)
    this_round: Round = Field(default_factory=Round)

    @model_validator(mode="after")
    def _has_its_sides_defaults(self) -> Self:
        if "wild_card" not in self.model_fields_set:
            self.wild_card = self.is_hero and not self.object
        if "bennies" not in self.model_fields_set and self.wild_card:
            self.bennies = 3 if self.is_hero else 2
        return self

    def rating(self, trait: str) -> Rating:
        if trait in self.traits:
            return rating(self.traits[trait])
        return Rating(6) if trait in ATTRIBUTES else UNSKILLED

    def weapon(self, weapon_id: str) -> Weapon:
        return find([*self.weapons, UNARMED], weapon_id, self)

    def has(self, condition: Condition) -> bool:
        if condition == "incapacitated" and self.exhausted:
            return True
        return any(own == condition or condition in IMPLIES.get(own, ()) for own in self.conditions)

    def lose(self, *conditions: Condition) -> None:
        self.conditions = [own for own in self.conditions if own not in conditions]
        self.fresh = [own for own in self.fresh if own not in conditions]

    @property
    def is_down(self) -> bool:
        return self.has("incapacitated") or self.has("broken")

    @property
    def can_take_a_turn(self) -> bool:
        return not (self.is_down or self.has("stunned") or self.object or self.sits_out)

    @property
    def has_joker(self) -> bool:
        return self.card in JOKERS

    @property
    def derived_parry(self) -> int:
        return 2 + (self.rating("fighting").half if "fighting" in self.traits else 0)

    @property
    def derived_toughness(self) -> int:
        return max(1, 2 + self.rating("vigor").half + self.size) + self.armor

    @property
    def known_parry(self) -> int | None:
        return self.derived_parry if self.parry is None and (self.traits or self.object) else self.parry

    @property
    def known_toughness(self) -> int | None:
        return self.derived_toughness if self.toughness is None and self.traits else self.toughness
