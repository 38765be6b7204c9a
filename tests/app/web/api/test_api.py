import re

import pytest

from app.rooms.commands.models import ROOM_COMMANDS
from app.rooms.room import Room
from engine.games import GAMES
from tests.seats import ApiSeat, accepted, turned_down
from tests.servers import in_process


def test_a_room_opens_by_its_code_in_any_case(client, gm):
    assert re.fullmatch("[A-Z]{5}", gm.code)
    assert accepted(client.get(gm.path.lower(), headers=gm.headers)) == gm.view()


def test_the_sample_is_where_undo_ends(client):
    view = ApiSeat.new_room(client, sample=True).view()
    assert len(view["zones"]) == 5
    assert not view["seat"]["can_undo"]


@pytest.mark.parametrize(
    "body",
    [{}, {"game": "chess"}, {"game": "savage", "options": {"dice": "loaded"}}, {"game": "savage", "x": 1}],
)
def test_a_room_needs_a_known_game_and_known_options(client, body):
    assert turned_down(client.post("/api/rooms", json=body)) == (422, "malformed")


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"not json",
        b"[]",
        b"{}",
        b"\xff\xfe",
        b"[" * 5000,
        b'{"do": ["undo"]}',
        b'{"do": "dance"}',
        b'{"do": "undo", "steps": 2}',
        b'{"do": "undo", "revision": "new"}',
        b'{"do": "claim"}',
        b'{"do": "move", "by": "ranger"}',
        b'{"do": "add", "combatant": {"name": ""}}',
        b'{"do": "add", "combatant": {"name": "\\ud800"}}',
        b'{"do": "edit", "who": "orc", "set": {"wounds": NaN}}',
        b'{"do": "edit", "who": "orc", "set": {"name": "Ogre", "wounds": "many"}}',
    ],
    ids=lambda body: repr(body[:70]),
)
def test_a_malformed_command_changes_nothing(fight, body):
    before = fight.view()
    assert turned_down(fight.request("POST", "/commands", content=body)) == (422, "malformed")
    assert fight.view() == before


@pytest.mark.parametrize(
    ("method", "path", "error"),
    [
        ("GET", "/api/rooms/AAAAA", (404, "no_such_room")),
        ("GET", "/api/rooms/%00", (404, "no_such_room")),
        ("GET", "/api/nothing", (404, "not_found")),
        ("DELETE", "/api/rooms", (405, "wrong_method")),
    ],
)
def test_a_wrong_address_gets_an_error_of_the_usual_shape(client, method, path, error):
    assert turned_down(client.request(method, path)) == error


def test_a_bug_gives_an_error_of_the_usual_shape_without_its_details(client, gm, monkeypatch):
    monkeypatch.setattr(Room, "log", lambda *_: {}["a secret"])
    response = in_process(client.app, raise_server_exceptions=False).get(gm.path, headers=gm.headers)
    assert turned_down(response) == (500, "server_error")
    assert "a secret" not in response.text


def test_the_openapi_document_has_every_command_and_no_dangling_reference(client):
    response = client.get("/openapi.json")
    schemas = response.json()["components"]["schemas"]
    commands = [schemas[each["$ref"].split("/")[-1]] for each in schemas["Command"]["anyOf"]]
    expected = {*ROOM_COMMANDS, *(do for game in GAMES.values() for do in game.commands)}
    assert {command["properties"]["do"]["const"] for command in commands} == expected
    assert set(re.findall(r'"\$ref":"#/components/schemas/([^"]+)"', response.text)) <= schemas.keys()
    assert "#/$defs" not in response.text
