"""An actor of Foundry's Mutant: Year Zero system."""

from app.importers.common import foundry
from app.importers.common.found import Found
from app.importers.common.loose import dig, number, words
from app.importers.mutant.mutations import note_unknown_mutations
from engine.core.base.model import MAX_ITEMS, Json
from engine.core.base.spelling import key
from engine.core.base.text import _
from engine.mutant.sheet.terms import ATTRIBUTES, SKILLS, TRAUMA_OF

SKILL_IDS = {key(each): each for each in SKILLS}
RANGES = {
    "range_arm": "arms_length",
    **{f"range_{each}": each for each in ("near", "short", "long", "distant")},
}


def is_one(document: Json) -> bool:
    return dig(foundry.body(document), "attributes.empathy") is not None


def read(actor: Json) -> list[Found]:
    body, kind = foundry.body(actor), words(actor, "type")
    found = Found({"name": words(actor, "name"), "side": "foes" if kind == "npc" else "heroes"})
    sheet = found.sheet
    sheet["mutant"] = (words(body, "creatureType") or kind) not in ("human", "robot", "animal")
    sheet["mp"] = min(10, number(body, "resource_points.value") or 0) * sheet["mutant"]
    sheet |= {each: number(body, f"resources.{each}.value") or 0 for each in ("bullets", "grub", "water")}
    _set_attributes(found, body)
    _set_skills(found, foundry.items(actor, "skill"))
    worn = [
        each
        for each in foundry.items(actor, "armor")
        if each.get("equipped") and each.get("armorType") != "shield"
    ]
    sheet["armor"] = (
        sum(number(each, "rating.value") or 0 for each in worn) or number(body, "armorrating.value") or 0
    )
    sheet["weapons"] = [_weapon(each) for each in foundry.items(actor, "weapon")][:MAX_ITEMS]
    sheet["mutations"] = [{"name": words(each, "name") or "?"} for each in foundry.items(actor, "ability")][
        :MAX_ITEMS
    ]
    note_unknown_mutations(found)
    sheet["talents"] = [name for each in foundry.items(actor, "talent") if (name := words(each, "name"))][
        :MAX_ITEMS
    ]
    unworn = [each for each in foundry.items(actor, "armor") if each not in worn]
    for item in foundry.items(actor, "gear", "artifact"):
        found.add_gear(words(item, "name"), number(item, "quantity"))
    others = foundry.items(actor, "critical", "chassis")
    found.left_out += [words(each, "name") for each in [*unworn, *others]]
    return [found]


def _set_attributes(found: Found, body: Json) -> None:
    """People fill in only the value, or only the maximum."""
    found.sheet["attributes"], trauma = {}, {}
    for name, label in ATTRIBUTES.items():
        now, most = (number(body, f"attributes.{name}.{each}") or 0 for each in ("value", "max"))
        found.sheet["attributes"][name] = max(now, most)
        if 0 < now < most:
            trauma[TRAUMA_OF[name]] = most - now
        elif most and not now:
            found.notes.append(
                _("{attribute} stands at 0 of {n}, and is taken as whole.", attribute=label, n=most)
            )
    found.sheet |= {"trauma": trauma} if trauma else {}


def _set_skills(found: Found, listed: list[Json]) -> None:
    skills: dict[str, int] = {}
    own: dict[str, Json] = {}
    for item in listed:
        skill = SKILL_IDS.get(key(words(item, "skillKey"))) or SKILL_IDS.get(key(words(item, "name")))
        name, attribute = words(item, "name"), words(item, "attribute")
        level = min(5, number(item, "value") or 0)
        if skill and level > 0:
            skills[skill] = max(level, skills.get(skill, 0))
        elif level > 0 and key(name) and attribute in ATTRIBUTES and len(own) < MAX_ITEMS:
            own[key(name)[:50]] = {"name": name, "attribute": attribute, "level": level}
        elif level > 0:
            found.left_out.append(f"{name} {level}")
    found.sheet |= {"skills": skills, "own_skills": list(own.values())}


def _weapon(item: Json) -> Json:
    reach, category = RANGES.get(words(item, "range")), words(item, "category")
    is_gun = bool(item.get("useBullets") or item.get("usesBullets"))
    is_ranged = category == "ranged" or (
        category != "melee" and (is_gun or reach in ("short", "long", "distant"))
    )
    damage = number(item, "damage")
    return {
        "name": words(item, "name") or "?",
        "kind": "ranged" if is_ranged else "melee",
        "bonus": number(item, "bonus.value") or 0,
        "damage": 1 if damage is None else damage,
        "range": reach,
        "gun": is_gun,
        "ready": not item.get("stashed"),
    }
