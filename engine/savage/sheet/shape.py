"""A creature's body, which Shape Change lays over a sheet without altering it."""

from typing import Annotated

from pydantic import AfterValidator, Field

from engine.core.base.model import MAX_ITEMS, Count, Id, Label, Model
from engine.core.state.items import with_ids
from engine.savage.sheet.notation import LeastStrength, Trait, TraitDie
from engine.savage.sheet.terms import linked_attribute
from engine.savage.sheet.weapon import Weapon


def is_bodily(trait: str) -> bool:
    return linked_attribute(trait) not in ("smarts", "spirit")


class CreatureBody(Model):
    """Each field but the first two stands in for the sheet's own, while the running `power` is borne."""

    power: Id
    name: Label
    traits: Annotated[dict[Trait, TraitDie], Field(max_length=MAX_ITEMS)] = {}
    pace: Count = 6
    parry: Count | None = None
    toughness: Count | None = None
    armor: Count = 0
    head_armor: Count | None = None
    limb_armor: Count | None = None
    armor_min_strength: LeastStrength = None
    heavy_armor: bool = False
    size: Annotated[int, Field(ge=-4, le=30)] = 0
    shield: bool = False
    shield_cover: Count = 0
    weapons: Annotated[list[Weapon], Field(max_length=MAX_ITEMS), AfterValidator(with_ids)] = []
    # These come on top of the sheet's.
    edges: Annotated[list[Label], Field(max_length=MAX_ITEMS)] = []
