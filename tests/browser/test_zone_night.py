"""What lies between Mutant's conflicts, by clicking. With real dice, it always goes this way."""

import pytest
from playwright.sync_api import expect

from engine.mutant.content.sample import BASIN
from tests.browser.hands import Gm, Player, drawn
from tests.browser.staging import edit, sheet_of


@pytest.fixture
def room(new_room):
    """Wren and Fuse are alone in the Zone."""
    room = new_room(game="mutant", sample=True)
    for who in set(room.view()["combatants"]) - {"wren", "fuse"}:
        room.do("remove", who=who)
    room.do("set_options", set={"dice": "typed"})
    return room


@pytest.fixture
def gm(room, laptop):
    return Gm(laptop).take_over(room)


def interlude(gm, name, deed):
    gm.press(name)
    dialog = gm.page.get_by_role("dialog")
    expect(dialog.locator(".submit")).to_contain_text(deed)
    return dialog


def test_an_hour_in_heavy_rot_and_a_camp(room, gm, phone):
    room.do("move", by="wren", to=BASIN)
    ada = Player(phone).join(room.code, "Wren")
    time = interlude(gm, "Time", "Let the time pass")
    expect(time).to_contain_text("That is up to 1 Rot point each.")
    time.locator(".submit").click()
    ada.throw("Rot", base_bane=1)
    gm.reads("Wren takes 1 damage")
    assert (sheet_of(room, "Wren")["rot"], sheet_of(room, "Fuse")["rot"]) == (1, 0)

    ada.move("Old Road")
    interlude(gm, "Camp", "Make camp").locator(".submit").click()
    expect(ada.question("Wren makes camp")).to_contain_text("Wren eats 1 grub, drinks 1 water and sleeps")
    ada.answer("Wren makes camp", "Do that")
    gm.answer("Fuse makes camp", "Otherwise")
    gm.answer("How much grub", 0)
    gm.answer("How much water", 1)
    gm.answer("Does Fuse sleep?", "Sleep")
    gm.reads("Fuse is Starving")
    expect(ada.page.locator("#status").get_by_role("img", name="Strength: 3")).to_be_visible()
    assert (sheet_of(room, "Wren")["grub"], sheet_of(room, "Fuse")["grub"]) == (2, 3)


def test_a_ration_is_shared_at_camp_and_bullets_are_handed_over(room, gm, phone):
    edit(room, "Fuse", grub=0)
    ada = Player(phone).join(room.code, "Wren")
    ada.open_form("Hand over", is_rare=True)
    ada.pick("What", "Bullets")
    drawn(phone)
    ada.send("Hand over")
    gm.reads("Fuse gets 1 × Bullets from Wren")
    interlude(gm, "Camp", "Make camp").locator(".submit").click()
    expect(gm.question("Fuse makes camp")).to_contain_text("Fuse will be Starving")
    ada.answer("Wren makes camp", "Share with Fuse")
    expect(gm.question("Fuse makes camp")).to_contain_text("Fuse eats 1 grub")
    gm.answer("Fuse makes camp", "Do that")
    gm.reads("Fuse eats 1 grub")
    assert (sheet_of(room, "Wren")["grub"], sheet_of(room, "Fuse")["conditions"]) == (1, [])


def test_a_deadly_injury_is_treated_in_time(room, gm, phone):
    bo = Player(phone).join(room.code, "Fuse")
    room.do("trauma", target="wren", kind="stress", amount=5)
    room.do("injure", target="wren", result="52")
    gm.reads("unless Healed")
    interlude(gm, "Camp", "Let the time pass, and them die")
    gm.page.keyboard.press("Escape")
    bo.open_form("Heal")
    bo.send("Heal Wren: Gut wound")
    bo.throw("rolls Heal", base_success=1)
    bo.answer("Push the roll?", "Keep it")
    gm.reads("Wren is out of danger")
    interlude(gm, "Camp", "Make camp")


def test_a_gearhead_repairs_a_friends_rifle(room, gm, phone):
    rifle, shiv = sheet_of(room, "Wren")["weapons"]
    edit(room, "Wren", weapons=[rifle | {"bonus": 0, "full_bonus": 1, "broken": True}, shiv])
    bo = Player(phone).join(room.code, "Fuse")
    bo.open_form("Repair")
    expect(bo.panel).to_contain_text("If it fails, it is destroyed.")
    bo.send("Repair Pipe rifle")
    bo.throw("rolls Jury-Rig", skill_success=1)
    bo.answer("Push the roll?", "Keep it")
    gm.reads("Wren’s Pipe rifle is repaired to +1")
    assert sheet_of(room, "Wren")["weapons"][0]["bonus"] == 1


def test_a_zone_keeps_its_rot_when_the_map_is_edited(room, gm):
    gm.press("Map")
    gm.page.get_by_label("Name of zone 4").fill("Glowing Basin")
    gm.press("Save map")
    expect(gm.page.get_by_role("dialog")).to_be_hidden()
    basin = next(zone for zone in room.view()["zones"] if zone["id"] == BASIN)
    assert (basin["name"], basin["rot"]) == ("Glowing Basin", 2)


def test_a_new_weapon_goes_by_its_name(room, gm):
    gm.select("Fuse")
    gm.press("Sheet")
    sheet = gm.page.get_by_role("dialog")
    for place, name in enumerate(["Scrap rifle", "Bowie knife"], start=1):
        sheet.get_by_placeholder("Add a weapon…").nth(place).fill(name)
    gm.press("Save", sheet)
    expect(sheet).to_be_hidden()
    added = sheet_of(room, "Fuse")["weapons"][1:]
    assert [(each["kind"], each["gun"]) for each in added] == [("ranged", True), ("melee", False)]
