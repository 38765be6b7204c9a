import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from app.web.guards import MOST_BODY_BYTES
from tests.seats import ApiSeat, turned_down
from tests.servers import LIVE

NEW_ROOM = {"game": "savage"}


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://table.test:81"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_a_post_from_another_site_is_refused(client, headers):
    assert turned_down(client.post("/api/rooms", json=NEW_ROOM, headers=headers)) == (403, "forbidden")


def test_a_post_from_the_servers_own_pages_is_accepted(client):
    assert (
        client.post("/api/rooms", json=NEW_ROOM, headers={"Origin": "http://table.test"}).status_code == 201
    )


def test_a_socket_opens_from_the_servers_own_pages_only(server):
    with server.client() as http:
        gm = ApiSeat.new_room(http)
    address = f"ws://127.0.0.1:{server.port}/gm/{gm.code}/{LIVE}"
    as_the_gm = {"additional_headers": {"Cookie": f"zonedeck-{gm.code}-gm={gm.token}"}, "proxy": None}
    with connect(address, origin=server.url, **as_the_gm) as socket:
        assert "parts" in socket.recv()
    with (
        pytest.raises(InvalidStatus, match="403"),
        connect(address, origin="http://elsewhere.test", **as_the_gm),
    ):
        pass


def test_a_huge_body_is_refused_whether_or_not_it_gives_its_length(gm):
    huge = b" " * (MOST_BODY_BYTES + 1)
    for content in (huge, iter([huge])):
        assert turned_down(gm.request("POST", "/commands", content=content)) == (413, "too_large")


@pytest.mark.parametrize("path", ["/", "/nothing", "/api/nothing", "/static/favicon.svg"])
def test_every_answer_forbids_inline_code_and_framing(client, path):
    policy = client.get(path).headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_a_view_is_never_cached(gm):
    assert gm.request("GET").headers["Cache-Control"] == "no-store"
