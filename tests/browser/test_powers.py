"""Powers that do more than a roll, from a phone and from the GM's page."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import starting
from tests.browser.staging import edit, gm_acting_for, player_acting_for, sheet_of
from tests.browser.test_savage_rules import start


@pytest.fixture(autouse=True)
def started(room):
    room.do("set_options", set={"dice": "typed", "cards": "typed"})
    start(room)


def casting(room, phone, *powers):
    player = player_acting_for(room, phone, "Mage", powers=[{"id": each} for each in powers], bennies=0)
    player.open_form("Cast")
    return player


def closed(room):
    return [each for each in room.view()["links"] if each["kind"] == "closed"]


def test_a_barrier_closes_a_way_until_its_caster_ends_it(room, phone, laptop):
    before, player = closed(room), casting(room, phone, "barrier")
    player.panel.get_by_role("combobox", name="Way to close").select_option(index=1)
    player.send("Cast")
    player.answer("rolls Spellcasting", 5)
    gm_acting_for(room, laptop, "Mage").reads("A wall closes the way")
    assert len(closed(room)) == len(before) + 1
    player.press_rare("End Barrier on Mage")
    expect(phone.locator("#status")).not_to_contain_text("Barrier")
    assert closed(room) == before


def test_a_shape_attacks_with_its_claws(room, phone):
    player = casting(room, phone, "shape_change")
    player.pick("Mode", "Bear")
    player.pick("Actions this turn", "2 at")
    player.send("Cast")
    player.answer("rolls Spellcasting", 7)
    player.open_form("Attack")
    expect(player.panel.get_by_role("radio", name=starting("Claws"))).to_be_checked()


def test_an_element_is_turned_on_a_foe(room, phone):
    player = casting(room, phone, "elemental_manipulation")
    player.pick("Actions this turn", "2 at")
    player.send("Cast")
    player.answer("rolls Spellcasting", 7)
    player.open_form("Element")
    player.pick("Element", "Push away")
    player.send("Push")
    expect(player.question("rolls The element's Strength")).to_be_visible()


def test_a_puppet_refuses_with_one_tap(room, laptop):
    edit(room, "Mage", powers=[{"id": "puppet"}], bennies=0)
    gm = gm_acting_for(room, laptop, "Mage")
    room.do("cast", by="mage", power="puppet", targets=[sheet_of(room, "Lookout 1")["id"]], force=True)
    gm.answer("rolls Spellcasting", 7)
    gm.answer("rolls Spirit", 2)
    gm = gm_acting_for(room, laptop, "Lookout 1")
    gm.press("Refuse the order")
    gm.answer("rolls Spirit", 5)
    gm.reads("refuses the order")


def test_a_summoner_keeps_their_bennies_in_the_order(room, laptop):
    edit(room, "Mage", powers=[{"id": "zombie"}])
    gm = gm_acting_for(room, laptop, "Mage")
    meters = laptop.locator("#pick-mage .state > *").count()
    gm.open_form("Cast")
    gm.send("Cast")
    gm.answer("rolls Spellcasting", 5)
    expect(laptop.locator("#row-mage .member")).to_have_count(1)
    assert laptop.locator("#pick-mage .state > *").count() == meters > 0


def test_a_summoners_phone_goes_on_with_the_ally_before_it_ends_the_turn(room, phone):
    player = casting(room, phone, "summon_ally")
    player.send("Cast")
    player.answer("rolls Spellcasting", 5)
    expect(phone.locator("#tab-act .next-up.primary")).to_contain_text("has yet to act")
    expect(phone.locator("#tab-act .end-turn.primary")).to_have_count(0)
    phone.locator(".next-up").click()
    expect(phone.locator(".next-up")).to_have_count(0)
    expect(phone.locator("#turn")).not_to_contain_text("Mage")


def test_a_long_casting_keeps_its_actions_and_modifiers_in_sight(room, screens):
    phone = screens.phone(viewport={"width": 390, "height": 844})
    edit(room, "Lookout 1", zone=sheet_of(room, "Mage")["zone"])
    player = casting(room, phone, "bolt", "blast", "boost_lower_trait", "protection", "fear", "entangle")
    player.panel.get_by_role("radio", name="Boost/Lower Trait").click()
    player.pick("Mode", "Lower")
    expect(player.panel.locator(".submit")).to_contain_text("Lower")
    for name in ("Actions this turn", "Modifiers"):
        expect(player.panel.get_by_role("group", name=name, exact=True)).to_be_in_viewport(ratio=0.99)


def test_a_blasts_victims_are_in_sight_and_selective_spares_friends(room, phone):
    edit(room, "Lookout 1", zone=sheet_of(room, "Mage")["zone"])
    player = casting(room, phone, "bolt", "blast", "protection", "healing", "entangle")
    room.do("roll", by="mage", trait="notice")  # the last roll takes room from the form
    player.answer("rolls Notice", 5)
    player.pick("Power", "Blast")
    player.panel.get_by_role("combobox", name="Zone").select_option(label="Jetty")
    exposed = player.panel.get_by_role("group", name="Exposed")
    expect(exposed.locator("input:checked")).to_have_count(5)
    for chip in exposed.locator("label").all():
        expect(chip).to_be_in_viewport(ratio=0.99, timeout=2000)
    player.panel.get_by_role("checkbox", name=starting("Selective")).click()
    phone.wait_for_timeout(700)
    expect(exposed.locator("label:has(input:checked)")).to_have_text(["Lookout 1"])
    for zone, caught in [("Shingle", "Lookout 2"), ("Jetty", "Lookout 1")]:
        player.panel.get_by_role("combobox", name="Zone").select_option(label=zone)
        expect(exposed.locator("label:has(input:checked)")).to_have_text([caught])
