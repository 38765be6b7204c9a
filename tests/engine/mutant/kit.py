"""A Mutant table in a line."""

from collections import Counter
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


def asked_dice(room):
    """How many of each kind the open question asks for."""
    return dict(Counter(die.name for die in room.prompts[0].dice))


def skill_dice(room, do, **fields):
    """Of the roll that a command asks for, which is then undone. Negative dice count below 0."""
    dice = asked_dice(_unparried(room.do(do, force=True, **fields)))
    room.do("undo")
    return dice.get("skill", 0) - dice.get("negative", 0)


def blanks(room):
    """Every open question gets its default, a table its lowest row, and dice no symbol."""
    while room.prompts:
        prompt = room.prompts[0]
        plain = [3] * len(prompt.dice) or ("11" if prompt.kind == "table" else prompt.default)
        room.answer(prompt.kind, plain)
    return room


def hit(room, by, target, weapon="club", sixes=1):
    """An unparried hit, up to the first question that follows the roll."""
    room.do("attack", by=by, weapon=weapon, target=target, force=True)
    return throw(_unparried(room), base={6: sixes})


def _unparried(room):
    return room.answer("parry", "no") if room.asked[0][1] == "parry" else room


def borne(who):
    return [each.name for each in [*who.injuries, *who.afflictions, *who.effects]]
