"""The weapons that every room's library starts with."""

from engine.core.base.model import Json


def melee(name: str, die: int, **more: object) -> Json:
    return {"name": name, "damage": f"str+d{die}", **more}


def _ranged(name: str, damage: str, short: int, **more: object) -> Json:
    return {"name": name, "kind": "ranged", "damage": damage, "range": [short, 2 * short, 4 * short], **more}


WEAPONS = {
    each["name"]: each
    for each in [
        melee("Knife", 4),
        melee("Club", 4, blunt=True),
        melee("Staff", 4, two_handed=True, blunt=True),
        melee("Spear", 6),
        melee("Hand axe", 6),
        melee("Short sword", 6),
        melee("Sword", 8),
        melee("Halberd", 8, two_handed=True, reach=1),
        melee("Greatsword", 10, two_handed=True),
        _ranged("Throwing knife", "str+d4", 3, kind="thrown"),
        _ranged("Sling", "2d4", 4),
        _ranged("Bow", "2d6", 12),
        _ranged("Crossbow", "2d6", 15, ap=2, shots=1),
        _ranged("Musket", "2d8", 10, shots=1),
        _ranged("Revolver", "2d6+1", 12, ap=1, shots=6),
        _ranged("Pistol", "2d6", 12, ap=1, shots=15),
        _ranged("Shotgun", "3d6", 12, shotgun=True, shots=6),
        _ranged("Rifle", "2d8", 24, ap=2, shots=5),
        _ranged("Submachine gun", "2d6", 12, ap=1, rof=3, shots=30),
        _ranged("Assault rifle", "2d8", 24, ap=2, rof=3, shots=30),
        _ranged("Grenade", "3d6", 5, kind="thrown", area=True, evade=True),
    ]
}
