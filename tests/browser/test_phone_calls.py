"""A turn or a question reaches the player whatever the phone is showing, and for whichever of its heroes."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Player
from tests.browser.staging import id_of
from tests.characters import MARSH_REEVE
from tests.seats import ApiSeat, skirmish


@pytest.fixture
def room(server):
    """Ranger, Knight and an Orc, with real dice and cards, between two fights."""
    with server.client() as client:
        room = skirmish(ApiSeat.new_room(client))
        room.do("end_fight")
        yield room


@pytest.fixture
def player(room, phone):
    """Ranger is on the screen, and Knight on the same phone."""
    player = Player(phone).join(room.code, "Knight")
    player.take_on("Ranger")
    return player


def start(room, **cards):
    room.do("start")
    while prompts := room.view()["prompts"]:
        room.answer(next(card for who, card in cards.items() if who.title() in prompts[0]["text"]))


def name_field(page):
    return page.locator("dialog[open]").get_by_role("textbox", name="Name").first


def open_sheet(player):
    player.open_tab("Sheet")
    player.press("Edit the sheet")
    return name_field(player.page)


def open_library(player):
    player.open_tab("Sheet")
    player.press("Take from the library")
    return player.page.get_by_role("searchbox")


def open_import(player):
    player.page.get_by_role("button", name="My characters").click()
    player.press("Import a hero")
    return player.page.get_by_role("textbox", name="Paste stat blocks here")


def open_new_hero(player):
    player.page.get_by_role("button", name="My characters").click()
    player.press("Make my own hero")
    return name_field(player.page)


@pytest.mark.parametrize(
    ("open_dialog", "words"),
    [(open_sheet, "Strider"), (open_library, "bow"), (open_import, MARSH_REEVE), (open_new_hero, "Strider")],
    ids=["sheet", "library", "import", "new"],
)
def test_a_dialog_makes_way_for_a_question_and_a_turn_and_comes_back(room, player, phone, open_dialog, words):
    field = open_dialog(player)
    field.fill(words)
    room.do("start")
    player.draw("Ranger", "2 of Spades")
    player.draw("Knight", "King of Spades")
    expect(field).to_have_value(words)

    room.answer("QS")
    player.has_the_turn("Knight")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    phone.get_by_role("button", name="My characters").click()
    player.press("Close")
    player.end_turn()
    expect(field).to_be_visible()
    expect(field).to_have_value(words)
    expect(phone.locator("#back-to-draft")).to_be_hidden()


def test_a_sheet_stays_on_its_hero_through_a_fight_and_is_saved(room, player, phone):
    open_sheet(player).fill("Strider")
    start(room, knight="AS", orc="KS", ranger="QS")
    player.has_the_turn("Knight")
    player.press("Draft")
    expect(phone.get_by_role("dialog", name="Ranger")).to_be_visible()
    room.do("end_fight")
    player.press("Save")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    sheets = room.view()["combatants"]
    assert (sheets["ranger"]["name"], sheets["knight"]["name"]) == ("Strider", "Knight")


def test_opening_a_sheet_that_has_made_way_gives_the_draft(room, player, phone):
    open_sheet(player).fill("Strider")
    room.do("roll", by="ranger", trait="vigor")
    expect(player.question("Vigor")).to_be_visible()
    player.button("Edit the sheet").dispatch_event("click")
    expect(name_field(phone)).to_have_value("Strider")
    expect(phone.locator("#back-to-draft")).to_be_hidden()


def test_the_wait_is_counted_to_whichever_hero_is_soonest(room, player, phone):
    for name in ("troll", "wolf", "bat"):
        room.do("add", combatant={"id": name, "name": name.title()})
    start(room, orc="AS", troll="KS", knight="QS", wolf="JS", ranger="10S", bat="9S")
    wait = phone.locator("#turn")
    for words in ("1 more before Knight.", "Knight is next.", "Your turn", "Ranger is next.", "Your turn"):
        expect(wait).to_contain_text(words)
        room.do("end_turn")
    expect(wait).to_contain_text("You have acted.")


def test_one_hero_is_you(room, phone):
    Player(phone).join(room.code, "Ranger")
    start(room, orc="AS", knight="KS", ranger="QS")
    expect(phone.locator("#turn")).to_contain_text("1 more before you.")
    room.do("end_turn")
    expect(phone.locator("#turn")).to_contain_text("You are next.")


@pytest.mark.parametrize(
    ("typed", "button", "price"),
    [("a bullet", "Send what I typed", "for a price: a bullet"), ("  ", "Said aloud", "names a price")],
)
def test_the_big_button_sends_a_typed_price(server, phone, typed, button, price):
    with server.client() as client:
        room = ApiSeat.new_room(client, "mutant", sample=True, dice="typed")
        tally = Player(phone).join(room.code, "Tally")
        room.do("manipulate", by=id_of(room, "Fuse"), target=id_of(room, "Tally"), force=True)
        while (prompt := room.view()["prompts"][0])["kind"] != "price":
            room.answer(
                [6] + [3] * (len(prompt["dice"]) - 1) if prompt["kind"] == "dice" else prompt["default"]
            )
        asked = tally.question("What is it?")
        asked.get_by_role("textbox").fill(typed)
        expect(asked.locator(".primary:visible")).to_have_text(button)
        tally.answer("What is it?", button)
        tally.reads(price)


def test_a_hero_who_is_made_as_the_fight_starts_waits_for_the_gm_and_is_then_its_makers(new_room, phone):
    room = new_room(sample=True)
    phone.goto(f"/j/{room.code}")
    phone.get_by_role("button", name="Someone else").click()
    phone.get_by_role("button", name="Make my own hero").click()
    phone.get_by_role("dialog").get_by_label("Name").first.fill("Latecomer")
    room.do("start")
    phone.get_by_role("button", name="Play this hero").click()
    expect(phone.get_by_text("your new hero waits for the GM")).to_be_visible()
    (asked,) = (each for each in room.view()["prompts"] if each["kind"] == "sheet")
    room.do("answer", prompt=asked["id"], value="yes")
    expect(phone.locator("#status")).to_contain_text("Latecomer")
