"""What the sheet editor shows."""

from dataclasses import dataclass

from engine.core.model import Json
from engine.core.seat import Seat
from engine.core.text import Text, verbatim
from engine.savage.edges import EDGES, Edge
from engine.savage.fight import Fight
from engine.savage.notation import STEPS
from engine.savage.sheet import Combatant
from engine.savage.terms import ATTRIBUTES, COVERS, SKILLS, as_key, trait_name
from engine.savage.weapons import Weapon

DICE = [f"d{sides}" for sides in STEPS] + [f"d{STEPS[-1]}+{bonus}" for bonus in range(1, 13)]


@dataclass(frozen=True)
class TraitRow:
    id: str
    name: Text
    die: str


@dataclass(frozen=True)
class EdgeRow:
    """`help` is None for an Edge that the rules here do not apply."""

    name: str
    help: Text | None


@dataclass(frozen=True)
class Sheet:
    """`own` is the combatant's fields as far as this seat may see them."""

    own: Json
    is_new: bool
    for_gm: bool
    sides: dict[str, Text]
    zones: dict[str, Text]
    attributes: list[TraitRow]
    skills: list[TraitRow]
    parry: int
    toughness: int
    edges: list[EdgeRow]
    known_edges: list[Edge]
    leaders: dict[str, Text]
    blank_weapon: Json
    covers: dict[str, Text]
    dice: list[str]


def sheet(fight: Fight, seat: Seat, who: Combatant | None) -> Sheet:
    shown = who or Combatant(name="?", side="foes" if seat.is_gm else "heroes")
    own = shown.model_dump(mode="json", exclude=set() if seat.is_gm else set(shown.SECRET))
    skills = [each for each in dict.fromkeys([*SKILLS, *shown.traits]) if each not in ATTRIBUTES]
    leaders = [each for each in fight.cast if seat.is_gm and each.is_hero and each.id != shown.id]
    return Sheet(
        # What a newcomer's side decides is left open.
        own=own if who else own | {"name": "", "bennies": None, "wild_card": None},
        is_new=who is None,
        for_gm=seat.is_gm,
        sides={side: fight.side_name(side) for side in fight.sides if seat.is_gm},
        zones={zone.id: verbatim(zone.name) for zone in fight.map.zones},
        attributes=[TraitRow(each, name, shown.traits.get(each, "")) for each, name in ATTRIBUTES.items()],
        skills=[TraitRow(each, trait_name(each), shown.traits.get(each, "")) for each in skills],
        parry=shown.derived_parry,
        toughness=shown.derived_toughness,
        edges=[_edge_row(name) for name in shown.edges],
        known_edges=list(EDGES.values()),
        leaders={each.id: verbatim(each.name) for each in leaders},
        blank_weapon=Weapon(id="new").model_dump(mode="json") | {"id": "", "name": "", "damage": ""},
        covers=COVERS,
        dice=DICE,
    )


def _edge_row(name: str) -> EdgeRow:
    edge = EDGES.get(as_key(name))
    return EdgeRow(name, edge.help if edge else None)
