"""Savaged.us, as its generic JSON export has it. Its totals are final, and are never worked out again."""

from app.importers.common.found import Found
from app.importers.common.loose import dig, number, objects, words
from app.importers.savage.abilities import name_of, text_of
from app.importers.savage.sheet_builder import SavageSheet, trait_die
from engine.core.base.model import Json
from engine.core.base.spelling import key


def is_one(document: Json) -> bool:
    return isinstance(document.get("attributes"), list) and "toughnessTotal" in document


def read(document: Json) -> list[Found]:
    side = "heroes" if document.get("playerCharacter") else "foes"
    return [_character(each, side) for each in [document, *objects(document, "alliedExtras")]]


def _character(character: Json, side: str) -> Found:
    found = SavageSheet(
        {"name": words(character, "name"), "side": side, "wild_card": bool(character.get("wildcard"))}
    )
    found.set(
        pace=number(character, "paceTotal"),
        parry=number(character, "parryTotal"),
        toughness=number(character, "toughnessTotal"),
        armor=number(character, "armorValue"),
        size=number(character, "size"),
    )
    if character.get("wildcard"):
        found.set(bennies=number(character, "bennies"), starting_bennies=number(character, "benniesMax"))
    for trait in [*objects(character, "attributes"), *objects(character, "skills")]:
        found.add_trait(words(trait, "name"), _die(trait))
    for edge in [
        *objects(character, "edges"),
        *objects(character, "hindrances"),
        *objects(character, "abilities"),
    ]:
        found.add_edge(name_of(edge), text_of(edge))
    _add_powers(found, objects(character, "abs"))
    gear = objects(character, "gear")
    packed = [each for bag in gear for each in objects(bag, "contains.weapons")]
    for weapon in [*objects(character, "weapons"), *objects(character, "otherAttacks"), *packed]:
        _add_weapon(found, weapon)
    found.sheet["shield"] = any(each.get("equipped") for each in objects(character, "shields"))
    for item in [*gear, *(each for bag in gear for each in objects(bag, "contains.gear"))]:
        found.add_gear(words(item, "name"), number(item, "quantity"))
    others = [*objects(character, "cyberware"), *objects(character, "vehicles")]
    found.left_out += [words(each, "name") for each in others]
    return found.done()


def _die(trait: Json) -> str | None:
    """`mod` may repeat the modifier in the text, or stand in for one."""
    die, bonus = trait_die(words(trait, "value")), number(trait, "mod")
    return f"{die}{bonus:+d}" if die and die.isalnum() and bonus and abs(bonus) < 100 else die


def _add_powers(found: SavageSheet, backgrounds: list[Json]) -> None:
    for background in backgrounds:
        for power in objects(background, "powers"):
            skill = words(power, "arcaneSkillName") or words(background, "arcaneSkill")
            found.add_power(
                words(power, "bookPowerName") or words(power, "name"),
                number(power, "powerPoints"),
                words(power, "damage"),
                skill,
            )
    if most := sum(number(each, "powerPointsMax") or 0 for each in backgrounds):
        left = sum(number(each, "powerPointsCurrent") or 0 for each in backgrounds)
        found.set(power_points=left, most_power_points=most)


def _add_weapon(found: SavageSheet, weapon: Json) -> None:
    """`equipped` and `currentShots` are false and 0 even in use, so every weapon is ready and loaded."""
    name, profile = words(weapon, "name"), next(iter(objects(weapon, "profiles")), {})
    is_bare_hands = key(name) == "unarmed" and key(words(weapon, "damage")) == "str"
    if is_bare_hands or any(key(name) == key(each["name"]) for each in found.powers):
        return
    shots = number(weapon, "shots") or 0
    found.add_weapon(
        name,
        words(weapon, "damage"),
        f"{words(weapon, 'range')} {words(weapon, 'notes')}",
        words(weapon, "notes"),
        ap=number(weapon, "ap"),
        reach=number(weapon, "reach"),
        parry=number(profile, "parry_modifier"),
        min_strength=trait_die(words(weapon, "minStr")),
        heavy=bool(dig(profile, "heavy_weapon")),
        rof=min(6, number(weapon, "rof") or 0),
        shots=shots if shots > 1 else None,
        two_handed=bool(dig(profile, "requires_2_hands")),
    )
