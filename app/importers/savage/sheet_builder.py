"""Putting a Savage Worlds sheet together from another tool's words."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from app.importers.common.found import NOTHING, Found
from app.importers.common.loose import SIGNS, any_of, label
from app.importers.savage import vocabulary as names
from app.importers.savage.abilities import as_edge, as_name, as_prose, completed
from engine.core.base.model import MAX_ITEMS, Json
from engine.core.base.spelling import folded, key
from engine.core.base.text import _, as_key
from engine.savage.abilities.names.lexicon import SOME_SOURCES
from engine.savage.abilities.names.traits import TRAIT_NAMES
from engine.savage.abilities.powers.built_in import built_in_power
from engine.savage.sheet.notation import STEPS, rating
from engine.savage.sheet.power import Power
from engine.savage.sheet.terms import ARCANE_SKILLS, trait_name

OLDER_SKILLS = {key(name): new for new, old in names.OLDER_SKILLS.items() for name in old.split(",")}

# A die is d8 in English, W8 in German, T8 in Swedish and k8 in Hungarian.
DIE = r"[dwtk](?:12|10|8|6|4)(?![0-9])"
TRAIT_DIE = re.compile(rf"(?<![a-z0-9])1?({DIE})(?:\s{{0,4}}([+-])\s{{0,4}}([0-9]{{1,2}})(?![0-9]))?")
STRENGTH = rf"@?(?:{any_of(names.STRENGTH)})(?![a-z])"
TERM = rf"(?:{STRENGTH}|[0-9]{{0,2}}{DIE})"
DAMAGE = re.compile(rf"(?<![a-z0-9/]){TERM}(?: ?[+-] ?(?:{TERM}|[0-9]{{1,2}}(?![0-9/]))){{0,6}}")
RANGE = re.compile(r"(?<![0-9])([0-9]{1,4}) ?/ ?([0-9]{1,4}) ?/ ?([0-9]{1,4})")
LEAST_STRENGTH = re.compile(rf"min[a-z]*\.? ?{STRENGTH}[.:]? ?({DIE})")
PARRY = any_of(names.PARRY)
PARRY_BONUS = re.compile(rf"(?<![a-z])(?:{PARRY}):? ?([+-] ?[0-9])(?![0-9])|([+-][0-9]) (?:{PARRY})(?![a-z])")
FARTHEST_THROW = 6
BETWEEN_NOTES = re.compile(rf"[,;.()]|{DAMAGE.pattern}|(?<![a-z])(?:{any_of(names.DAMAGE)})(?![a-z])")
# They follow a hit. As its source, they would make a bite harmless to the undead.
AFTER_A_HIT = ("poison", "disease")


def mentions(text: str, things: dict[str, str]) -> bool:
    return re.search(rf"(?<![a-z])(?:{any_of(things)})", folded(text)) is not None


def trait_die(text: str) -> str | None:
    found = TRAIT_DIE.search(folded(text.translate(SIGNS)))
    return found and f"d{found[1][1:]}{found[2] or ''}{found[3] or ''}"


def die_of(sides: int | None, bonus: int | None) -> str | None:
    """Past d12, each step is +1."""
    if sides is None or sides < STEPS[0] or sides % 2:
        return None
    bonus = (bonus or 0) + max(0, sides - STEPS[-1]) // 2
    if abs(bonus) > 99:
        return None
    return f"d{min(sides, STEPS[-1])}{bonus:+d}" if bonus else f"d{sides}"


def damage_in(text: str) -> re.Match[str] | None:
    return DAMAGE.search(
        LEAST_STRENGTH.sub("", re.sub(r"1-3(?=[dwtk]6)", "3", folded(text.translate(SIGNS))))
    )


def weapon_notes(text: str) -> Json:
    """The fields that a weapon's notes give, such as "Reach 1, Parry +1, Min Str d8"."""
    plain = folded(text.translate(SIGNS))
    marks = {
        "two_handed": names.TWO_HANDS,
        "heavy": names.HEAVY_WEAPON,
        "snapfire": names.SNAPFIRE,
        "burst": names.BURST,
    }
    notes: Json = {mark: True for mark, words in marks.items() if mentions(text, words)}
    for number, others in names.WEAPON_NUMBERS.items():
        if match := re.search(
            rf"(?<![a-z])(?:{any_of({number: others})}):? ?\+?([0-9]{{1,3}})(?![0-9]|/[0-9])", plain
        ):
            notes[number] = min(int(match[1]), 6 if number == "rof" else 999)
    if match := PARRY_BONUS.search(plain):
        notes["parry"] = int((match[1] or match[2]).replace(" ", ""))
    if match := LEAST_STRENGTH.search(plain):
        notes["min_strength"] = trait_die(match[1])
    return notes


def _sources_in(text: str) -> list[str]:
    """Each that is a note by itself, as in "Str+d8, cold" or "2d6 fire damage", but not "rate of fire"."""
    notes = BETWEEN_NOTES.split(folded(text.translate(SIGNS)))
    return [*dict.fromkeys(source for each in notes if (source := SOME_SOURCES.known.get(key(each))))]


def _is_usable(field: str, value: object) -> bool:
    if not (value and isinstance(value, int)):
        return bool(value)
    return (
        abs(value) <= 9 if field == "parry" else 0 < value <= (9 if field in ("reach", "reload") else value)
    )


@dataclass
class SavageSheet(Found):
    traits: dict[str, str] = field(default_factory=dict)
    edges: list[str] = field(default_factory=list)
    # The texts, by their names.
    abilities: dict[str, str] = field(default_factory=dict)
    weapons: list[Json] = field(default_factory=list)
    powers: list[Json] = field(default_factory=list)

    def set(self, **numbers: int | None) -> None:
        self.sheet |= {name: value for name, value in numbers.items() if value is not None}

    def add_trait(self, name: str, die: str | None) -> None:
        if key(name).startswith(("unskilled", "untrained")):
            return
        if not (die and key(name)):
            self.left_out.append(name)
            return
        trait = TRAIT_NAMES.get(key(name)) or OLDER_SKILLS.get(key(name)) or as_key(label(name))
        if key(name) in OLDER_SKILLS:
            self.notes.append(_("{old} counts as {new}.", old=name.capitalize(), new=trait_name(trait)))
        dice = [die, self.traits.get(trait, die)]
        self.traits[trait] = max(dice, key=lambda each: rating(each).sides + 2 * rating(each).bonus)

    def add_edge(self, name: str, text: str = "") -> None:
        """Its name goes among the Edges. With a text of its own it is one of the sheet's abilities too."""
        name, text = label(name), as_prose(text)
        if key(name) in NOTHING:
            return
        if (whole := completed(name, text)) != name:
            self.notes.append(_("From its text, {old} is read as {new}.", old=name, new=whole))
        if (edge := as_edge(whole)) not in self.edges:
            self.edges.append(edge)
        if text:
            self.abilities.setdefault(as_name(whole), text)

    def add_weapon(
        self, name: str, damage: str, ranges: str, notes: str = "", **more: int | str | None
    ) -> None:
        """Something that is both swung and thrown becomes two weapons."""
        dice, bands = damage_in(damage), RANGE.search(ranges)
        if not dice:
            self.notes.append(_("{name} has no damage that could be read, so it is left out.", name=name))
            return
        written = re.sub(r"[wtk](?=[0-9])", "d", re.sub(STRENGTH, "str", dice[0])).replace(" ", "")
        weapon: Json = {"name": label(name) or "?", "damage": written}
        sources = _sources_in(f"{damage}, {notes}")
        source = next((each for each in sources if each not in AFTER_A_HIT), None)
        self.left_out += [f"{name} ({each.replace('_', ' ')})" for each in sources if each != source]
        given = [*weapon_notes(notes).items(), *more.items(), ("source", source)]
        weapon |= {field: value for field, value in given if _is_usable(field, value)}
        inches = sorted(max(1, int(each)) for each in bands.groups()) if bands else None
        is_area, is_by_hand = mentions(f"{name} {ranges}", names.AREA), "str" in written
        if not inches:
            self.weapons.append(
                weapon | ({"kind": "ranged"} if weapon.keys() & {"shots", "rof"} and not is_by_hand else {})
            )
            return
        is_thrown = (
            inches[0] <= FARTHEST_THROW and (is_by_hand or is_area) and not mentions(name, names.SLING)
        )
        if is_thrown and not is_area:
            self.weapons.append(weapon)
            weapon = weapon | {"name": f"{weapon['name'][:71]} (thrown)"}
        weapon = {field: value for field, value in weapon.items() if field not in ("parry", "reach")}
        kinds = {
            "area": is_area,
            "evade": is_area and is_thrown,
            "shotgun": mentions(name, names.SHOTGUN) or "1-3" in damage.translate(SIGNS),
        }
        self.weapons.append(weapon | kinds | {"kind": "thrown" if is_thrown else "ranged", "range": inches})

    def add_power(self, name: str, cost: int | None = None, damage: str = "", trait: str = "") -> None:
        """A starting card lends its effect to a power of its name, such as Bolt to Fire Bolt."""
        plain = re.sub(r"\(.*", "", name)
        card = _card_of(plain) or _card_of(plain.strip().rpartition(" ")[2] if damage else "")
        power = dict(card)
        if not card and (dice := damage_in(damage)) and re.fullmatch(r"[0-9]d[0-9]+", dice[0]):
            power = {"effect": {"damage": dice[0]}}
        if not card:
            self.notes.append(
                _("Check the card of {name}: it is not one of the starting powers.", name=label(name))
            )
        power |= {"name": label(name) or "?"} | (
            {} if cost is None or power.get("modes") else {"cost": max(0, cost)}
        )
        self.powers.append(power | ({"trait": TRAIT_NAMES.get(key(trait), trait)} if key(trait) else {}))

    def done(self) -> Found:
        arcane = next((each for each in ARCANE_SKILLS if each in self.traits), "spellcasting")
        lists: dict[str, list[object]] = {
            "edges": [*self.edges],
            "abilities": [{"name": name, "text": text} for name, text in self.abilities.items()],
            "weapons": [*self.weapons],
            "powers": [{"trait": arcane} | each for each in self.powers],
        }
        if max(len(self.traits), *map(len, lists.values())) > MAX_ITEMS:
            self.notes.append(
                _("A sheet holds {limit} of each thing. The rest are left out.", limit=MAX_ITEMS)
            )
        self.sheet |= {name: listed[:MAX_ITEMS] for name, listed in lists.items()}
        self.sheet["traits"] = dict(list(self.traits.items())[:MAX_ITEMS])
        return self


@lru_cache(maxsize=256)
def _card_of(name: str) -> Json:
    """Its lines and modes are shared by all who have it, or a bestiary's would fill the memory."""
    card = built_in_power(name)
    return (
        {key: each for key, each in Power.model_validate(card) if key not in ("id", "trait")} if card else {}
    )
