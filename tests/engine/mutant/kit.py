"""A Mutant table in a line."""

from itertools import pairwise

from tests.engine.kit import Room

ZONES = ["yard", "gate", "roof", "field"]
CLUB = {"id": "club", "bonus": 1, "damage": 2}
GUN = {"id": "gun", "kind": "ranged", "bonus": 1, "damage": 2, "range": "long"}
PLAIN = {"strength": 3, "agility": 3, "wits": 3, "empathy": 3}


def mutant(who="ash", **more):
    return {
        "id": who,
        "name": who.title(),
        "side": "heroes",
        "attributes": PLAIN,
        "weapons": [CLUB, GUN],
    } | more


def ghoul(who="ghoul", **more):
    return mutant(who, side="foes") | more


def table(*sheets, **options):
    room = Room("mutant", **{"dice": "typed"} | options)
    links = [{"between": pair} for pair in pairwise(ZONES)]
    room.do("set_map", zones=[{"id": zone, "name": zone.title()} for zone in ZONES], links=links)
    for sheet in sheets:
        room.do("add", combatant=sheet)
    return room


def conflict(*sheets, **options):
    """They act in the order given."""
    room = table(*sheets, **options).do("start")
    for place, sheet in enumerate(sheets):
        room.dice(6 - place, who=sheet["id"])
    return room


def throw(room, **counts):
    """Dice by their symbols, such as base={6: 2}, with no push."""
    room.answer("dice", counts)
    return room.answer("push", "no") if any(kind == "push" for _who, kind in room.asked) else room
