"""Each job within its budget of taps. Rolled dice fall as they like, so no test depends on how."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Gm, Player
from tests.browser.staging import edit, give_turn, gm_acting_for, id_of, player_acting_for, sheet_of
from tests.seats import ApiSeat

CUTTHROATS = [f"Cutthroat {number}" for number in range(1, 6)]
# It misses only on a Critical Failure, and its damage always tells.
SURE_SHOT = {"traits": {"shooting": "d12+12", "fighting": "d12+12"}}
OUTCOME = re.compile("hits|misses")


def until_it_hits(room, hands, attack):
    """A Critical Failure can always happen. It is undone, and its taps are not counted."""
    while True:
        hands.count()
        attack()
        hit_or_not = hands.page.locator("#latest, #log .log-entry:not(.undone)").first
        expect(hit_or_not).to_contain_text(OUTCOME)
        if " hits " in hit_or_not.inner_text():
            return
        room.do("undo")
        expect(hit_or_not).not_to_contain_text(OUTCOME)


def test_a_sample_fight_with_cards_dealt_is_two_clicks_from_the_front_page(laptop):
    gm = Gm(laptop).open_sample()
    gm.press("Start fight")
    expect(gm.region("Order").locator(".card")).to_have_count(7)
    assert gm.count() <= 2


def test_playing_a_hero_is_two_taps_from_the_qr_code(room, phone):
    assert Player(phone).join(room.code, "Knight").count() <= 2


def test_a_players_attack_is_four_taps(room, phone):
    bow = {"name": "Bow", "kind": "ranged", "damage": "2d6+20", "profile": "standard"}
    player = player_acting_for(room, phone, "Ranger", weapons=[bow], **SURE_SHOT)
    until_it_hits(room, player, lambda: player.attack("Lookout 2"))
    player.reads(re.compile("hits Lookout 2.*Out", re.DOTALL))
    assert player.count() <= 4


def test_a_players_attack_with_real_dice_is_six_taps(room, phone):
    player = player_acting_for(room, phone, "Ranger", dice="typed")
    player.attack("Lookout 2")
    player.answer("rolls Shooting", 7)
    player.answer("rolls damage", 11)
    player.reads(re.compile("hits Lookout 2.*Out", re.DOTALL))
    assert player.count() <= 6


def test_a_players_move_is_two_taps(room, phone):
    player = player_acting_for(room, phone, "Ranger")
    player.move("Boathouse")
    assert room.view()["combatants"]["ranger"]["zone"] == "boathouse"
    assert player.count() <= 2


def test_a_soak_is_one_tap(room, phone):
    player = player_acting_for(room, phone, "Ranger")
    bennies = room.view()["combatants"]["ranger"]["bennies"]
    room.do("damage", target="ranger", amount=11)
    player.answer("Soak for a Benny?", "Soak")
    player.reads(re.compile("Success|Failure"))
    assert room.view()["combatants"]["ranger"]["bennies"] == bennies - 1
    assert player.count() == 1


def test_recovering_with_a_benny_is_one_tap(room, phone):
    player = player_acting_for(room, phone, "Ranger")
    edit(room, "Ranger", conditions=["shaken"])
    expect(phone.locator("#status")).to_contain_text("Shaken")
    player.press("Benny: end Shaken")
    expect(phone.locator("#status")).not_to_contain_text("Shaken")
    assert player.count() == 1


@pytest.mark.parametrize("after_a_miss", [False, True])
def test_ending_the_turn_is_one_tap(room, phone, after_a_miss):
    player = player_acting_for(room, phone, "Ranger", dice="typed")
    if after_a_miss:
        player.attack("Lookout 1")
        player.answer("rolls Shooting", 2)
        player.answer("show 1?", "No")
        expect(player.question("Reroll for a Benny?")).to_be_visible()
        player.count()
    with phone.expect_response("**/command") as ended:
        player.end_turn()
    assert ended.value.ok
    view = room.view()
    assert (view["round"], view["turn"]) != (1, ["ranger"])
    assert player.count() == 1


def test_an_extras_attack_is_three_clicks(room, laptop):
    cutlass = {"name": "Cutlass", "kind": "melee", "damage": "1d4+10"}
    edit(room, "Cutthroat 1", zone="jetty", weapons=[cutlass], **SURE_SHOT)
    gm = gm_acting_for(room, laptop, "Cutthroat 1")
    until_it_hits(room, gm, lambda: gm.attack("Mage"))
    gm.answer("Soak for a Benny?", "Take it")
    mage = room.view()["combatants"]["mage"]
    assert mage["wounds"] > 0
    assert gm.count() <= 3


def test_five_extras_attack_chosen_targets_in_eight_clicks(room, laptop):
    targets = dict(zip(CUTTHROATS, ["Mage", "Knight", "Duellist", "Mage", "Knight"], strict=True))
    for hero in set(targets.values()):
        edit(room, hero, toughness=99)
    for cutthroat in CUTTHROATS:
        edit(room, cutthroat, zone="jetty")
    gm = gm_acting_for(room, laptop, "Cutthroat 1")
    gm.open_form("Group attack")
    for cutthroat, target in targets.items():
        gm.pick(cutthroat, target)
    gm.press("All attack")
    for cutthroat, target in targets.items():
        gm.reads(re.compile(f"{cutthroat} (hits|misses) {target}"))
    assert room.view()["prompts"] == []
    assert gm.count() <= 8


def test_the_gms_move_is_two_clicks(room, laptop):
    gm = gm_acting_for(room, laptop, "Wrecker Queen")
    gm.move("Boathouse")
    gm.reads("Wrecker Queen moves to Boathouse")
    assert gm.count() <= 2


@pytest.mark.parametrize(
    ("before", "button", "logged"),
    [
        ({}, "Prone", "Knight falls prone"),
        ({"conditions": ["prone"]}, "Prone", "Knight stands up"),
        ({}, "Wounds: one more", "Knight now has 1 Wound"),
        ({"wounds": 2}, "Wounds: one less", "Knight now has 1 Wound"),
        ({}, "Give a Benny", "Knight gains a Benny"),
    ],
)
def test_a_correction_is_two_clicks_and_so_is_its_undo(room, laptop, before, button, logged):
    edit(room, "Knight", **before)
    gm = gm_acting_for(room, laptop, "Wrecker Queen")
    knight = room.view()["combatants"]["knight"]
    gm.select("Knight")
    with laptop.expect_response("**/command"):
        gm.press(button, gm.region("Corrections"))
    gm.reads(logged)
    assert room.view()["combatants"]["knight"] != knight
    assert gm.count() <= 2

    gm.press("Undo")
    expect(gm.region("Log").locator(".undone")).to_contain_text(logged)
    assert room.view()["combatants"]["knight"] == knight
    assert gm.count() <= 2


@pytest.mark.parametrize(("question", "answer"), [("Parry?", "Parry"), ("Push the roll?", "Push")])
def test_a_parry_and_a_push_are_one_tap_each(server, phone, question, answer):
    with server.client() as client:
        room = ApiSeat.new_room(client, "mutant", sample=True)
        edit(room, "Scrapper 1", zone=sheet_of(room, "Girder")["zone"])
        room.do("start")
        player = player_acting_for(room, phone, "Girder", dice="typed")
        if answer == "Push":
            room.do("roll", by="girder", skill="force")
            player.throw("rolls Force")
        else:
            give_turn(room, "Scrapper 1")
            room.do("engage", by=id_of(room, "Scrapper 1"), target="girder")
            scrapper = sheet_of(room, "Scrapper 1")
            room.do("attack", by=scrapper["id"], target="girder", weapon=scrapper["weapons"][0]["id"])
    player.count()
    player.answer(question, answer)
    assert player.count() == 1
