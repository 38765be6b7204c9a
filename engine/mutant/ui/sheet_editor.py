"""What the sheet editor shows."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.core.base.model import Json
from engine.core.base.text import Text
from engine.core.state.seat import Seat
from engine.core.ui.sheet_view import SheetView, shared_fields
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.items import USUAL_RANGE, Gear, Mutation, Weapon, WeaponKind
from engine.mutant.sheet.terms import ATTRIBUTES, RANGES, SKILLS, TRAUMAS, Attribute, Range, Skill, Trauma
from engine.mutant.state.conflict import Conflict

UNFILLED = {"id": "", "name": "", "range": None}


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


def sheet(conflict: Conflict, seat: Seat, who: Combatant | None) -> SheetEditor:
    shown = who or Combatant(name="?", side="foes" if seat.is_gm else "heroes")
    blanks = {"weapons": Weapon(id="new"), "gear": Gear(id="new"), "mutations": Mutation(id="new")}
    return SheetEditor(
        **shared_fields(conflict, seat, shown, None if who else {}),
        attributes=ATTRIBUTES,
        current={attribute: shown.current(attribute) for attribute in ATTRIBUTES},
        traumas=TRAUMAS,
        skills=SKILLS,
        ranges=RANGES,
        usual_range=USUAL_RANGE,
        blanks={kind: each.model_dump(mode="json") | UNFILLED for kind, each in blanks.items()},
    )
