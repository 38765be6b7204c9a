"""The sample conflict of Mutant: Year Zero, by clicking. With real dice, it always goes this way."""

import pytest
from playwright.sync_api import expect

from engine.mutant.content.sample import WRECKS
from tests.browser.hands import Gm, Player
from tests.browser.staging import edit
from tests.seats import ApiSeat

INITIATIVE = {"Girder": 6, "Wren": 1, "Tally": 1, "Fuse": 2, "Tap Keeper": 1, "Scrapper 1": 5}


def test_the_sample_conflict_is_played_to_its_end(screens, laptop, tv):
    gm = Gm(laptop).open_sample("Mutant: Year Zero")
    gm.set_options("Real dice")
    tv.goto(f"/tv/{gm.code}")
    ada = Player(screens.phone()).join(gm.code, "Girder")
    bo = Player(screens.phone()).join(gm.code, "Fuse")
    bo.take_on("Tally")

    gm.press("Start fight")
    for name in [*INITIATIVE, "Scrapper 2", "Spotter"]:
        gm.answer(f"{name} rolls for initiative", INITIATIVE.get(name, 1))
    girder_pushes_a_blow(gm, ada, tv)
    girder_parries_and_is_broken(gm, ada, tv)
    wren_who_has_no_phone_flees(gm)
    gm.sees_selected("Spotter")
    gm.press("Next turn")
    fuse_misfires(bo)
    tally_heals_girder(gm, ada, bo)
    gm.press("End fight")
    tally_strikes_a_bargain(gm, bo)

    gm.use_menu("New game night")
    gm.reads("Locked mutations work again")


def girder_pushes_a_blow(gm, ada, tv):
    ada.has_the_turn("Girder")
    ada.move("Bus Wrecks")
    ada.end_turn()
    gm.sees_selected("Scrapper 1")
    gm.select("Girder")
    gm.page.get_by_role("button", name="Give the turn to Girder").click()
    ada.has_the_turn("Girder")
    ada.aim("Scrapper 2")
    expect(ada.big_button).to_contain_text("Step up and attack Scrapper 2")
    expect(ada.panel).to_contain_text("5 base, 3 skill, 2 gear")
    ada.send("attack")
    gm.answer("Parry?", "Take it")
    ada.throw("rolls Fight", base_bane=2)
    push = ada.question("Push the roll?")
    expect(push.get_by_role("group", name="Stay").get_by_role("img")).to_have_count(2)
    expect(push.get_by_role("group", name="Go again").get_by_role("img")).to_have_count(8)
    expect(push).to_contain_text("A push costs at least 2 damage.")
    ada.answer("Push the roll?", "Push")
    ada.throw("pushes", skill_success=2, base_bane=1, gear_bane=1)
    ada.answer("Which stunt", "+1 damage")
    expect(tv.locator(".tv-line")).to_contain_text("hits Scrapper 2 · 2 successes · 3 damage, Broken")
    status = ada.page.locator("#status")
    expect(status.get_by_role("img", name="Strength: 2")).to_be_visible()
    expect(status.get_by_role("img", name="Mutation Points: 5")).to_be_visible()
    gm.reads("Rebar club wears down to +1")
    ada.end_turn()


def girder_parries_and_is_broken(gm, ada, tv):
    gm.sees_selected("Scrapper 1")
    gm.attack("Girder")
    gm.reads("Scrapper 1 steps up to Girder")
    ada.answer("Parry?", "Parry")
    gm.throw("rolls Fight", base_success=3)
    gm.answer("Push the roll?", "Pick stunts")
    ada.throw("Girder parries", skill_success=1)
    ada.answer("Push the roll?", "Keep it")
    gm.answer("Which stunt", "+1 damage")
    ada.throw("Girder rolls Armour")
    ada.answer("Points for Slag Skin?", "None")
    ada.answer("a critical injury", 34)
    expect(ada.page.locator("#status")).to_contain_text("Broken")
    expect(tv.locator("body")).to_contain_text("Cracked ribs")
    gm.reads("Girder suffers a critical injury: Cracked ribs")
    gm.press("Next turn")


def wren_who_has_no_phone_flees(gm):
    gm.sees_selected("Wren")
    gm.open_form("Flee", is_rare=True)
    gm.send("Flee")
    gm.throw("rolls Move", base_success=1)
    gm.answer("Push the roll?", "Keep it")
    gm.reads("Wren is out of the conflict")
    gm.press("Next turn")


def fuse_misfires(bo):
    bo.has_the_turn("Fuse")
    bo.open_form("Mutation")
    bo.pick("Points", "2")
    bo.pick("Target", "Scrapper 1")
    bo.send("Use Arc Spit on Scrapper 1")
    bo.throw("rolls for a misfire", base_bane=1)
    bo.answer("A misfire!", 4)
    bo.reads("Arc Spit is locked")
    bo.end_turn()


def tally_heals_girder(gm, ada, bo):
    bo.has_the_turn("Tally")
    bo.move("Bus Wrecks")
    bo.open_form("Heal")
    bo.send("Heal")
    bo.throw("rolls Heal", base_success=2)
    bo.answer("Push the roll?", "Keep it")
    expect(ada.page.locator("#status")).not_to_contain_text("Broken")
    gm.reads("Girder regains 2 Strength")


def tally_strikes_a_bargain(gm, bo):
    expect(bo.page.locator("#turn")).to_contain_text("No fight")
    bo.open_form("Manipulate", is_rare=True)
    bo.pick("Target", "Tap Keeper")
    bo.panel.get_by_role("checkbox", name="Very well put").click()
    expect(bo.panel.get_by_role("group", name="Modifiers")).to_contain_text("Very well put")
    bo.send("Manipulate Tap Keeper")
    bo.throw("rolls Manipulate", skill_success=1)
    bo.answer("Push the roll?", "Keep it")
    gm.question("What is it?").get_by_role("textbox").fill("mend the filter")
    gm.answer("What is it?", "Send what I typed")
    bo.answer("mend the filter", "Take the deal")
    gm.reads("Tally takes the deal")
    expect(gm.button("Start fight")).to_be_visible()


@pytest.mark.parametrize("screen", ["phone", "laptop"])
@pytest.mark.parametrize("skill", ["Manipulate", "Intimidate"])
def test_whom_one_talks_to_is_in_sight_and_stays(server, screens, screen, skill):
    with server.client() as client:
        room = ApiSeat.new_room(client, "mutant", sample=True)
        edit(room, "Girder", zone=WRECKS, dice="typed")
        if screen == "phone":
            hands = Player(screens.phone()).join(room.code, "Girder")
        else:
            hands = Gm(screens.laptop()).take_over(room)
            hands.select("Girder")
    hands.open_form(skill, is_rare=True)
    hands.pick("Target", "Scrapper 2")
    hands.send(f"{skill} Scrapper 2")
    hands.throw(f"rolls {skill}")
    hands.answer("Push the roll?", "Keep it")
    hands.open_form(skill, is_rare=True)
    expect(hands.big_button).to_contain_text(f"{skill} Scrapper 2")
    expect(hands.big_button).to_be_in_viewport(ratio=1)
    target = hands.panel.get_by_role("group", name="Target").locator("select, label:has(:checked)")
    expect(target).to_be_in_viewport(ratio=1)


def test_weapons_and_mutations_have_editors(server, laptop):
    with server.client() as client:
        room = ApiSeat.new_room(client, "mutant", sample=True)
        before = room.view()["combatants"]["wren"]
        gm = Gm(laptop).take_over(room)
        gm.select("Wren")
        gm.press("Sheet")
        sheet = laptop.get_by_role("dialog")
        sheet.get_by_role("spinbutton", name="Heal").fill("1")
        sheet.get_by_role("group", name="Shiv").get_by_role("spinbutton", name="Damage").fill("2")
        sheet.get_by_role("group", name="Shiv").get_by_role("combobox", name="Kind").select_option("ranged")
        fresh = sheet.get_by_role("group", name="Add a mutation…").first
        fresh.get_by_role("combobox", name="Name").fill("Shriek")
        fresh.get_by_role("combobox", name="Trauma").select_option("stress")
        gm.press("Save", sheet)
        expect(sheet).to_be_hidden()
        after = room.view()["combatants"]["wren"]
    assert after["skills"] == before["skills"] | {"heal": 1}
    thrown = before["weapons"][1] | {"damage": 2, "kind": "ranged", "range": "short"}
    assert after["weapons"] == [before["weapons"][0], thrown]
    assert [(each["name"], each["trauma"]) for each in after["mutations"]] == [
        ("Moth Eyes", None),
        ("Frog Legs", None),
        ("Shriek", "stress"),
    ]
