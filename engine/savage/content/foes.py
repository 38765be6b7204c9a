"""The foes that every room's library starts with. All of them are Zonedeck's own."""

from engine.core.base.model import Json
from engine.savage.content.powers import known
from engine.savage.content.weapons import WEAPONS, melee
from engine.savage.sheet.terms import ATTRIBUTES


def traits(attributes: str, **skills: int) -> dict[str, str]:
    """The sides of the five attributes, in their usual order, and of each skill."""
    return {
        trait: f"d{sides}"
        for trait, sides in [*zip(ATTRIBUTES, attributes.split(), strict=True), *skills.items()]
    }


def _foe(name: str, attributes: str, skills: str, *weapons: str | Json, **more: object) -> Json:
    """`skills` are Athletics, Fighting, Notice and Shooting, with 0 for none."""
    named = zip(("athletics", "fighting", "notice", "shooting"), map(int, skills.split()), strict=True)
    dice = traits(attributes, **{skill: sides for skill, sides in named if sides})
    dice |= {"spellcasting": dice["smarts"]} if "powers" in more else {}
    armed = [WEAPONS[each] if isinstance(each, str) else each for each in weapons]
    return {"name": name, "traits": dice, "weapons": armed, **more}


FOES = [
    _foe("Alley bruiser", "6 4 6 8 6", "6 6 4 0", "Club", edges=["brawler"]),
    _foe("Road robber", "6 6 6 6 6", "6 6 6 6", "Short sword", "Bow", armor=1),
    _foe("Gate warden", "6 6 6 8 8", "6 8 6 6", "Halberd", "Crossbow", armor=2),
    _foe("Old campaigner", "8 6 8 8 8", "6 8 6 8", "Sword", armor=3, shield=True, parry=8,
         edges=["combat_reflexes"]),
    _foe("Poacher", "8 6 6 6 6", "6 4 8 8", "Bow", "Knife", edges=["marksman"]),
    _foe("Hooded zealot", "6 4 8 6 6", "4 6 4 0", "Knife", edges=["frenzy", "fearless"]),
    _foe("Robber baron", "8 8 8 8 8", "8 10 6 8", "Sword", "Musket", armor=2, wild_card=True,
         edges=["command"]),
    _foe("Night blade", "10 8 6 6 6", "10 10 8 6", "Knife", "Throwing knife", wild_card=True,
         edges=["assassin", "extraction", "quick"]),
    _foe("Hedge hexer", "6 10 8 4 6", "4 4 8 0", "Staff", wild_card=True, power_points=15,
         powers=known("Bolt", "Entangle", "Deflection")),
    _foe("Midden goblin", "8 6 4 4 6", "6 6 6 6", "Spear", "Sling", size=-1, edges=["infravision"]),
    _foe("Tusked raider", "6 4 6 10 8", "6 8 4 0", "Hand axe", armor=1, size=1,
         edges=["low_light_vision"]),
    _foe("Bridge troll", "6 4 6 12 10", "6 8 6 0", melee("Claws", 4), armor=1, size=3, wild_card=True,
         edges=["Fast Regeneration (fire)", "sweep", "infravision"]),
    _foe("Barrow bones", "8 4 4 6 6", "6 6 4 0", "Short sword", toughness=7,
         edges=["undead", "fearless", "night_vision"]),
    _foe("Drowned walker", "4 4 4 8 8", "4 6 4 0", melee("Grasp", 4), pace=4, toughness=8,
         edges=["undead", "fearless", "aquatic", "Weakness (head +2)"]),
    _foe("Clay sentinel", "4 4 8 12 10", "4 8 4 0", melee("Fists", 6), armor=2, size=2, pace=5,
         edges=["construct", "hardy", "resilient", "fearless"]),
    _foe("Moor wolf", "8 4 6 6 6", "8 6 10 0", melee("Bite", 4), pace=8, size=-1,
         edges=["low_light_vision", "pounce"]),
    _foe("Cave bear", "6 4 8 12 10", "8 8 6 0", melee("Claws", 6), pace=8, size=2,
         edges=["resilient", "constrict"]),
    _foe("Fen widow", "10 4 6 8 6", "8 8 8 0", melee("Fangs", 4), pace=8,
         edges=["Poison (-1 paralysing)", "wall_walker", "night_vision"]),
    _foe("Lantern shade", "8 6 10 6 6", "6 8 8 0", melee("Cold grasp", 4, source="cold"), wild_card=True,
         edges=["ethereal", "Weakness (silver)", "Fear (-1)", "stun", "Flight (6)", "night_vision"]),
    _foe("Cinder wyrm", "6 6 10 12 12", "8 10 8 0", melee("Bite", 8), melee("Tail", 4), armor=3, size=5,
         wild_card=True, edges=["Breath (3d6 fire)", "Fear (-2)", "Flight (12)", "Immunity (fire)",
                                "Weakness (cold +4)", "Swat (tail)", "hardy"]),
    _foe("Hired gun", "8 6 6 6 6", "6 6 6 8", "Revolver", "Knife"),
    _foe("Company trooper", "6 6 6 8 8", "6 6 6 8", "Assault rifle", "Grenade", "Knife", armor=2),
    _foe("Rooftop sniper", "8 8 6 6 6", "6 4 10 10", "Rifle", "Pistol", wild_card=True, edges=["marksman"]),
    {"name": "Stout door", "object": True, "toughness": 10},
]  # fmt: skip
