"""What every room's library starts with. All of it is Zonedeck's own."""

from engine.core.model import Json
from engine.core.pieces import Shelf
from engine.core.text import Text, _, verbatim
from engine.mutant.sheet.combatant import Combatant, Mutation, Weapon
from engine.mutant.sheet.terms import RANGES, TRAUMAS


def sheet(name: str, attributes: tuple[int, int, int, int], skills: dict[str, int], **more: object) -> Json:
    named = dict(zip(("strength", "agility", "wits", "empathy"), attributes, strict=True))
    return {"name": name, "attributes": named, "skills": skills, **more}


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
MUTATIONS: dict[str, Json] = {
    "Arc Spit": {"range": "short", "trauma": "damage", "ignores_armor": True},
    "Brine Breath": {"range": "near", "trauma": "damage"},
    "Bone Spurs": {"range": "arms_length", "trauma": "damage", "per_mp": 2},
    "Dread Hum": {"range": "short", "trauma": "doubt"},
    "Static Mind": {"range": "near", "trauma": "confusion"},
    "Glass Shriek": {"range": "short", "trauma": "stress"},
    "Slag Skin": {"reaction": True},
    "Moth Eyes": {"note": "Sees in the dark for a while."},
}


def _foe(
    name: str, attributes: tuple[int, int, int, int], skills: dict[str, int], *arms: str, **more: object
) -> Json:
    weapons = [WEAPONS[each] for each in arms if each in WEAPONS]
    mutations = [{"name": each} | MUTATIONS[each] for each in arms if each in MUTATIONS]
    bullets = 3 * any(each.get("gun") for each in weapons)
    return sheet(name, attributes, skills, weapons=weapons, mutations=mutations, bullets=bullets, **more)


def _beast(name: str, strength: int, agility: int, fight: int, weapon: Json, armor: int = 0) -> Json:
    return sheet(
        name,
        (strength, agility, 1, 1),
        {"fight": fight, "move": 2},
        weapons=[weapon],
        armor=armor,
        mutant=False,
    )


FOES = [
    _foe("Scrapper", (3, 3, 2, 2), {"fight": 1}, "Nail board"),
    _foe("Door minder", (5, 3, 2, 2), {"fight": 2, "intimidate": 2}, "Rebar club", armor=3),
    _foe("Roof spotter", (2, 4, 3, 2), {"shoot": 2, "scout": 2}, "Bow"),
    _foe("Toll taker", (3, 3, 3, 4), {"shoot": 2, "manipulate": 2}, "Pipe pistol", "Shiv"),
    _foe("Ash runner", (3, 5, 3, 2), {"move": 3, "sneak": 2, "fight": 1}, "Bike chain", "Slingshot"),
    _foe("Rust preacher", (2, 3, 4, 5), {"manipulate": 3}, "Pipe", "Dread Hum", mp=4),
    _foe("Gutter king", (5, 4, 4, 3), {"fight": 3, "command": 2}, "Fire axe", "Slag Skin", mp=4, armor=3),
    _foe("Wire witch", (2, 4, 5, 3), {"jury_rig": 3, "shoot": 1}, "Shiv", "Arc Spit", mp=5),
    _foe("Tunnel lurker", (4, 4, 2, 1), {"sneak": 3, "fight": 2}, "Cleaver", "Bone Spurs", mp=2),
    _foe("Fever child", (1, 3, 4, 4), {"sneak": 2}, "Thrown brick", "Static Mind", mp=3),
    _foe("Bunker guard", (3, 4, 3, 2), {"shoot": 3}, "Old revolver", "Pipe", armor=6, mutant=False),
    _foe("Far walker", (3, 5, 4, 2), {"shoot": 3, "find_the_path": 3}, "Old hunting rifle", "Shiv"),
    _foe("Pit fighter", (5, 4, 2, 2), {"fight": 4}, "Fence spear"),
    _beast("Slag hound", 3, 4, 3, melee("Bite", 0, 2)),
    _beast("Drain rat", 1, 4, 2, melee("Bite", 0, 1)),
    _beast("Tar boar", 7, 3, 2, melee("Tusks", 0, 2), armor=3),
    _beast("Pylon crow", 2, 5, 2, melee("Beak", 0, 1)),
    _beast("Culvert eel", 5, 4, 3, melee("Jaws", 0, 2, "near")),
    _beast("Hubcap crab", 6, 1, 2, melee("Pincers", 0, 3), armor=8),
    _beast("Sweeper unit", 8, 2, 2, melee("Blades", 1, 2), armor=6),
]


def _foe_line(foe: Combatant) -> Text:
    armour = [_("Armour {n}", n=foe.armor)] if foe.armor else []
    things = [each.name for each in [*foe.weapons, *foe.mutations]]
    return verbatim(["/".join(str(each or "-") for each in foe.attributes.values()), *armour, *things])


def _weapon_line(weapon: Weapon) -> Text:
    return verbatim([f"+{weapon.bonus}", _("{n} damage", n=weapon.damage), RANGES[weapon.reach]])


def _mutation_line(mutation: Mutation) -> Text:
    if mutation.reaction or not mutation.trauma:
        return _("A reaction that stops damage") if mutation.reaction else verbatim(mutation.note)
    harm = _("{n} {trauma}", n=mutation.per_mp, trauma=TRAUMAS[mutation.trauma])
    return verbatim([harm, RANGES[mutation.range or "distant"]])


SHELVES = {
    "foes": Shelf(_("Foes"), Combatant, FOES, _foe_line),
    "weapons": Shelf(_("Weapons"), Weapon, list(WEAPONS.values()), _weapon_line),
    "mutations": Shelf(
        _("Mutations"), Mutation, [{"name": k} | v for k, v in MUTATIONS.items()], _mutation_line
    ),
}
