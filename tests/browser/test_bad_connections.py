"""Pages outlive a lost server, and what people type stays as they typed it."""

from playwright.sync_api import expect

from engine.savage.content.sample import BOATHOUSE, JETTY, YARD
from tests.browser.audits import settle
from tests.browser.hands import Gm, Player
from tests.browser.staging import edit, give_turn

MARKUP = '<img src=x onerror="throw 1">{{ 7*7 }}</text><script>throw 2</script>'


def test_a_phone_shows_that_it_is_offline_and_catches_up_by_itself(room, server, phone, screens):
    screens.expect_an_outage()
    Player(phone).join(room.code, "Knight")
    server.kill()
    expect(phone.get_by_text("Offline")).to_be_visible()
    server.start()
    edit(room, "Knight", conditions=["prone"])
    expect(phone.locator("#status")).to_contain_text("Prone")
    expect(phone.get_by_text("Offline")).to_be_hidden()


def test_half_typed_input_survives_pushes_and_a_restart(room, server, laptop, screens):
    screens.expect_an_outage()
    gm = Gm(laptop).take_over(room)
    laptop.get_by_label("Add by name").press_sequentially("Harbour mas")
    edit(room, "Knight", wounds=1)
    gm.reads("Knight now has 1 Wound")
    expect(laptop.get_by_label("Add by name")).to_have_value("Harbour mas")
    laptop.keyboard.press("Escape")

    gm.select("Mage")
    gm.press("Sheet")
    laptop.get_by_role("textbox", name="Notes").fill("Owes the ferry")
    laptop.get_by_role("spinbutton", name="Pace").fill("9")
    server.restart()
    edit(room, "Knight", wounds=2)
    expect(laptop.locator("#log")).to_contain_text("Knight now has 2 Wounds")
    expect(laptop.get_by_role("textbox", name="Notes")).to_have_value("Owes the ferry")
    expect(laptop.get_by_role("spinbutton", name="Pace")).to_have_value("9")


def test_a_screen_that_cannot_be_drawn_hides_its_old_picture_until_it_can(room, tv, laptop):
    for page in (tv, laptop):
        page.add_init_script(
            "WebSocket = new Proxy(WebSocket, { construct: (Real, to) => (window.link = new Real(...to)) })"
        )
    tv.goto(f"/tv/{room.code}")
    Gm(laptop).take_over(room)
    for wounds, page in enumerate((tv, laptop), 1):
        settle(page)
        page.evaluate("data => link.dispatchEvent(new MessageEvent('message', {data}))", '{"failed": true}')
        page.keyboard.press("Escape")
        expect(page.get_by_text("could not draw this screen")).to_be_visible()
        expect(page.locator("[data-token=knight]").first).to_be_hidden()
        edit(room, "Knight", wounds=wounds)
        expect(page.locator("[data-token=knight]").first).to_be_visible()
        expect(page.get_by_text("could not draw this screen")).to_be_hidden()


def test_a_double_click_ends_one_turn(room, laptop):
    give_turn(room, "Ranger")
    revision = room.view()["revision"]
    gm = Gm(laptop).take_over(room)
    gm.sees_selected("Ranger")
    with laptop.expect_response("**/command"):
        gm.button("Next turn").dblclick(delay=60)
    gm.select("Ranger")
    assert room.view()["revision"] == revision + 1


def test_markup_in_names_stays_text_on_all_three_screens(room, laptop, phone, tv):
    zones = [{"id": zone, "name": MARKUP} for zone in (JETTY, BOATHOUSE, YARD)]
    room.do("set_map", zones=zones, links=[{"between": [JETTY, YARD]}])
    edit(
        room,
        "Knight",
        name=MARKUP,
        notes=MARKUP,
        weapons=[{"name": MARKUP, "kind": "melee", "damage": "2d6"}],
    )
    room.do("set_side", side="heroes", colour="blue", name=MARKUP)
    give_turn(room, MARKUP)
    Gm(laptop).take_over(room).sees_selected(MARKUP)
    Player(phone).join(room.code, MARKUP).open_tab("Sheet")
    tv.goto(f"/tv/{room.code}")
    expect(tv.locator("[data-token=knight] title")).to_contain_text(MARKUP)
    for page in (laptop, phone, tv):
        expect(page.locator("img[src=x], script:not([src])")).to_have_count(0)
