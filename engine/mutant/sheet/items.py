"""The things on a sheet: gear, weapons, mutations and skills of the table's own."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from engine.core.base.errors import Invalid
from engine.core.base.model import Notes
from engine.core.base.text import Text, _, as_key
from engine.core.state.items import Carried, Item, Possession
from engine.mutant.sheet.known_mutations import known_mutation
from engine.mutant.sheet.terms import SKILLS, Attribute, Range, Trauma

HIGHEST_RATING = 30

Rating = Annotated[int, Field(ge=0, le=HIGHEST_RATING)]
Level = Annotated[int, Field(ge=0, le=5)]
WeaponKind = Literal["melee", "ranged"]

USUAL_RANGE: dict[WeaponKind, Range] = {"melee": "arms_length", "ranged": "short"}


class Gear(Carried):
    """A tool or a weapon. One that never had a bonus works; one that a push wore down to 0 is `broken`."""

    bonus: Rating = 0
    broken: bool = False
    ready: bool = False

    @property
    def dice(self) -> int:
        """One that is used though broken gives none."""
        return 0 if self.broken else self.bonus

    @property
    def hindrance(self) -> Text | None:
        return _("Needs repair") if self.broken else super().hindrance


class Tool(Gear, Possession):
    """Gear that is no weapon."""


class Weapon(Gear):
    kind: WeaponKind = "melee"
    damage: Rating = 1
    range: Range | None = None
    gun: bool = False
    single_shot: bool = False
    loaded: bool = True
    ready: bool = True

    @model_validator(mode="after")
    def _has_a_range(self) -> Self:
        """A ranged weapon at Arm's Length can only have kept that from being a melee one."""
        if self.range in (None, "arms_length"):
            self.range = USUAL_RANGE[self.kind]
        return self

    @property
    def is_melee(self) -> bool:
        return self.kind == "melee"

    @property
    def damage_now(self) -> int:
        """A broken one does no more than bare hands."""
        return min(self.damage, UNARMED.damage) if self.broken else self.damage

    @property
    def gist(self) -> Text:
        return _("{n} damage", n=self.damage_now)

    @property
    def reach(self) -> Range:
        return self.range or USUAL_RANGE[self.kind]

    def follow_kind(self, before: "Weapon") -> None:
        """After an edit: a range that only came from the old kind gives way to that of the new."""
        if self.range == before.range == USUAL_RANGE[before.kind]:
            self.range = USUAL_RANGE[self.kind]


UNARMED = Weapon(id="unarmed")


class Mutation(Item):
    """Without `trauma` or `reaction`, its effect is whatever the note says.

    One that has none of the three is the library's of its name, if there is one.
    """

    range: Range | None = None
    trauma: Trauma | None = None
    per_mp: Annotated[int, Field(ge=0, le=10)] = 1
    ignores_armor: bool = False
    reaction: bool = False
    locked: bool = False
    note: Notes = ""

    @model_validator(mode="before")
    @classmethod
    def _may_be_known(cls, given: Any) -> Any:
        if not isinstance(given, dict) or any(map(given.get, ("trauma", "reaction", "note"))):
            return given
        known = known_mutation(str(given.get("name") or given.get("id")))
        # A page sends its whole row, in which only what has been changed is meant.
        unset = (key for key in known if given.get(key) in (None, cls.model_fields[key].default))
        return given | {key: known[key] for key in unset}

    @property
    def is_blank(self) -> bool:
        return not (self.trauma or self.reaction or self.note)

    @property
    def is_only_a_name(self) -> bool:
        """Whether it has nothing that its name alone would not give it."""
        return self.is_blank or self == Mutation(id=self.id, name=self.name)


class OwnSkill(Item):
    """A skill that the game does not list. A roll names it by its id, or as it is written."""

    attribute: Attribute = "wits"
    level: Level = 1

    @model_validator(mode="after")
    def _is_new(self) -> Self:
        self.id = as_key(as_key(self.id or self.name)[:64])
        if not self.id:
            raise Invalid(_("A name needs a letter or a digit."))
        if self.id in SKILLS:
            raise Invalid(_("The sheet already has {skill}.", skill=SKILLS[self.id].label))
        return self
