"""Pasted lines for Mutant: a name, then attributes and skills with their numbers."""

import re
from itertools import pairwise

from app.importers.common.found import Found
from app.importers.common.loose import any_of, items, label
from app.importers.common.pastes import as_name, has_no_case, name_among, tidied
from app.importers.mutant.mutations import note_unknown_mutations
from engine.core.base.errors import Malformed
from engine.core.base.model import Json
from engine.core.base.spelling import by_any_name, folded, key
from engine.core.base.text import _
from engine.mutant.sheet import terms

ATTRIBUTES = {
    "strength": "STR, Stärke, Styrka, STY, Erő",
    "agility": "AGI, AGL, Geschicklichkeit, Kyla, KYL, Ügyesség",
    "wits": "WIT, Verstand, Skärpa, SKP, Ész, Elme",
    "empathy": "EMP, Empathie, Känsla, KNS, Empátia",
}
SKILLS = {
    "endure": "Ausdauer, Kämpa på, Kitartás",
    "force": "Kraftakt, Ta krafttag, Erőfeszítés",
    "fight": "Kämpfen, Prügeln, Slåss, Közelharc",
    "sneak": "Schleichen, Smyga, Lopakodás",
    "move": "Bewegen, Fly, Mozgás",
    "shoot": "Schießen, Skjuta, Lövészet",
    "scout": "Auskundschaften, Speja, Felderítés",
    "comprehend": "Begreifen, Förstå sig på, Megértés",
    "know_the_zone": "Zonenkunde, Känna Zonen, Zónaismeret",
    "sense_emotion": "Gefühle spüren, Genomskåda, Emberismeret",
    "manipulate": "Manipulieren, Manipulera, Manipulálás",
    "heal": "Heilen, Vårda, Gyógyítás",
    "intimidate": "Einschüchtern, Mucka, Megfélemlítés",
    "shake_it_off": "Uthärda",
    "find_the_path": "Leda vägen",
    "sic_a_dog": "Bussa på",
    "jury_rig": "Mecka",
    "command": "Kommendera",
    "make_a_deal": "Schackra",
    "inspire": "Inspirera",
}
NUMBERS = {
    "armor": "Armour, Armor Rating, Rüstung, Rustning, Skyddsvärde, Páncél",
    "mp": "Mutation Points, Mutationspunkte, Mutationspoäng, Mutációs pont",
    "bullets": "Kugeln, Patroner, Töltény",
    "grub": "Krubb",
    "water": "Wasser, Vatten, Víz",
}
WEAPON = {
    "bonus": "Gear Bonus, Prylbonus, Bónusz",
    "damage": "Weapon Damage, Schaden, Skada, Vapenskada, Sebzés",
}
RANGES = {
    "near": "Nära, Nah, Közeli",
    "short": "Kort, Kurz, Rövid",
    "long": "Långt, Lang, Hosszú",
    "distant": "Distans",
}
HEADINGS = {
    "attributes": "Attribute, Grundegenskaper, Tulajdonságok",
    "skills": "Fertigkeiten, Färdigheter, Képzettségek",
    "weapons": "Weapon, Waffen, Vapen, Fegyverek",
    "gear": "Equipment, Ausrüstung, Prylar, Utrustning, Felszerelés",
    "mutations": "Mutation, Mutationen, Mutationer, Mutációk",
}
NAMED = by_any_name(ATTRIBUTES | SKILLS | NUMBERS | WEAPON | RANGES | HEADINGS)
HEADING = re.compile(rf"(?<![a-z])({any_of(HEADINGS)}) ?:")
# Up to its full stop, as what follows is likely to be prose.
GEAR_LIST = re.compile(rf"(?<![a-z])(?:{any_of({'gear': HEADINGS['gear']})}) ?:(.*?)(?:\.\s|$)", re.DOTALL)


def _pairs(names: dict[str, str]) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])({any_of(names)})\s?[:+]?\s?\+?([0-9]{{1,2}})(?![0-9])")


STRENGTH = _pairs({"strength": ATTRIBUTES["strength"]})
PAIR = _pairs(ATTRIBUTES | SKILLS | NUMBERS)
WEAPON_PAIR = _pairs(WEAPON)


def is_one(text: str) -> bool:
    return STRENGTH.search(folded(tidied(text)[0])) is not None


def read(text: str, most: int) -> list[Found]:
    text, watermarks = tidied(text)
    starts = [match.start() for match in STRENGTH.finditer(folded(text))]
    if len(starts) > most:
        raise Malformed(
            _("That holds {n} characters. The limit is {limit} at a time.", n=len(starts), limit=most)
        )
    before = [
        _split(text[start:end], has_no_case(text), place > 0)
        for place, (start, end) in enumerate(pairwise([0, *starts]))
    ]
    bodies = [*(rest for rest, _name in before[1:]), text[starts[-1] :]]
    found = [_character(name, body) for (_rest, name), body in zip(before, bodies, strict=True)]
    found[0].left_out += [before[0][0], *watermarks]
    return found


def _split(text: str, is_caseless: bool, is_a_character: bool) -> tuple[str, str]:
    """What comes before a character's Strength, and its name: on the same line, or above it."""
    *lines, last = text.split("\n")
    if is_a_character and not lines:
        return text, ""
    if heading := HEADING.search(folded(last)):
        last = last[: heading.start()]
    if key(last):
        return "\n".join(lines), as_name(last.strip("-•—,;( "))
    place = name_among(lines, is_caseless)
    if place is None or (is_a_character and PAIR.search(folded(lines[place]))):
        return "\n".join(lines), ""
    return "\n".join([*lines[:place], *lines[place + 1 :]]), as_name(lines[place])


def _character(name: str, text: str) -> Found:
    found = Found({"name": name, "attributes": {}, "skills": {}, "weapons": [], "mutations": []})
    section, text = "", re.sub(r"\n(?=[^\n]{1,30}:)", ";", text)
    gear = {
        each
        for found_at in GEAR_LIST.finditer(folded(text))
        for each in items(text[slice(*found_at.span(1))])
    }
    for item in items(text):
        if heading := HEADING.match(folded(item)):
            section, item = NAMED[key(heading[1])], item[heading.end() :].strip()
        if WEAPON_PAIR.search(folded(item)) and "(" in item:
            found.sheet["weapons"].append(_weapon(*item.split("(", 1)))
        elif section == "mutations" and key(item) and not PAIR.search(folded(item)):
            found.sheet["mutations"].append({"name": as_name(item)})
        elif section == "gear" and item in gear and not PAIR.search(folded(item)):
            _read_gear(found, item)
        else:
            found.left_out.append(_read_numbers(found.sheet, item))
    if missing := [
        title for each, title in terms.ATTRIBUTES.items() if each not in found.sheet["attributes"]
    ]:
        raise Malformed(_("{name} has no {what}. Is it cut off?", name=name or label(text), what=missing))
    note_unknown_mutations(found)
    return found


def _read_gear(found: Found, item: str) -> None:
    """Bullets, grub and water have their own places on the sheet."""
    count, _space, name = item.partition(" ")
    if count.isdecimal() and NAMED.get(key(name)) in ("bullets", "grub", "water") and len(count) < 4:
        found.sheet[NAMED[key(name)]] = int(count)
    else:
        found.add_written_gear(item)


def _read_numbers(sheet: Json, item: str) -> str:
    """Return what is left of the item."""
    for pair in reversed(list(PAIR.finditer(folded(item)))):
        thing = NAMED[key(pair[1])]
        holder = sheet["attributes"] if thing in ATTRIBUTES else sheet["skills"] if thing in SKILLS else sheet
        holder[thing] = int(pair[2])
        item = item[: pair.start()] + item[pair.end() :]
    return "" if HEADING.fullmatch(folded(item).strip()) else item


def _weapon(name: str, details: str) -> Json:
    reach = re.search(rf"(?<![a-z])(?:{any_of(RANGES)})(?![a-z])", folded(details))
    weapon: Json = {NAMED[key(each)]: int(value) for each, value in WEAPON_PAIR.findall(folded(details))}
    if reach:
        weapon |= {
            "range": NAMED[key(reach[0])],
            "kind": "melee" if NAMED[key(reach[0])] == "near" else "ranged",
        }
    return weapon | {"name": as_name(name).capitalize() or "?"}
