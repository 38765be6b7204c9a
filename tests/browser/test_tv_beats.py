"""An action on the TV: told once, in a tray that hides nobody, and gone by itself."""

import re

import pytest
from playwright.sync_api import expect

from engine.savage.content.sample import BOATHOUSE
from tests.app.web.tv.test_beats import fell_the_knight
from tests.browser.audits import covered_by_notes, settle
from tests.browser.staging import id_of
from tests.browser.test_tv_page import LONG_NAMES, assert_legible, throng
from tests.seats import skirmish

BOW = {"id": "bow", "name": "Bow", "kind": "ranged", "damage": "2d6"}
NAMES_UNDER_ARCS = """() => [...document.querySelectorAll(".tv-arc")].flatMap((arc) => {
  const clip = document.querySelector(`${arc.getAttribute("clip-path").slice(4, -1)} path`);
  clip.style.fillRule = "evenodd";
  return [...document.querySelectorAll("#tokens .token-label")].filter((label) => {
    const { e, f } = label.transform.baseVal.getItem(0).matrix;
    return clip.isPointInFill(new DOMPoint(e, f + 12));
  });
}).length"""
PRELUDE = """(headline) => {
  const { content, visibility } = getComputedStyle(headline, "::before");
  return [content, visibility];
}"""
LAND_THE_DICE = "document.getAnimations().forEach((each) => each.finish())"
A_BEAT = 7_100  # milliseconds


@pytest.fixture
def tv(screens):
    """Without motion, so that nothing is measured on its way, and with a clock that can be put forward."""
    tv = screens.tv(reduced_motion="reduce")
    tv.clock.install()
    return tv


def watch(tv, gm):
    tv.goto(f"/tv/{gm.code}")
    settle(tv)


def shoot(gm, target="orc"):
    """A hit with an ace and a raise, which fells an Extra."""
    gm.do("edit", who="ranger", set={"weapons": [BOW], "traits": {"shooting": "d8"}, "bennies": 0})
    gm.do("attack", by="ranger", target=target, weapon="bow", force=True)
    gm.answer([13, 2])
    gm.answer([5, 4, 3])


def test_an_attack_is_told_once_and_goes_by_itself(new_room, tv):
    gm = skirmish(new_room())
    watch(tv, gm)
    shoot(gm)
    tray = tv.locator(".tv-tray")
    expect(tv.locator(".tv-stamped")).to_contain_text("Out")
    assert tray.locator(".tv-sums").first.locator(".die text").all_text_contents() == ["2", "8", "5"]
    assert tray.locator(".tv-total b").all_inner_texts() == ["13", "12"]
    expect(tray).not_to_contain_text("Toughness 7")
    expect(tv.locator(".tv-arc")).to_have_count(1)
    assert_legible(tv)

    gm.do("end_turn", by="ranger")
    expect(tv.locator(".tv-now")).to_have_text("Knight")
    expect(tray).to_be_visible()
    tv.clock.run_for(A_BEAT)
    expect(tray).to_be_hidden()
    expect(tv.locator("#spotlight")).to_be_hidden()
    expect(tv.locator("#news")).to_contain_text("Ranger hits Orc")

    watch(tv, gm)
    assert tray.is_hidden()
    for do, acting in [("undo", "Ranger"), ("redo", "Knight")]:
        gm.do(do)
        expect(tv.locator(".tv-now")).to_have_text(acting)
        assert tray.is_hidden()


def test_the_tray_hides_neither_fighter_nor_the_stamp(new_room, tv):
    gm = skirmish(new_room())
    places = {"yard": (0.2, 0.2), "gate": (0.8, 0.3), "hall": (0.5, 0.9)}
    view = gm.view()
    zones = [zone | dict(zip("xy", places[zone["id"]], strict=True)) for zone in view["zones"]]
    gm.do("set_map", zones=zones, links=view["links"])
    gm.do("edit", who="orc", set={"zone": "hall"})
    watch(tv, gm)
    shoot(gm)
    expect(tv.locator(".tv-stamped .tv-stamp")).to_be_visible()
    top, bottom = tv.locator(".tv-stage").bounding_box()["y"], tv.locator(".tv-tray").bounding_box()["y"]
    for each in ("[data-token=ranger] .disc-face", "[data-token=orc] .disc-face", ".tv-stamped .tv-stamp"):
        box = tv.locator(each).bounding_box()
        assert top - 12 < box["y"] < box["y"] + box["height"] < bottom + 12, each  # a stamp lies askew


@pytest.mark.parametrize(
    ("crowding", "target", "is_shrunk"), [(7, "c7", False), (2, "c9", False), (7, "c19", True)]
)
def test_in_a_crowd_a_stamp_covers_nobody_and_no_word_is_too_small(new_room, tv, crowding, target, is_shrunk):
    gm = new_room()
    throng(gm, crowding)
    gm.do("start")
    gm.do("edit", who="c0", set={"weapons": [BOW], "traits": {"shooting": "d8"}, "bennies": 0})
    gm.do("edit", who=target, set={"toughness": 5})
    gm.do("give_turn", who="c0")
    gm.do("set_options", set={"dice": "typed"})
    watch(tv, gm)
    gm.do("attack", by="c0", target=target, weapon="bow", force=True)
    gm.answer(23)
    gm.answer([5, 4, 3])
    expect(tv.locator(".tv-stamped .tv-stamp")).to_be_visible()
    assert_legible(tv)
    assert covered_by_notes(tv) == []
    assert (tv.locator("#map").bounding_box()["width"] < 1920) == is_shrunk
    expect(tv.locator(".tv-name:visible")).to_have_count(2 if is_shrunk else 0)

    tv.clock.run_for(A_BEAT)
    expect(tv.locator(".illegible")).to_have_count(0)
    expect(tv.locator("#notes")).to_be_hidden()


def test_a_group_gets_one_summary(room, tv):
    room.do("start")
    gang = [id_of(room, f"Cutthroat {number}") for number in range(1, 6)]
    for hero in ("knight", "mage"):
        room.do("edit", who=hero, set={"zone": BOATHOUSE, "bennies": 0, "toughness": 30})
    room.do("give_turn", who=gang[0])
    watch(tv, room)
    weapon = room.view()["combatants"][gang[0]]["weapons"][0]["id"]
    pairs = dict(zip(gang, ["knight", "mage"] * 3, strict=False))
    room.do("group_attack", by=gang[0], weapon=weapon, pairs=pairs)
    expect(tv.locator(".tv-tray h2")).to_contain_text("and 4 others")
    expect(tv.locator(".tv-totals span")).to_have_count(5)
    expect(tv.locator(".tv-fate")).to_have_count(2)
    expect(tv.locator(".tv-stamped .tv-stamp:visible")).to_have_count(2)
    assert (tv.locator(".tv-arc").count() > 1, tv.evaluate(NAMES_UNDER_ARCS)) == (True, 0)
    assert_legible(tv)
    assert covered_by_notes(tv) == []


def test_a_push_shows_what_was_kept_and_its_price(new_room, tv):
    gm = new_room(game="mutant", sample=True)
    gm.do("start")
    gm.do("give_turn", who="wren")
    gm.do("set_options", set={"dice": "typed"})
    watch(tv, gm)
    gm.do("roll", by="wren", skill="shoot")
    dice = len(gm.view()["prompts"][0]["dice"])
    gm.answer([6, 1, *[3] * (dice - 2)])
    expect(tv.locator("#question")).to_contain_text("Push")
    tv.clock.run_for(A_BEAT)
    expect(tv.locator(".tv-tray .die:visible")).to_have_count(dice)
    watch(tv, gm)
    expect(tv.locator(".tv-tray .die:visible")).to_have_count(dice)

    gm.answer("yes")
    gm.answer([6, *[2] * (dice - 3)])
    expect(tv.locator(".tv-price")).to_contain_text("+1 Mutation Point")
    expect(tv.locator(".tv-kept")).to_have_count(2)
    expect(tv.locator(".tv-tray .tv-verdict")).to_have_text("2 successes")
    expect(tv.locator("#hero-wren .lowered")).to_be_visible()
    assert_legible(tv)


def test_a_roll_and_a_question_between_long_names_are_shown_whole(new_room, tv):
    gm = skirmish(new_room())
    axe = {"id": "axe", "name": "Boarding axe", "kind": "melee", "damage": "str+d8"}
    gm.do("edit", who="ranger", set={"name": LONG_NAMES[0], "weapons": [axe]})
    gm.do("edit", who="knight", set={"name": LONG_NAMES[1]})
    gm.do("edit", who="orc", set={"name": LONG_NAMES[2], "weapons": [axe], "traits": {"fighting": "d8"}})
    gm.do("give_turn", who="orc")
    watch(tv, gm)
    gm.do("attack", by="orc", target="knight", weapon="axe")
    gm.answer(11)
    expect(tv.locator(".tv-tray h2")).to_contain_text("hits")
    assert_legible(tv)

    gm.answer([7, 9])
    expect(tv.locator("#question")).to_contain_text("Soak")
    expect(tv.locator("#hero-knight").get_by_role("img", name="Bennies: 3")).to_be_visible()
    expect(tv.locator(".tv-tray .latest .die")).to_have_count(2)
    assert not re.search(r"d\d", tv.locator(".tv-tray").text_content())  # it would give away the foe's sheet
    assert_legible(tv)

    gm.answer("yes")
    expect(tv.locator("#question")).to_contain_text("Vigor")
    assert_legible(tv)

    gm.answer([5, 2])
    expect(tv.locator(".tv-tray .latest .die")).to_have_count(2)
    expect(tv.locator("[data-token=knight] .gauge-wounds")).to_have_count(1)
    assert_legible(tv)

    gm.do("give_turn", who="ranger")
    gm.do("attack", by="ranger", target="orc", weapon="axe")
    gm.answer([2, 3])
    expect(tv.locator("#question")).to_contain_text("Reroll")
    assert_legible(tv)


@pytest.mark.parametrize("soak", [[], ["4"]])
def test_a_blow_that_fells_a_hero_shows_every_roll(new_room, tv, soak):
    gm = skirmish(new_room())
    watch(tv, gm)
    fell_the_knight(gm, soaks=bool(soak))
    expect(tv.locator(".tv-total b:visible")).to_have_text(["8", "16", *soak, "1", re.compile(r"\d+")])
    expect(tv.locator(".tv-sums.latest .tv-verdict")).to_have_text("Failure Dying")
    assert tv.locator(".tv-panels").evaluate("(row) => row.scrollWidth <= row.clientWidth + 1")
    assert_legible(tv)


def test_a_joker_takes_the_stage(new_room, tv):
    gm = skirmish(new_room())
    watch(tv, gm)
    expect(tv.locator(".tv-herald")).to_be_hidden()
    for who in ("ranger", "knight", "orc"):
        gm.do("end_turn", by=who)
    for card in ("2S", "RJ", "3S"):
        gm.answer(card)
    expect(tv.locator(".tv-herald").get_by_role("img", name="Red Joker")).to_be_visible()
    expect(tv.locator(".tv-herald")).to_contain_text("Knight")


def test_an_event_shows_no_joker_but_its_own(new_room, tv):
    gm = skirmish(new_room())
    lurker = {"id": "lurker", "name": "Lurker", "hidden": True, "lurks": True, "traits": {"fighting": "d6"}}
    gm.do("add", combatant=lurker)
    gm.answer("2H")
    for who in ("ranger", "knight", "orc"):
        gm.do("end_turn", by=who)
    for card in ("2S", "RJ", "3S", "4S"):
        gm.answer(card)
    watch(tv, gm)
    event = tv.locator(".tv-herald")

    gm.do("give_turn", who="lurker")
    gm.do("attack", by="lurker", target="ranger", weapon="unarmed")
    expect(tv.locator(".tv-entrance")).to_have_text("Lurker appears")
    expect(tv.locator(".tv-entrance .avatar")).to_be_visible()
    expect(event).to_have_count(0)
    gm.answer(2)

    gm.do("add", combatant={"name": "Troll"})
    gm.answer("BJ")
    expect(event).to_contain_text("Troll draws the black Joker")
    expect(event.locator("[role=img]")).to_have_count(1)
    expect(event.locator("[role=img]")).to_have_attribute("aria-label", "Black Joker")


def test_the_end_of_a_fight_is_an_event(new_room, tv):
    gm = skirmish(new_room())
    watch(tv, gm)
    for hero in ("ranger", "knight"):
        gm.do("edit", who=hero, set={"conditions": ["incapacitated", "dying"]})
    gm.do("end_fight")
    expect(tv.locator(".tv-herald").get_by_text("The fight is over")).to_be_visible()
    tv.clock.run_for(A_BEAT)
    expect(tv.locator(".tv-herald").get_by_text("The heroes have fallen")).to_be_visible()
    assert_legible(tv)
    tv.clock.run_for(2 * A_BEAT)
    expect(tv.locator(".tv-herald")).to_be_hidden()


def test_the_headline_the_foot_and_the_token_wait_for_the_verdict(new_room, screens):
    gm, tv = skirmish(new_room()), screens.tv()
    gm.do("edit", who="ranger", set={"weapons": [BOW], "traits": {"shooting": "d8"}, "bennies": 0})
    gm.do("edit", who="orc", set={"toughness": 5})
    tv.clock.install(time=0)
    tv.clock.pause_at(60)
    tv.goto(f"/tv/{gm.code}")
    expect(tv.locator("#live")).not_to_have_attribute("aria-busy", "true")
    devtools = tv.context.new_cdp_session(tv)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    headline, foot = tv.locator(".tv-tray h2"), tv.locator("#news")
    gm.do("attack", by="ranger", target="orc", weapon="bow", force=True)
    gm.answer([5, 2])
    expect(headline).to_have_text("Ranger hits Orc")
    expect(headline).to_be_hidden()
    expect(foot).to_have_css("opacity", "0")
    expect(tv.locator(".tv-question p")).to_have_css("opacity", "0")
    assert headline.evaluate(PRELUDE) == ['"Ranger attacks Orc"', "visible"]
    tv.evaluate(LAND_THE_DICE)
    expect(headline).to_be_visible()
    expect(foot).to_have_css("opacity", "1")
    assert headline.evaluate(PRELUDE)[1] == "hidden"

    rim = tv.locator("#tokens [data-token=orc] .disc-rim").last
    standing = rim.evaluate("rim => getComputedStyle(rim).fill")
    gm.answer([5, 4])
    expect(foot).to_contain_text("9 damage")
    expect(headline).to_be_visible()
    expect(foot).to_have_css("opacity", "0")
    expect(tv.locator("#tokens [data-token=orc].down .token-badge")).to_be_hidden()
    expect(rim).to_have_css("fill", standing)
    tv.evaluate(LAND_THE_DICE)
    expect(foot).to_have_css("opacity", "1")
    expect(tv.locator("#tokens [data-token=orc].down .token-badge")).to_be_visible()
    expect(rim).not_to_have_css("fill", standing)


def test_a_foot_with_too_much_to_say_keeps_the_damage(new_room, tv):
    gm = new_room(game="mutant", sample=True)
    gm.do("start")
    gm.do("give_turn", who="wren")
    gm.do("set_options", set={"dice": "typed"})
    gun = {"id": "gun", "name": "Scrap rifle", "kind": "ranged", "bonus": 1, "damage": 2, "range": "long"}
    gm.do("edit", who="wren", set={"name": LONG_NAMES[1], "weapons": [gun]})
    target = id_of(gm, "Scrapper 1")
    gm.do("edit", who=target, set={"name": LONG_NAMES[2]})
    watch(tv, gm)
    gm.do("attack", by="wren", target=target, weapon="gun")
    dice = len(gm.view()["prompts"][0]["dice"])
    gm.answer([1, *[3] * (dice - 2), 1])
    gm.answer("yes")
    gm.answer([6, *[2] * (dice - 3)])
    expect(tv.locator("#news")).to_contain_text("Scrap rifle breaks")
    expect(tv.locator("#news").get_by_text("2 damage")).to_be_visible()
    assert_legible(tv)


def test_a_count_of_dice_does_not_read_as_a_result(new_room, tv):
    gm = new_room(game="mutant", sample=True)
    gm.do("start")
    gm.do("set_options", set={"dice": "typed"})
    scrapper = id_of(gm, "Scrapper 1")
    gm.do("give_turn", who=scrapper)
    watch(tv, gm)
    gm.do("roll", by=scrapper, skill="fight")
    gm.answer([6, 2, 3, 4])
    gm.answer("no")
    expect(tv.locator(".tv-kind .tv-caption")).to_have_text("Dice ×4")
