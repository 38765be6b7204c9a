"""Setting a room up through the API, so that a test can start where it gets interesting."""

import re

from playwright.sync_api import expect

from tests.browser.hands import Gm, Player

# It misses only on a Critical Failure, and its damage always tells.
SURE_SHOT = {"traits": {"shooting": "d12+12", "fighting": "d12+12"}}
OUTCOME = re.compile("hits|misses")


def sheet_of(room, name):
    return next(sheet for sheet in room.view()["combatants"].values() if sheet["name"] == name)


def id_of(room, name):
    return sheet_of(room, name)["id"]


def edit(room, name, /, **fields):
    room.do("edit", who=id_of(room, name), set=fields)


def give_turn(room, name):
    if not room.view()["round"]:
        room.do("start")
    room.do("give_turn", who=id_of(room, name))


def start_with(room, name):
    """Savage Worlds, with typed cards that put them first."""
    room.do("set_options", set={"cards": "typed"})
    room.do("start")
    cards = (f"{rank}{suit}" for suit in "CDH" for rank in range(2, 11))
    while asked := [each for each in room.view()["prompts"] if each["kind"] == "card"]:
        card = "AS" if asked[0]["for"] == id_of(room, name) else next(cards)
        room.do("answer", prompt=asked[0]["id"], value=card)


def player_acting_for(room, phone, name, **sheet):
    edit(room, name, **sheet)
    give_turn(room, name)
    player = Player(phone).join(room.code, name)
    player.has_the_turn(name)
    player.count()
    return player


def gm_acting_for(room, laptop, name):
    give_turn(room, name)
    gm = Gm(laptop).take_over(room)
    gm.sees_selected(name)
    return gm


def until_it_hits(room, hands, attack):
    """A Critical Failure can always happen. It is undone, and its taps are not counted."""
    while True:
        hands.count()
        attack()
        hit_or_not = hands.page.locator("#latest, #log .log-entry:not(.undone)").first
        expect(hit_or_not).to_contain_text(OUTCOME)
        if " hits " in hit_or_not.inner_text():
            return
        room.do("undo")
        expect(hit_or_not).not_to_contain_text(OUTCOME)
