from socket import gethostname

import pytest
from starlette.websockets import WebSocketDisconnect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from app.server import create_app
from app.web.http.guards import MOST_BODY_BYTES
from app.web.map.ground.paint import tile
from tests.seats import ApiSeat, turned_down
from tests.servers import LIVE, TABLE, in_process

NEW_ROOM = {"game": "savage"}


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.test"},
        {"Origin": f"http://{TABLE}:81"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_a_post_from_another_site_is_refused(client, headers):
    assert turned_down(client.post("/api/rooms", json=NEW_ROOM, headers=headers)) == (403, "forbidden")


def test_a_post_from_the_servers_own_pages_is_accepted(client):
    assert client.post("/api/rooms", json=NEW_ROOM, headers={"Origin": f"http://{TABLE}"}).status_code == 201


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


def test_a_tile_is_cached_for_good_and_a_missing_one_is_not(client):
    assert "immutable" in client.get(tile("grass.webp")).headers["Cache-Control"]
    assert client.get("/static/tiles/lava.webp").headers["Cache-Control"] == "no-store"


def test_a_view_is_never_cached(gm):
    assert gm.request("GET").headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    "host",
    ["192.168.1.5:8000", "[::1]:8000", "LOCALHOST", f"{TABLE}.:8000", gethostname(), "fight.example.org"],
)
def test_addresses_and_the_servers_own_names_are_served(settings, host):
    with in_process(
        create_app(settings.model_copy(update={"public_url": "https://fight.example.org"}))
    ) as client:
        assert client.get("/", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["rebound.example", "localhost.example", f"{TABLE}.example", "127.0.0.1.example:8000", "[::1", ""]
)
def test_any_other_name_is_refused(gm, host):
    as_that_site = gm.headers | {"Host": host, "Origin": f"http://{host}"}
    assert turned_down(gm.client.get(gm.path, headers=as_that_site)) == (421, "wrong_host")
    assert "ZONEDECK_PUBLIC_URL" in gm.client.get("/", headers=as_that_site).text
    with (
        pytest.raises(WebSocketDisconnect),
        gm.client.websocket_connect(f"/gm/{gm.code}/{LIVE}", headers=as_that_site),
    ):
        pass


def test_only_a_browser_that_keeps_its_cookies_takes_a_seat_for_the_tv(gm):
    def seats():
        return [each["role"] for each in gm.request("GET", "/seats").json()["seats"]]

    for path in (f"/tv/{gm.code}", f"/tv/{gm.code}?knocked=1"):
        gm.client.cookies.clear()
        gm.client.get(path, follow_redirects=False)
    assert seats() == ["gm"]
    for _visit in range(2):
        assert gm.client.get(f"/tv/{gm.code}").url.path == f"/tv/{gm.code}/table"
    assert seats() == ["gm", "display"]
