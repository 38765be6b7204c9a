"""The sheet editor, on the GM's page and on a phone."""

import pytest
from playwright.sync_api import expect

from engine.savage.sheet.weapon import Weapon
from tests.browser.hands import Player
from tests.seats import ApiSeat, skirmish
from tests.servers import until

ODD_GUN = {
    "id": "gun", "name": 'The "old" <gun>', "kind": "ranged", "damage": "2d8+1", "ap": 2, "profile": "long",
    "range": [5, 10, 20], "rof": 3, "shots": 9, "ammo": 0, "shotgun": True, "two_handed": True, "area": True,
    "evade": True, "raise_damage": "4d8", "ready": False, "dropped": True, "source": "fire",
    "parry": -1, "reach": 1, "min_strength": "d8", "to_hit": 1, "reload": 3, "loading": 1, "heavy": True,
    "snapfire": True, "burst": True, "blunt": True, "improvised": True, "stun": True, "bipod": True,
    "scope": True, "laser_sight": True,
}  # fmt: skip


@pytest.fixture
def gm(server, laptop):
    with server.client() as client:
        gm = ApiSeat.new_room(client)
        skirmish(gm)
        laptop.goto(f"/gm-link/{gm.code}?key={gm.token}")
        yield gm


def open_sheet(page, button="Sheet"):
    page.get_by_role("button", name=button, exact=True).click()
    return page.get_by_role("dialog")


def save(sheet, button="Save"):
    sheet.get_by_role("button", name=button, exact=True).click()
    expect(sheet).to_be_hidden()


def test_weapons_are_added_and_removed_and_the_others_keep_every_field(laptop, gm):
    assert ODD_GUN.keys() == Weapon.model_fields.keys()
    gm.do("edit", who="ranger", set={"weapons": [{"id": "club"}, ODD_GUN]})
    sheet = open_sheet(laptop)
    sheet.get_by_role("group", name="Club").get_by_role("checkbox", name="Remove").check()
    spare = sheet.get_by_role("group", name="Add a weapon…")
    expect(spare).to_have_count(1)
    spare.get_by_label("Name").fill("Spear")
    expect(spare).to_have_count(2)
    spare.first.get_by_label("Damage", exact=True).fill("Str+d6")
    gm.do("edit", who="ranger", set={"name": "Scout"})
    expect(sheet.get_by_role("heading")).to_have_text("Scout")
    save(sheet)

    gun, spear = gm.view()["combatants"]["ranger"]["weapons"]
    assert {field: gun[field] for field in ODD_GUN} == ODD_GUN
    assert (spear["id"], spear["damage"], spear["ready"]) == ("spear", "str+d6", True)


def test_a_trait_is_changed_and_rare_ones_are_kept(laptop, gm):
    traits = {"fighting": "d6", "vigor": "d8+1", "boating": "d4", "notice": "d6"}
    gm.do("edit", who="ranger", set={"traits": traits, "parry": 9, "edges": ["Curious"]})
    sheet = open_sheet(laptop)
    sheet.get_by_role("combobox", name="Fighting").select_option("d10")
    sheet.get_by_role("combobox", name="Notice").select_option("")
    sheet.get_by_label("Parry", exact=True).clear()
    sheet.get_by_label("Curious").clear()
    save(sheet)

    ranger = gm.view()["combatants"]["ranger"]
    assert ranger["traits"] == {"fighting": "d10", "vigor": "d8+1", "boating": "d4"}
    assert (ranger["parry"], ranger["edges"]) == (7, [])


def test_a_new_hero_is_a_wild_card_with_worked_out_numbers(laptop, gm):
    sheet = open_sheet(laptop, "Add with a sheet")
    sheet.locator('[name="combatant.name"]').fill("Monk")
    sheet.get_by_role("combobox", name="Side").select_option(label="Heroes")
    sheet.get_by_role("combobox", name="Zone", exact=True).select_option(label="Hall")
    sheet.get_by_role("combobox", name="Vigor").select_option("d8")
    sheet.get_by_label("Armor", exact=True).fill("2")
    sheet.get_by_label("Add an Edge…").first.fill("Loyal")
    save(sheet, "Add")

    (monk,) = (each for each in gm.view()["combatants"].values() if each["name"] == "Monk")
    assert (monk["wild_card"], monk["bennies"], monk["zone"]) == (True, 3, "hall")
    assert (monk["toughness"], monk["edges"], monk["weapons"]) == (8, ["Loyal"], [])
    core = ["athletics", "common_knowledge", "notice", "persuasion", "stealth"]
    assert monk["traits"] == {"vigor": "d8"} | dict.fromkeys(core, "d4")


def test_a_player_edits_their_sheet_without_the_gms_fields(phone, gm):
    gm.do("end_fight")
    gm.do("edit", who="ranger", set={"notes": "Is a changeling.", "weapons": [ODD_GUN]})
    phone.goto(f"/j/{gm.code}")
    phone.get_by_role("button", name="Ranger").click()
    phone.get_by_role("navigation").get_by_text("Sheet", exact=True).click()
    sheet = open_sheet(phone, "Edit the sheet")
    sheet.get_by_label("Pace").fill("8")
    assert "changeling" not in phone.content()
    expect(sheet.get_by_label("Hidden")).to_have_count(0)
    save(sheet)

    expect(phone.locator(".stat-card")).to_contain_text("Pace8")
    assert gm.view()["combatants"]["ranger"]["notes"] == "Is a changeling."


def test_toughness_and_parry_move_with_their_parts_until_they_are_typed_over(laptop, gm):
    sheet = open_sheet(laptop)
    toughness, parry = (sheet.get_by_role("spinbutton", name=name) for name in ("Toughness", "Parry"))
    sheet.get_by_label("Armor", exact=True).fill("2")
    sheet.get_by_role("combobox", name="Vigor").select_option("d10")
    expect(toughness).to_have_value("9")
    sheet.get_by_role("combobox", name="Fighting").select_option("d4")
    expect(parry).to_have_value("7")
    parry.fill("5")
    sheet.get_by_label("Size").fill("1")
    save(sheet)
    ranger = gm.view()["combatants"]["ranger"]
    assert (ranger["armor"], ranger["toughness"], ranger["parry"]) == (2, 10, 5)

    sheet = open_sheet(laptop)
    sheet.get_by_label("Armor", exact=True).clear()
    expect(toughness).to_have_value("8")
    save(sheet)
    assert [gm.view()["combatants"]["ranger"][field] for field in ("armor", "toughness")] == [0, 8]


@pytest.mark.parametrize(("game", "rolled"), [("savage", "Herb lore d4"), ("mutant", "Herb lore 1")])
def test_a_player_adds_a_skill_and_gear_and_uses_them_from_the_card(phone, new_room, game, rolled):
    room = new_room(game=game, dice="typed")
    room.do("add", combatant={"id": "ada", "name": "Ada", "side": "heroes"})
    Player(phone).join(room.code, "Ada")
    phone.get_by_role("navigation").get_by_text("Sheet", exact=True).click()
    sheet = open_sheet(phone, "Edit the sheet")
    sheet.get_by_role("group", name="Add a skill…").get_by_label("Name").first.fill("Herb lore")
    gear = sheet.get_by_role("group", name="Add gear…").first
    gear.get_by_label("Name").fill("Torch")
    gear.get_by_label("Count").fill("3")
    save(sheet)

    phone.get_by_role("button", name="One less: Torch").click()
    expect(phone.locator(".stat-gear .number")).to_have_text("2")
    with phone.expect_response("**/command"):
        phone.get_by_role("button", name=rolled).click()
    (prompt,) = room.view()["prompts"]
    assert ("Herb lore" if game == "savage" else "Wits") in prompt["text"]


def test_a_new_weapon_does_the_damage_that_its_row_shows(laptop, gm):
    sheet = open_sheet(laptop)
    sheet.get_by_placeholder("Add a weapon…").first.fill("Long sword")
    save(sheet)
    *_old, new = gm.view()["combatants"]["ranger"]["weapons"]
    assert (new["name"], new["damage"]) == ("Long sword", "str+d6")


def test_a_pasted_hero_is_a_wild_card(laptop, gm):
    laptop.get_by_role("button", name="Import", exact=True).click()
    box = laptop.get_by_role("dialog")
    box.get_by_role("textbox").fill(
        "Mira\nAttributes: Agility d6, Smarts d8, Spirit d8, Strength d4, Vigor d6"
    )
    expect(box.get_by_role("checkbox", name="Wild Card")).not_to_be_checked()
    box.get_by_role("combobox", name="Side").select_option("heroes")
    box.get_by_role("button", name="Add", exact=True).click()
    until(lambda: any(each["name"] == "Mira" for each in gm.view()["combatants"].values()))
    assert [each["wild_card"] for each in gm.view()["combatants"].values() if each["name"] == "Mira"] == [
        True
    ]


@pytest.mark.parametrize("on_a_phone", [True, False], ids=["phone", "laptop"])
@pytest.mark.parametrize(
    ("game", "kind", "name", "field", "value"),
    [("savage", "power", "Blast", "cost", 3), ("mutant", "mutation", "Bone Spurs", "per_mp", 2)],
)
def test_a_typed_name_brings_its_rules_or_is_said_to_do_nothing(
    screens, new_room, on_a_phone, game, kind, name, field, value
):
    room, page = new_room(game=game), screens.phone() if on_a_phone else screens.laptop()
    room.do("add", combatant={"id": "ada", "name": "Ada", "side": "heroes"})
    if on_a_phone:
        Player(page).join(room.code, "Ada").open_tab("Sheet")
    else:
        page.goto(f"/gm-link/{room.code}?key={room.token}")
        page.locator("#order").get_by_text("Ada").click()
    opener = "Edit the sheet" if on_a_phone else "Sheet"
    sheet = open_sheet(page, opener)
    spare = sheet.get_by_placeholder(f"Add a {kind}…")
    assert name in spare.first.evaluate("field => [...field.list.options].map(each => each.value)")
    spare.nth(0).fill(name)
    spare.nth(1).fill("Odd knack")
    save(sheet)

    known, _odd = room.view()["combatants"]["ada"][f"{kind}s"]
    assert known[field] == value
    assert known["effect"]["damage"] == "2d6" if game == "savage" else known["trauma"] == "damage"
    sheet = open_sheet(page, opener)
    expect(sheet.get_by_role("group", name="Odd knack")).to_contain_text("does nothing by itself")
    expect(sheet.get_by_role("group", name=name)).not_to_contain_text("does nothing by itself")


@pytest.mark.parametrize(
    ("name", "said", "is_a_gun"),
    [("Scrap pistol", "null", True), ("Bow", "null", False), ("Betsy", "true", True)],
)
def test_a_ranged_mutant_weapon_uses_bullets_by_its_name_or_as_it_is_told(
    phone, new_room, name, said, is_a_gun
):
    room = new_room(game="mutant")
    room.do("add", combatant={"id": "ada", "name": "Ada", "side": "heroes"})
    Player(phone).join(room.code, "Ada").open_tab("Sheet")
    sheet = open_sheet(phone, "Edit the sheet")
    rifle = sheet.get_by_role("group", name="Add a weapon…").first
    rifle.get_by_label("Name").fill(name)
    expect(rifle.get_by_text("Uses bullets")).to_be_hidden()
    rifle.get_by_label("Kind").first.select_option("ranged")
    rifle.get_by_label("Uses bullets").select_option(said)
    save(sheet)
    assert [each["gun"] for each in room.view()["combatants"]["ada"]["weapons"]] == [is_a_gun]


@pytest.mark.parametrize(
    ("hint", "key", "count"),
    [
        ("Add a power…", "powers", 5),
        ("Add a weapon…", "weapons", 8),
        ("Add an Edge…", "edges", 14),
        ("Add a skill…", "traits", 8),
    ],
)
def test_a_list_always_has_another_empty_row_and_a_push_keeps_them_all(laptop, gm, hint, key, count):
    sheet, names = open_sheet(laptop), [f"odd{letter}" for letter in "abcdefghijklmn"[:count]]
    rows = sheet.get_by_placeholder(hint).filter(visible=True)
    for name in names:
        rows.last.fill(name)
    gm.do("edit", who="ranger", set={"name": "Scout"})
    expect(sheet.get_by_role("heading")).to_have_text("Scout")
    expect(rows).to_have_count(count + 1)
    expect(rows.nth(count - 1)).to_be_focused()
    save(sheet)
    saved = [
        each["name"] if isinstance(each, dict) else each for each in gm.view()["combatants"]["ranger"][key]
    ]
    assert [each for each in saved if each != "vigor"] == names


def test_a_sheets_first_power_points_are_also_its_most(laptop, gm):
    for typed in ("15", "4"):
        sheet = open_sheet(laptop)
        sheet.get_by_label("Power Points", exact=True).fill("")
        sheet.get_by_label("Power Points", exact=True).press_sequentially(typed)
        save(sheet)
        ranger = gm.view()["combatants"]["ranger"]
        assert (ranger["power_points"], ranger["most_power_points"]) == (int(typed), 15)
