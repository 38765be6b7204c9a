"""The phone at its smallest: what must be in sight, and what a refusal looks like."""

import re

import pytest
from playwright.sync_api import expect

from engine.savage.content.sample import YARD
from tests.browser.audits import flaws_in_hand, settle
from tests.browser.hands import Player, starting
from tests.browser.staging import id_of, sheet_of
from tests.seats import ApiSeat, accepted


@pytest.fixture
def room(server):
    """The sample fight on the turn of Ranger, who rolls real dice."""
    with server.client() as client:
        room = ApiSeat.new_room(client, sample=True)
        room.do("edit", who="ranger", set={"dice": "typed"})
        room.do("start")
        room.do("give_turn", who="ranger")
        yield room


@pytest.fixture
def ranger(room, phone):
    return Player(phone).join(room.code, "Ranger")


def test_a_long_list_of_targets_buries_nothing(room, ranger):
    expect(ranger.panel.get_by_role("group", name="Actions this turn")).to_be_in_viewport(ratio=1)
    targets = ranger.panel.get_by_role("group", name="Target").get_by_role("radio")
    expect(targets.nth(1)).to_be_in_viewport(ratio=1)
    room.do("edit", who="ranger", set={"conditions": ["shaken"]})
    expect(ranger.button("Benny: end Shaken")).to_be_in_viewport(ratio=1)


def test_a_number_that_the_dice_cannot_show_is_refused_and_changes_nothing(room, ranger, phone):
    ranger.attack("Lookout 2")
    asked = ranger.question("rolls Shooting")
    expect(asked).to_be_visible()
    before = room.view()
    asked.get_by_role("spinbutton", name="A higher number").fill("30")  # a d10 and a d6 would both ace again
    ranger.press("Send the number", asked)
    expect(phone.locator("#refusal")).to_contain_text("30")
    expect(phone.locator("#refusal")).to_be_in_viewport()
    assert room.view() == before

    ranger.answer("rolls Shooting", 7)
    expect(phone.locator("#refusal")).to_be_hidden()


def test_a_far_zone_takes_a_run_and_a_farther_one_says_why_not(room, ranger, phone):
    ranger.open_tab("Move")
    too_far = phone.locator("button.move", has_text="Lantern Room")
    phone.get_by_text("Out of reach").click()
    expect(too_far).to_be_disabled()
    expect(too_far).to_contain_text("3 links away")
    ranger.move("Yard")
    expect(ranger.panel.get_by_role("group", name="Modifiers")).to_contain_text("Running")
    assert room.view()["combatants"]["ranger"]["zone"] == YARD


def test_a_waiting_phone_follows_the_fight_and_greys_nothing(room, phone):
    Player(phone).join(room.code, "Mage")
    expect(phone.get_by_role("list", name="Order").locator(".is-now")).to_contain_text("Ranger")
    bow = sheet_of(room, "Ranger")["weapons"][0]["id"]
    room.do("attack", by="ranger", target=id_of(room, "Lookout 1"), weapon=bow)
    room.answer([1, 1])
    verdict = phone.locator(".roll-verdict")
    expect(verdict).to_have_text("Miss, Critical Failure")
    for shown in (verdict, phone.locator("#map"), phone.locator(".last-lines li").first):
        expect(shown).to_be_in_viewport(ratio=1)
    expect(phone.locator("#latest .die")).to_have_count(2)
    expect(phone.locator(".pointer-blow")).to_have_attribute("d", re.compile("^M"))
    expect(phone.locator("[aria-disabled=true]:visible, .greyed:visible")).to_have_count(0)
    assert flaws_in_hand(phone) == []

    phone.get_by_role("button", name="The whole order").click()
    expect(phone.get_by_role("dialog").get_by_role("listitem")).to_have_count(7)


def test_a_plan_is_kept_until_the_turn_comes(room, phone):
    player = Player(phone).join(room.code, "Mage")
    player.press("Plan ahead")
    expect(player.panel).to_contain_text("It is not Mage’s turn.")
    player.aim("Lookout 2")
    player.press("Back")
    expect(phone.locator("#map")).to_be_visible()
    room.do("give_turn", who="mage")
    player.has_the_turn("Mage")
    expect(player.panel.get_by_role("radio", name=starting("Lookout 2"))).to_be_checked()
    player.end_turn()
    expect(player.button("Plan ahead")).to_be_visible()


def test_a_tall_phone_has_a_strip_of_the_map_around_its_hero(room, ranger, phone):
    expect(phone.locator("#map")).to_be_hidden()
    phone.set_viewport_size({"width": 390, "height": 844})
    hero = phone.locator("[data-tokens~=ranger] .disc-face")
    expect(hero).to_be_in_viewport(ratio=1)
    room.do("move", by="ranger", to=YARD, force=True)
    ranger.reads("Yard")
    settle(phone)
    expect(hero).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("motion", "flashes"), [("no-preference", "beacon"), ("reduce", "none")])
def test_a_turn_lights_up_the_screen_until_it_is_touched(room, screens, motion, flashes):
    phone = screens.phone(reduced_motion=motion)
    player, beacon = Player(phone).join(room.code, "Mage"), phone.locator("#beacon")
    expect(beacon).to_be_hidden()
    room.do("give_turn", who="mage")
    expect(beacon).to_be_visible()
    expect(beacon).to_have_css("animation-name", flashes)
    player.open_tab("Log")
    expect(beacon).to_be_hidden()


def test_the_screen_is_kept_awake(ranger, phone):
    expect(phone.locator("#awake")).to_have_js_property("paused", False)


def test_a_tap_that_is_under_way_shows(ranger, phone):
    stripe, held = "getComputedStyle(document.getElementById('tabs'), '::before').content", []
    phone.route("**/command", lambda route: held.append(route))
    settle(phone)
    assert phone.evaluate(stripe) == "none"
    ranger.end_turn()
    expect(phone.locator("#sending")).to_be_visible()
    assert phone.evaluate(stripe) == '""'
    held[0].continue_()
    expect(phone.locator("#turn")).not_to_contain_text("Your turn")


def test_a_removed_player_is_told_so_and_can_join_again(room, ranger, phone):
    (seat,) = (each for each in accepted(room.request("GET", "/seats"))["seats"] if each["role"] == "player")
    room.request("DELETE", f"/seats/{seat['id']}").raise_for_status()
    expect(phone.get_by_role("heading")).to_have_text("The GM has removed you from the room")
    phone.get_by_role("link", name="Join again").click()
    ranger.press("Ranger")
    ranger.has_the_turn("Ranger")
