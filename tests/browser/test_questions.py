"""Questions on the smallest phone: their roll is in sight, and each is answered in one tap."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Player
from tests.browser.staging import edit, player_acting_for, sheet_of, start_with


def is_whole_on_screen(question):
    for each in question.locator(".die, .choices > .button").all():
        expect(each).to_be_in_viewport(ratio=0.99)


def test_real_dice_and_a_reroll_to_decline_are_five_taps(room, phone):
    player = player_acting_for(room, phone, "Ranger", dice="typed")
    player.attack("Lookout 2")
    player.answer("rolls Shooting", 7)
    player.answer("rolls damage", 6)
    asked = player.question("Reroll the damage?")
    expect(asked).to_have_accessible_name("Ranger hits Lookout 2. 6 damage: Shaken. Reroll the damage?")
    expect(asked.locator(".roll-verdict")).to_have_text("Shaken")
    is_whole_on_screen(asked)
    player.answer("Reroll the damage?", "Keep it")
    assert sheet_of(room, "Lookout 2")["conditions"] == ["shaken"]
    assert player.count() <= 5


@pytest.mark.parametrize("stunts", [1, 4])
def test_a_hit_is_kept_in_one_tap_however_many_stunts_it_has(new_room, phone, stunts):
    room = new_room(game="mutant", sample=True)
    room.do("start")
    girder = sheet_of(room, "Girder")
    edit(room, "Scrapper 1", zone=girder["zone"], armor=0, attributes={"strength": 9, "agility": 2})
    player = player_acting_for(room, phone, "Girder", dice="typed")
    target, club = sheet_of(room, "Scrapper 1")["id"], girder["weapons"][0]
    room.do("engage", by="girder", target=target)
    room.do("attack", by="girder", target=target, weapon=club["id"])
    room.answer("no")
    room.answer({"base": {6: 1 + stunts}, "gear": {1: 1}})
    expect(player.question("Push the roll?").locator(".die")).to_have_count(10)
    is_whole_on_screen(player.question())
    player.answer("Push the roll?", f"Keep: {club['damage'] + stunts} damage")
    assert sheet_of(room, "Scrapper 1")["trauma"]["damage"] == club["damage"] + stunts
    assert player.count() == 1


def test_a_failed_recovery_has_the_sure_way_on_its_big_button(room, phone):
    player = Player(phone).join(room.code, "Ranger")
    edit(room, "Ranger", dice="typed", conditions=["shaken"], bennies=2)
    start_with(room, "Ranger")
    room.answer([2, 3])
    expect(player.question("Reroll for a Benny?").locator(".primary")).to_have_text("Benny: end Shaken")
    is_whole_on_screen(player.question())
    player.answer("Reroll for a Benny?", "Benny: end Shaken")
    assert [sheet_of(room, "Ranger")[each] for each in ("conditions", "bennies")] == [[], 1]
