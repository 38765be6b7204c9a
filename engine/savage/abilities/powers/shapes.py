"""Shape Change's modes. The creatures' numbers are Zonedeck's own."""

from engine.core.base.model import Json
from engine.core.state.abilities.effect import Plus, StepDie, on
from engine.savage.abilities.powers.card import SELF, PowerRow, card, grants

# The rank and the cost, by the largest Size that they cover.
PRICES = {-1: ("novice", 3), 0: ("seasoned", 5), 2: ("veteran", 8), 4: ("heroic", 11), 10: ("legendary", 15)}
# The Toughness is what the larger Vigor die is worth.
MIGHTIER = grants(
    on("trait", StepDie(amount=1), "trait:strength trait:vigor"), on("toughness", Plus(amount=1))
)
BODILY = ("agility", "strength", "vigor", "athletics", "fighting", "stealth")


def becoming(name: str, creature: Json) -> PowerRow | None:
    """None for one that is too large."""
    for largest, (rank, cost) in PRICES.items():
        if creature.get("size", 0) <= largest:
            return card(name, rank, cost, SELF, {"works": ["become"]}, MIGHTIER, rounds=5, ally=creature)
    return None


def _beast(name: str, size: int, dice: str, weapon: str, sides: int, **more: object) -> Json:
    traits = {trait: f"d{each}" for trait, each in zip(BODILY, dice.split(), strict=True)}
    weapons = [{"name": weapon, "damage": f"str+d{sides}"}]
    return {"name": name, "size": size, "traits": traits, "weapons": weapons, **more}


BEASTS = [
    _beast("Wolf", -1, "8 6 6 8 6 8", "Bite", 4, pace=8, edges=["low_light_vision"]),
    _beast("Hawk", -3, "10 4 6 8 4 8", "Talons", 4, pace=3, edges=["Flight (24)"]),
    _beast("Panther", 0, "10 8 8 8 8 10", "Claws", 6, pace=8, edges=["low_light_vision", "pounce"]),
    _beast("Bear", 2, "6 12 10 8 8 4", "Claws", 6, pace=8),
    _beast("Serpent", 4, "6 12+2 10 8 8 6", "Fangs", 8, armor=2, edges=["constrict"]),
    _beast("Drake", 7, "6 12+5 12 8 10 4", "Bite", 8, armor=4, edges=["Flight (12)"]),
]
SHAPES = [row for each in BEASTS if (row := becoming(f"{each['name']} Shape", each))]
