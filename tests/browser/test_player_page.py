"""The phone at its smallest: what must be in sight, and what a refusal looks like."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Player
from tests.seats import ApiSeat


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
    expect(too_far).to_be_disabled()
    expect(too_far).to_contain_text("3 links away")
    ranger.move("Yard")
    expect(ranger.panel.get_by_role("group", name="Modifiers")).to_contain_text("Running")
    assert room.view()["combatants"]["ranger"]["zone"] == "yard"


def test_a_waiting_phone_shows_the_order_and_can_plan_an_attack(room, phone):
    player = Player(phone).join(room.code, "Mage")
    expect(phone.get_by_role("list", name="Order").locator(".is-now")).to_contain_text("Ranger")
    player.open_form("Attack")
    expect(player.panel.get_by_role("group", name="Target")).to_contain_text("%")
    expect(player.panel).to_contain_text("It is not Mage’s turn.")
