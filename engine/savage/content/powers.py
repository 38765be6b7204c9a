"""The powers that every room's library starts with."""

from engine.core.base.model import Json
from engine.core.state.abilities.effect import Plus, StepDie, on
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
        "Protection",
        1,
        1,
        {"grants": [on("armor", Plus(amount=2))]},
        {"grants": [on("toughness", Plus(amount=2))]},
        rounds=5,
        more=1,
    ),
    _card(
        "Deflection",
        2,
        1,
        {
            "grants": [on("roll", Plus(amount=-2), "for:attack", reach="opponent")],
            "choice": "melee_or_ranged",
        },
        {
            "grants": [
                on("roll", Plus(amount=-2), f"for:attack {kind}", reach="opponent")
                for kind in ("melee", "ranged")
            ],
            "choice": None,
        },
        rounds=5,
        more=1,
    ),
    _card(
        "Smite",
        2,
        1,
        {"grants": [on("damage", Plus(amount=2), "armed")]},
        {"grants": [on("damage", Plus(amount=4), "armed")]},
        rounds=5,
        more=1,
    ),
    _card(
        "Boost Trait",
        3,
        1,
        {"grants": [on("trait", StepDie(amount=1))], "choice": "trait"},
        {"grants": [on("trait", StepDie(amount=2))]},
        rounds=5,
        more=2,
    ),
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
