"""The TV, measured in the browser: it is read from across the room, and nobody can scroll it."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from app.web.push.live_page import RELOAD
from engine.games import GAMES
from tests.browser.audits import legibility_flaws, settle
from tests.browser.hands import Player
from tests.maps import PLACES, ring
from tests.seats import skirmish

LONG_NAMES = [
    "Sir Aldric of the Long Marches",
    "Wolframina Hammerwöld-Mummelmann",
    "Skeleton Archer of the Drowned Chapel",
]


@pytest.fixture
def tv(screens):
    """Without motion, so that nothing is measured on its way."""
    return screens.tv(reduced_motion="reduce")


def assert_legible(tv):
    assert legibility_flaws(tv, 24) == []


def throng(gm, crowding):
    """Seven zones and thirty combatants, who stand in the first `crowding` zones."""
    zones = [
        {"id": f"z{number}", "name": name, "light": light}
        for (number, name), light in zip(enumerate(PLACES), cycle(["normal", "dim", "dark"]))
    ]
    links = [
        {"between": [f"z{one}", f"z{other}"], "kind": kind}
        for (one, other), kind in zip(ring(7), cycle(["normal", "difficult", "closed"]))
    ]
    gm.do("set_map", zones=zones, links=links)
    for number in range(30):
        name, side = f"{LONG_NAMES[number % 3]} {number + 1}", "heroes" if number < 6 else "foes"
        gm.do(
            "add", combatant={"id": f"c{number}", "name": name, "side": side, "zone": f"z{number % crowding}"}
        )


@pytest.mark.parametrize("game", GAMES)
def test_the_sample_is_legible_before_and_during_the_fight(new_room, tv, game):
    gm = new_room(game=game, sample=True)
    tv.goto(f"/tv/{gm.code}")
    expect(tv.get_by_text(gm.code)).to_be_visible()
    qr_code = tv.get_by_role("img", name="QR code").locator("svg")
    assert qr_code.bounding_box()["width"] >= 400
    assert_legible(tv)

    gm.do("start")
    expect(tv.get_by_text("Round 1").first).to_be_visible()
    assert 100 <= qr_code.bounding_box()["width"] < 200
    assert_legible(tv)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("crowding", [7, 1])
def test_seven_zones_and_thirty_long_names_fit(new_room, tv, game, crowding):
    gm = new_room(game=game)
    throng(gm, crowding)
    tv.goto(f"/tv/{gm.code}")
    expect(tv.locator("[data-tokens]").first).to_be_visible()
    drawn = tv.locator("[data-tokens]").evaluate_all(
        "all => all.flatMap((each) => each.dataset.tokens.split(' '))"
    )
    assert len(set(drawn)) == 30
    expect(tv.locator(".ground-tag .glyph:visible")).to_have_count(4)
    assert_legible(tv)

    gm.do("start")
    expect(tv.locator(".tv-place")).to_have_count(7)
    expect(tv.locator(".tv-more")).to_have_text("+23 more")
    assert len(set(tv.locator(".tv-holder").all_inner_texts())) == 8
    assert_legible(tv)


@pytest.mark.parametrize("height", [720, 2160])
def test_it_is_the_same_picture_on_any_screen_and_always_dark(room, screens, height):
    tv = screens.tv(
        viewport={"width": height * 16 // 9, "height": height}, color_scheme="light", reduced_motion="reduce"
    )
    room.do("start")
    tv.goto(f"/tv/{room.code}")
    assert legibility_flaws(tv, 24 * height / 1080) == []
    assert tv.locator(".ground").bounding_box()["width"] == pytest.approx(height * 16 / 9, abs=1)
    expect(tv.locator("html")).to_have_css("color-scheme", "dark")
    expect(tv.locator("#too-old")).to_be_hidden()


def test_the_large_qr_code_goes_once_the_heroes_are_taken(room, tv):
    tv.goto(f"/tv/{room.code}")
    room.player(claims=["ranger", "knight", "mage"])
    settle(tv)
    expect(tv.get_by_text("Scan to join")).to_be_visible()
    room.player(claims=["duellist"])
    expect(tv.get_by_text("Scan to join")).to_be_hidden()
    expect(tv.get_by_role("img", name="QR code")).to_be_visible()
    expect(tv.get_by_text(room.code)).to_be_visible()


def test_it_asks_for_a_wake_lock_or_else_plays_a_film(room, screens, server):
    plain, secure = screens.tv(), screens.tv(base_url=server.url)
    secure.add_init_script("navigator.wakeLock.request = async (kind) => (window.locked = kind)")
    for tv in (plain, secure):
        tv.goto(f"/tv/{room.code}")
    expect(plain.locator("#awake")).to_have_js_property("paused", False)
    assert secure.evaluate("locked") == "screen"


def test_a_socket_that_has_gone_silent_is_replaced(room, tv):
    sockets = []
    tv.clock.install()
    tv.route_web_socket("**/live*", lambda socket: sockets.append(socket))
    tv.goto(f"/tv/{room.code}")
    tv.wait_for_timeout(100)
    sockets[0].send("{}")
    tv.wait_for_timeout(100)
    tv.clock.run_for(15_000)
    expect(tv.locator("#offline")).to_be_visible()
    assert len(sockets) == 2
    sockets[1].send("{}")
    expect(tv.locator("#offline")).to_be_hidden()

    with tv.expect_navigation():
        sockets[1].close(code=RELOAD)


def test_zones_can_be_hidden_until_none_is_left(new_room, tv, phone):
    gm = skirmish(new_room())
    tv.goto(f"/tv/{gm.code}")
    Player(phone).join(gm.code, "Ranger").open_tab("Move")
    zones, links = gm.view()["zones"], gm.view()["links"]
    for seen in (2, 1):
        zones[seen]["hidden"] = True
        gm.do("set_map", zones=zones, links=links)
        for page in (tv, phone):
            expect(page.locator("[data-zone]")).to_have_count(seen)
        assert tv.reload().ok
        assert_legible(tv)

    for hero in ("ranger", "knight"):
        gm.do("remove", who=hero)
    gm.do("set_map", zones=[zone | {"hidden": True} for zone in zones], links=links)
    expect(tv.locator("[data-zone]")).to_have_count(0)
    expect(tv.locator(".tv-stage")).to_be_visible()
    assert tv.reload().ok


def test_a_hidden_foe_is_absent_until_revealed(new_room, tv):
    gm = skirmish(new_room())
    gm.do("edit", who="orc", set={"hidden": True})
    gm.do("add", combatant={"id": "lurker", "name": "Lurker", "hidden": True})
    pushed = []
    tv.on("websocket", lambda socket: socket.on("framereceived", lambda frame: pushed.append(frame)))
    tv.goto(f"/tv/{gm.code}")
    expect(tv.locator(".token")).to_have_count(2)
    expect(tv.locator(".tv-place")).to_have_count(2)
    assert "lurker" not in tv.content().lower()

    gm.do("edit", who="orc", set={"hidden": False})
    expect(tv.locator(".token", has_text="Orc")).to_be_visible()
    assert "Orc" in "".join(pushed)
    assert "lurker" not in "".join(pushed).lower()


def test_turns_and_moves_are_pushed_and_the_token_is_kept_to_glide(new_room, tv):
    gm = skirmish(new_room())
    tv.goto(f"/tv/{gm.code}")
    expect(tv.locator(".tv-now")).to_have_text("Ranger")
    expect(tv.locator(".tv-next")).to_contain_text("Knight")
    ranger = tv.locator("[data-token=ranger]").element_handle()

    gm.do("move", by="ranger", to="gate")
    gm.do("end_turn", by="ranger")
    expect(tv.locator(".tv-now")).to_have_text("Knight")
    gate, token = tv.locator("[data-zone=gate]").bounding_box(), ranger.bounding_box()
    assert gate["x"] < token["x"] < gate["x"] + gate["width"]
