"""The tables that the README's pictures show."""

from itertools import cycle
from pathlib import Path

from httpx import Client

from engine.savage.content.sample import BOATHOUSE
from tests.seats import ApiSeat, accepted
from tests.servers import until

CARDS = ["9H", "QS", "7C", "4D", "KD", "6S", "3C"]
QUARTERS = ["Old Harbour", "Fish Market", "Chapel Nave", "Rooftops", "Salt Marsh", "Pine Wood", "Sea Cave"]
WAYS = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 6), (6, 0), (1, 4)]
PARTY = ["Brother Anselm", "Dame Wolframina", "Mirabel the Archer", "Old Doctor Quill"]
HORDE = {"Drowned Dead": 10, "Skeleton Crossbowman": 8, "Giant Harbour Rat": 6, "Priestess of the Deep": 2}
# Borders on abbey.webp, in its pixels.
ABBEY = {
    "Camp": [(0, 0), (470, 0), (505, 340), (385, 720), (390, 860), (0, 860)],
    "Ford": [(470, 0), (900, 0), (915, 400), (960, 484), (860, 860), (390, 860), (385, 720), (505, 340)],
    "Nave": [(900, 0), (1540, 0), (1540, 484), (960, 484), (915, 400)],
    "Graves": [(960, 484), (1540, 484), (1920, 520), (1920, 860), (860, 860)],
    "Crypt": [(1540, 0), (1920, 0), (1920, 520), (1540, 484)],
}
ABBEY_WAYS = {
    "Camp Ford": "normal",
    "Ford Nave": "difficult",
    "Ford Graves": "normal",
    "Nave Graves": "closed",
    "Nave Crypt": "normal",
}


def attack(room: ApiSeat, by: str, weapon: str, target: str, *answers: object) -> None:
    sheets = {sheet["name"]: sheet for sheet in room.view()["combatants"].values()}
    held = next(each["id"] for each in sheets[by]["weapons"] if each["name"] == weapon)
    room.do("attack", by=sheets[by]["id"], weapon=held, target=sheets[target]["id"])
    for answer in answers:
        room.answer(answer)


def wreckers(client: Client) -> ApiSeat:
    """The Queen shoots and the Knight charges. Dice and cards are typed, so it always goes this way."""
    room = ApiSeat.new_room(client, sample=True, dice="typed", cards="typed")
    room.do("start")
    for card in CARDS:
        room.answer(card)
    attack(room, "Wrecker Queen", "Horse pistol", "Duellist", [7, 3], [5, 4], "no", "no")
    room.do("end_turn")
    room.do("move", by="knight", to=BOATHOUSE)
    attack(room, "Knight", "Sword", "Cutthroat 1", [7, 2], [4, 3], "no")
    room.do("end_turn")
    return room


def pumping_station(client: Client) -> ApiSeat:
    room = ApiSeat.new_room(client, "mutant", sample=True)
    room.do("start")
    return room


def crowd(client: Client) -> ApiSeat:
    room, places = ApiSeat.new_room(client), cycle(f"z{number}" for number in (0, 1, 4, 6, 2, 5, 3))
    zones = [{"id": f"z{number}", "name": name} for number, name in enumerate(QUARTERS)]
    room.do("set_map", zones=zones, links=[{"between": [f"z{one}", f"z{other}"]} for one, other in WAYS])
    for name in PARTY:
        room.do("add", combatant={"name": name, "side": "heroes", "zone": "z1"})
    for name, count in HORDE.items():
        room.do("add", combatant={"name": name, "zone": next(places)}, count=count)
    for who in list(room.view()["combatants"])[::3]:
        room.do("edit", who=who, set={"zone": next(places)})
    room.do("start")
    return room


def abbey(client: Client) -> ApiSeat:
    room, file = ApiSeat.new_room(client), Path(__file__).with_name("abbey.webp").read_bytes()
    picture = accepted(room.request("POST", "/map-pictures", content=file))
    width, height = picture["width"], picture["height"]
    ids = {name: f"z{number}" for number, name in enumerate(ABBEY)}
    zones = [
        {
            "id": ids[name],
            "name": name,
            "outline": [(x / width, y / height) for x, y in corners],
            "unexplored": name == "Crypt",
        }
        for name, corners in ABBEY.items()
    ]
    links = [
        {"between": [ids[end] for end in ends.split()], "kind": kind} for ends, kind in ABBEY_WAYS.items()
    ]
    room.do("set_map", zones=zones, links=links, picture=picture)
    for name, zone in {"Ranger": "Camp", "Mage": "Camp", "Duellist": "Ford", "Knight": "Graves"}.items():
        room.do("add", combatant={"name": name, "side": "heroes", "zone": ids[zone]})
    room.do("add", combatant={"name": "Grey Abbot", "zone": ids["Nave"], "wild_card": True})
    room.do("add", combatant={"name": "Skeleton", "zone": ids["Graves"]}, count=3)
    room.do("start")
    tv = room.display()
    until(lambda: tv.view()["picture"]["id"] != "black")
    return room
