"""The powers that every room's library starts with."""

from engine.core.base.model import Json
from engine.savage.sheet.power import Power


def _card(name: str, cost: int, links: int, effect: Json, on_raise: Json, **rest: object) -> Power:
    reach = ["Touch", "Smarts", "Smarts ×2"][links]
    fields = {"cost": cost, "links": links, "range": reach, "effect": effect, "on_raise": effect | on_raise}
    return Power.model_validate({"name": name} | fields | rest)


STARTING_POWERS = [
    _card("Bolt", 1, 2, {"damage": "2d6"}, {"damage": "3d6"}),
    _card("Blast", 3, 2, {"damage": "2d6"}, {"damage": "3d6"}, area=True, rank="seasoned"),
    _card("Burst", 2, 1, {"damage": "2d6"}, {"damage": "3d6"}, area=True, evade=True, range="Cone"),
    _card("Healing", 3, 0, {"heal": 1}, {"heal": 2}),
    _card(
        "Protection", 1, 1, {"modifies": "armor", "amount": 2}, {"modifies": "toughness"}, rounds=5, more=1
    ),
    _card(
        "Deflection",
        2,
        1,
        {"modifies": "melee_or_ranged", "amount": -2},
        {"modifies": "attacks"},
        rounds=5,
        more=1,
    ),
    _card("Smite", 2, 1, {"modifies": "damage", "amount": 2}, {"amount": 4}, rounds=5, more=1),
    _card("Boost Trait", 3, 1, {"modifies": "die", "amount": 1}, {"amount": 2}, rounds=5, more=2),
    _card("Entangle", 2, 1, {"condition": "entangled"}, {"condition": "bound"}, spreads=True),
    _card("Stun", 2, 1, {"condition": "stunned", "resist": "vigor"}, {"resist_modifier": -2}, spreads=True),
    _card(
        "Confusion",
        1,
        1,
        {"condition": "distracted_or_vulnerable"},
        {"condition": "distracted_and_vulnerable"},
        area=True,
    ),
    _card("Relief", 1, 1, {"ends": 1}, {"ends": 2}, more=1),
    _card("Teleport", 2, 1, {"teleport": 1}, {"teleport": 2}, more=1, rank="seasoned"),
    _card("Light / Darkness", 2, 1, {"light": "normal_or_dark"}, {"light": "normal_or_pitch"}),
]


def known(*names: str) -> list[Json]:
    return [
        each.model_dump(mode="json", exclude_defaults=True) for each in STARTING_POWERS if each.name in names
    ]
