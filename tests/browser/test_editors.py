"""Editors keep what is typed: through stray keys, and beside another window that changes the same thing."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Gm
from tests.browser.staging import sheet_of
from tests.pictures import picture
from tests.seats import ApiSeat, skirmish

BLOCK = """{name}
Attributes: Agility d6, Smarts d4, Spirit d6, Strength d8, Vigor d8
Pace: 6; Parry: 5; Toughness: 6
"""


@pytest.fixture
def seat(new_room):
    return skirmish(new_room())


@pytest.fixture
def gm(seat, laptop):
    return Gm(laptop).take_over(seat)


@pytest.fixture
def other(seat, screens):
    return Gm(screens.laptop()).take_over(seat)


def opened(gm, button):
    gm.press(button)
    dialog = gm.page.get_by_role("dialog")
    expect(dialog).to_be_visible()
    return dialog


def saved(gm, button):
    gm.press(button)
    expect(gm.page.get_by_role("dialog")).to_be_hidden()


def answering(page, is_sure):
    """Answer the next confirmation, and keep its words."""
    asked = []
    page.once(
        "dialog", lambda each: (asked.append(each.message), each.accept() if is_sure else each.dismiss())
    )
    return asked


def links_of(seat):
    return sorted(sorted(link["between"]) for link in seat.view()["links"])


def test_two_windows_edit_one_sheet_and_neither_loses_a_word(seat, gm, other):
    seat.do(
        "edit", who="ranger", set={"weapons": [{"id": "axe", "name": "Axe"}, {"id": "bow", "name": "Bow"}]}
    )
    mine, theirs = opened(gm, "Sheet"), opened(other, "Sheet")
    mine.get_by_label("Pace").fill("8")
    mine.get_by_role("group", name="Bow").get_by_label("Name").fill("Longbow")
    mine.get_by_label("Armor", exact=True).focus()
    theirs.get_by_label("Pace").fill("4")
    theirs.get_by_label("Armor", exact=True).fill("3")
    theirs.get_by_role("group", name="Axe").get_by_label("Remove").check()
    saved(other, "Save")

    expect(mine.get_by_label("Armor", exact=True)).to_have_value("3")
    expect(mine.get_by_label("Pace")).to_have_value("8")
    saved(gm, "Save")
    ranger = sheet_of(seat, "Ranger")
    weapons = [(each["id"], each["name"]) for each in ranger["weapons"]]
    assert (ranger["pace"], ranger["armor"], weapons) == (8, 3, [("bow", "Longbow")])


def test_two_windows_edit_one_map_and_both_changes_stand(seat, gm, other):
    mine, theirs = opened(gm, "Map"), opened(other, "Map")
    for window, dialog, name in ((gm, mine, "Tower"), (other, theirs, "Cellar")):
        window.press("Add a zone")
        dialog.get_by_label("Name of zone 4").fill(name)
    mine.get_by_label("Name of zone 3").fill("Great Hall")
    mine.get_by_label("Name of zone 4").focus()
    theirs.get_by_role("checkbox", name="Hidden").nth(2).check()
    saved(other, "Save map")

    expect(mine.get_by_role("checkbox", name="Hidden").nth(2)).to_be_checked()
    saved(gm, "Save map")
    zones = {zone["name"]: zone["hidden"] for zone in seat.view()["zones"]}
    assert zones == {"Yard": False, "Gate": False, "Great Hall": True, "Tower": False, "Cellar": False}
    assert len(links_of(seat)) == 4


def test_a_map_that_is_open_while_another_scene_comes_on_becomes_a_prepared_scene(seat, gm):
    seat.do(
        "new_scene", title="Crypt", map={"zones": [{"id": z, "name": "Tomb"} for z in ("yard", "b", "c")]}
    )
    (crypt,) = seat.view()["scenes"]
    editor = opened(gm, "Map")
    editor.get_by_label("Name of zone 1").fill("Bailey")
    expect(editor.locator("#preview")).to_contain_text("Bailey")
    table = seat.do("bring_on", scene=crypt)["zones"]
    expect(editor).to_contain_text("Another scene is on the table now")
    gm.press("Add a zone")
    editor.get_by_label("Name of zone 4").fill("Well")
    gm.press("Save as a prepared scene")
    expect(gm.page.locator("#dialog-scenes")).to_contain_text("Bailey")
    assert seat.view()["zones"] == table
    (kept,) = set(seat.view()["scenes"]) - {crypt}
    zones = seat.do("bring_on", scene=kept)["zones"]
    assert [zone["name"] for zone in zones] == ["Bailey", "Gate", "Hall", "Well"]


def test_a_zone_gets_its_terrain_in_a_click_and_is_moved_by_the_keys(seat, gm):
    editor = opened(gm, "Map")
    editor.get_by_label("Name of zone 3").fill("Dark Wood")
    expect(editor.locator("#preview")).to_contain_text("Dark Wood")
    expect(gm.button("Guess: Forest")).to_have_attribute("aria-pressed", "true")
    gm.press("Snow")
    expect(gm.button("Terrain of zone 3: Snow")).to_be_visible()
    editor.get_by_role("checkbox", name="Unexplored").nth(2).check()
    expect(editor.locator("#preview")).to_contain_text("Unexplored")
    gate = editor.locator("[data-zone=gate]")
    gate.focus()
    for _press in range(2):
        before = gate.get_attribute("data-y")
        gm.page.keyboard.press("ArrowUp")
        expect(gate).not_to_have_attribute("data-y", before)
        expect(gate).to_be_focused()
    saved(gm, "Save map")
    yard, gate, wood = seat.view()["zones"]
    assert (yard["terrain"], wood["terrain"], wood["unexplored"]) == (None, "snow", True)
    assert gate["y"] < yard["y"]


def test_a_key_straight_after_a_button_does_not_undo_it(gm):
    editor = opened(gm, "Map")
    editor.get_by_label("Name of zone 1").evaluate("""(name) => {
      name.form.elements.more.click();
      name.dispatchEvent(new Event("input", { bubbles: true }));
    }""")
    expect(editor.get_by_label("Name of zone 4")).to_be_visible()


def test_removing_a_zone_asks_where_its_people_go_and_touches_no_other_link(seat, gm):
    ids = ["yard", "gate", "hall", "roof"]
    line = [{"between": pair} for pair in pairwise(ids)]
    seat.do("set_map", zones=[{"id": each, "name": each.title()} for each in ids], links=line)
    seat.do("edit", who="orc", set={"zone": "gate"})
    editor = opened(gm, "Map")
    gm.press("Remove zone 2")
    destination = editor.get_by_label("Those in Gate go to")
    expect(destination).to_have_value("")
    destination.select_option(label="Roof")
    saved(gm, "Save map")
    assert (sheet_of(seat, "Orc")["zone"], links_of(seat)) == ("roof", [["hall", "roof"]])


@pytest.mark.parametrize(("button", "field"), [("Add with a sheet", "Name"), ("Map", "Name of zone 1")])
def test_escape_throws_away_a_draft_only_after_a_question(gm, button, field):
    name = opened(gm, button).get_by_label(field, exact=True).first
    name.fill("Half")
    for leave in [lambda: gm.page.keyboard.press("Escape")] * 3 + [lambda: gm.press("Close")]:
        asked = answering(gm.page, is_sure=False)
        leave()
        expect(name).to_have_value("Half")
        assert asked == ["Throw away your changes?"]
    answering(gm.page, is_sure=True)
    gm.page.keyboard.press("Escape")
    expect(gm.page.get_by_role("dialog")).to_be_hidden()


def test_enter_in_the_edges_goes_on_to_the_next_edge(seat, gm):
    sheet = opened(gm, "Add with a sheet")
    sheet.get_by_label("Name", exact=True).first.fill("Troll")
    sheet.locator("[list=known-edges]").first.focus()
    for edge in ("Brawny", "Frenzy"):
        gm.page.keyboard.type(edge)
        gm.page.keyboard.press("Enter")
    assert len(seat.view()["combatants"]) == 3
    saved(gm, "Add")
    assert [edge.lower() for edge in sheet_of(seat, "Troll")["edges"]] == ["brawny", "frenzy"]


def test_a_corrected_preview_outlasts_typing_in_the_paste_box(seat, gm):
    dialog = opened(gm, "Import")
    paste = dialog.get_by_label("Paste stat blocks here")
    paste.fill(BLOCK.format(name="Grue"))
    dialog.get_by_role("form", name="Grue").get_by_label("Name").fill("Old Grue")
    paste.fill(BLOCK.format(name="Grue") + "\n" + BLOCK.format(name="Wumpus"))
    expect(dialog.get_by_role("form", name="Wumpus")).to_be_visible()
    expect(dialog.get_by_role("form", name="Grue").get_by_label("Name")).to_have_value("Old Grue")


def test_bringing_on_a_scene_asks_about_the_fight_and_who_comes_along(seat, gm):
    seat.do("edit", who="orc", set={"side": "Militia"})
    seat.do("new_scene", title="Crypt")
    opened(gm, "Scenes")
    gm.press("Bring it on")
    asking = gm.page.get_by_role("dialog", name="Bring on Crypt")
    expect(asking).to_contain_text("This ends the fight")
    assert seat.view()["round"] == 1
    asking.get_by_role("checkbox", name="Orc").check()
    asking.get_by_role("checkbox", name="as the scene “Yard, as it was left”").check()
    asking.get_by_role("checkbox", name="Knight").uncheck()
    saved(gm, "Bring it on")
    kept = ApiSeat(seat.client, list(seat.view()["scenes"])[-1], seat.token).view()
    assert [zone["name"] for zone in kept["zones"]] == ["Yard", "Gate", "Hall"]
    assert (seat.view()["round"], list(seat.view()["combatants"])) == (0, ["ranger", "orc"])


def test_a_prepared_scenes_menu_renames_and_deletes_the_scene_alone(seat, gm):
    (code,) = seat.do("new_scene", title="Crypt")["scenes"]
    gm.page.goto(f"/gm/{code}")
    for item in ("New game night", "Rules and options"):
        expect(gm.page.locator("#room-menu").get_by_text(item)).to_have_count(0)
    gm.use_menu("Name, export or delete")
    gm.page.get_by_label("The scene's name").fill("Tomb")
    gm.page.keyboard.press("Enter")
    expect(gm.page.locator("h1")).to_contain_text("Tomb")
    asked = answering(gm.page, is_sure=True)
    gm.press("Delete the scene")
    gm.page.wait_for_url(f"**/gm/{seat.code}")
    assert (asked, seat.view()["scenes"]) == (["Delete Tomb for good?"], {})


def test_deleting_a_room_names_its_campaign(seat, gm):
    seat.do("set_title", title="The Long Road")
    gm.use_menu("Name, export or delete")
    asked = answering(gm.page, is_sure=False)
    gm.press("Delete the room")
    assert asked[0].startswith("Delete The Long Road for good")


def test_notes_that_are_being_typed_hold_back_a_reload(gm):
    notes = opened(gm, "Scenes").get_by_label("Your notes on this scene")
    notes.click()
    gm.page.keyboard.type("The butler did it")
    gm.page.once("dialog", lambda each: each.dismiss())
    with gm.page.expect_event("dialog") as asked:
        gm.page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    expect(notes).to_have_value("The butler did it")


def test_notes_keep_what_another_window_wrote_meanwhile(seat, gm):
    seat.do("set_notes", notes="A trap\nA key")
    notes = opened(gm, "Scenes").get_by_label("Your notes on this scene")
    notes.fill("A trap\nThe butler did it")
    seat.do("set_notes", notes="A trap\nA key\nIt rains")
    expect(notes).to_have_js_property("defaultValue", "A trap\nA key\nIt rains")
    notes.blur()
    expect(notes).to_have_value("A trap\nIt rains\nThe butler did it")


def test_notes_are_set_aside_when_another_window_brings_a_scene_on(seat, gm):
    (crypt,) = seat.do("new_scene", title="Crypt")["scenes"]
    notes = opened(gm, "Scenes").get_by_label("Your notes on this scene")
    notes.fill("The butler did it")
    seat.do("bring_on", scene=crypt)
    expect(gm.page.get_by_label("Another scene was brought on")).to_have_value("The butler did it")
    expect(notes).to_have_value("")
    notes.fill("Cold")
    notes.blur()
    expect(notes).to_have_js_property("defaultValue", "Cold")


def test_a_setting_stays_as_it_was_set_while_its_push_is_on_the_way(seat, laptop):
    held, is_slow = [], False

    def relay(page_side):
        page_side.connect_to_server().on_message(
            lambda push: (held.append if is_slow else page_side.send)(push)
        )

    laptop.route_web_socket("**/live?*", relay)
    Gm(laptop).take_over(seat).use_menu("Rules and options")
    option = laptop.get_by_role("dialog").get_by_role("checkbox").first
    wanted, is_slow = not option.is_checked(), True
    with laptop.expect_response("**/command"):
        option.click()
    expect(laptop.locator("#live")).to_have_attribute("aria-busy", "true")
    assert option.is_checked() == wanted


def editing(gm, name):
    gm.select(name)
    return opened(gm, "Sheet")


def test_a_sheets_notes_keep_what_another_window_wrote_meanwhile(seat, gm):
    dialog = editing(gm, "Orc")
    dialog.get_by_role("textbox", name="Notes").fill("Owes the boss")
    dialog.get_by_label("Pace").fill("4")
    seat.do("edit", who="orc", set={"notes": "Has a twin"})
    expect(dialog.get_by_role("textbox", name="Notes")).to_have_js_property("defaultValue", "Has a twin")
    saved(gm, "Save")
    assert [sheet_of(seat, "Orc")[field] for field in ("notes", "pace")] == ["Has a twin\nOwes the boss", 4]


def test_a_sheet_outlasts_its_combatants_removal_and_is_saved_after_an_undo(seat, gm):
    dialog = editing(gm, "Orc")
    dialog.get_by_role("textbox", name="Notes").fill("Owes the boss")
    seat.do("remove", who="orc")
    expect(dialog.get_by_role("alert")).to_contain_text("has been removed")
    expect(dialog.get_by_role("textbox", name="Notes")).to_have_value("Owes the boss")
    seat.do("undo")
    saved(gm, "Save")
    assert sheet_of(seat, "Orc")["notes"] == "Owes the boss"


def drop(target, name, kind, content):
    files = target.page.evaluate_handle(
        """([name, type, bytes]) => {
            const files = new DataTransfer();
            files.items.add(new File([new Uint8Array(bytes)], name, { type }));
            return files;
        }""",
        [name, kind, list(content)],
    )
    target.dispatch_event("drop", {"dataTransfer": files})


def test_a_picture_dropped_on_a_sheet_is_its_portrait_and_escape_closes_the_top_dialog(seat, gm):
    sheet = gm.page.locator("#dialog-sheet")
    editing(gm, "Orc").get_by_role("textbox", name="Notes").fill("Owes the boss")
    drop(sheet, "orc.jpg", "image/jpeg", picture())
    expect(sheet.locator(".picture > input")).not_to_have_value("")
    drop(sheet, "grue.txt", "text/plain", BLOCK.format(name="Grue").encode())
    expect(gm.page.get_by_role("form", name="Grue")).to_be_visible()
    gm.page.keyboard.press("Escape")
    expect(gm.page.get_by_role("form", name="Grue")).to_be_hidden()
    saved(gm, "Save")
    assert sheet_of(seat, "Orc")["notes"] == "Owes the boss"
    assert sheet_of(seat, "Orc")["portrait"]


def test_a_window_on_a_scene_that_is_deleted_goes_back_to_the_table(seat, gm):
    (code,) = seat.do("new_scene", title="Crypt")["scenes"]
    gm.page.goto(f"/gm/{code}")
    seat.do("delete_scene", scene=code)
    gm.page.wait_for_url(f"**/gm/{seat.code}")


def test_namesakes_are_saved_in_their_order_and_a_correction_is_no_longer_called_saved(seat, gm):
    dialog = opened(gm, "Import")
    blocks = [BLOCK.format(name="Grue").replace("Pace: 6", f"Pace: {pace}") for pace in (4, 5, 7)]
    dialog.get_by_label("Paste stat blocks here").fill("\n".join(blocks))
    name = dialog.get_by_role("form", name="Grue").nth(1).get_by_label("Name")
    name.fill("GRUE")
    gm.press("Save all 3 to the library")
    expect(gm.button("Saved")).to_be_visible()
    library = seat.request("GET", "/library").json()
    assert [library[f"foes/grue{number}"]["sheet"]["pace"] for number in ("", " (2)", " (3)")] == [4, 5, 7]
    name.fill("Old Grue")
    expect(gm.button("Save all 3 to the library")).to_be_visible()
