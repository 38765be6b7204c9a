"""The rarer rules of Savage Worlds, by clicking. With real dice, they always go this way."""

import re

import pytest
from playwright.sync_api import expect

from engine.savage.content.sample import BOATHOUSE
from tests.browser.hands import Gm, Player, starting
from tests.browser.staging import edit, give_turn, gm_acting_for, player_acting_for, sheet_of

GRENADE = {
    "name": "Grenade",
    "kind": "thrown",
    "damage": "3d6",
    "profile": "close",
    "area": True,
    "evade": True,
}
CARBINE = {"name": "Carbine", "kind": "ranged", "damage": "2d8", "profile": "standard", "rof": 3, "shots": 30}
CARDS = ["AS", "KS", "QS", "JS", "10S", "9S", "8S"]


@pytest.fixture(autouse=True)
def real_dice(room):
    room.do("set_options", set={"dice": "typed", "cards": "typed"})


def deal(room):
    """Ranger, Knight, Duellist, Mage, and then the foes."""
    for card in CARDS:
        room.answer(card)


def start(room):
    room.do("start")
    deal(room)


def test_a_hero_holds_and_interrupts_a_foe(room, laptop, phone):
    start(room)
    player = Player(phone).join(room.code, "Ranger")
    player.press("Hold")
    expect(phone.locator("#status")).to_contain_text("On Hold")
    gm = gm_acting_for(room, laptop, "Wrecker Queen")
    expect(phone.locator("#turn")).to_contain_text("Wrecker Queen is acting")
    player.count()
    player.press("Interrupt")
    assert player.count() == 1
    player.answer("rolls Athletics", 7)
    gm.answer("rolls Athletics", 5)
    gm.answer("Reroll for a Benny?", "Keep it")
    player.has_the_turn("Ranger")
    player.end_turn()
    gm.sees_selected("Wrecker Queen")


def test_a_grenade_is_evaded_on_two_phones_at_once(room, screens, laptop):
    start(room)
    edit(room, "Wrecker Queen", zone=BOATHOUSE, weapons=[GRENADE])
    ranger, knight = (Player(screens.phone()).join(room.code, name) for name in ("Ranger", "Knight"))
    gm = gm_acting_for(room, laptop, "Wrecker Queen")
    gm.open_form("Area")
    for spared in ("Duellist", "Mage"):
        gm.panel.get_by_role("checkbox", name=spared).click()
        expect(gm.panel.get_by_role("checkbox", name=spared)).not_to_have_attribute("checked", "")
    gm.send("Attack")
    gm.answer("rolls Athletics", 7)
    expect(ranger.question("Ranger rolls Agility")).to_be_visible()
    knight.answer("Knight rolls Agility", 2)
    ranger.answer("Ranger rolls Agility", 9)
    knight.answer("show 1?", "No")
    knight.answer("Reroll for a Benny?", "Keep it")
    gm.answer("rolls damage against Knight", 10)
    gm.answer("Reroll the damage?", "Keep it")
    gm.reads("Ranger evades")
    expect(knight.page.locator("#status")).to_contain_text("Shaken")


def test_suppressive_fire_distracts_a_zone_and_spends_the_rounds(room, laptop, phone):
    start(room)
    edit(room, "Lookout 2", cover="heavy")
    player = player_acting_for(room, phone, "Ranger", weapons=[CARBINE], bennies=0)
    player.open_form("Suppress", is_rare=True)
    player.pick("Zone", "Shingle")
    expect(player.panel.get_by_role("checkbox", name="Lookout 2")).to_be_checked()
    player.send("Suppress")
    Gm(laptop).take_over(room).answer("Lookout 1 and Lookout 2 are exposed", "Confirm")
    player.answer("rolls Shooting", 7)
    player.reads("Lookout 1 is Distracted")
    assert "distracted" not in sheet_of(room, "Lookout 2")["conditions"]
    assert sheet_of(room, "Ranger")["weapons"][0]["ammo"] < 30


def test_a_power_runs_out_unless_it_is_renewed(room, phone):
    start(room)
    player = player_acting_for(room, phone, "Mage")
    player.open_form("Cast")
    player.pick("Power", "Protection")
    player.pick("Target", "Mage")
    player.send("Cast")
    player.answer("rolls Spellcasting", 5)
    expect(phone.locator("#status")).to_contain_text("Protection")
    while room.view()["round"] < 5:
        deal(room) if room.view()["prompts"] else room.do("end_turn")
    deal(room)
    give_turn(room, "Mage")
    player.has_the_turn("Mage")
    player.end_turn()
    player.answer("Protection on Mage runs out", "Let it end")
    expect(phone.locator("#status")).not_to_contain_text("Protection")
    assert sheet_of(room, "Mage")["power_points"] == 9


def test_a_fight_on_the_tape_measure(room, laptop, phone, tv):
    gm = Gm(laptop).take_over(room)
    gm.set_options("Tape measure")
    start(room)
    tv.goto(f"/tv/{room.code}")
    expect(tv.locator("[data-token]")).to_have_count(12)
    expect(tv.locator("[data-zone]")).to_have_count(0)
    player = player_acting_for(room, phone, "Ranger", bennies=0)
    player.pick("Target", "Lookout 1")
    player.panel.get_by_role("spinbutton", name="Inches").fill("20")
    expect(player.panel.get_by_role("group", name="Modifiers")).to_contain_text("Medium range −2")
    player.send("Attack")
    player.answer("rolls Shooting", 7)
    player.answer("rolls damage", 11)
    expect(tv.locator(".tv-line")).to_contain_text(re.compile("hits Lookout 1.*Out"))


def test_an_ambush_is_set_up_in_one_form(room, laptop):
    room.do("set_options", set={"dice": "rolled", "cards": "dealt"})
    gm = Gm(laptop).take_over(room)
    gm.select("Wrecker Queen")
    gm.open_form("Ambush")
    gm.press("Spring the ambush")
    gm.reads(re.compile("Ranger .* Notice"))
    while prompts := room.view()["prompts"]:
        room.do("answer", prompt=prompts[0]["id"], value=prompts[0]["default"])
    assert "holding" in sheet_of(room, "Wrecker Queen")["conditions"]
    expect(gm.region("Order").get_by_text("Hold", exact=True)).to_have_count(3)


def test_an_older_action_is_taken_back_after_a_preview(room, laptop):
    edit(room, "Knight", wounds=2)
    edit(room, "Knight", fatigue=1)
    gm = Gm(laptop).take_over(room)
    gm.press("What it changed", gm.region("Log").locator(".log-entry", has_text="now has 2 Wounds"))
    expect(laptop.get_by_role("dialog")).to_contain_text("2 → 0")
    gm.press("Take it back")
    gm.reads("The GM takes back an earlier action")
    knight = sheet_of(room, "Knight")
    assert (knight["wounds"], knight["fatigue"]) == (0, 1)


def test_a_modifier_explains_its_rule_on_a_tap(room, phone):
    start(room)
    player = player_acting_for(room, phone, "Ranger", wounds=1)
    player.press("Wound −1")
    reference = phone.get_by_role("dialog")
    expect(reference.locator(".now")).to_contain_text("−1 on trait rolls and Pace")
    reference.get_by_role("searchbox").fill("recoil")
    expect(reference.get_by_role("term")).to_have_text(["Rate of Fire", "Bipod", "Rock and Roll"])


def test_the_cast_form_starts_afresh_for_each_power_and_zone(room, laptop):
    start(room)
    gm = gm_acting_for(room, laptop, "Mage")
    targets = gm.panel.get_by_role("group", name="Target", exact=True)
    ticked = gm.panel.get_by_role("group", name="Exposed").locator("label:has(input[checked])")
    gm.open_form("Cast")
    expect(gm.panel.get_by_role("radio", name=starting("Bolt"))).to_be_checked()
    gm.pick("Target", "Lookout 2")
    gm.pick("Power", "Burst")
    expect(ticked).to_have_text([f"Cutthroat {number}" for number in range(1, 6)])
    gm.pick("Zone", "Shingle")
    expect(ticked).to_have_text(["Lookout 1", "Lookout 2"])
    for left, name in [(1, "Lookout 1"), (0, "Lookout 2")]:
        gm.panel.get_by_role("checkbox", name=name).click()
        expect(ticked).to_have_count(left)
    gm.pick("Zone", "Jetty")
    expect(ticked).to_have_text(["Ranger", "Knight", "Duellist", "Mage"])
    gm.pick("Power", "Bolt")
    gm.pick("Target", "Lookout 2")
    gm.pick("Power", "Protection")
    expect(targets.get_by_role("radio", name=starting("Mage"))).to_be_checked()
    gm.pick("Target", "Knight")
    gm.panel.get_by_role("combobox", name="Also on (+1)").select_option(label="Ranger")
    expect(gm.panel.get_by_role("combobox", name="Also on (+1)")).to_have_count(2)
    gm.send("Cast")
    gm.answer("rolls Spellcasting", 5)
    gm.reads("Protection takes hold on Ranger")

    gm.press("Amend")
    dialog = laptop.get_by_role("dialog")
    expect(dialog.get_by_role("radio", name=starting("Knight"))).to_be_checked()
    dialog.get_by_role("group", name="Target", exact=True).locator("summary").click()
    dialog.get_by_role("radio", name=starting("Duellist")).click()
    expect(dialog.get_by_role("radio", name=starting("Duellist"))).to_have_attribute("checked", "")
    gm.press("Amend", dialog)
    gm.reads("Protection takes hold on Duellist")
    protected = [sheet["name"] for sheet in room.view()["combatants"].values() if sheet["effects"]]
    assert (protected, sheet_of(room, "Mage")["power_points"]) == (["Ranger", "Duellist"], 8)
