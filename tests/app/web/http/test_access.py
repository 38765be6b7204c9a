import pytest

from app.server import create_app
from app.web.http.rates import GUESSES, NEW_ROOMS
from tests.seats import ApiSeat, accepted, turned_down
from tests.servers import in_process


@pytest.fixture
def limited(settings):
    with in_process(create_app(settings.model_copy(update={"rate_limit": True}))) as client:
        yield client


def follow_link(client, seat):
    return client.get(f"/gm-link/{seat.code}", params={"key": seat.token}, follow_redirects=False)


def test_the_private_link_gives_a_cookie_that_scripts_cannot_read(client, gm):
    response = follow_link(client, gm)
    assert "HttpOnly" in response.headers["Set-Cookie"]
    assert gm.token not in response.headers["Location"]
    assert client.get(response.headers["Location"], follow_redirects=False).status_code == 200


def test_a_players_token_is_no_private_link(client, gm):
    response = follow_link(client, gm.player())
    assert (response.status_code, response.cookies) == (401, {})


def test_a_players_token_in_the_gms_cookie_commands_nothing(client, gm):
    client.cookies[f"zonedeck-{gm.code}-gm"] = gm.player().token
    assert client.post(f"/gm/{gm.code}/command", json={}).status_code == 403


def test_the_api_ignores_cookies(client, gm):
    follow_link(client, gm)
    assert turned_down(client.get(gm.path)) == (401, "no_seat")


def test_the_gms_own_browser_can_open_a_tv_in_a_locked_room(client, gm):
    accepted(gm.request("PUT", "/lock", json={"locked": True}))
    follow_link(client, gm)
    assert gm.display().view()["seat"]["role"] == "display"


def test_a_seat_from_a_public_address_waits_for_the_gm(client, gm):
    afar = in_process(client.app, client=("100.64.0.9", 50000))  # a label only: nothing is sent there
    remote = ApiSeat(afar, gm.code, gm.token).player()
    assert turned_down(remote.request("GET")) == (403, "not_admitted")


def test_guessing_codes_is_stopped_without_stopping_the_table_at_that_address(limited):
    gm = ApiSeat.new_room(limited)
    for _ in range(GUESSES.limit.amount):
        assert limited.get("/api/rooms/AAAAA").status_code == 404
    wrong, right = (
        limited.post(f"{path}/seats", json={"role": "display"}) for path in ("/api/rooms/AAAAA", gm.path)
    )
    assert turned_down(right) == (429, "too_fast")
    assert wrong.text == right.text
    assert gm.do("add", combatant={"name": "Orc"})["revision"] == 1


def test_rooms_cannot_be_created_without_end(limited):
    for _ in range(NEW_ROOMS.limit.amount):
        ApiSeat.new_room(limited)
    assert turned_down(limited.post("/api/rooms", json={"game": "savage"})) == (429, "too_fast")
