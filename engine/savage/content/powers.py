"""The powers that every room's library starts with."""

from engine.core.base.model import Json
from engine.savage.abilities.powers.built_in import POWERS
from engine.savage.sheet.power import Power

STARTING_POWERS = [Power.model_validate(each) for each in POWERS.values()]


def known(*names: str) -> list[Json]:
    cards = {each.name: each for each in STARTING_POWERS}
    return [cards[name].model_dump(mode="json", exclude_defaults=True) for name in names]
