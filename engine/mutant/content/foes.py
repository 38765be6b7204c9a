"""The foes that every room's library starts with. All of them are Zonedeck's own."""

from engine.core.base.model import Json
from engine.mutant.abilities.mutations import MUTATIONS
from engine.mutant.content.weapons import WEAPONS, melee


def sheet(name: str, attributes: tuple[int, int, int, int], skills: dict[str, int], **more: object) -> Json:
    named = dict(zip(("strength", "agility", "wits", "empathy"), attributes, strict=True))
    return {"name": name, "attributes": named, "skills": skills, **more}


def _foe(
    name: str, attributes: tuple[int, int, int, int], skills: dict[str, int], *arms: str, **more: object
) -> Json:
    weapons = [WEAPONS[each] for each in arms if each in WEAPONS]
    mutations = [{"name": each} for each in arms if each in MUTATIONS]
    bullets = 3 * any(each.get("gun") for each in weapons)
    return sheet(name, attributes, skills, weapons=weapons, mutations=mutations, bullets=bullets, **more)


def _monster(
    name: str, strength: int, agility: int, fight: int, weapons: list[Json], *traits: str, armor: int = 0
) -> Json:
    skills = {"fight": fight, "move": 2} if agility else {"fight": fight}
    body = {"weapons": weapons, "armor": armor, "talents": list(traits), "monster": True, "mutant": False}
    return sheet(name, (strength, agility, 0, 0), skills, **body)


def gang_member(name: str, has_a_gun: bool) -> Json:
    return _foe(name, (3, 3, 2, 2), {"fight": 1, "shoot": 1}, "Nail board", *["Pipe pistol"] * has_a_gun)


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
    _monster("Slag hound", 3, 4, 3, [melee("Bite", 0, 2)], "Seizes", "Worries"),
    _monster("Drain rat", 1, 4, 2, [melee("Bite", 0, 1)], "Venom"),
    _monster("Tar boar", 7, 3, 2, [melee("Tusks", 0, 2)], armor=3),
    _monster("Pylon crow", 2, 5, 2, [melee("Beak", 0, 1)], "Maddening"),
    _monster("Culvert eel", 5, 4, 3, [melee("Tail", 0, 1, "near"), melee("Maw", 0, 3)], "Seizes -2", "Maw"),
    _monster("Hubcap crab", 6, 1, 2, [melee("Pincers", 0, 3)], "Seizes", armor=8),
    _monster("Sweeper unit", 8, 2, 2, [melee("Blades", 0, 2)], "Machine", armor=6),
    _monster("Battery moths", 6, 0, 0, [melee("Sting", 0, 1, "near")], "Swarm", "Corrodes"),
    _monster("Cable creeper", 7, 0, 2, [melee("Tendrils", 0, 1, "near")], "Plant", "Seizes", "Gnaws"),
    _monster("Sump leech", 2, 2, 3, [melee("Bite", 0, 1)], "Clings", "Gorges"),
    _monster("Siren stag", 6, 4, 2, [melee("Antlers", 0, 2)], "First Dread", armor=2),
    _monster("Tank mould", 4, 1, 2, [melee("Grasp", 0, 1)], "Rotten", "Grows"),
    _monster("Radio ghost", 3, 5, 3, [melee("Grasp", 0, 1, "near")], "Dread"),
]
