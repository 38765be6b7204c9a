"""What a page gets when its push cannot be drawn, or when it has to send something twice."""

import pytest
from fastapi import WebSocket

from app.web.push.live_page import HEARTBEAT
from app.web.rendering.render import Part
from tests.servers import LIVE, TABLE


@pytest.fixture
def page(client, fight):
    return client.get(f"/gm-link/{fight.code}", params={"key": fight.token}).url.path


def test_a_push_that_cannot_be_drawn_says_so_and_the_next_is_whole(client, fight, page, monkeypatch, caplog):
    render = Part.render

    def fail_on_the_log(part, language):
        if part.template == "gm/log.html":
            raise KeyError("a bug")
        return render(part, language)

    with client.websocket_connect(f"ws://{TABLE}{page}/{LIVE}") as socket:
        first = socket.receive_json()
        with monkeypatch.context() as patch:
            patch.setattr(Part, "render", fail_on_the_log)
            fight.do("edit", who="orc", set={"name": "Troll"})
            assert socket.receive_json() == {"failed": True}
        fight.do("edit", who="ranger", set={"wounds": 1})
        mended = socket.receive_json()
    assert mended["parts"].keys() == first["parts"].keys()
    assert "Troll" in str(mended["parts"]["order"])
    assert "a bug" in caplog.text


@pytest.mark.parametrize("who", ["ranger", "orc"], ids=["a move", "a correction"])
def test_a_drop_that_is_sent_again_is_accepted_and_moves_nobody(client, fight, page, who):
    def drop(zone, key):
        body = {"command": {"who": who, "zone": zone}}
        return client.post(f"{page}/drop", json=body, headers={"Idempotency-Key": key})

    assert drop("gate", "first").status_code == 204
    for _moved_on in range(2):
        before = fight.view()
        assert drop("gate", "first").status_code == 204
        assert fight.view() == before
        fight.do("edit", who=who, set={"zone": "hall"})
    assert drop("nowhere", "second").status_code == 409


def test_a_heartbeat_from_a_page_that_is_gone_is_no_error(client, fight, page, monkeypatch):
    receive = WebSocket.receive_text

    async def receive_the_last(socket):
        message = await receive(socket)
        await socket.close()
        return message

    monkeypatch.setattr(WebSocket, "receive_text", receive_the_last)
    with client.websocket_connect(f"ws://{TABLE}{page}/{LIVE}") as socket:
        socket.receive_json()
        socket.send_text(HEARTBEAT)
        assert socket.receive()["type"] == "websocket.close"
