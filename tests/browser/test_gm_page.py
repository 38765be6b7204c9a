"""The GM's page, driven by mouse and keys. The JSON API sets the scene and tells what was stored."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Gm
from tests.seats import ApiSeat, skirmish

AXE = {"id": "axe", "kind": "melee", "damage": "str+d6"}


@pytest.fixture
def gm(server):
    with server.client() as client:
        yield ApiSeat.new_room(client)


@pytest.fixture
def page(laptop, gm):
    laptop.goto(f"/gm-link/{gm.code}?key={gm.token}")
    return laptop


@pytest.fixture
def fight(page, gm):
    """The page, on Ranger's turn."""
    skirmish(gm)
    expect(heading(page)).to_have_text("Ranger")
    return page


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def heading(page):
    return region(page, "Selected").get_by_role("heading", level=2)


def select(page, name):
    button(region(page, "Order"), name).click()
    expect(heading(page)).to_have_text(name)


def logged(page, words):
    expect(region(page, "Log")).to_contain_text(words)


def drag(source, target, **where):
    source.drag_to(target, target_position=where or {"x": 20, "y": 15}, steps=3)


def test_the_front_page_opens_a_sample_fight_that_fits_the_screen(laptop):
    laptop.goto("/")
    button(laptop, "Sample fight").click()
    expect(region(laptop, "Order").get_by_role("listitem").first).to_be_visible()
    size = laptop.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
    assert size == [1366, 768]


def test_a_map_is_drawn_from_a_shape_and_names_alone(page, gm):
    button(page, "Draw a map").click()
    page.get_by_label("Name of zone 1").fill("Yard")
    button(page, "Add a zone").click()
    for number, name in enumerate(["Gate", "Roof", "Crypt"], 2):
        page.get_by_label(f"Name of zone {number}").fill(name)
    button(page, "Ring").click()
    page.get_by_label("Yard to Crypt", exact=True).select_option(label="Closed")
    page.locator('#preview [data-link="z1 z2"] circle').click()
    page.get_by_label("Light in zone 4").select_option(label="Dark")
    page.get_by_label("Smoke in zone 2").select_option(label="Thick smoke")
    page.get_by_label("Add a link").select_option(label="Gate to Crypt")
    expect(page.get_by_label("Gate to Crypt", exact=True)).to_be_visible()
    drag(page.locator('#preview [data-zone="z3"]'), page.locator("#preview"), x=40, y=40)
    button(page, "Save map").click()

    expect(page.get_by_role("dialog")).to_be_hidden()
    view = gm.view()
    yard, gate, roof, crypt = view["zones"]
    assert [zone["name"] for zone in view["zones"]] == ["Yard", "Gate", "Roof", "Crypt"]
    assert (crypt["light"], gate["smoke"], yard["smoke"]) == ("dark", 4, 0)
    assert roof["x"] < 0.15 and roof["y"] < 0.15
    kinds = {" ".join(link["between"]).replace(crypt["id"], "z4"): link["kind"] for link in view["links"]}
    assert kinds == {"z1 z2": "difficult", "z1 z4": "closed"} | dict.fromkeys(
        ["z2 z3", "z2 z4", "z3 z4"], "normal"
    )


def test_quick_add_makes_a_hidden_group_on_a_new_side_and_is_ready_for_the_next_name(fight, gm):
    fight.keyboard.press("a")
    fight.keyboard.type("Wolf")
    fight.get_by_label("How many").fill("3")
    fight.get_by_label("Or a new side").fill("Beasts")
    fight.locator("#quick-add").get_by_label("Zone").select_option(label="Hall")
    fight.get_by_role("checkbox", name="Hidden").check()
    button(fight, "Add").click()

    expect(fight.get_by_label("Add by name")).to_be_empty()
    expect(fight.get_by_label("Add by name")).to_be_focused()
    wolves = [each for each in gm.view()["combatants"].values() if each["name"].startswith("Wolf")]
    assert [(each["side"], each["zone"], each["hidden"]) for each in wolves] == [("Beasts", "hall", True)] * 3


def test_a_dragged_token_moves_by_the_rules_if_it_can_and_is_placed_if_it_cannot(fight):
    drag(fight.locator('[data-token="ranger"]'), fight.locator('[data-zone="gate"]'))
    logged(fight, "Ranger moves to Gate")
    drag(fight.locator('[data-token="orc"]'), fight.locator('[data-zone="hall"]'))
    logged(fight, "Orc is placed in Hall")


def test_the_order_changes_by_dragging_and_by_keys(fight):
    names = fight.locator("[data-row] .name")
    drag(fight.locator('[data-row="orc"]'), fight.locator('[data-row="knight"]'), x=60, y=4)
    expect(names).to_have_text(["Ranger", "Orc", "Knight"])
    button(region(fight, "Order"), "Orc").press("Alt+ArrowDown")
    expect(names).to_have_text(["Ranger", "Knight", "Orc"])


def test_a_link_is_changed_by_clicking_it(fight, gm):
    fight.locator('[data-link="yard gate"] circle').click()
    button(fight, "Closed").click()
    expect(fight.get_by_role("dialog")).to_be_hidden()
    assert gm.view()["links"][0]["kind"] == "closed"


def test_the_selection_follows_the_turn_and_keys_pass_it_and_take_it_back(fight):
    select(fight, "Orc")
    fight.keyboard.press("n")
    expect(heading(fight)).to_have_text("Knight")
    expect(fight.locator("#news")).to_contain_text("Knight to act")
    fight.keyboard.press("z")
    expect(fight.locator("#news")).to_contain_text("Ranger to act")


def test_a_double_click_passes_one_turn(fight, gm):
    button(fight, "Next turn").dblclick(delay=60)
    expect(heading(fight)).to_have_text("Knight")
    assert gm.view()["turn"] == ["knight"]


def test_corrections_take_one_click_each(fight, gm):
    fight.locator('[data-token="knight"]').click()
    corrections = region(fight, "Corrections")
    expect(heading(fight)).to_have_text("Knight")
    for name, line in [
        ("Shaken", "Knight is Shaken"),
        ("Wounds: one more", "now has 1 Wound"),
        ("Give a Benny", "Benny"),
    ]:
        button(corrections, name).click()
        logged(fight, line)
    knight = gm.view()["combatants"]["knight"]
    assert (knight["conditions"], knight["wounds"], knight["bennies"]) == (["shaken"], 1, 4)


def test_the_gms_notes_are_shown_with_the_selected(fight, gm):
    gm.do("edit", who="orc", set={"notes": "Flees <when> hurt."})
    select(fight, "Orc")
    expect(region(fight, "Selected")).to_contain_text("Flees <when> hurt.")


def test_a_greyed_move_gives_its_reason_and_can_be_forced(fight, gm):
    select(fight, "Orc")
    fight.keyboard.press("m")
    move = region(fight, "Selected").get_by_role("button", name="Gate")
    expect(move).to_contain_text("turn")
    move.click()
    logged(fight, "Gate")
    assert gm.view()["combatants"]["orc"]["zone"] == "gate"


def test_an_amended_attack_keeps_its_dice(fight, gm):
    gm.do("edit", who="ranger", set={"weapons": [AXE], "bennies": 0, "traits": {"fighting": "d8"}})
    gm.do("edit", who="orc", set={"parry": 6, "shield": True})
    gm.do("attack", by="ranger", weapon="axe", target="orc")
    gm.answer([4, 2])
    logged(fight, "miss")
    button(fight, "Amend").click()
    dialog = fight.get_by_role("dialog")
    dialog.locator("summary", has_text="Modifier").click()
    dialog.get_by_role("spinbutton", name="Other modifier").fill("2")
    expect(dialog.get_by_role("group", name="Modifiers")).to_contain_text("+2")
    button(dialog, "Amend").click()
    expect(dialog).to_be_hidden()
    expect(region(fight, "Questions")).to_contain_text("damage")


def test_a_refusal_is_shown_and_the_form_keeps_what_was_typed(fight, gm):
    gm.do("edit", who="ranger", set={"weapons": [AXE]})
    button(fight, "Sheet").click()
    damage = fight.locator('[name="set.weapons.0.damage"]')
    damage.fill("lots")
    before = gm.view()
    button(fight, "Save").click()
    expect(fight.locator("#refusal")).to_contain_text("damage", ignore_case=True)
    expect(damage).to_have_value("lots")
    assert gm.view() == before


def test_half_typed_text_survives_a_push_and_only_what_changed_is_saved(fight, gm):
    button(fight, "Sheet").click()
    name = fight.locator('[name="set.name"]')
    name.fill("Rang")
    gm.do("edit", who="ranger", set={"toughness": 9})
    gm.do("end_turn", by="ranger")
    expect(fight.locator("#news")).to_contain_text("Knight to act")
    fight.keyboard.type("rid")
    expect(name).to_have_value("Rangrid")
    with fight.expect_request("**/command") as sent:
        button(fight, "Save").click()
    expect(fight.get_by_role("dialog")).to_be_hidden()
    assert sent.value.post_data_json["fields"] == [["set.name", "Rangrid"]]
    ranger = gm.view()["combatants"]["ranger"]
    assert (ranger["name"], ranger["toughness"]) == ("Rangrid", 9)


def test_the_selection_and_the_open_form_survive_a_restart(fight, gm, server, screens):
    screens.expect_an_outage()
    gm.do("edit", who="orc", set={"weapons": [AXE], "traits": {"fighting": "d6"}})
    select(fight, "Orc")
    hands = Gm(fight)
    hands.open_form("Attack")
    hands.pick("Target", "Knight")
    target = region(fight, "Selected").get_by_role("radio", name="Knight", include_hidden=True)
    server.kill()
    expect(fight.locator("#offline")).to_be_visible()
    server.start()
    gm.do("edit", who="orc", set={"name": "Ogre"})
    expect(heading(fight)).to_have_text("Ogre")
    expect(target).to_be_checked()
    expect(fight.locator("#offline")).to_be_hidden()


def test_a_hero_is_handed_to_a_phone_and_the_room_is_locked(fight, gm):
    ada = gm.player("Ada")
    fight.get_by_role("button", name=gm.code).click()
    fight.get_by_role("combobox", name="Ranger").select_option(label="Ada")
    expect(fight.locator("#seats li")).to_contain_text("Ranger")
    assert ada.do("end_turn", by="ranger")["turn"] == ["knight"]
    button(fight, "Lock the room").click()
    expect(button(fight, "Lock the room")).to_have_attribute("aria-pressed", "true")
    assert gm.client.post(f"{gm.path}/seats", json={"role": "display"}).status_code == 403
    button(fight, "Remove the seat of Ada").click()
    expect(fight.locator("#seats")).to_contain_text("Nobody has joined")


def test_sides_and_options_are_changed_in_their_dialogs(fight, gm):
    fight.locator("#room-menu summary").click()
    button(fight, "Sides").click()
    fight.get_by_role("form", name="Foes").get_by_label("Green").click()
    expect(fight.locator('[data-token="orc"]')).to_contain_class("side-green")
    fight.keyboard.press("Escape")
    fight.locator("#room-menu summary").click()
    button(fight, "Rules and options").click()
    fight.locator('[name="set.dice"][value="rolled"]').click()
    expect(fight.locator('[name="set.dice"][value="rolled"]')).to_have_attribute("checked", "")
    button(fight, "Done").click()
    expect(fight.get_by_role("dialog")).to_be_hidden()
    options = gm.view()["options"]
    assert (options["dice"], options["cards"]) == ("rolled", "typed")


@pytest.mark.parametrize("script", ["hx-ws.min.js", "live.js"])
def test_a_page_goes_live_however_late_a_script_arrives(laptop, gm, script):
    held = []
    laptop.route(f"**/{script}", lambda route: held.append(route))
    laptop.goto(f"/gm-link/{gm.code}?key={gm.token}", wait_until="commit")
    laptop.wait_for_function("() => window.htmx")
    gm.do("add", combatant={"name": "Orc"})
    held[0].continue_()
    expect(region(laptop, "Order")).to_contain_text("Orc")
