"""An actor of Foundry's Savage Worlds system."""

import re
from copy import deepcopy

from app.importers.common import foundry
from app.importers.common.found import Found
from app.importers.common.loose import dig, number, objects, words
from app.importers.savage.abilities import name_of, text_of
from app.importers.savage.sheet_builder import SavageSheet, die_of, trait_die
from engine.core.base.model import Json
from engine.core.base.text import _
from engine.savage.sheet.notation import rating
from engine.savage.sheet.terms import ATTRIBUTES

ADD, OVERRIDE = 2, 5
WORN = 2
CARD_EDGES = {
    "hasQuick": "quick",
    "hasLevelHeaded": "level_headed",
    "hasImpLevelHeaded": "improved_level_headed",
    "hasHesitant": "hesitant",
}
NUMBERS = re.compile(r"attributes\.\w+\.die\.|stats\.|pace\.|bennies\.|powerPoints\.|initiative\.")


def is_one(document: Json) -> bool:
    return dig(foundry.body(document), "attributes.vigor.die") is not None


def read(actor: Json) -> list[Found]:
    is_player, body = actor.get("type") == "character", deepcopy(foundry.body(actor))
    sheet = {"name": words(actor, "name"), "side": "heroes" if is_player else "foes"}
    found = SavageSheet(sheet | {"wild_card": is_player or bool(body.get("wildcard"))})
    # These are worked out afresh, so an effect on them adds to that, and not to the stale number.
    for stat, flag in (("toughness", "autoCalcToughness"), ("parry", "autoCalcParry")):
        if dig(body, f"details.{flag}"):
            _put(body, f"stats.{stat}.value", 0)
            _put(body, f"stats.{stat}.armor", 0)
    _apply_effects(found, actor, body)
    for name in ATTRIBUTES:
        found.add_trait(name, _die(dig(body, f"attributes.{name}")))
    for skill in foundry.items(actor, "skill"):
        found.add_trait(words(skill, "name"), _die(skill))
    _add_items(found, actor)
    for flag, edge in CARD_EDGES.items():
        if dig(body, f"initiative.{flag}"):
            found.add_edge(edge)
    found.set(
        pace=number(body, "pace.ground") or number(body, "stats.speed.value"), size=number(body, "stats.size")
    )
    _set_toughness(found, actor, body)
    _set_parry(found, actor, body)
    if found.sheet["wild_card"]:
        found.set(bennies=number(body, "bennies.value"), starting_bennies=number(body, "bennies.max") or None)
    pool = dig(body, "powerPoints.general") or body.get("powerPoints")
    found.set(power_points=number(pool, "value"), most_power_points=number(pool, "max") or None)
    return [found.done()]


def _die(trait: object) -> str | None:
    return die_of(number(trait, "die.sides"), number(trait, "die.modifier"))


def _is_worn(item: Json) -> bool:
    status = number(item, "equipStatus")
    return bool(item.get("equipped")) if status is None else status >= WORN


def _apply_effects(found: SavageSheet, actor: Json, body: Json) -> None:
    """An effect that stands on both the actor and its item counts once."""
    owners = [
        each
        for each in objects(actor, "items")
        if _is_worn(foundry.body(each)) or not foundry.body(each).get("equippable")
    ]
    passed_on = [each for item in owners for each in objects(item, "effects") if each.get("transfer", True)]
    effects = {
        (words(each, "name") or words(each, "label"), str(each.get("changes"))): each
        for each in [*passed_on, *objects(actor, "effects")]
    }
    for (name, _changes), effect in effects.items():
        for change in [] if effect.get("disabled") else objects(effect, "changes"):
            path, mode, value = (
                words(change, "key").partition(".")[2],
                number(change, "mode"),
                number(change, "value"),
            )
            if NUMBERS.match(path) and words(change, "value").lower() in ("true", "false"):
                _put(body, path, words(change, "value").lower() == "true")
            elif NUMBERS.match(path) and value is not None and mode in (ADD, OVERRIDE):
                _put(body, path, value + (number(body, path) or 0) * (mode == ADD))
            else:
                found.notes.append(
                    _("The effect {name} is not applied to {what}.", name=name, what=words(change, "key"))
                )


def _put(body: Json, path: str, value: object) -> None:
    *way, last = path.split(".")
    for step in way:
        body[step] = body[step] if isinstance(body.get(step), dict) else {}
        body = body[step]
    body[last] = value


def _add_items(found: SavageSheet, actor: Json) -> None:
    named = foundry.items(actor, "edge", "hindrance", "ability")
    if nameless := sum(words(each, "name") in ("", "None") for each in named):
        found.notes.append(_("Edges or Hindrances with no name are left out: {n}.", n=nameless))
    for edge in named:
        found.add_edge(name_of(edge), text_of(edge))
    for power in foundry.items(actor, "power"):
        found.add_power(
            words(power, "name"), number(power, "pp"), words(power, "damage"), words(power, "actions.trait")
        )
    for weapon in foundry.items(actor, "weapon"):
        shots = number(weapon, "shots") or 0
        found.add_weapon(
            words(weapon, "name"),
            words(weapon, "damage") or words(weapon, "range"),
            words(weapon, "range"),
            words(weapon, "notes"),
            ap=number(weapon, "ap"),
            parry=number(weapon, "parry"),
            min_strength=trait_die(words(weapon, "minStr")),
            heavy=bool(dig(weapon, "isHeavyWeapon")),
            rof=min(6, number(weapon, "rof") or 0),
            shots=shots if shots > 1 else None,
        )
    for item in foundry.items(actor, "gear", "consumable"):
        found.add_gear(words(item, "name"), number(item, "quantity"))
    found.left_out += [words(each, "name") for each in foundry.items(actor, "action")]


def _set_toughness(found: SavageSheet, actor: Json, body: Json) -> None:
    toughness, armor = number(body, "stats.toughness.value"), number(body, "stats.toughness.armor") or 0
    if not dig(body, "details.autoCalcToughness"):
        found.set(toughness=toughness, armor=armor)
        return
    torso = [each for each in foundry.items(actor, "armor") if dig(each, "locations.torso")]
    if carried := [words(each, "name") for each in torso if not _is_worn(each)]:
        found.notes.append(_("Not counted, as Foundry has it carried and not worn: {armor}.", armor=carried))
    worn = [
        (bool(each.get("isNaturalArmor")), number(each, "armor") or 0) for each in torso if _is_worn(each)
    ]
    best, second, *_rest = sorted(
        [0, 0, *(value for is_natural, value in worn if not is_natural)], reverse=True
    )
    armor += best + second // 2 + sum(value for is_natural, value in worn if is_natural)
    more = (toughness or 0) + (number(body, "stats.toughness.modifier") or 0) + found.sheet.get("size", 0)
    found.set(toughness=max(1, 2 + rating(found.traits.get("vigor", "d6")).half + more) + armor, armor=armor)


def _set_parry(found: SavageSheet, actor: Json, body: Json) -> None:
    parry = number(body, "stats.parry.value")
    held = [each for each in foundry.items(actor, "shield", "weapon") if _is_worn(each)]
    found.sheet["shield"] = any(each["kind"] == "shield" for each in held)
    if dig(body, "details.autoCalcParry"):
        skill = rating(found.traits["fighting"]).half if "fighting" in found.traits else 0
        more = sum(number(each, "parry") or 0 for each in held) + (number(body, "stats.parry.modifier") or 0)
        parry = 2 + skill + more + (parry or 0)
    found.set(parry=parry)
