"""What the GM's page puts in sight, and what it offers as the next step."""

import re

from playwright.sync_api import expect

from docs.pictures import scenes
from engine.savage.content.sample import JETTY
from tests.browser.audits import desk_flaws, settle
from tests.browser.hands import Gm
from tests.browser.staging import edit, give_turn, gm_acting_for, id_of, sheet_of
from tests.seats import skirmish

LARGE = {"width": 1920, "height": 1080}


def gold(gm):
    return gm.page.locator(".gm-side .primary:not(.greyed, :disabled)")


def test_the_gold_button_goes_from_the_start_to_the_attack_to_the_next_turn_to_the_end(new_room, laptop):
    room = new_room(sample=True, dice="typed")
    gm = Gm(laptop).take_over(room)
    expect(gold(gm)).to_contain_text(["Start fight"])
    edit(room, "Ranger", bennies=0)
    give_turn(room, "Ranger")
    expect(gold(gm)).to_have_count(1)
    expect(gold(gm)).to_contain_text("Attack")

    gm.send("Attack")
    gm.answer("rolls Shooting", 2)
    while room.view()["prompts"]:
        room.answer("no")
    [coming] = laptop.locator(".order-row.is-next .name").all_inner_texts() or ["Round 2"]
    expect(gold(gm)).to_contain_text(f"Next turn: {coming}")

    for who, sheet in room.view()["combatants"].items():
        if sheet["side"] == "foes":
            room.do("edit", who=who, set={"conditions": ["incapacitated"]})
    expect(gold(gm)).to_contain_text("End the fight")
    gold(gm).click()
    expect(gold(gm)).to_contain_text("Start fight")
    assert room.view()["round"] == 0


def test_next_turn_is_gold_for_someone_with_only_a_name(new_room, laptop):
    room = skirmish(new_room())
    gm = gm_acting_for(room, laptop, "Orc")
    expect(gold(gm)).to_contain_text("Next turn")


def test_a_foe_out_of_turn_shows_its_whole_card_and_a_trait_on_it_rolls(room, laptop):
    gm = gm_acting_for(room, laptop, "Knight")
    gm.select("Wrecker Queen")
    card = gm.region("Stats")
    expect(card.get_by_text(sheet_of(room, "Wrecker Queen")["notes"])).to_be_in_viewport(ratio=1)
    card.get_by_role("button", name="Notice").click()
    gm.reads("Notice")


def test_the_card_is_a_click_behind_an_open_form_and_beside_it_on_a_large_screen(room, laptop):
    gm = gm_acting_for(room, laptop, "Wrecker Queen")
    weapon = gm.region("Stats").get_by_text("Boarding axe")
    expect(weapon).to_have_count(0)
    gm.press("Stats")
    expect(weapon).to_be_in_viewport(ratio=1)
    gm.open_form("Attack")
    expect(weapon).to_have_count(0)
    laptop.set_viewport_size(LARGE)
    expect(weapon).to_be_in_viewport(ratio=1)
    expect(gm.big_button).to_be_in_viewport(ratio=1)


def test_the_log_shows_ten_actions_beside_a_form_and_returns_to_the_newest_after_a_take_back(room, laptop):
    edit(room, "Knight", bennies=0, toughness=30)
    edit(room, "Mage", wounds=1)
    gm = gm_acting_for(room, laptop, "Ranger")
    for amount in range(1, 16):
        room.do("damage", target="knight", amount=amount)
    gm.reads("15 damage")
    entries = gm.region("Log").locator(".log-entry")
    expect(gm.big_button).to_be_visible()
    expect(entries.nth(9)).to_be_in_viewport(ratio=1)

    gm.press("What it changed", entries.filter(has_text="Mage now has 1 Wound"))
    expect(entries.first).not_to_be_in_viewport()
    gm.press("Take it back")
    expect(gm.page.get_by_role("dialog")).to_be_hidden()
    expect(entries.filter(has_text="Taken back")).not_to_have_count(0)
    expect(entries.first).to_be_in_viewport(ratio=1)


def test_an_order_of_twenty_rows_keeps_who_acts_and_who_is_next_in_sight(new_room, laptop):
    room = new_room(cards="typed")
    for letter in "ABCDEFGHIJKLMNOPQRST":
        room.do("add", combatant={"name": f"{letter}ndor"})
    room.do("start")
    for card in [rank + suit for rank in "AKQJ9" for suit in "SHDC"]:
        room.answer(card)
    gm = Gm(laptop).take_over(room)
    rows = gm.region("Order").locator("[data-row]")
    for place in range(19):
        expect(rows.nth(place)).to_contain_class("is-now")
        expect(rows.nth(place)).to_be_in_viewport(ratio=0.95)
        expect(rows.nth(min(place + 6, 19))).to_be_in_viewport(ratio=0.95)
        room.do("end_turn")


def test_someone_who_waits_to_join_is_in_sight_and_moves_no_big_button(room, laptop, phone):
    gm = gm_acting_for(room, laptop, "Ranger")
    room.player("Ada", claims=["mage"])
    settle(laptop)
    places = [each.bounding_box() for each in (gm.big_button, gm.button("Next turn"), gm.region("Log"))]
    phone.goto(f"/j/{room.code}")
    phone.get_by_role("button", name="Ask for Mage").click()
    expect(gm.button("Allow it")).to_be_in_viewport(ratio=1)
    assert [
        each.bounding_box() for each in (gm.big_button, gm.button("Next turn"), gm.region("Log"))
    ] == places
    assert desk_flaws(laptop) == []


def test_a_turn_is_played_and_corrected_by_the_keys_alone(new_room, laptop):
    room = new_room(sample=True, dice="typed")
    gm, keys = gm_acting_for(room, laptop, "Ranger"), laptop.keyboard
    settle(laptop)
    keys.press("Enter")
    expect(gm.question("rolls Shooting")).to_be_visible()
    keys.press("q")
    expect(gm.question().locator(":focus")).to_have_count(1)
    keys.press("z")
    expect(gm.question()).to_have_count(0)

    keys.press("k")
    gm.button("Prone").press("Enter")
    gm.reads("Ranger falls prone")
    keys.press("c")
    expect(gm.region("Stats")).to_contain_text("Longbow")

    names = [each.get_attribute("aria-label") for each in laptop.locator("#order [id^=pick-]").all()]
    keys.press("ArrowDown")
    gm.sees_selected(names[(names.index("Ranger") + 1) % len(names)])
    keys.press("ArrowUp")
    gm.sees_selected("Ranger")
    keys.press("n")
    expect(laptop.locator(f'[data-row="{id_of(room, "Ranger")}"].is-now')).to_have_count(0)


def test_the_list_of_keys_has_every_key_that_the_page_offers(room, laptop):
    gm_acting_for(room, laptop, "Ranger")
    offered = laptop.locator("[data-key]").evaluate_all("all => all.map((each) => each.dataset.key)")
    laptop.keyboard.press("?")
    listed = laptop.get_by_role("dialog", name="Keys").locator("dt").all_inner_texts()
    assert {key.upper() for key in offered} <= set(listed)


def test_the_gold_button_leads_through_a_whole_group(room, laptop):
    room.do("start")
    for hero in ("Ranger", "Knight", "Duellist", "Mage"):
        edit(room, hero, toughness=99)
    room.do("add", combatant={"name": "Rat", "zone": JETTY, "traits": {"fighting": "d6"}}, count=4)
    give_turn(room, "Rat 1")
    edit(room, "Rat 2", conditions=["shaken"])
    gm, next_turn = Gm(laptop).take_over(room), laptop.locator("#next")
    for name, left in [("Rat 1", "2 of the group have"), ("Rat 3", "1 of the group has")]:
        gm.sees_selected(name)
        gm.send("Attack")
        expect(next_turn).to_contain_text(left)
    gm.sees_selected("Rat 4")
    expect(next_turn).not_to_have_class(re.compile("primary"))
    gm.send("Attack")
    expect(next_turn).to_have_class(re.compile("primary"))
    expect(next_turn).not_to_contain_text("yet to act")


def test_a_number_before_a_name_adds_a_group_and_a_name_goes_along_to_a_sheet(new_room, laptop):
    room = new_room()
    gm, field = Gm(laptop).take_over(room), laptop.get_by_label("Add by name")
    for typed in ("3 Goblins", "2 x Wolves", "Agent 47"):
        field.fill(typed)
        field.press("Enter")
        expect(field).to_have_value("")
    field.fill("2 Zombies")
    gm.press("Add with a sheet", gm.region("Order"))
    expect(field).to_have_value("")
    gm.press("Add", laptop.get_by_role("dialog"))
    gm.reads("Zombie")
    assert [each["name"] for each in room.view()["combatants"].values()] == [
        *("Goblin 1", "Goblin 2", "Goblin 3", "Wolf 1", "Wolf 2", "Agent 47", "Zombie 1", "Zombie 2")
    ]


def test_the_dying_are_named_once_the_fight_is_over(room, laptop):
    gm = gm_acting_for(room, laptop, "Ranger")
    edit(room, "Knight", wounds=3, conditions=["incapacitated", "dying"], dice="typed")
    gm.press("End fight")
    gm.press("Dying roll", laptop.get_by_role("group", name="Knight is Dying."))
    expect(gm.question("Vigor")).to_be_visible()


def test_in_hungarian_on_the_smallest_screen_a_cast_needs_no_scrolling_and_the_log_cuts_no_sum(
    server, screens
):
    laptop = screens.laptop(viewport={"width": 1280, "height": 720}, locale="hu")
    with server.client() as client:
        room = scenes.wreckers(client)
        give_turn(room, "Mage")
    Gm(laptop).take_over(room)
    expect(laptop.locator(".odds-bar").first).to_be_attached()
    is_cut = "e.scrollHeight > e.clientHeight + 2 || e.scrollWidth > e.clientWidth"
    overflows = f"all => all.filter((e) => {is_cut}).length"
    assert laptop.locator("#selected .form-body, #log .log-text, #log .remark").evaluate_all(overflows) == 0
