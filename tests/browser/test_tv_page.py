"""The TV, measured in the browser: it is read from across the room, and nobody can scroll it."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from engine.games import GAMES
from tests.browser.audits import legibility_flaws, settle
from tests.browser.hands import Player
from tests.maps import PLACES, ring
from tests.seats import skirmish

LONG_NAMES = [
    "Sir Aldric of the Long Marches",
    "Wolframina Hammerwöld-Mummelmann",
    "Skeleton Archer of the Drowned Chapel",
]


@pytest.fixture
def tv(screens):
    """Without motion, so that nothing is measured on its way."""
    return screens.tv(reduced_motion="reduce")


def assert_legible(tv):
    assert legibility_flaws(tv, 24) == []


def throng(gm, crowding):
    """Seven zones and thirty combatants, who stand in the first `crowding` zones."""
    zones = [
        {"id": f"z{number}", "name": name, "light": light}
        for (number, name), light in zip(enumerate(PLACES), cycle(["normal", "dim", "dark"]))
    ]
    links = [
        {"between": [f"z{one}", f"z{other}"], "kind": kind}
        for (one, other), kind in zip(ring(7), cycle(["normal", "difficult", "closed"]))
    ]
    gm.do("set_map", zones=zones, links=links)
    for number in range(30):
        name, side = f"{LONG_NAMES[number % 3]} {number + 1}", "heroes" if number < 6 else "foes"
        gm.do(
            "add", combatant={"id": f"c{number}", "name": name, "side": side, "zone": f"z{number % crowding}"}
        )


@pytest.mark.parametrize("game", GAMES)
def test_the_sample_is_legible_before_and_during_the_fight(new_room, tv, game):
    gm = new_room(game=game, sample=True)
    tv.goto(f"/tv/{gm.code}")
    expect(tv.get_by_text(gm.code)).to_be_visible()
    qr_code = tv.get_by_role("img", name="QR code").locator("svg")
    assert qr_code.bounding_box()["width"] >= 400
    assert_legible(tv)

    gm.do("start")
    expect(tv.get_by_text("Round 1").first).to_be_visible()
    assert 100 <= qr_code.bounding_box()["width"] < 200
    assert_legible(tv)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("crowding", [7, 1])
def test_seven_zones_and_thirty_long_names_fit(new_room, tv, game, crowding):
    gm = new_room(game=game)
    throng(gm, crowding)
    tv.goto(f"/tv/{gm.code}")
    expect(tv.locator(".map-token")).to_have_count(30)
    assert_legible(tv)

    gm.do("start")
    expect(tv.locator(".tv-place")).to_have_count(30)
    assert_legible(tv)


def test_a_roll_and_a_question_between_long_names_are_shown_whole(new_room, tv):
    gm = skirmish(new_room())
    axe = {"id": "axe", "name": "Boarding axe", "kind": "melee", "damage": "str+d8"}
    gm.do("edit", who="ranger", set={"name": LONG_NAMES[0], "weapons": [axe]})
    gm.do("edit", who="knight", set={"name": LONG_NAMES[1]})
    gm.do("edit", who="orc", set={"name": LONG_NAMES[2], "weapons": [axe], "traits": {"fighting": "d8"}})
    gm.do("give_turn", who="orc")
    tv.goto(f"/tv/{gm.code}")
    gm.do("attack", by="orc", target="knight", weapon="axe")
    gm.answer(11)
    expect(tv.locator("#news")).to_contain_text("a hit")
    assert_legible(tv)

    gm.answer([7, 9])
    expect(tv.locator("#question")).to_contain_text("Soak")
    expect(tv.locator("#question").get_by_role("img", name="Bennies: 3")).to_be_visible()
    expect(tv.locator("#news .die")).to_have_count(0)  # they would give away the foe's sheet
    assert_legible(tv)

    gm.answer("yes")
    expect(tv.locator("#question")).to_contain_text("Vigor")
    assert_legible(tv)

    gm.answer([5, 2])
    expect(tv.locator("#news .die")).to_have_count(2)
    expect(tv.locator("[data-token=knight] .gauge-wounds")).to_have_count(1)
    assert_legible(tv)

    gm.do("give_turn", who="ranger")
    gm.do("attack", by="ranger", target="orc", weapon="axe")
    gm.answer([2, 3])
    expect(tv.locator("#question")).to_contain_text("Reroll")
    assert_legible(tv)


def test_a_joker_takes_the_stage(new_room, tv):
    gm = skirmish(new_room())
    tv.goto(f"/tv/{gm.code}")
    expect(tv.locator("#event")).to_be_hidden()
    for who in ("ranger", "knight", "orc"):
        gm.do("end_turn", by=who)
    for card in ("2S", "RJ", "3S"):
        gm.answer(card)
    expect(tv.locator("#event").get_by_role("img", name="Red Joker")).to_be_visible()
    expect(tv.locator("#event")).to_contain_text("Knight")


def test_an_event_shows_no_joker_but_its_own(new_room, tv):
    gm = skirmish(new_room())
    lurker = {"id": "lurker", "name": "Lurker", "hidden": True, "lurks": True, "traits": {"fighting": "d6"}}
    gm.do("add", combatant=lurker)
    gm.answer("2H")
    for who in ("ranger", "knight", "orc"):
        gm.do("end_turn", by=who)
    for card in ("2S", "RJ", "3S", "4S"):
        gm.answer(card)
    tv.goto(f"/tv/{gm.code}")
    settle(tv)
    event = tv.locator("#event")

    gm.do("give_turn", who="lurker")
    gm.do("attack", by="lurker", target="ranger", weapon="unarmed")
    gm.answer(2)
    expect(event).to_contain_text("Lurker appears.")
    expect(event.locator("[role=img]")).to_have_count(0)

    gm.do("add", combatant={"name": "Troll"})
    gm.answer("BJ")
    expect(event).to_contain_text("Troll: the black Joker")
    expect(event.locator("[role=img]")).to_have_count(1)
    expect(event.locator("[role=img]")).to_have_attribute("aria-label", "Black Joker")


def test_zones_can_be_hidden_until_none_is_left(new_room, tv, phone):
    gm = skirmish(new_room())
    tv.goto(f"/tv/{gm.code}")
    Player(phone).join(gm.code, "Ranger").open_tab("Move")
    zones, links = gm.view()["zones"], gm.view()["links"]
    for seen in (2, 1):
        zones[seen]["hidden"] = True
        gm.do("set_map", zones=zones, links=links)
        for page in (tv, phone):
            expect(page.locator("[data-zone]")).to_have_count(seen)
        assert tv.reload().ok
        assert_legible(tv)

    for hero in ("ranger", "knight"):
        gm.do("remove", who=hero)
    gm.do("set_map", zones=[zone | {"hidden": True} for zone in zones], links=links)
    expect(tv.locator("[data-zone]")).to_have_count(0)
    expect(tv.locator("#stage")).to_be_visible()
    assert tv.reload().ok


def test_a_hidden_foe_is_absent_until_revealed(new_room, tv):
    gm = skirmish(new_room())
    gm.do("edit", who="orc", set={"hidden": True})
    gm.do("add", combatant={"id": "lurker", "name": "Lurker", "hidden": True})
    pushed = []
    tv.on("websocket", lambda socket: socket.on("framereceived", lambda frame: pushed.append(frame)))
    tv.goto(f"/tv/{gm.code}")
    expect(tv.locator(".map-token")).to_have_count(2)
    expect(tv.locator(".tv-place")).to_have_count(2)
    assert "lurker" not in tv.content().lower()

    gm.do("edit", who="orc", set={"hidden": False})
    expect(tv.locator(".map-token", has_text="Orc")).to_be_visible()
    assert "Orc" in "".join(pushed)
    assert "lurker" not in "".join(pushed).lower()


def test_turns_and_moves_are_pushed_and_the_token_is_kept_to_glide(new_room, tv):
    gm = skirmish(new_room())
    tv.goto(f"/tv/{gm.code}")
    expect(tv.locator(".tv-now")).to_have_text("Ranger")
    expect(tv.locator(".tv-next")).to_contain_text("Knight")
    ranger = tv.locator("[data-token=ranger]").element_handle()

    gm.do("move", by="ranger", to="gate")
    gm.do("end_turn", by="ranger")
    expect(tv.locator(".tv-now")).to_have_text("Knight")
    gate, token = tv.locator("[data-zone=gate]").bounding_box(), ranger.bounding_box()
    assert gate["x"] < token["x"] < gate["x"] + gate["width"]
