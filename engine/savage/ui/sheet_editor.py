"""What the sheet editor shows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from engine.core.base.model import Json
from engine.core.base.text import Text, as_key, verbatim
from engine.core.state.seat import Seat
from engine.core.ui.sheet_view import SheetView, shared_fields
from engine.savage.content.edges import EDGES
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.notation import STEPS
from engine.savage.sheet.power import Power
from engine.savage.sheet.terms import ATTRIBUTES, COVERS, SKILLS, trait_name
from engine.savage.sheet.weapon import Weapon
from engine.savage.state.edge_lookup import row_of
from engine.savage.state.fight import Fight
from engine.savage.ui.power_cards import INFLICTIONS, LIGHTINGS, MODIFIED, RANKS, PowerCard, card

DICE = [f"d{sides}" for sides in STEPS] + [f"d{STEPS[-1]}+{bonus}" for bonus in range(1, 13)]


@dataclass(frozen=True)
class TraitRow:
    id: str
    name: Text
    die: str


@dataclass(frozen=True)
class EdgeRow:
    """`help` is None for an Edge that the rules here do not apply."""

    name: Text
    written: str
    help: Text | None


@dataclass(frozen=True)
class SheetEditor(SheetView):
    attributes: list[TraitRow]
    skills: list[TraitRow]
    parry: int
    toughness: int
    edges: list[EdgeRow]
    known_edges: list[EdgeRow]
    leaders: dict[str, Text]
    blank_weapon: Json
    covers: dict[str, Text]
    dice: list[str]
    cards: list[PowerCard]
    blank_power: Json
    # The choices of a power's fields, by field.
    choices: Mapping[str, Mapping[Any, Text]]


def sheet(fight: Fight, seat: Seat, who: Combatant | None) -> SheetEditor:
    shown = who or Combatant(name="?", side="foes" if seat.is_gm else "heroes")
    skills = [each for each in dict.fromkeys([*SKILLS, *shown.traits]) if each not in ATTRIBUTES]
    leaders = [each for each in fight.cast if seat.is_gm and each.is_hero and each.id != shown.id]
    return SheetEditor(
        # What a newcomer's side decides is left open.
        **shared_fields(fight, seat, shown, None if who else {"bennies": None, "wild_card": None}),
        attributes=[TraitRow(each, name, shown.traits.get(each, "")) for each, name in ATTRIBUTES.items()],
        skills=[TraitRow(each, trait_name(each), shown.traits.get(each, "")) for each in skills],
        parry=shown.derived_parry,
        toughness=shown.derived_toughness,
        edges=[_edge_row(name) for name in shown.edges],
        known_edges=[_edge_row(each) for each in EDGES],
        leaders={each.id: verbatim(each.label) for each in leaders},
        blank_weapon=Weapon(id="new").model_dump(mode="json") | {"id": "", "name": "", "damage": ""},
        covers=COVERS,
        dice=DICE,
        cards=[card(power) for power in shown.powers],
        blank_power=Power(id="new").model_dump(mode="json") | {"id": "", "name": ""},
        choices={
            "rank": RANKS,
            "trait": {each: trait_name(each) for each in [*ATTRIBUTES, *skills]},
            "condition": INFLICTIONS,
            "modifies": MODIFIED,
            "light": LIGHTINGS,
        },
    )


def _edge_row(name: str) -> EdgeRow:
    if edge := EDGES.get(as_key(name)):
        return EdgeRow(edge.name, edge.name.key, edge.help)
    plain = row_of(name)
    return EdgeRow(verbatim(name), name, EDGES[plain].help if plain else None)
