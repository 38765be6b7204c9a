"""Setting a room up through the API, so that a test can start where it gets interesting."""

from tests.browser.hands import Gm, Player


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
