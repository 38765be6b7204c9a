"""Made-up characters, in the formats that the importers read, with those formats' traps."""

import json

MARSH_REEVE = """\
W Marsh Reeve
She takes a toll from every punt, and
forgets none.
Attributes: Agility d6, Smarts d8, Spirit d10,
Strength d12+1, Vigor d10
Skills: Athletics d8, Common
Knowledge d6, Faith d8, Fighting d10, Notice d6–1
Pace: 5; Parry: 8 or 9 (hook); Toughness:
12 (3)
Hindrances: Vow (Major—the toll, always)
Edges: Fleet-Footed, Nerves of Steel (Imp), Rock and Roll!
Super Powers: Flight
Powers: Bolt, boost/
lower Trait, puppet. Power
Points: 20
Gear: Boat hook (Str+d8, Reach 1, two hands), small shield (Parry +1), javelin (Range 3/6/12,
Damage Str+d6), swivel gun (Range: 24/48/96; Damage: 2d8–1; AP 2; ROF 3; Shots 40),
lucky coin (+3 Toughness, d12 luck).
Special Abilities:
• Armor +3: Tarred hide.
• Bite: Str+d4, AP 1.
• Hardy: It takes more than that.
• Pace: She wades faster than she walks.
• Size 2: Broad as a door.
"""

VERMIN = """\
## Loft Weasel

**Attributes:** Agility d10, Smarts d4 (A), Spirit d6, Strength d4-3, Vigor d4
**Skills:** Climbing d10, Swimming d6, Fighting d6
**Charisma:** -; **Pace:** 8; **Parry:** 5; **Toughness:** 2
**Special Abilities**

- **Nip:** Str.
- **Size –3:** It fits in a sleeve.

## Dung Beetle

**Attributes:** Agility d4, Smarts d4 (A), Spirit d4, Strength d8, Vigor d8
**Skills:** Fighting d4
**Pace:** 3; **Parry:** 4; **Toughness:** 8
**Special Abilities**

- **Armour +2:** A shell.
"""

IN_OTHER_LANGUAGES = {
    "Fährmann": "Attribute: Geschicklichkeit W6, Verstand W4, Willenskraft W8, Stärke W10, Konstitution W6\n"
    "Fertigkeiten: Kämpfen W8, Schießen W4\nBewegungsweite: 5; Parade: 6; Robustheit: 7 "
    "(2)\nAusrüstung: Ruder (Stä+W6)",
    "Färjkarl": "Egenskaper: Smidighet T6, Intelligens T4, Själ T8, Styrka T10, Fysik T6\n"
    "Färdigheter: Slåss T8, Skjuta T4\nFörflyttning: 5; Parera: 6; Tålighet: 7 (2)\nUtrustning: Åra (Sty+T6)",
    "Révész": "Tulajdonságok: Ügyesség k6, Értelem k4, Lélek k8, Erő k10, Állóképesség k6\n"
    "Képzettségek: Közelharc k8, Lövészet k4\nMozgás: 5; Hárítás: 6; Szívósság: 7 "
    "(2)\nFelszerelés: Evező (Erő+k6)",
}

ZONE_FOLK = """\
Gasket: Strength 4, Agility 3, Wits 2, Empathy 2. Skills: Fight 3, Know the Zone 1, Juggling 2. Armor 3.
Weapons: Tyre iron (bonus 2, damage 2), nail gun (bonus 1, damage 1, short)
Mutations: Slag Skin

Rostmåns
STY 2, KYL 5, SKP 3, KNS 4; Slåss 1, Skjuta 2; MP 3
"""


def savaged_us():
    def weapon(name, damage, reach, **more):
        return {
            "name": name,
            "damage": damage,
            "range": reach,
            "equipped": False,
            "profiles": [{"currentShots": 0}],
            **more,
        }

    attributes = [
        {"name": name, "value": "d6", "mod": 0} for name in ("smarts", "spirit", "strength", "vigor")
    ]
    mule = {
        "name": "Mule",
        "attributes": attributes,
        "toughnessTotal": 8,
        "paceTotal": None,
        "wildcard": False,
    }
    return {
        "name": "Tin Deacon",
        "playerCharacter": True,
        "wildcard": True,
        "attributes": [{"name": "agility", "value": "d8", "mod": -1}, *attributes],
        "skills": [
            {"name": "(Unskilled)", "value": "d4-2", "mod": -2},
            {"name": "Faith", "value": "d8+1", "mod": 1},
        ],
        "paceTotal": 5,
        "parryTotal": 3,
        "toughnessTotal": 6,
        "armorValue": 1,
        "armor": [{"name": "(Unarmored)"}, {"name": "Hat", "armor": 1}, {"name": "Coat", "armor": 1}],
        "bennies": 2,
        "benniesMax": 4,
        "edges": [{"name": "Level Headed"}],
        "hindrances": [{"name": "Hesitant (minor)"}],
        "weapons": [
            weapon("Unarmed", "Str", "Melee"),
            weapon("Carbine", "2d8-1", "20/40/80", ap=2, shots=7, rof=None),
        ],
        "abs": [
            {
                "arcaneSkill": "Faith",
                "powerPointsMax": 10,
                "powerPointsCurrent": 8,
                "powers": [{"name": "Smite", "powerPoints": "2"}],
            }
        ],
        "gear": [{"name": "Hymnal"}],
        "alliedExtras": [mule],
    }


def foundry_savage(body="system"):
    def item(kind, name, effects=(), **fields):
        return {"type": kind, "name": name, body: fields, "effects": list(effects)}

    def effect(name, path, mode, value):
        return {"label": name, "changes": [{"key": f"{body}.{path}", "mode": mode, "value": value}]}

    worn = {"equipStatus": 3} if body == "system" else {"equipped": True}
    torso = {"locations": {"torso": True}, "equippable": True}
    brawny = effect("Brawny", "stats.toughness.value", 2, "1")
    attributes = {
        name: {"die": {"sides": 8, "modifier": 0}}
        for name in ("agility", "smarts", "spirit", "strength", "vigor")
    }
    stats = {"speed": {"value": 7}, "size": 1, "toughness": {"value": 99, "armor": 9}, "parry": {"value": 0}}
    return {
        "name": "Pike Sergeant",
        "type": "npc",
        body: {
            "attributes": attributes,
            "stats": stats,
            "details": {"autoCalcToughness": True, "autoCalcParry": True},
        },
        "effects": [brawny, effect("Old", "stats.size", 2, "5") | {"disabled": True}],
        "items": [
            item("skill", "Fighting", die={"sides": 10, "modifier": ""}),
            item("edge", "Brawny", [brawny]),
            item("edge", None),
            item("ability", "Alert", [effect("Alert", "initiative.hasQuick", 5, "true")]),
            item("armor", "Mail", armor="3", **torso, **worn),
            item("armor", "Jerkin", armor=2, **torso, **worn),
            item("armor", "Scales", armor=1, isNaturalArmor=True, **torso, **worn),
            item("armor", "Spare plate", armor=4, **torso),
            item("shield", "Targe", parry=1, **worn),
            item("weapon", "Pike", damage="@Str+d8;", parry="1", ap="", **worn),
            item("weapon", "Dart", damage="", range="3/6/12; Str+d4 damage", shots=None),
        ],
    }


def foundry_mutant():
    def item(kind, name, **fields):
        return {"type": kind, "name": name, "system": fields}

    numbers = {"strength": (2, 4), "agility": (3, 0), "wits": (0, 5), "empathy": (2, 2)}
    return {
        "name": "Sprocket",
        "type": "mutant",
        "system": {
            "attributes": {name: {"value": now, "max": most} for name, (now, most) in numbers.items()},
            "resource_points": {"value": 3},
            "resources": {"bullets": {"value": "4"}, "grub": {"value": 2}, "water": {"value": None}},
        },
        "items": [
            item("skill", "Slåss", skillKey="FIGHT", value=1, attribute="wits"),
            item("skill", "Fight", skillKey="FIGHT", value=2),
            item("skill", "Jury-Rig", skillKey="", value=3),
            item("ability", "Frog Legs"),
            item("ability", "Glass Skin"),
            item("talent", "Sharpshooter"),
            item(
                "weapon",
                "Zip gun",
                bonus={"value": 1, "max": 2},
                damage=2,
                range="range_short",
                usesBullets=True,
            ),
            item("armor", "Tyre vest", rating={"value": 3}, equipped=True),
            item("armor", "Spare", rating={"value": 6}, equipped=False),
        ],
    }


def as_file(document):
    return json.dumps(document, ensure_ascii=False, indent=1)


EVERY_FORMAT = {
    "stat block": ("savage", MARSH_REEVE),
    "markdown": ("savage", VERMIN),
    **{name: ("savage", f"{name}\n{block}") for name, block in IN_OTHER_LANGUAGES.items()},
    "savaged.us": ("savage", as_file(savaged_us())),
    "foundry": ("savage", as_file(foundry_savage())),
    "old foundry": ("savage", as_file(foundry_savage("data"))),
    "mutant lines": ("mutant", ZONE_FOLK),
    "mutant foundry": ("mutant", as_file(foundry_mutant())),
}
