"""Tokens made without playing: one at a time, or a seeded random crowd."""

from itertools import combinations, product

from engine.core.base.text import verbatim
from engine.core.state.status import Mark, Meter
from engine.core.views.view import Token

KINDS = ["Skeleton", "Skeleton Archer", "Skeleton Archer of the Crypt", "Orc", "Drowned Dead"]
LONG_NAMES = [
    " ".join(words)
    for words in product(
        ["Sir", "Captain", "Old Mother"],
        ["Aldric", "Aldebrand", "Wolframina", "Wolfram", "Åsa"],
        ["of the Long Marches", "of the Long Marsh", "Hammerwöld"],
    )
]
ICONS = ["shaken", "prone", "distracted", "vulnerable", "stunned"]
SIDES = [("hero", "blue"), ("foe", "red"), ("foe", "red"), ("foe", "purple"), ("neutral", "green")]


def marks(*icons):
    return tuple(Mark(icon, verbatim(icon), verbatim(icon)) for icon in icons)


def wounds(count):
    return (Meter("wounds", verbatim("Wounds"), count, 3, on_map=True),)


def token(number, zone, name=None, **changes):
    name = name or f"Orc {number}"
    plain = dict.fromkeys(Token._fields) | {"id": f"t{number}", "name": name, "known_as": name, "zone": zone}
    plain |= dict.fromkeys(("hero", "major", "down", "hidden", "veiled", "acting", "open_numbers"), False)
    plain |= dict.fromkeys(("engaged", "marks", "meters"), ())
    plain |= {"side": verbatim("Foes"), "colour": "red", "allegiance": "foe", "size": 0}
    return Token(**plain | changes)


def cast_of(tokens):
    return {each.id: each for each in tokens}


def random_cast(chance, zones, count):
    """Spread over the zones or thronging one, with names that are easily confused."""
    crowding, busiest, uniform = chance.choice([0, 0.4, 1]), chance.choice(zones), chance.random()
    kinds = [(kind, chance.choice(SIDES), chance.choice([0, 0, 0, -2, 3])) for kind in KINDS]
    names, tokens = chance.sample(LONG_NAMES, len(LONG_NAMES)), []
    for number in range(count):
        is_extra = not names or chance.random() < uniform
        kind, (allegiance, colour), size = chance.choice(kinds)
        extra = token(
            number,
            busiest if chance.random() < crowding else chance.choice(zones),
            f"{kind} {number + 1}" if is_extra else names.pop(),
            allegiance=allegiance,
            colour=colour,
            size=size if is_extra else chance.choice([0, 0, 0, 0, -4, 1, 12]),
            marks=marks(*chance.sample(ICONS, chance.choice([0, 0, 0, 0, 1, 2, 4]))),
            down=chance.random() < 0.1,
        )
        is_major = not is_extra and chance.random() < 0.5
        tokens.append(extra._replace(major=True, meters=wounds(chance.randint(0, 4))) if is_major else extra)
    return cast_of(_engaged(chance, tokens))


def _engaged(chance, tokens):
    pairs = [(a.id, b.id) for a, b in combinations(tokens, 2) if a.zone == b.zone and a.colour != b.colour]
    fights = chance.sample(pairs, min(len(pairs), chance.randint(0, len(tokens) // 2)))
    both_ways = fights + [(other, one) for one, other in fights]
    return [each._replace(engaged=tuple(b for a, b in both_ways if a == each.id)) for each in tokens]
