"""Small Savage Worlds fights with typed dice. The cast acts in the order given."""

import itertools

from tests.engine.kit import Room

ZONES = ["yard", "gate", "roof", "field"]
MAP = {
    "zones": [{"id": zone, "name": zone.title()} for zone in ZONES],
    "links": [{"between": pair} for pair in itertools.pairwise(ZONES)],
}
CARDS = ["AS", "KS", "QS", "JS", "10S", "9S", "8S", "7S", "6S", "5S", "4S", "3S"]

SWORD = {"id": "sword", "damage": "str+d8"}
BOW = {"id": "bow", "kind": "ranged", "damage": "2d6", "profile": "standard"}


def hero(name="ranger", **changes):
    traits = {"fighting": "d8", "shooting": "d8", "athletics": "d8"}
    sheet = {"side": "heroes", "traits": traits, "parry": 6, "toughness": 5, "weapons": [SWORD, BOW]}
    return {"id": name, "name": name.title(), "bennies": 0} | sheet | changes


def orc(name="orc", **changes):
    traits = {"fighting": "d6", "shooting": "d6", "athletics": "d6"}
    sheet = {"traits": traits, "parry": 5, "toughness": 7, "weapons": [SWORD, BOW]}
    return {"id": name, "name": name.title()} | sheet | changes


def table(*cast, **options):
    room = Room("savage", **{"dice": "typed", "cards": "typed", "gm_bennies": 0} | options)
    if options.get("mode") != "exact":
        room.do("set_map", **MAP)
    for sheet in cast:
        room.do("add", combatant=sheet)
    return room


def deal(room, **cards):
    while asked := [prompt.who for prompt in room.prompts if prompt.kind == "card"]:
        who = asked[0]
        room.answer("card", cards.get(who) or CARDS[list(room.scene.combatants).index(who)], who)
    return room


def skirmish(*cast, **options):
    return deal(table(*cast, **options).do("start"))
