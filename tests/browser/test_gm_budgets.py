"""Each of the GM's jobs within its budget of clicks. No test depends on how rolled dice fall.

A library's foes are counted in test_campaign_pages.py, and a picture's zones in test_picture_maps.py.
"""

import re

import pytest
from playwright.sync_api import expect

from engine.savage.content.sample import JETTY
from tests.browser.hands import Gm
from tests.browser.staging import (
    SURE_SHOT,
    edit,
    gm_acting_for,
    until_it_hits,
)

HEROES = ["Ranger", "Knight", "Duellist", "Mage"]
CUTTHROATS = [f"Cutthroat {number}" for number in range(1, 6)]


def test_a_sample_fight_with_cards_dealt_is_two_clicks_from_the_front_page(laptop):
    gm = Gm(laptop).open_sample()
    gm.press("Start fight")
    expect(gm.region("Order").locator(".card")).to_have_count(7)
    assert gm.count() <= 2


def with_a_sure_cutlass(room, laptop):
    cutlass = {"name": "Cutlass", "kind": "melee", "damage": "1d4+10"}
    edit(room, "Cutthroat 1", zone=JETTY, weapons=[cutlass], **SURE_SHOT)
    return gm_acting_for(room, laptop, "Cutthroat 1")


def test_an_extras_attack_on_a_chosen_hero_is_two_clicks(room, laptop):
    ada = room.player("Ada", claims=["mage"])
    gm = with_a_sure_cutlass(room, laptop)
    until_it_hits(room, gm, lambda: gm.attack("Mage"))
    ada.answer("no")
    gm.reads("Wound")
    assert room.view()["combatants"]["mage"]["wounds"] > 0
    assert gm.count() <= 2


def test_an_extras_attack_is_two_clicks_when_the_gm_also_answers_for_the_hero(room, laptop):
    gm = with_a_sure_cutlass(room, laptop)
    until_it_hits(room, gm, lambda: gm.send("Attack"))
    gm.answer("Soak for a Benny?", "Take it")
    assert sum(each["wounds"] for each in room.view()["combatants"].values()) > 0
    assert gm.count() <= 2


def test_eight_extras_spread_their_attacks_over_the_heroes_in_three_clicks(room, laptop):
    for hero in HEROES:
        edit(room, hero, toughness=99)
    room.do("add", combatant={"name": "Rat", "zone": JETTY, "traits": {"fighting": "d6"}}, count=8)
    gm = gm_acting_for(room, laptop, "Rat 1")
    gm.open_form("Group attack")
    gm.send("8 attack")
    attacks = gm.region("Log").locator(".log-entry").first
    expect(attacks).to_contain_text("Rat 8")
    targets = dict(re.findall(r"(Rat \d) (?:hits|misses) (\w+)", attacks.text_content()))
    assert sorted(targets.values()) == sorted(HEROES * 2)
    assert gm.count() <= 3


def test_five_extras_attack_chosen_targets_in_eight_clicks(room, laptop):
    targets = dict(zip(CUTTHROATS, ["Mage", "Knight", "Duellist", "Mage", "Knight"], strict=True))
    for hero in set(targets.values()):
        edit(room, hero, toughness=99)
    for cutthroat in CUTTHROATS:
        edit(room, cutthroat, zone=JETTY)
    gm = gm_acting_for(room, laptop, "Cutthroat 1")
    gm.open_form("Group attack")
    gm.pick("Targets", "By hand")
    for cutthroat, target in targets.items():
        gm.panel.get_by_role("combobox", name=cutthroat).select_option(label=target)
        expect(gm.panel.get_by_role("combobox", name=cutthroat).locator("[selected]")).to_have_text(target)
    gm.send("attack")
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
        gm.correct(button)
    gm.reads(logged)
    assert room.view()["combatants"]["knight"] != knight
    assert gm.count() <= 2

    gm.press("Undo")
    expect(gm.region("Log").locator(".undone")).to_contain_text(logged)
    assert room.view()["combatants"]["knight"] == knight
    assert gm.count() <= 2


def test_a_condition_on_whoever_is_acting_is_two_clicks(room, laptop):
    gm = gm_acting_for(room, laptop, "Wrecker Queen")
    gm.correct("Prone")
    gm.reads("Wrecker Queen falls prone")
    assert gm.count() <= 2
