"""Summon Ally's four modes, and Zombie. The allies' numbers are Zonedeck's own."""

from engine.core.base.model import Json
from engine.core.base.text import _
from engine.core.state.abilities.effect import Plus, StepDie, on
from engine.savage.abilities.powers.card import NEARBY, SENSES, PowerRow, card, grants, priced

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


CORPSE = _ally("Zombie", 6) | {"pace": 4, "toughness": 7, "edges": ["undead", "fearless"]}

SUMMONS = [
    summoning("Summon Servant", 1, _ally("Servant", 4)),
    summoning("Summon Guard", 3, _ally("Guard", 6, armor=2)),
    summoning("Summon Heavy Guard", 5, _ally("Heavy guard", 10, armor=4)),
    summoning("Summon Double", 7),
    card(
        "Zombie", "veteran", 3, NEARBY,
        {"works": ["animate"]}, grants(on("trait", StepDie(amount=1))) | {"choice": "trait"},
        minutes=60, ally=CORPSE,
        modifiers=[
            priced("size", *range(1, 10), grants=[on("size", Plus(amount=1))]),
            priced("corpses", *range(1, 6), further=1),
            priced("armed", 1, works=["armed"]),
            SENSES,
        ],
        help=_("It needs a corpse, which serves for good if the points stay spent."),
    ),
]  # fmt: skip
