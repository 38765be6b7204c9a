"""What the sheet editor and the stat card show."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from engine.core.base.errors import objection
from engine.core.base.model import Json
from engine.core.base.text import Text, _, pgettext
from engine.core.state.seat import Seat
from engine.core.state.status import Mark
from engine.core.ui.abilities.listing import ListedAbility, Suggestion
from engine.core.ui.sheet_view import SheetView, shared_fields
from engine.core.ui.widgets import told
from engine.mutant.abilities.mutations import MUTATIONS
from engine.mutant.actions.action import check_action
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.items import USUAL_RANGE, OwnSkill, Tool, Weapon, WeaponKind
from engine.mutant.sheet.mutation import Mutation
from engine.mutant.sheet.terms import (
    ATTRIBUTES,
    RANGES,
    ROLES,
    SKILLS,
    TRAUMAS,
    Attribute,
    Range,
    Skill,
    Trauma,
)
from engine.mutant.sheet.vocabulary import VOCABULARY
from engine.mutant.state.conflict import Conflict
from engine.mutant.ui.ability_book import BOOK
from engine.mutant.ui.ailment_marks import injury_mark
from engine.mutant.ui.forms.rolls import aids
from engine.mutant.ui.mutation_words import gist_of, lines_of

UNFILLED = {"id": "", "name": "", "range": None}
THINGS = {"weapons": Weapon, "gear": Tool, "mutations": Mutation, "own_skills": OwnSkill}
BLANKS = {field: thing(id="new").model_dump(mode="json") | UNFILLED for field, thing in THINGS.items()}
WEIGHTS = {
    "tiny": _("Tiny"),
    "light": pgettext("weight", "Light"),
    "normal": _("Normal"),
    "heavy": pgettext("weight", "Heavy"),
}


class MutationCard(NamedTuple):
    name: Text
    gist: Text
    lines: list[tuple[Text, Text]]


class SkillRow(NamedTuple):
    id: str
    name: Text
    attribute: Attribute
    level: int


@dataclass(frozen=True)
class SheetEditor(SheetView):
    attributes: Mapping[Attribute, Text]
    current: Mapping[Attribute, int]
    traumas: Mapping[Trauma, Text]
    skills: Mapping[str, Skill]
    ranges: Mapping[Range, Text]
    usual_range: Mapping[WeaponKind, Range]
    # An empty row for each list of things.
    blanks: dict[str, Json]
    known_mutations: list[str]
    # The ids of the mutations that do nothing.
    idle_mutations: list[str]
    rolls: list[SkillRow]
    aids: Mapping[str, Text]
    roles: Mapping[str, Text]
    talents: list[str]
    known_talents: list[Suggestion]
    abilities: list[ListedAbility]
    # By the mutation's id.
    cards: dict[str, MutationCard]
    injuries: list[Mark]
    weights: Mapping[str, Text]
    sources: Mapping[str, Text]
    load: float
    most_load: int


def sheet(conflict: Conflict, seat: Seat, who: Combatant | None) -> SheetEditor:
    shown = who or Combatant(name="?", side="foes" if seat.is_gm else "heroes")
    why_no_roll = _why_no_roll(conflict, shown)
    return SheetEditor(
        **shared_fields(conflict, seat, shown, None if who else {}),
        attributes=ATTRIBUTES,
        current={attribute: shown.current(attribute) for attribute in ATTRIBUTES},
        traumas=TRAUMAS,
        skills=SKILLS,
        ranges=RANGES,
        usual_range=USUAL_RANGE,
        blanks=BLANKS,
        known_mutations=sorted(MUTATIONS),
        idle_mutations=[each.id for each in shown.mutations if each.is_blank],
        rolls=[
            SkillRow(key, each.label, each.attribute, shown.level(key))
            for key, each in shown.usable_skills.items()
        ],
        aids=aids(shown),
        roles=ROLES,
        talents=[BOOK.as_written(name) for name in shown.talents],
        known_talents=BOOK.suggestions,
        abilities=BOOK.listed(shown),
        cards={each.id: MutationCard(each.label, gist_of(each), lines_of(each)) for each in shown.mutations},
        injuries=[injury_mark(each) for each in shown.injuries],
        weights=WEIGHTS,
        sources=VOCABULARY.sources,
        load=round(shown.load, 2),
        most_load=shown.most_load,
        why_no_roll=why_no_roll and told(seat, why_no_roll),
    )


def _why_no_roll(conflict: Conflict, who: Combatant) -> Text | None:
    if conflict.is_waiting(who) and not who.is_down:
        return _("A roll is an action, so it must wait for the turn.")
    return objection(lambda: check_action(conflict, who))
