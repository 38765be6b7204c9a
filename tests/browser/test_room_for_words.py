"""Names, answers and choices are shown whole where there is room for them."""

import pytest
from playwright.sync_api import expect

from tests.browser.audits import settle
from tests.browser.hands import Gm, Player
from tests.browser.staging import edit, id_of, start_with
from tests.engine.mutant import kit as mutant

LINES = (
    "each => { const all = new Range(); all.selectNodeContents(each); return all.getClientRects().length }"
)
IS_CUT = "each => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 1"


@pytest.fixture
def desk(screens):
    return screens.laptop(viewport={"width": 1366, "height": 768})


@pytest.fixture
def raid(new_room):
    """Korg has the turn, and stands at arm's length from Ash."""
    room = new_room(game="mutant")
    room.do("set_options", set={"dice": "typed"})
    room.do(
        "set_map", zones=[{"id": each, "name": each.title()} for each in ("yard", "gate", "hall")], links=[]
    )
    attributes = dict.fromkeys(["strength", "agility", "wits", "empathy"], 4)
    room.do(
        "add",
        combatant=mutant.ghoul(
            id="korg", name="Korg Traitor", attributes=attributes, mutant=True, mp=3, zone="yard"
        ),
    )
    room.do("add", combatant=mutant.mutant(zone="yard"))
    room.do("start", first="korg")
    while room.view()["prompts"]:
        room.answer([3])
    room.do("engage", by="korg", target="ash")
    return room


def test_a_weapons_name_is_not_broken_within_a_word(room, desk):
    weapons = [
        {"name": "Short sword", "damage": "str+d6"},
        {"name": "Crossbow", "kind": "ranged", "damage": "2d6", "ap": 2},
    ]
    edit(room, "Lookout 1", weapons=weapons)
    start_with(room, "Lookout 1")
    name = Gm(desk).take_over(room).panel.locator(".option-name", has_text="Crossbow")
    expect(name).to_be_visible()
    settle(desk)
    assert name.evaluate(LINES) == 1


def test_power_modifiers_take_the_height_that_is_free(room, screens):
    phone = screens.phone(viewport={"width": 390, "height": 844})
    edit(room, "Mage", powers=[{"id": "bolt"}, {"id": "blast"}])
    for number in range(1, 6):
        room.do("remove", who=id_of(room, f"Cutthroat {number}"))
    start_with(room, "Mage")
    Player(phone).join(room.code, "Mage").open_form("Cast")
    modifiers = phone.locator(".form-prices > .options")
    expect(modifiers).to_be_visible()
    settle(phone)
    expect(modifiers.locator(".chip").last).to_be_in_viewport(ratio=0.99)


def test_the_gms_push_question_is_whole_above_an_open_form(raid, desk):
    gm = Gm(desk).take_over(raid)
    raid.do("attack", by="korg", weapon="club", target="ash")
    raid.answer("yes")
    expect(gm.question().locator(".symbol-face > b").first).to_have_text("6")
    raid.answer({"base": {6: 2, 1: 1}, "gear": {1: 1}})
    expect(gm.question("Push the roll?").locator(".primary")).to_be_in_viewport(ratio=1)
    expect(gm.big_button).to_be_in_viewport(ratio=1)
    assert not desk.locator("#bar").evaluate(IS_CUT)


def test_a_hurt_mutants_name_and_numbers_share_one_line_of_the_order(raid, desk):
    edit(raid, "Korg Traitor", trauma={"damage": 1, "stress": 1, "doubt": 1})
    Gm(desk).take_over(raid)
    row = desk.locator("#pick-korg")
    expect(row.locator(".lowered")).to_have_count(3)
    settle(desk)
    assert not row.locator(".name").evaluate(IS_CUT)
    tops = [each.bounding_box()["y"] for each in row.locator(".meter").all()]
    assert max(tops) - min(tops) < 5


def test_a_long_result_is_whole_on_a_phone(raid, screens):
    phone = screens.phone(viewport={"width": 390, "height": 844})
    edit(
        raid,
        "Ash",
        mp=2,
        mutations=[{"id": "spit", "name": "Fire spit", "trauma": "damage", "per_mp": 1, "range": "near"}],
    )
    raid.do("end_turn", by="korg")
    Player(phone).join(raid.code, "Ash")
    raid.do("mutation", by="ash", mutation="spit", mp=2, target="korg")
    for faces in ([1, 3], [6]):
        raid.answer(faces)
    remarks = phone.locator(".latest-remarks")
    expect(remarks).to_contain_text("gets the points back")
    settle(phone)
    assert not remarks.evaluate(IS_CUT)
