"""A character: the sheet, and its present state."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from engine.core.base.errors import Invalid, Malformed
from engine.core.base.field_flags import EDITABLE, OPEN, PASSING, PLACED, PUBLIC, READABLE, WORN
from engine.core.base.model import MAX_ITEMS, CombatantId, Count, Id, Label, Model, Notes
from engine.core.base.text import Text, _, as_key, verbatim
from engine.core.state import combatant
from engine.core.state.conditions import HasConditions
from engine.core.state.items import find, with_ids
from engine.mutant.sheet.items import (
    HIGHEST_RATING,
    UNARMED,
    Gear,
    Level,
    Mutation,
    OwnSkill,
    Rating,
    Tool,
    Weapon,
)
from engine.mutant.sheet.terms import (
    ATTRIBUTES,
    SKILLS,
    TRAUMA_OF,
    TRAUMAS,
    Attribute,
    Condition,
    Skill,
    Trauma,
)

MOST_POINTS = 10


def _no_skill_called(name: str) -> Text:
    return _("There is no skill called “{skill}”.", skill=name)


def _known_skill(name: str) -> str:
    if as_key(name) not in SKILLS:
        raise Invalid(_no_skill_called(name))
    return as_key(name)


SkillId = Annotated[Label, AfterValidator(_known_skill)]


class Turn(Model):
    """What has been used of a character's present turn."""

    acted: bool = False
    manoeuvres: int = 0
    aimed: bool = False
    # The mutation that a misfire lets them use again, for no action.
    again: Id | None = None


class Combatant(combatant.Combatant, HasConditions[Condition]):
    attributes: Annotated[dict[Attribute, Rating], EDITABLE, OPEN] = {}
    skills: Annotated[dict[SkillId, Level], EDITABLE] = {}
    own_skills: Annotated[
        list[OwnSkill], Field(max_length=MAX_ITEMS), AfterValidator(with_ids), EDITABLE
    ] = []
    mutant: Annotated[bool, EDITABLE] = True
    mp: Annotated[int, Field(ge=0, le=MOST_POINTS), EDITABLE, OPEN] = 0
    armor: Annotated[Rating, EDITABLE, OPEN] = 0
    bullets: Annotated[Count, EDITABLE] = 0
    grub: Annotated[Count, EDITABLE] = 0
    water: Annotated[Count, EDITABLE] = 0
    weapons: Annotated[list[Weapon], Field(max_length=MAX_ITEMS), EDITABLE] = []
    gear: Annotated[list[Tool], Field(max_length=MAX_ITEMS), EDITABLE] = []
    mutations: Annotated[list[Mutation], Field(max_length=MAX_ITEMS), AfterValidator(with_ids), EDITABLE] = []
    appearance: Annotated[Notes, EDITABLE] = ""

    trauma: Annotated[dict[Trauma, Count], EDITABLE, PUBLIC, WORN] = {}
    conditions: Annotated[list[Condition], Field(max_length=MAX_ITEMS), EDITABLE, PUBLIC, WORN] = []
    cover: Annotated[int, Field(ge=0, le=7), EDITABLE, OPEN, PLACED] = 0
    # The attributes at 0, the first to Break first, and who has tried to heal that one.
    broken_in: Annotated[list[Attribute], READABLE, PASSING] = []
    healers: Annotated[list[CombatantId], READABLE, PLACED] = []
    disoriented_until: Annotated[int, READABLE, PASSING] = 0
    initiative: Annotated[int | None, PUBLIC, PASSING] = None
    # With no Agility to roll initiative on, until the GM gives them a place.
    goes_last: Annotated[bool, READABLE, PASSING] = False
    # Fled from the last conflict, and has not moved since. The condition itself ends with the conflict.
    got_away: Annotated[bool, PASSING] = False
    # The rounds whose action has gone on helping or parrying.
    lent: Annotated[list[int], READABLE, PASSING] = []
    this_turn: Annotated[Turn, READABLE, PASSING] = Field(default_factory=Turn)
    last_talked_to: Annotated[CombatantId | None, READABLE, PASSING] = None

    @classmethod
    def editable_fields(cls) -> set[str]:
        return super().editable_fields() | {"current"}

    @model_validator(mode="before")
    @classmethod
    def _takes_current_values(cls, given: object) -> object:
        """`current` is another way of giving trauma."""
        if not (isinstance(given, dict) and "current" in given):
            return given
        numbers = _Current.model_validate(given, extra="ignore")
        lost = {
            TRAUMA_OF[attribute]: max(0, full - numbers.current[attribute])
            for attribute, full in numbers.attributes.items()
            if full and attribute in numbers.current
        }
        return {key: value for key, value in given.items() if key != "current"} | {
            "trauma": numbers.trauma | lost
        }

    @model_validator(mode="after")
    def _has_all_four(self) -> Self:
        self.attributes = {each: self.attributes.get(each, 0) for each in ATTRIBUTES}
        self.trauma = {each: self.trauma.get(each, 0) for each in TRAUMAS}
        return self

    @model_validator(mode="after")
    def _tells_its_items_apart(self) -> Self:
        """Commands name weapons and tools alike by id, so a tool that has a weapon's gets another."""
        taken = {each.id for each in self.weapons}
        for tool in self.gear:
            tool.id = "" if tool.id in taken else tool.id
        with_ids([*self.weapons, *self.gear])
        return self

    @property
    def is_only_a_name(self) -> bool:
        return all(self.lacks(attribute) for attribute in self.attributes)

    def lacks(self, attribute: Attribute) -> bool:
        """Whether it was never filled in, as for someone added by name. That is not the same as 0."""
        return not self.attributes[attribute] and attribute not in self.broken_in

    def current(self, attribute: Attribute) -> int:
        return max(0, self.attributes[attribute] - self.trauma[TRAUMA_OF[attribute]])

    @property
    def all_skills(self) -> dict[str, Skill]:
        """The game's, whether it has them or not, and its own."""
        if not self.own_skills:
            return SKILLS
        return SKILLS | {each.id: Skill(verbatim(each.name), each.attribute) for each in self.own_skills}

    @property
    def usable_skills(self) -> dict[str, Skill]:
        """A specialist's skill cannot be tried without a level in it."""
        return {
            key: each for key, each in self.all_skills.items() if not each.is_specialist or self.level(key)
        }

    def skill(self, skill_id: str) -> Skill:
        if skill := SKILLS.get(skill_id) or self.all_skills.get(skill_id):
            return skill
        raise Malformed(_no_skill_called(skill_id))

    def level(self, skill_id: str) -> int:
        if skill_id in SKILLS:
            return self.skills.get(skill_id, 0)
        return next((each.level for each in self.own_skills if each.id == skill_id), 0)

    def weapon(self, weapon_id: str) -> Weapon:
        return find(self.arsenal, weapon_id, self)

    @property
    def arsenal(self) -> list[Weapon]:
        """The weapons, and bare hands unless the sheet has its own."""
        has_own = any(each.id == UNARMED.id for each in self.weapons)
        return self.weapons if has_own else [*self.weapons, UNARMED]

    @property
    def items(self) -> list[Gear]:
        return [*self.weapons, *(each for each in self.gear if each.count)]

    @property
    def possessions(self) -> list[Tool]:
        return self.gear

    @property
    def active_mutations(self) -> list[Mutation]:
        """Those that are used as an action."""
        return [each for each in self.mutations if not each.reaction]

    @property
    def is_down(self) -> bool:
        return self.has("broken") or self.has("fled")

    @property
    def is_fighting(self) -> bool:
        """A rehearsal leaves out whoever has no Strength for a blow to Break."""
        return not (self.is_down or self.lacks("strength"))

    @property
    def has_begun_turn(self) -> bool:
        return self.this_turn != Turn()

    @property
    def has_spent_turn(self) -> bool:
        return (self.this_turn.acted or self.this_turn.manoeuvres > 1) and not self.this_turn.again

    def take_stock(self) -> None:
        """Trauma past 0 is lost, and 0 is Broken. Without the attribute, trauma is only counted."""
        before = self.broken_in[:]
        for attribute, full in self.attributes.items():
            most = HIGHEST_RATING if self.lacks(attribute) else full
            self.trauma[TRAUMA_OF[attribute]] = min(most, self.trauma[TRAUMA_OF[attribute]])
            if self.current(attribute) and attribute in self.broken_in:
                self.broken_in.remove(attribute)
            elif full and not self.current(attribute) and attribute not in self.broken_in:
                self.broken_in.append(attribute)
        if self.broken_in:
            self.gain("broken")
        elif before:
            self.lose("broken")
        if self.broken_in[:1] != before[:1] or not self.has("broken"):
            self.healers = []


class _Current(Model):
    attributes: dict[Attribute, Rating] = {}
    trauma: dict[Trauma, Count] = {}
    current: dict[Attribute, Rating]
