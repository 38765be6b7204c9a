"""Places where a newcomer would stop and wonder what to press."""

import pytest
from playwright.sync_api import expect

from engine.mutant.content.sample import BASIN, ROAD, WRECKS
from tests.browser.audits import settle
from tests.browser.hands import Gm, drawn
from tests.browser.staging import edit, give_turn, gm_acting_for, id_of, player_acting_for, sheet_of


@pytest.fixture
def conflict(new_room):
    return new_room(game="mutant", sample=True)


def shift_drag(page, token, zone):
    token.locator(".disc-rim").last.hover(force=True)
    page.keyboard.down("Shift")
    page.mouse.down()
    page.locator("#ground text", has_text=zone).hover(force=True)
    page.mouse.up()
    page.keyboard.up("Shift")


@pytest.mark.parametrize("is_a_group", [True, False])
def test_shift_drags_a_whole_stack_and_one_undo_brings_it_back(conflict, laptop, is_a_group):
    def zones():
        return {each["zone"] for each in conflict.view()["combatants"].values() if "Raider" in each["name"]}

    for number in range(1 if is_a_group else 24):
        sheet = {"name": "Raider" if is_a_group else f"Raider {number + 1}", "zone": WRECKS}
        conflict.do("add", combatant=sheet, count=24 if is_a_group else 1)
    conflict.do("start")
    gm = Gm(laptop).take_over(conflict)
    shift_drag(laptop, laptop.locator(f'.token[data-tokens~="{id_of(conflict, "Raider 2")}"]'), "Dry Basin")
    gm.reads("placed in Dry Basin")
    assert zones() == {BASIN}
    conflict.do("undo")
    assert zones() == {WRECKS}


def test_the_gm_is_offered_the_way_to_a_target_out_of_reach(conflict, laptop):
    gm = gm_acting_for(conflict, laptop, "Scrapper 1")
    gold = laptop.locator(".gm-side .primary:not(.greyed)")
    expect(gold).to_contain_text("Go to Old Road")
    expect(gm.big_button).to_have_attribute("data-force", "")
    laptop.keyboard.press("Enter")
    expect(gold).to_contain_text("Step up to Girder")
    gold.click()
    gm.reads("Scrapper 1 steps up to Girder")
    expect(gold).to_have_id("next")


def test_a_phone_leaves_its_attack_when_the_conflict_ends(conflict, phone):
    edit(conflict, "Scrapper 1", zone=ROAD)
    player = player_acting_for(conflict, phone, "Girder")
    player.pick("Weapon", "Bare hands")
    drawn(phone)
    conflict.do("end_fight")
    expect(player.panel.get_by_role("radio", name="Roll", exact=True)).to_be_checked()


def test_hold_is_one_tap_and_shows_in_the_tvs_order(room, phone, tv):
    tv.goto(f"/tv/{room.code}")
    player = player_acting_for(room, phone, "Ranger")
    player.press("Hold")
    expect(tv.locator(".tv-place", has_text="Ranger").get_by_role("img", name="Holding")).to_be_visible()
    assert player.count() == 1


@pytest.mark.parametrize("by_gm", [False, True])
def test_a_queued_interrupt_can_be_cancelled(room, phone, laptop, by_gm):
    player = player_acting_for(room, phone, "Ranger")
    player.press("Hold")
    player.reads("Hold")
    edit(room, "Lookout 1", dice="typed")
    give_turn(room, "Lookout 1")
    gm = Gm(laptop).take_over(room)
    room.do("roll", by=id_of(room, "Lookout 1"), trait="notice")
    expect(phone.locator("#turn")).to_contain_text("Waiting for the GM")
    player.press("Interrupt")
    for page in (phone, laptop):
        expect(page.locator(".queued")).to_contain_text("Ranger's interrupt waits")
    (gm if by_gm else player).press("Call it off")
    expect(phone.locator(".queued")).to_have_count(0)
    room.answer(5)
    assert sheet_of(room, "Ranger")["conditions"] == ["holding"]


def test_the_keypad_has_no_gap(room, phone):
    player = player_acting_for(room, phone, "Ranger", dice="typed", traits={"shooting": "d6"})
    player.attack("Lookout 2")
    expect(phone.locator(".one-number .number-grid > button")).to_have_count(18)
    expect(phone.locator(".one-number [aria-disabled]")).to_have_text(["6Ace!", "12Ace!", "18Ace!"])


def test_a_parry_and_a_critical_injury_are_told_in_few_words(conflict, laptop, tv):
    edit(conflict, "Scrapper 1", zone=ROAD, dice="typed")
    name = "Girder Hammerwöld the Younger"
    edit(conflict, "Girder", name=name, dice="typed", armor=0, mp=0, trauma={"damage": 4})
    tv.goto(f"/tv/{conflict.code}")
    conflict.do("start")
    for _typed in range(2):
        conflict.answer([3])
    gm = gm_acting_for(conflict, laptop, "Scrapper 1")
    gm.attack(name)
    gm.answer("Parry?", "Parry")
    for answer in ({"base": {6: 2}}, "no", {"base": {6: 1}}, "no", "34"):
        conflict.answer(answer)
    expect(tv.locator(".tv-sums .tv-verdict > span:first-of-type")).to_have_text(["Fight", "Girder’s parry"])
    entry = laptop.locator("#log .log-entry").first
    expect(entry.locator("summary")).to_contain_text(f"{name} suffers a critical injury: Cracked ribs")
    entry.locator("summary").click()
    expect(entry.get_by_text("The parry leaves 1 success.")).to_be_visible()


def test_a_parry_between_two_other_rolls_stays_in_the_tvs_tray(conflict, tv):
    edit(conflict, "Scrapper 1", zone=ROAD, dice="typed", attributes={"strength": 6}, skills={"fight": 5})
    edit(conflict, "Girder", dice="typed", armor=3, mp=0, skills={"fight": 5})
    by, target = id_of(conflict, "Scrapper 1"), id_of(conflict, "Girder")
    tv.goto(f"/tv/{conflict.code}")
    conflict.do("start")
    while conflict.view()["prompts"]:
        conflict.answer([3])
    conflict.do("attack", by=by, target=target, weapon="unarmed", force=True)
    for answer in ("yes", {"base": {6: 6}}, "no", {"base": {6: 2}, "skill": {6: 3}}, "no", {"gear": {6: 1}}):
        conflict.answer(answer)
    expect(tv.locator(".tv-sums")).to_have_count(3)
    settle(tv)
    assert "stacked" in tv.locator("#beats").get_attribute("data-fit")
    assert tv.locator(".tv-panels").evaluate("(row) => row.scrollHeight <= row.clientHeight + 1")


def test_a_broken_hero_is_offered_nothing_to_do_and_has_not_acted(conflict, phone):
    player = player_acting_for(conflict, phone, "Girder")
    edit(conflict, "Girder", skills={"intimidate": 2})
    player.end_turn()
    expect(phone.locator("#plan")).to_be_visible()
    edit(conflict, "Girder", trauma={"damage": 5})
    expect(phone.locator("#plan, .status-wait")).to_have_count(0)
