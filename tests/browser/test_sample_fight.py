"""A whole evening's fight, by clicking. Dice and cards are real ones, so that it always goes the same way."""

import re

from playwright.sync_api import expect

from tests.browser.hands import Gm, Player


def test_the_sample_fight_is_played_to_its_end(screens, server, laptop, tv):
    screens.expect_an_outage()
    gm = Gm(laptop).open_sample()
    gm.set_options("Real dice", "Real cards")
    tv.goto(f"/tv/{gm.code}")
    ada = Player(screens.phone()).join(gm.code, "Ranger")
    ada.take_on("Mage")
    bo = Player(screens.phone()).join(gm.code, "Knight")
    assert not ada.page.evaluate("isSecureContext")

    deal_the_first_round(gm, ada, bo)
    ranger_looses_three_arrows(ada, tv)
    ranger_soaks_a_shot_across_a_power_cut(gm, ada, bo, tv, server)
    knight_charges_with_second_thoughts(gm, bo)
    cutthroats_swarm_the_knight(gm, bo)
    duellist_who_has_no_phone_clears_the_boathouse(gm)
    mage_misses(ada)
    mage_fells_the_queen_in_the_second_round(gm, ada, bo, tv)

    gm.press("End fight")
    expect(gm.button("Start fight")).to_be_visible()
    for player in (ada, bo):
        expect(player.page.locator("#turn")).to_contain_text("No fight")
    expect(gm.region("Order").locator(".avatar.down")).to_have_count(8)


def deal_the_first_round(gm, ada, bo):
    gm.press("Start fight")
    ada.draw("Ranger", "Ace of Spades")
    bo.draw("Knight", "Queen of Hearts")
    gm.draw("Duellist", "10 of Clubs")
    ada.draw("Mage", "3 of Diamonds")
    gm.draw("Wrecker Queen", "King of Spades")
    gm.draw("Cutthroat", "Jack of Clubs")
    gm.draw("Lookout", "7 of Hearts")
    expect(bo.page.locator("#status").get_by_role("img", name="Queen of Hearts")).to_be_visible()
    expect(bo.page.locator("#turn")).to_contain_text("Ranger is acting")


def fell(hands, target, weapon=None):
    """A hit whatever the penalties, and damage that no Extra survives."""
    hands.attack(target, weapon)
    hands.answer("rolls", 17)
    hands.answer("rolls damage", 15)
    hands.reads(re.compile(f"hits {target}.*Out", re.DOTALL))


def ranger_looses_three_arrows(ada, tv):
    ada.has_the_turn("Ranger")
    ada.pick("Actions this turn", "3")
    expect(ada.panel.get_by_role("group", name="Modifiers")).to_contain_text("−4")
    for target in ("Lookout 1", "Lookout 2", "Cutthroat 1"):
        fell(ada, target)
    expect(tv.locator(".tv-line")).to_have_text("Ranger hits Cutthroat 1 with a raise · 15 damage · Out")
    ada.end_turn()


def ranger_soaks_a_shot_across_a_power_cut(gm, ada, bo, tv, server):
    gm.sees_selected("Wrecker Queen")
    expect(bo.page.locator("#turn")).to_contain_text("You are next.")
    ada.open_tab("Sheet")
    gm.attack("Ranger", "Horse pistol")
    gm.answer("rolls Shooting", 7)
    gm.answer("rolls damage", 13)
    gm.answer("Reroll the damage?", "Keep it")
    expect(ada.question("Ranger takes 2 Wounds")).to_be_visible()
    expect(bo.page.locator("#turn")).to_contain_text("Waiting for Ranger")
    expect(bo.question()).to_have_count(0)

    pages = (gm.page, ada.page, bo.page, tv)
    server.kill()
    for page in pages:
        expect(page.locator("#offline")).to_be_visible()
    server.start()
    for page in pages:
        expect(page.locator("#offline")).to_be_hidden()

    ada.answer("Ranger takes 2 Wounds", "Soak")
    ada.answer("rolls Vigor", 5)
    status = ada.page.locator("#status")
    expect(status.get_by_role("img", name="Wounds: 1")).to_be_visible()
    expect(status.get_by_role("img", name="Bennies: 2")).to_be_visible()
    expect(status).to_contain_text("Shaken")
    expect(tv.locator(".tv-line")).to_contain_text("1 Wound, Shaken")
    gm.reads("1 Wound, Shaken")
    gm.press("Next turn")


def knight_charges_with_second_thoughts(gm, bo):
    bo.has_the_turn("Knight")
    bo.move("Shingle")
    bo.open_tab("Log")
    expect(bo.page.locator(".log-entry").first).to_contain_text("Shingle")
    bo.press("Undo")
    expect(bo.page.locator(".log-entry").first).not_to_contain_text("Shingle")
    expect(gm.region("Log").locator(".undone")).to_contain_text("Shingle")
    bo.move("Boathouse")
    fell(bo, "Cutthroat 3")

    gm.reads("Cutthroat 3 is Incapacitated")
    gm.press("Undo")
    expect(gm.region("Log").locator(".undone").first).to_contain_text("Cutthroat 3")
    expect(bo.page.locator("#latest")).not_to_contain_text("Cutthroat 3")
    fell(bo, "Cutthroat 2")
    bo.end_turn()


def cutthroats_swarm_the_knight(gm, bo):
    gm.sees_selected("Cutthroat 3")
    gm.open_form("Group attack")
    all_on_one = gm.panel.get_by_role("radio", name="All on Knight")
    all_on_one.click()
    expect(all_on_one).to_have_attribute("checked", "")
    gm.send("attack")
    for number in (3, 4, 5):
        gm.answer(f"Cutthroat {number} rolls Fighting", 2)
    bo.reads(re.compile(r"Cutthroat 3 and 2 others attack\s+no hits"))
    gm.reads("Cutthroat 5 misses Knight")
    gm.press("Next turn")


def duellist_who_has_no_phone_clears_the_boathouse(gm):
    gm.sees_selected("Duellist")
    gm.move("Boathouse")
    gm.reads("Duellist moves to Boathouse")
    gm.pick("Actions this turn", "3")
    for number in (3, 4, 5):
        fell(gm, f"Cutthroat {number}", "Sabre")
    gm.press("Next turn")


def mage_misses(ada):
    ada.has_the_turn("Mage")
    ada.open_form("Attack")
    ada.attack("Wrecker Queen")
    ada.answer("rolls Shooting", 2)
    ada.answer("show 1?", "No")
    expect(ada.question("Reroll for a Benny?")).to_be_visible()
    ada.reads("misses")
    ada.end_turn()


def mage_fells_the_queen_in_the_second_round(gm, ada, bo, tv):
    ada.draw("Ranger", "2 of Spades")
    bo.draw("Knight", "3 of Hearts")
    gm.draw("Duellist", "4 of Clubs")
    ada.answer("Mage", "Red Joker")
    gm.draw("Wrecker Queen", "5 of Spades")

    ada.has_the_turn("Mage")
    ada.open_form("Attack")
    ada.attack("Wrecker Queen")
    ada.answer("rolls Shooting", 5)
    ada.answer("rolls damage", 23)
    ada.answer("Reroll the damage?", "Keep it")
    gm.answer("Soak for a Benny?", "Take it")
    gm.answer("rolls Vigor", 9)
    ada.reads(re.compile("hits Wrecker Queen.*Out", re.DOTALL))
    expect(tv.locator(".tv-line")).to_contain_text("Out")
