"""A dead phone, a leaked link, and a browser that has seen too many rooms."""

import re
import socket
from threading import Thread

import pytest
import uvicorn
from playwright.sync_api import expect

from app import network
from app.server import create_app
from tests.browser.hands import Gm, Player


def test_a_new_phone_asks_for_its_hero_and_the_gm_allows_it_in_one_click(room, laptop, screens):
    Player(screens.phone()).join(room.code, "Ranger").page.close()
    gm, ada = Gm(laptop).take_over(room), Player(screens.phone())
    ada.page.goto(f"/j/{room.code}")
    ada.press("Ask for Ranger")
    expect(ada.page.get_by_text("The GM is asked to hand you Ranger.")).to_be_visible()
    expect(gm.region("Questions")).to_contain_text(
        "Phone 2 asks to play Ranger. The phone that has them is away."
    )
    gm.press("Allow it")
    ada.plays("Ranger")
    expect(gm.button("Allow it")).to_have_count(0)


def test_the_gm_can_leave_a_hero_where_it_is(room, laptop, screens):
    ada, bo = (Player(screens.phone()).join(room.code, hero) for hero in ("Ranger", "Knight"))
    gm = Gm(laptop).take_over(room)
    bo.page.get_by_role("button", name="My characters").click()
    bo.press("Ask for Ranger")
    expect(gm.region("Questions")).to_contain_text("still connected")
    gm.press("Leave it")
    expect(bo.button("Ask for Ranger")).to_be_enabled()
    ada.plays("Ranger")


def test_revoking_the_link_shuts_out_a_page_that_is_open(room, laptop, screens):
    screens.allowed.append("status of 401")
    gm, other = Gm(laptop).take_over(room), Gm(screens.laptop()).take_over(room)
    gm.page.get_by_role("button", name=room.code).click()
    gm.page.get_by_text("Your private link").click()
    gm.press("Revoke it, and make a new one")
    expect(other.page.get_by_role("alert")).to_contain_text("revoked")
    gm.press("Start fight")
    gm.reads("Round 1")


def test_the_link_that_the_server_prints_opens_a_room_that_this_browser_never_saw(server, room, laptop):
    laptop.goto(re.findall(r"http://localhost\S+", server.output())[-1])
    laptop.get_by_role("link", name=room.code).click()
    expect(Gm(laptop).button("Start fight")).to_be_visible()


def test_a_browser_with_the_cookies_of_130_rooms_goes_live(server, room, laptop):
    codes = [f"AAA{first}{second}" for first in "CDFHJKMNPQ" for second in "CDFHJKMNPQRTV"]
    old = [{"name": f"zonedeck-{code}-display", "value": "x" * 43, "url": server.table_url} for code in codes]
    laptop.context.add_cookies(old)
    gm = Gm(laptop).take_over(room)
    room.do("start")
    gm.reads("Round 1")


@pytest.fixture
def on_two_networks(settings, monkeypatch):
    """It listens on loopback alone, and only believes that it has these addresses."""
    monkeypatch.setattr(network, "lan_addresses", lambda: ["192.168.1.5", "10.0.0.7"])
    app = create_app(settings.model_copy(update={"host": "0.0.0.0"}))
    running = uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=1))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = Thread(target=running.run, args=[[listener]])
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        running.should_exit = True
        thread.join()


def test_picking_an_address_changes_the_qr_code_on_the_tvs_window_too(on_two_networks, screens):
    gm = Gm(screens.laptop(base_url=on_two_networks)).open_sample()
    code, tv = gm.code, gm.page.context.new_page()
    tv.goto(f"/tv/{code}")
    expect(tv.locator(".tv-address")).to_contain_text("192.168.1.5")
    gm.page.get_by_role("button", name=code).click()
    gm.page.get_by_label("try another address").select_option("http://10.0.0.7:8000")
    expect(gm.page.locator("#dialog-table")).to_contain_text(f"http://10.0.0.7:8000/j/{code}")
    expect(tv.locator(".tv-address")).to_contain_text("10.0.0.7")
