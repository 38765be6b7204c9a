"""Each of a player's jobs within its budget of taps. No test depends on how rolled dice fall."""

import re

import pytest
from playwright.sync_api import expect

from engine.savage.content.sample import BOATHOUSE, JETTY
from tests.browser.hands import Player, starting
from tests.browser.staging import (
    SURE_SHOT,
    edit,
    give_turn,
    id_of,
    player_acting_for,
    sheet_of,
    until_it_hits,
)
from tests.seats import ApiSeat

BOW = {"name": "Bow", "kind": "ranged", "damage": "2d6+20", "profile": "standard"}
SWORD = {"name": "Sword", "kind": "melee", "damage": "2d6+20"}
SMALL, TALL = {"width": 360, "height": 640}, {"width": 390, "height": 844}
ON_EITHER_PHONE = pytest.mark.parametrize("size", [SMALL, TALL], ids=["small", "tall"])


def test_playing_a_hero_is_two_taps_from_the_qr_code(room, phone):
    assert Player(phone).join(room.code, "Knight").count() <= 2


@ON_EITHER_PHONE
def test_any_usual_target_is_one_tap_away(room, phone, size):
    phone.set_viewport_size(size)
    player = player_acting_for(room, phone, "Ranger")
    usual = player.usual_targets()
    assert len(usual) == 8
    for name in reversed(usual):
        player.aim(name)
        assert player.count() == 1
        expect(player.panel.locator(".target-row:has([checked])")).to_be_in_viewport(ratio=0.95)
        expect(player.big_button).to_contain_text(name)
        expect(player.big_button).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("weapon", "target", "ends_in"), [(BOW, "Lookout 2", JETTY), (SWORD, "Cutthroat 5", BOATHOUSE)]
)
def test_a_players_attack_is_three_taps_with_or_without_a_move(room, phone, weapon, target, ends_in):
    player = player_acting_for(room, phone, "Ranger", weapons=[weapon], **SURE_SHOT)
    until_it_hits(room, player, lambda: player.attack(target))
    player.reads(re.compile(f"hits {target}.*Out", re.DOTALL))
    expect(phone.locator("#latest")).to_be_in_viewport(ratio=1)
    assert sheet_of(room, "Ranger")["zone"] == ends_in
    assert player.count() <= 3


def test_a_players_attack_with_real_dice_is_five_taps(room, phone):
    player = player_acting_for(room, phone, "Ranger", dice="typed")
    player.attack("Lookout 2")
    player.answer("rolls Shooting", 7)
    player.answer("rolls damage", 11)
    player.reads(re.compile("hits Lookout 2.*Out", re.DOTALL))
    assert player.count() <= 5


@pytest.mark.parametrize("on_the_map", [False, True])
def test_a_players_move_is_two_taps(room, phone, on_the_map):
    player = player_acting_for(room, phone, "Ranger")
    if on_the_map:
        player.open_tab("Move")
        phone.locator(f"[data-zone={BOATHOUSE}].in-reach .ground-name").tap()
        expect(player.panel).to_be_visible()
    else:
        player.move("Boathouse")
    assert sheet_of(room, "Ranger")["zone"] == BOATHOUSE
    assert player.count() <= 2


@pytest.mark.parametrize(
    ("game", "hero", "trait"),
    [("savage", "Ranger", "Notice"), ("savage", "Ranger", "Taunt"), ("mutant", "Fuse", "Scout")],
)
def test_rolling_a_trait_is_two_taps_with_the_result_in_sight(new_room, phone, game, hero, trait):
    player = player_acting_for(new_room(game=game, sample=True), phone, hero)
    player.open_tab("Sheet")
    phone.get_by_role("button", name=starting(trait)).click()
    player.reads(trait)
    expect(phone.locator("#latest .die").first).to_be_in_viewport(ratio=1)
    assert player.count() <= 2


def test_gear_for_a_roll_from_the_sheet_is_one_tap_more_and_holds_for_that_roll(new_room, phone):
    room = new_room(game="mutant", sample=True)
    player = player_acting_for(room, phone, "Wren")
    player.open_tab("Sheet")
    phone.get_by_role("radio", name="Cracked binoculars +2").click()
    phone.get_by_role("button", name=starting("Scout")).click()
    player.reads("Scout")
    expect(phone.locator("#latest .die")).to_have_count(4 + 2 + 2)  # Wits, Scout and the binoculars
    expect(phone.get_by_role("radio", name="No gear")).to_be_checked()
    assert player.count() == 3


@ON_EITHER_PHONE
@pytest.mark.parametrize(
    ("power", "target", "modifier", "sent_as", "cost"),
    [
        ("Bolt", "Lookout 2", "More damage", "damage:1", 3),
        ("Entangle", "Lookout 2", "Hinder", "hinder:1", 3),
        ("Protection", "Duellist", "Hurry", "hurry:1", 2),
    ],
)
def test_a_power_on_a_chosen_target_with_a_modifier_is_five_taps(
    room, phone, size, power, target, modifier, sent_as, cost
):
    phone.set_viewport_size(size)
    player = player_acting_for(room, phone, "Mage", traits={"spellcasting": "d12+12"})
    player.open_form("Cast")
    expect(player.big_button).to_contain_text("Cast Bolt")
    player.pick("Power", power)
    expect(player.big_button).to_contain_text(f"Cast {power}")
    player.aim(target)
    modifiers = player.panel.get_by_role("group", name="Power modifiers")
    modifiers.get_by_role("checkbox", name=starting(modifier)).click()
    expect(modifiers).to_contain_text(f"Cost: {cost} of 10")
    with phone.expect_response("**/command") as cast:
        player.send("Cast")
    assert cast.value.ok
    sent = dict(cast.value.request.post_data_json["fields"])
    assert (sent["targets.0"], sent["modifiers[]"]) == (id_of(room, target), sent_as)
    player.reads("Mage")
    assert player.count() <= 5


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


def test_after_a_fight_the_dying_roll_is_the_big_button(new_room, phone):
    room = new_room(dice="typed")
    ada = {"id": "ada", "name": "Ada", "side": "heroes", "traits": {"notice": "d6", "vigor": "d6"}}
    room.do("add", combatant=ada)
    player = Player(phone).join(room.code, "Ada")
    room.do("edit", who="ada", set={"wounds": 3, "conditions": ["dying"]})
    expect(player.big_button).to_have_text("Dying roll")
    player.big_button.click()
    expect(player.question("Vigor")).to_be_visible()


def test_protection_is_cast_with_no_scrolling(room, phone):
    phone.set_viewport_size(SMALL)
    player = player_acting_for(room, phone, "Mage")
    player.open_form("Cast")
    player.pick("Power", "Protection")
    expect(player.big_button).to_contain_text("Cast Protection on Mage")
    assert player.panel.locator(".form-body").evaluate("body => body.scrollHeight - body.clientHeight") <= 0


def test_a_long_name_gives_way_to_the_wait(room, phone):
    phone.set_viewport_size(SMALL)
    player = player_acting_for(room, phone, "Knight")
    edit(room, "Knight", name="Zsófia O’Neil of the Long Marsh")
    player.end_turn()
    wait = phone.locator(".status-wait")
    expect(wait).to_have_text("You have acted.")
    cut = """words => {
        const range = new Range();
        range.selectNodeContents(words);
        return range.getBoundingClientRect().width - words.getBoundingClientRect().width;
    }"""
    assert wait.evaluate(cut) < 0.01
