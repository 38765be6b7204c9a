"""What the GM does between rolls: reminders, second chances, requests and corrections."""

from playwright.sync_api import expect

from tests.browser.hands import Gm, Player, starting
from tests.browser.staging import edit, give_turn, gm_acting_for, id_of, sheet_of
from tests.seats import ApiSeat, skirmish


def names_only(new_room, laptop):
    seat = skirmish(new_room())
    return seat, Gm(laptop).take_over(seat)


def test_the_front_page_makes_a_room_with_the_preset_that_is_picked(server, laptop):
    laptop.goto("/")
    laptop.get_by_role("radio", name=starting("Published rules")).click()
    laptop.get_by_role("button", name="Empty room").click()
    code = Gm(laptop).code
    with server.client() as client:
        token = next(each["value"] for each in laptop.context.cookies() if code in each["name"])
        assert ApiSeat(client, code, token).view()["options"]["stunned_stands"] is False


def test_a_foe_with_only_a_name_is_a_reminder_and_never_holds_the_turn(new_room, laptop):
    seat, gm = names_only(new_room, laptop)
    seat.do("edit", who="orc", set={"conditions": ["shaken"]})
    give_turn(seat, "Orc")
    reminder = laptop.get_by_role("group", name="Is Orc still Shaken?")
    expect(reminder).to_be_visible()
    expect(laptop.locator("#next")).to_be_enabled()
    gm.press("No", reminder)
    expect(reminder).to_have_count(0)
    assert sheet_of(seat, "Orc")["conditions"] == []

    gm.correct("Wild Card")
    expect(gm.region("Corrections").get_by_role("group", name="Wounds")).to_be_visible()
    assert sheet_of(seat, "Orc")["wild_card"]


def test_a_hidden_foes_turn_waits_on_the_gms_page_alone(new_room, laptop, tv):
    seat, gm = names_only(new_room, laptop)
    seat.do("add", combatant={"name": "Lurker", "hidden": True})
    seat.answer("AH")
    tv.goto(f"/tv/{seat.code}")
    seat.do("end_turn", by="ranger")
    reminder = laptop.get_by_role("group", name="Lurker can take a turn, now or later.")
    expect(reminder).to_be_visible()
    expect(tv.locator(".tv-place.now")).to_contain_text("Knight")
    gm.press("Play it", reminder)
    gm.sees_selected("Lurker")
    gm.press("Done", reminder)
    expect(reminder).to_have_count(0)
    assert seat.view()["turn"] == ["knight"]


def test_one_of_a_group_moves_alone(room, laptop):
    gm = gm_acting_for(room, laptop, "Cutthroat 1")
    before = sheet_of(room, "Cutthroat 2")["zone"]
    gm.region("Selected").locator("summary", has_text="Move").click()
    gm.press("Cutthroat 1 alone to Shingle")
    gm.reads("Cutthroat 1 runs to Shingle")
    assert sheet_of(room, "Cutthroat 2")["zone"] == before != sheet_of(room, "Cutthroat 1")["zone"]


def test_rerolls_stand_on_their_log_lines_and_leave_next_turn_free(room, laptop):
    room.do("set_options", set={"dice": "typed"})
    edit(room, "Knight", zone=sheet_of(room, "Cutthroat 1")["zone"])
    gm = gm_acting_for(room, laptop, "Cutthroat 1")
    gm.open_form("Group attack")
    gm.send("attack")
    for number in range(1, 6):
        gm.answer(f"Cutthroat {number} rolls Fighting", 2)
    attack = gm.region("Log").locator(".log-entry").first
    expect(attack.locator("summary")).to_contain_text("attack · no hits")
    attack.locator("summary").click()
    expect(attack.get_by_role("button", name="reroll")).to_have_count(5)
    bennies = room.view()["gm_bennies"]
    laptop.locator("#next").click(timeout=1000)
    expect(laptop.locator(".offer")).to_have_count(0)
    expect(gm.region("Log").get_by_text("Cutthroat 5 misses Knight.")).to_be_visible()
    view = room.view()
    assert (view["gm_bennies"], id_of(room, "Cutthroat 1") in view["turn"]) == (bennies, False)


def test_the_gold_button_never_lets_a_hero_die(new_room, phone):
    seat = skirmish(new_room())
    seat.do("edit", who="knight", set={"wounds": 3, "conditions": ["dying"], "failed_dying_roll": True})
    Player(phone).join(seat.code, "Knight")
    seat.do("end_turn", by="ranger")
    seat.answer([2, 2])
    expect(phone.get_by_role("button", name="Let Knight die")).not_to_contain_class("primary")
    expect(phone.locator(".question .primary")).to_contain_text("Reroll")


def test_a_sheet_saved_after_the_fight_began_is_put_to_the_gm_in_words(new_room, laptop, phone):
    seat, gm = names_only(new_room, laptop)
    seat.do("end_fight")
    player = Player(phone).join(seat.code, "Ranger")
    player.open_tab("Sheet")
    player.press("Edit the sheet")
    phone.get_by_role("dialog").get_by_label("Pace").fill("8")
    seat.do("start")
    for card in ("2S", "AS", "KS"):
        seat.answer(card)
    player.press("Save")
    expect(gm.question("A player asks to change a sheet.")).to_contain_text("Ranger, Pace: 6 → 8")
    expect(phone.get_by_text("your change waits for the GM")).to_be_visible()
    assert sheet_of(seat, "Ranger")["pace"] == 6
    gm.answer("A player asks", "Allow it")
    assert sheet_of(seat, "Ranger")["pace"] == 8


def test_what_a_later_hit_did_too_is_taken_back_only_if_ticked(new_room, laptop):
    seat, gm = names_only(new_room, laptop)
    seat.do("edit", who="ranger", set={"bennies": 0})
    seat.do("damage", target="ranger", amount=6)
    seat.do("damage", target="ranger", amount=14)
    first_hit = gm.region("Log").locator(".log-entry", has_text="6 damage")
    gm.press("What it changed", first_hit)
    laptop.get_by_role("dialog").get_by_role("checkbox").check()
    gm.press("Take it back")
    expect(first_hit).to_contain_text("Taken back")
    ranger = sheet_of(seat, "Ranger")
    assert (ranger["wounds"], ranger["conditions"]) == (2, [])


def test_a_hit_from_hiding_is_the_news_and_stands_under_no_older_roll(new_room, phone, tv):
    seat = skirmish(new_room())
    lurker = {"id": "lurker", "name": "Lurker", "hidden": True, "traits": {"fighting": "d6"}}
    seat.do("add", combatant=lurker)
    seat.answer("2H")
    player = Player(phone).join(seat.code, "Ranger")
    tv.goto(f"/tv/{seat.code}")
    seat.do("roll", by="ranger", trait="vigor")
    seat.answer(5)
    expect(tv.locator(".tv-roll")).to_be_visible()
    seat.do("attack", by="lurker", target="ranger", weapon="unarmed", force=True)
    seat.answer(5)
    seat.answer(7)
    if seat.view()["prompts"]:
        seat.answer("no")
    player.reads("Ranger is attacked")
    expect(tv.locator(".tv-line")).to_have_text("Ranger is attacked · Shaken")
    expect(tv.locator(".tv-roll")).to_have_count(0)

    seat.do("roll", by="knight", trait="vigor")
    seat.answer(5)
    seat.do("damage", target="knight", amount=1)
    expect(tv.locator(".tv-line")).to_have_text("Knight takes 1 damage · Unharmed")


def test_newcomers_land_in_sight_and_one_in_a_hidden_zone_is_revealed_with_it(new_room, laptop):
    seat = new_room()
    gm = Gm(laptop).take_over(seat)
    zones = [{"id": each, "name": each, "hidden": each != "Gate"} for each in ("Crypt", "Gate", "Vault")]
    seat.do("set_map", zones=zones, links=[])
    expect(laptop.locator("#quick-add option", has_text="Vault")).to_be_attached()
    laptop.get_by_label("Add by name").fill("Guard")
    laptop.keyboard.press("Enter")
    gm.reads("Guard")
    assert sheet_of(seat, "Guard")["zone"] == "Gate"

    laptop.keyboard.press("Escape")
    edit(seat, "Guard", zone="Vault")
    gm.select("Guard")
    laptop.get_by_label("More for Guard").click()
    gm.press("Reveal Vault")
    gm.reads("Vault")
    expect(gm.region("Selected")).not_to_contain_text("hidden", use_inner_text=True)
    assert not sheet_of(seat, "Guard")["hidden"]


def test_numbers_to_choose_from_stand_in_order(new_room, laptop):
    seat = new_room()
    seat.do("add", combatant={"id": "rat", "name": "Rat"})
    seat.do("damage", target="rat", amount=4)
    asked = Gm(laptop).take_over(seat).question("Toughness")
    expect(asked.locator(".choices button")).to_have_text([str(number) for number in range(2, 21)])


def test_a_phone_that_came_before_the_heroes_is_shown_them(new_room, phone):
    seat = new_room()
    phone.goto(f"/j/{seat.code}")
    expect(phone.get_by_text("No hero is free yet")).to_be_visible()
    seat.do("add", combatant={"name": "Ada", "side": "heroes"})
    expect(phone.get_by_role("button", name="Ada")).to_be_visible()


def test_the_map_editor_offers_to_hide_only_zones_without_a_hero(new_room, laptop):
    _seat, gm = names_only(new_room, laptop)
    gm.press("Map")
    boxes = laptop.get_by_role("dialog").get_by_role("checkbox", name="Hidden")
    expect(boxes).to_have_count(3)
    assert [each.is_enabled() for each in boxes.all()] == [False, True, True]
