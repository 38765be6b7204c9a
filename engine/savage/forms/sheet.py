"""What the sheet editor shows."""

from dataclasses import dataclass

from engine.core.model import Json
from engine.core.seat import Seat
from engine.core.text import Text
from engine.savage.fight import Fight
from engine.savage.notation import STEPS
from engine.savage.sheet import Combatant
from engine.savage.terms import ATTRIBUTES, COVERS, SKILLS, trait_name
from engine.savage.weapons import Weapon

DICE = [f"d{sides}" for sides in STEPS]


@dataclass(frozen=True)
class TraitRow:
    id: str
    name: Text
    die: str


@dataclass(frozen=True)
class Sheet:
    """`own` is the combatant's fields as far as this seat may see them."""

    own: Json
    is_new: bool
    for_gm: bool
    attributes: list[TraitRow]
    skills: list[TraitRow]
    parry: int
    toughness: int
    blank_weapon: Json
    covers: dict[str, Text]
    dice: list[str]


def sheet(fight: Fight, seat: Seat, who: Combatant | None) -> Sheet:
    shown = who or Combatant(name="?", side="foes" if seat.is_gm else "heroes")
    own = shown.model_dump(mode="json", exclude=set() if seat.is_gm else set(shown.SECRET))
    skills = [each for each in dict.fromkeys([*SKILLS, *shown.traits]) if each not in ATTRIBUTES]
    return Sheet(
        own=own if who else own | {"name": "", "bennies": None},
        is_new=who is None,
        for_gm=seat.is_gm,
        attributes=[TraitRow(each, name, shown.traits.get(each, "")) for each, name in ATTRIBUTES.items()],
        skills=[TraitRow(each, trait_name(each), shown.traits.get(each, "")) for each in skills],
        parry=shown.derived_parry,
        toughness=shown.derived_toughness,
        blank_weapon=Weapon(id="new").model_dump(mode="json") | {"id": "", "name": "", "damage": ""},
        covers=COVERS,
        dice=DICE,
    )
