"""Rooms that 0.2.0 left broken, and its log entries, which knew less than today's."""

import json
import zipfile
from pathlib import Path

import pytest

from app.server import create_app
from tests.seats import ApiSeat, accepted
from tests.servers import in_process


@pytest.fixture(params=["database", "export"])
def opened(request, settings):
    with zipfile.ZipFile(Path(__file__).parent / "mishaps/0.2.0.zip") as frozen:
        frozen.extract("zonedeck.sqlite3", settings.data)

        def room(name):
            if request.param == "database":
                return ApiSeat(client, **json.loads(frozen.read("seats.json"))[name])
            return ApiSeat(
                client, **accepted(client.post("/api/room-files", content=frozen.read(f"{name}.json")))
            )

        with in_process(create_app(settings), client=("127.0.0.1", 1)) as client:
            yield room


def entries_saying(gm, words):
    return [each["id"] for each in gm.view()["log"] if any(words in line["text"] for line in each["lines"])]


@pytest.mark.parametrize(
    ("name", "zones", "links"), [("stray-link", 3, 2), ("eight-zones", 7, 5), ("one-zone", 1, 0)]
)
def test_a_room_with_a_broken_map_opens_again(opened, name, zones, links):
    gm = opened(name)
    view = gm.view()
    assert (len(view["zones"]), len(view["links"])) == (zones, links)
    assert view["combatants"]["orc"]["zone"] in [zone["id"] for zone in view["zones"]]
    assert "Orc" in gm.client.get(f"/gm-link/{gm.code}?key={gm.token}").text
    accepted(gm.client.post("/api/room-files", content=gm.request("GET", "/exports/room").content))


def test_a_room_keeps_its_options_and_takes_its_presets_new_one(opened):
    kept = {"critical_failure": "double_one", "raise_die": "everyone", "joker_bennies": "own_side"}
    for name, stands in [("stray-link", True), ("old-log", False)]:
        assert (kept | {"stunned_stands": stands}).items() <= opened(name).view()["options"].items()


def test_stored_copies_of_the_starting_cards_gain_their_targets(opened):
    gm = opened("old-log")
    library = accepted(gm.request("GET", "/library"))
    for powers in (gm.view()["combatants"]["ranger"]["powers"], library["foes/ranger"]["sheet"]["powers"]):
        assert [(each.get("more"), each["area"], each.get("spreads", False)) for each in powers] == [
            (1, False, False),
            (None, True, False),
            (None, False, False),
            (None, False, True),
        ]
    assert library["powers/protection"]["sheet"]["more"] == 1


def test_old_setting_up_leaves_the_players_log(opened):
    assert "Werewolf" not in json.dumps(opened("old-log").display().view())


def test_old_entries_are_taken_back_as_new_ones_are(opened):
    gm = opened("old-log")
    ranger = gm.do("take_back", entry=entries_saying(gm, "takes 9 damage")[0])["combatants"]["ranger"]
    assert (ranger["wounds"], ranger["conditions"]) == (1, ["shaken"])
    links = gm.do("take_back", entry=entries_saying(gm, "is closed")[0])["links"]
    assert [link["kind"] for link in links] == ["normal", "difficult"]
    assert gm.do("take_back", entry=entries_saying(gm, "Zone 2 appears")[0])["combatants"]["wolf"]["hidden"]
    assert not gm.do("set_zone", zone="z2", hidden=False)["combatants"]["wolf"]["hidden"]
