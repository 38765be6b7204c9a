import pytest
from starlette.websockets import WebSocketDisconnect

from app.web.push.live_page import RELOAD
from tests.servers import LIVE, TABLE


@pytest.fixture
def page(client, gm):
    """The path of the GM's page, whose cookie the client now holds."""
    return client.get(f"/gm-link/{gm.code}", params={"key": gm.token}).url.path


def socket_of(client, page):
    return client.websocket_connect(f"ws://{TABLE}{page}/{LIVE}")


def test_a_socket_gets_everything_at_first_and_then_only_what_changed(client, gm, page):
    with socket_of(client, page) as socket:
        first = socket.receive_json()
        gm.do("add", combatant={"name": "<b>Orc</b>"})
        second = socket.receive_json()
    assert {"order", "seats"} <= first["parts"].keys()
    assert "seats" not in second["parts"]
    assert "&lt;b&gt;Orc&lt;/b&gt;" in str(second["parts"]["order"])
    assert "<b>Orc" not in str(second["parts"])
    assert second["revision"] == first["revision"] + 1


def test_a_new_focus_is_answered_with_its_serial_and_a_heartbeat_with_nothing(client, page):
    with socket_of(client, page) as socket:
        socket.receive_json()
        socket.send_json({"serial": 4, "choices": {"dialog": "sides"}})
        push = socket.receive_json()
        socket.send_text("ping")
        assert socket.receive_json() == {}
    assert (push["serial"], list(push["parts"])) == (4, ["dialog"])


def test_a_socket_that_sends_nonsense_is_told_to_reconnect(client, page):
    with socket_of(client, page) as socket, pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
        socket.send_text("{")
        socket.receive_json()
    assert closed.value.code == 1012


def test_a_browser_without_the_gms_cookie_gets_neither_page_nor_socket_nor_commands(client, gm):
    page = f"/gm/{gm.code}"
    assert client.get(page).status_code == 401
    for route in ("command", "drop", "seats"):
        assert client.post(f"{page}/{route}", json={"command": {"do": "start"}}).status_code == 403
    with socket_of(client, page) as socket, pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
    assert closed.value.code == RELOAD


@pytest.mark.parametrize("older", ["", "?release=0.0.1"])
def test_a_page_that_was_left_open_through_an_upgrade_is_told_to_reload(client, page, older):
    with client.websocket_connect(f"ws://{TABLE}{page}/live{older}") as socket:
        assert socket.receive()["code"] == RELOAD


def test_a_form_that_is_sent_twice_with_one_key_acts_once(client, gm, page):
    form = {"command": {"do": "add"}, "fields": [["combatant.name", "Orc"]]}
    for _tap in range(2):
        assert client.post(f"{page}/command", json=form, headers={"Idempotency-Key": "k"}).status_code == 204
    assert len(gm.view()["combatants"]) == 1


@pytest.mark.parametrize(
    "body", [b"", b"[]", b'{"command": {"do": "fly"}}', b'{"fields": [["a:number", "x"]]}']
)
def test_a_malformed_command_is_answered_with_a_sentence_and_changes_nothing(client, gm, page, body):
    before = gm.view()
    response = client.post(f"{page}/command", content=body)
    assert (response.status_code, response.headers["content-type"]) == (422, "text/plain; charset=utf-8")
    assert response.text.endswith(".")
    assert gm.view() == before
