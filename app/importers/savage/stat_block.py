"""Pasted Savage Worlds stat blocks, of either edition, one after another."""

import re
from dataclasses import dataclass, field

from app.importers.common.found import Found
from app.importers.common.loose import any_of, items, label
from app.importers.common.pastes import BULLETS, as_name, has_no_case, name_among, tidied, titled
from app.importers.savage import vocabulary as names
from app.importers.savage.abilities import as_prose, rejoined, row_of
from app.importers.savage.sheet_builder import RANGE, TRAIT_DIE, SavageSheet, damage_in, mentions, trait_die
from engine.core.base.errors import Malformed
from engine.core.base.spelling import by_any_name, folded, key
from engine.core.base.text import _
from engine.savage.sheet.terms import ATTRIBUTES, trait_name

SECTIONS = by_any_name(names.SECTIONS)
ABILITIES = any_of({"special_abilities": names.SECTIONS["special_abilities"]})
LABEL = re.compile(rf"(?<![a-z])(?:({any_of(names.SECTIONS)}) ?:|({ABILITIES})(?=\n| [^a-z]))|[()\n]")
BULLET = re.compile(rf"(?:^|(?<=\s))[{BULLETS[:-2]}]|(?:^|(?<=\. ))[*-] ?(?=[^\W\d])", re.MULTILINE)
UNBULLETED = re.compile(r"(?:^|(?<=\. ))(?=[^\W\d][^:.\n]{0,40}:)", re.MULTILINE)
WILD_CARD = re.compile(r"^[# ]*(?:[wW] |[^\w\s#(\[\"“'] ?)|[(\[]?\b(?:WC|wild card)\b[)\]]?", re.IGNORECASE)
NUMBER = re.compile(r"[+-]? ?[0-9]{1,3}")
# No bracket is open for longer, so one that was never closed hides nothing.
LONGEST_BRACKET = 160
# A natural weapon with more such words than "Reach" and "Heavy Weapon" has a rule of its own to keep.
PROSE_WORD = re.compile(r"[^\W\d]{4,}")
MOST_WORDS_OF_NUMBERS = 3


@dataclass
class Block:
    above: list[str]
    sections: list[tuple[str, str, str]] = field(default_factory=list)  # its kind, its label and its text


def is_one(text: str) -> bool:
    return any(kind == "attributes" for kind, _start, _end in _labels(tidied(text)[0])) and bool(
        TRAIT_DIE.search(folded(text))
    )


def read(text: str, most: int) -> list[Found]:
    text, watermarks = tidied(text)
    is_caseless = has_no_case(text)
    blocks = _blocks(text.lower() if is_caseless else text, is_caseless)
    if len(blocks) > most:
        raise Malformed(
            _("That holds {n} characters. The limit is {limit} at a time.", n=len(blocks), limit=most)
        )
    found = [_character(block, number, is_caseless) for number, block in enumerate(blocks, start=1)]
    found[0].left_out += watermarks
    return found


def _labels(text: str) -> list[tuple[str, int, int]]:
    """Each label that is neither in brackets nor the name of a special ability."""
    labels: list[tuple[str, int, int]] = []
    opened = None
    for match in LABEL.finditer(folded(text)):
        if not (name := match[1] or match[2]):
            opened = {"(": match.start(), ")": None}.get(match[0], opened)
            continue
        kind = SECTIONS[key(name)]
        is_bracketed = opened is not None and match.start() - opened < LONGEST_BRACKET
        is_in_a_list = bool(labels) and labels[-1][0] == "special_abilities"
        is_ability = is_in_a_list and not (
            kind in ("gear", "edges", "hindrances", "powers") and text[match.start() - 1] == "\n"
        )
        if kind == "attributes" or not (is_bracketed or is_ability):
            labels.append((kind, *match.span()))
    return labels


def _blocks(text: str, is_caseless: bool) -> list[Block]:
    """A block begins at its attributes. Its name and description are then taken from the end of the last."""
    labels = _labels(text)
    labels = labels[[kind for kind, _start, _end in labels].index("attributes") :]
    labels = _without_those_above(text, labels, is_caseless)
    blocks = [Block(text[: labels[0][1]].splitlines())]
    for (kind, start, end), (following, stop, _end) in zip(
        labels, [*labels[1:], ("", len(text), 0)], strict=True
    ):
        own, *rest = lines = _lines(text[end:stop])
        place = _next_name(lines, is_caseless) if following == "attributes" else None
        cut = len(rest) if place is None else place - 1
        blocks[-1].sections.append((kind, text[start:end], "\n".join([own, *rest[:cut]]).strip()))
        if following == "attributes":
            blocks.append(Block(rest[cut:]))
    return blocks


def _without_those_above(
    text: str, labels: list[tuple[str, int, int]], is_caseless: bool
) -> list[tuple[str, int, int]]:
    """A label such as "Rank:" between a name and its attributes is no section of the block before."""
    kept: list[tuple[str, int, int]] = []
    for each in labels:
        stop = each[1]
        for place in reversed(range(len(kept) if each[0] == "attributes" else 0)):
            kind, start, end = kept[place]
            is_a_line_apart = stop == each[1] or text[stop - 1] == "\n"
            if is_a_line_apart and _next_name(_lines(text[end:stop]), is_caseless):
                del kept[place + 1 :]
                break
            if kind != "other":
                break
            stop = start
        kept.append(each)
    return kept


def _lines(section: str) -> list[str]:
    return section.rstrip("-*• \n").split("\n")


def _next_name(lines: list[str], is_caseless: bool) -> int | None:
    """Which of a section's lines names the next block. The first is the section's own."""
    own, *rest = lines
    return name_among([f"{own}:" * own.endswith((",", "/")), *rest], is_caseless)


def _character(block: Block, number: int, is_caseless: bool) -> Found:
    place = name_among(block.above, is_caseless)
    heading = "" if place is None else block.above[place]
    name = as_name(WILD_CARD.sub("", heading))
    found = SavageSheet({"name": name, "wild_card": bool(WILD_CARD.search(heading))})
    found.left_out.append(" ".join(line for at, line in enumerate(block.above) if at != place))
    if found.sheet["wild_card"]:
        found.notes.append(_("The mark before its name is taken for a Wild Card's."))
    for kind, written, text in block.sections:
        _read_section(found, kind, written, text)
    if missing := [each for each in ATTRIBUTES if each not in found.traits]:
        raise Malformed(
            _(
                "{name} has no {what}. Is it cut off?",
                name=name or _("Stat block {n}", n=number),
                what=[*map(trait_name, missing)],
            )
        )
    if "toughness" not in found.sheet:
        found.notes.append(
            _("It gives no Toughness, so it may be cut off. What is missing follows from the traits.")
        )
    return found.done()


def _read_section(found: SavageSheet, kind: str, written: str, text: str) -> None:
    match kind:
        case "attributes" | "skills":
            _read_traits(found, text)
        case "pace" | "parry" | "toughness" | "size" | "power_points":
            _read_number(found, kind, written, text)
        case "edges" | "hindrances":
            listed, rest = _list_and_rest(text)
            found.left_out.append(rest)
            for each in rejoined(listed):
                found.add_edge(titled(each))
        case "powers":
            listed, rest = _list_and_rest(text)
            found.left_out.append(rest)
            for each in listed:
                found.add_power(titled(each.replace("/ ", "/")))
        case "gear":
            listed, _rest = _list_and_rest(text)
            for place, each in enumerate(items(text)):
                _read_gear(found, each, is_listed=place < len(listed))
        case "special_abilities":
            for each in (BULLET if BULLET.search(text) else UNBULLETED).split(text):
                _read_ability(found, *" ".join(each.split()).partition(":")[::2])
        case _:
            found.left_out.append(f"{written} {text}".strip(";, "))


def _list_and_rest(text: str) -> tuple[list[str], str]:
    """A list ends at its full stop, or at a line that has a label of its own."""
    end = re.search(r"(?<![Ii]mp)\.(?:\s|$)(?![^()]{0,80}\))|\n(?=[^\W\d][\w ]{0,30}:)", text)
    listed = text[: end.start()] if end else text
    return items(re.sub(r"([Ii]mp)\.", r"\1", listed).replace("-\n", "-")), text[len(listed) :].strip(". \n")


def _read_traits(found: SavageSheet, text: str) -> None:
    start, text = 0, text.replace("-\n", "")
    for die in TRAIT_DIE.finditer(folded(text)):
        *rest, name = items(re.sub(r"^ ?\([Aa]\)", "", text[start : die.start()])) or [""]
        found.left_out += rest
        found.add_trait(name.strip(":. "), trait_die(die[0]))
        start = die.end()
    found.left_out.append(re.sub(r"^ ?\([Aa]\)", "", text[start:]))


def _read_number(found: SavageSheet, kind: str, written: str, text: str) -> None:
    value = NUMBER.match(text)
    rest = text[value.end() :] if value else text
    if value:
        found.set(**{kind: int(value[0].replace(" ", ""))})
    if kind == "toughness" and (armor := re.match(r"\s*\(\+?([0-9]{1,3})\*?\)", rest)):
        found.set(armor=int(armor[1]))
        rest = rest[armor.end() :]
    if kind == "power_points":
        found.set(most_power_points=found.sheet.get(kind))
    if any(map(str.isalnum, rest)):
        found.left_out.append(f"{written} {text}".strip(";,. "))


def _read_gear(found: SavageSheet, item: str, is_listed: bool) -> None:
    """After the list's full stop only a weapon is taken, as the rest is likely to be prose."""
    name, _bracket, details = item.rpartition("(") if "(" in item else (item, "", "")
    name = re.sub(r"^[0-9]+ ?[x×] ", "", name.strip())
    found.sheet["shield"] = found.sheet.get("shield", False) or mentions(name, names.SHIELD)
    if key(name) and _is_a_weapon(details):
        _add_weapon(found, name, details)
    elif is_listed:
        found.add_written_gear(item)
    else:
        found.left_out.append(item)


def _is_a_weapon(details: str) -> bool:
    """Dice alone make nothing one: they may be a charm's or a potion's."""
    dice = damage_in(details)
    is_plain = dice and (mentions(dice[0], names.STRENGTH) or (dice.start() == 0 and dice[0][0].isdecimal()))
    return bool(is_plain or (dice and (RANGE.search(details) or mentions(details, names.DAMAGE))))


def _read_ability(found: SavageSheet, name: str, text: str) -> None:
    value, dice = NUMBER.search(name) or NUMBER.match(text.strip()), damage_in(text.strip())
    bare = key(re.split(r"[+\-0-9(]", name)[0])
    if value and bare in by_any_name(names.SIZE):
        found.set(size=int(value[0].replace(" ", "")))
    elif value and bare in by_any_name(names.ARMOR):
        found.sheet.setdefault("armor", abs(int(value[0].replace(" ", ""))))
    elif dice and dice.start() == 0 and key(name) and row_of(name) != "breath":
        _add_weapon(found, name.strip(), text)
        if len(PROSE_WORD.findall(text)) > MOST_WORDS_OF_NUMBERS:
            found.abilities.setdefault(label(titled(name)), as_prose(text))
    elif len(name.split()) <= 6:
        found.add_edge(titled(name.strip(". ")), text)
    else:
        found.left_out.append(f"{name}:{text}")


def _add_weapon(found: SavageSheet, name: str, details: str) -> None:
    found.add_weapon(name[:1].upper() + name[1:], details, details, details)
