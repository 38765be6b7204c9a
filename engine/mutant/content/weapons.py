"""The weapons that every room's library starts with."""

from engine.core.base.model import Json


def melee(name: str, bonus: int, damage: int, reach: str = "arms_length") -> Json:
    return {"name": name, "kind": "melee", "bonus": bonus, "damage": damage, "range": reach}


def ranged(name: str, bonus: int, damage: int, reach: str, **more: object) -> Json:
    return {"name": name, "kind": "ranged", "bonus": bonus, "damage": damage, "range": reach, **more}


WEAPONS = {
    each["name"]: each
    for each in [
        melee("Shiv", 1, 1),
        melee("Nail board", 1, 1),
        melee("Pipe", 2, 1),
        melee("Cleaver", 1, 2),
        melee("Rebar club", 2, 2),
        melee("Fence spear", 1, 2, "near") | {"two_handed": True},
        melee("Bike chain", 1, 1, "near"),
        melee("Fire axe", 1, 3) | {"two_handed": True, "weight": "heavy"},
        ranged("Thrown brick", 0, 1, "short"),
        ranged("Slingshot", 1, 1, "short"),
        ranged("Bow", 1, 1, "long", two_handed=True),
        ranged("Pipe pistol", 1, 2, "short", gun=True, single_shot=True),
        ranged("Pipe rifle", 1, 2, "long", gun=True, single_shot=True, two_handed=True),
        ranged("Old revolver", 2, 2, "short", gun=True),
        ranged("Old hunting rifle", 2, 2, "distant", gun=True, two_handed=True),
        ranged("Twin pipes", 1, 2, "short", gun=True, single_shot=True, barrels=2, two_handed=True),
        ranged("Old carbine", 2, 2, "long", gun=True, full_auto=True, two_handed=True),
        ranged("Fuel sprayer", 1, 2, "near", single_shot=True, source="fire", two_handed=True),
        melee("Torch", 0, 1) | {"source": "fire"},
        ranged("Tin bomb", 0, 1, "short", blast=6, weight="light"),
        ranged("Old hand grenade", 0, 2, "short", blast=9, weight="light"),
    ]
}
