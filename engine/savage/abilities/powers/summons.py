"""Summon Ally's four modes. The allies' numbers are Zonedeck's own."""

from engine.core.base.model import Json
from engine.savage.abilities.powers.card import NEARBY, SENSES, PowerRow, card, priced

OF_AN_ALLY = ["construct", "fearless"]
MODIFIERS = [priced("claws", 1, works=["claws"]), priced("flight", 2, rows=["flight 12"]), SENSES]


def summoning(name: str, cost: int, ally: Json | None = None) -> PowerRow:
    """With no ally, it is the caster's double."""
    line, tougher = {"works": ["summon"]}, {"rows": ["resilient"]}
    return card(name, "novice", cost, NEARBY, line, tougher, rounds=5, modifiers=MODIFIERS, ally=ally)


def _ally(name: str, sides: int, armor: int = 0) -> Json:
    bodily = ("agility", "strength", "vigor", "athletics", "fighting")
    traits = dict.fromkeys(("smarts", "spirit", "notice"), "d4") | dict.fromkeys(bodily, f"d{sides}")
    weapons = [{"name": "Blade", "damage": f"str+d{sides}"}] if armor else []
    return {"name": name, "traits": traits, "armor": armor, "weapons": weapons, "edges": OF_AN_ALLY}


SUMMONS = [
    summoning("Summon Servant", 1, _ally("Servant", 4)),
    summoning("Summon Guard", 3, _ally("Guard", 6, armor=2)),
    summoning("Summon Heavy Guard", 5, _ally("Heavy guard", 10, armor=4)),
    summoning("Summon Double", 7),
]
