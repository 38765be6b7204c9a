"""The weapons that every room's library starts with."""

from engine.core.base.model import Json


def melee(name: str, bonus: int, damage: int, reach: str = "arms_length") -> Json:
    return {"name": name, "kind": "melee", "bonus": bonus, "damage": damage, "range": reach}


def ranged(name: str, bonus: int, damage: int, reach: str, **more: bool) -> Json:
    return {"name": name, "kind": "ranged", "bonus": bonus, "damage": damage, "range": reach, **more}


WEAPONS = {
    each["name"]: each
    for each in [
        melee("Shiv", 1, 1),
        melee("Nail board", 1, 1),
        melee("Pipe", 2, 1),
        melee("Cleaver", 1, 2),
        melee("Rebar club", 2, 2),
        melee("Fence spear", 1, 2, "near"),
        melee("Bike chain", 1, 1, "near"),
        melee("Fire axe", 1, 3),
        ranged("Thrown brick", 0, 1, "short"),
        ranged("Slingshot", 1, 1, "short"),
        ranged("Bow", 1, 1, "long"),
        ranged("Pipe pistol", 1, 2, "short", gun=True, single_shot=True),
        ranged("Pipe rifle", 1, 2, "long", gun=True, single_shot=True),
        ranged("Old revolver", 2, 2, "short", gun=True),
        ranged("Old hunting rifle", 2, 2, "distant", gun=True),
    ]
}
