"""Choosing a silhouette, a neutral side and a zone's terrain, and walking into the dark."""

import re

from playwright.sync_api import expect

from tests.browser.hands import Gm, Player
from tests.browser.staging import sheet_of


def test_the_gm_finds_a_silhouette_for_a_group_while_the_table_goes_on(room, laptop):
    room.do("add", combatant={"id": "rat", "name": "Rat"}, count=2)
    gm = Gm(laptop).take_over(room)
    gm.select("Rat 1")
    laptop.get_by_role("button", name="Sheet", exact=True).click()
    laptop.get_by_role("button", name="Silhouette").click()
    box = laptop.get_by_role("dialog", name="Silhouette")
    box.get_by_role("searchbox").fill("orias")
    box.get_by_role("button", name="giant").click()
    room.do("edit", who="rat1", set={"notes": "Hungry"})
    expect(laptop.locator("[name^='set.notes']")).to_have_value("Hungry")
    assert laptop.locator(".silhouette-chooser img").get_attribute("src").endswith("/giant.svg")
    laptop.get_by_role("button", name="Save", exact=True).click()
    expect(laptop.locator("#sheet-form")).to_be_hidden()
    assert [sheet_of(room, name)["silhouette"] for name in ("Rat 1", "Rat 2")] == ["giant", "giant"]


def test_a_player_picks_their_own_and_loads_few_others(new_room, phone):
    room, asked = new_room(game="mutant", sample=True), set()
    phone.on("request", lambda request: "game-icons" in request.url and asked.add(request.url))
    Player(phone).join(room.code, "Wren").open_tab("Sheet")
    phone.locator("[data-focus*=edit]").click()
    assert len(asked) < 12
    phone.get_by_role("button", name="Silhouette").click()
    phone.get_by_role("searchbox").fill("owl")
    phone.keyboard.press("Enter")
    phone.get_by_role("button", name="Save", exact=True).click()
    expect(phone.locator("[data-editor]")).to_be_hidden()
    assert sheet_of(room, "Wren")["silhouette"] == "owl"


def test_a_side_is_made_neutral_in_a_click(room, laptop):
    Gm(laptop).take_over(room).use_menu("Sides")
    neutral = laptop.get_by_role("form", name="Foes").get_by_role("checkbox", name="Neutral")
    neutral.click()
    expect(neutral).to_have_attribute("checked", "")
    expect(neutral).to_be_checked()
    assert sheet_of(room, "Wrecker Queen")["allegiance"] == "neutral"


def test_a_player_walks_into_a_zone_that_the_gm_has_made_unexplored(room, laptop, phone):
    seen, start = room.view(), sheet_of(room, "Ranger")["zone"]
    ends = next(link["between"] for link in seen["links"] if start in link["between"])
    dark = next(zone for zone in seen["zones"] if zone["id"] in ends and zone["id"] != start)
    Gm(laptop).take_over(room)
    for choice in ("Snow", "Unexplored"):
        laptop.locator(f"[data-zone={dark['id']}][role=button]").first.press("Enter")
        laptop.get_by_role("dialog").get_by_role("button", name=choice).click()
        expect(laptop.get_by_role("dialog")).to_be_hidden()
    player = Player(phone).join(room.code, "Ranger")
    player.open_tab("Move")
    way = phone.locator(f"#move-{dark['id']}")
    expect(way).to_have_text(re.compile(r"(North|South|East|West)\S*\s+Go to an unexplored place"))
    assert dark["name"] not in phone.content()
    with phone.expect_response("**/command"):
        way.click()
    assert dark | {"terrain": "snow"} in room.view()["zones"]
