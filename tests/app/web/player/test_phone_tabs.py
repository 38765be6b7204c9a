"""What a phone offers a hero who waits, who has only a name, or who is down."""

import pytest

from tests.seats import ApiSeat
from tests.tabs import Tab, is_enabled, pick


def buttons(tab):
    return {each.get_text(strip=True): is_enabled(each) for each in tab.look("tab").select("button")}


@pytest.fixture
def knight(fight):
    """It is Ranger's turn."""
    return Tab(fight.player(claims=["knight"]))


def test_a_waiting_hero_is_offered_only_what_works(fight, knight):
    fight.do("edit", who="knight", set={"conditions": ["shaken"]})
    offered = buttons(knight)
    assert all(offered.values())
    assert {"Benny: end Shaken", "Plan ahead"} <= offered.keys()


def test_a_waiting_hero_is_told_once_why_there_is_no_move(knight):
    knight.choose(tab="move")
    assert buttons(knight) == {}
    assert knight.look("tab").get_text(strip=True) == "It is not Knight’s turn."


@pytest.mark.parametrize("game", ["savage", "mutant"])
def test_a_hero_with_only_a_name_is_told_to_roll_at_the_table(client, game):
    gm = ApiSeat.new_room(client, game)
    gm.do("add", combatant={"id": "pip", "name": "Pip", "side": "heroes"})
    gm.do("start")
    pip = Tab(gm.player(claims=["pip"]))
    assert "Roll at the table, and tell the GM" in pip.look("tab").text
    assert buttons(pip)["End turn"]
    pip.choose(plan="pip")
    assert pip.look("tab").select("form.act")


def test_a_hero_who_is_down_is_told_so(fight, knight):
    assert not knight.look("tab").select("#plight")
    fight.do("edit", who="knight", set={"conditions": ["incapacitated"]})
    assert "You are Incapacitated" in knight.look("tab").select_one("#plight").text


def test_the_last_roll_outlasts_the_moves_after_it(fight, knight):
    fight.do("damage", target="orc", amount=30)
    for zone in ("gate", "hall", "yard"):
        fight.do("move", by="ranger", to=zone, force=True)
    news = knight.look("news")
    assert "Orc" in news.select_one("#latest").text
    lines = [each.get_text().strip() for each in news.select(".last-lines li")]
    assert lines == ["Ranger moves to Yard", "Ranger moves to Hall"]


@pytest.fixture
def girder(client):
    """The sample's brawler, who has the turn and is a zone away from the nearest foe."""
    gm = ApiSeat.new_room(client, "mutant", sample=True)
    gm.do("start", first="girder")
    return Tab(gm.player(claims=["girder"]))


def test_with_nobody_in_reach_the_big_button_closes_in(girder):
    for step in ("Go to Bus Wrecks", "Step up to Scrapper 1"):
        (big,) = girder.look("tab").select("button.primary:not(.greyed)")
        assert big.get_text(strip=True) == step
        girder.press(big)
    assert girder.look("tab").select_one("button.primary:not(.greyed)").text == "End turn"


def test_a_waiting_mutant_is_told_why_the_sheet_rolls_nothing(girder):
    girder.press(girder.look("tab").select_one(".end-turn"))
    girder.choose(tab="sheet")
    assert "A roll is an action" in girder.look("tab").select_one(".stat-reason").text


def test_an_empty_gun_sends_nobody_closer(client):
    gm = ApiSeat.new_room(client, "mutant", sample=True)
    rifle = gm.view()["combatants"]["wren"]["weapons"][0]
    gm.do("edit", who="wren", set={"weapons": [rifle | {"loaded": False}]})
    gm.do("start", first="wren")
    wren = Tab(gm.player(claims=["wren"]))
    gun = wren.look("tab").select_one(f'[name=weapon][value="{rifle["id"]}"]')
    pick(gun)
    wren.keep_draft(gun.find_parent("form"))
    assert "must be reloaded" in wren.look("tab").select_one(".form-refusal").text


def test_a_verdict_is_said_once(fight, knight):
    fight.do("edit", who="knight", set={"dice": "typed", "bennies": 0})
    fight.do("support", by="knight", target="ranger", trait="notice", force=True)
    fight.answer([2, 3])
    assert "Failure" in knight.look("news").select_one("#latest .roll-verdict").text
    assert knight.look("news").select_one("#latest").text.count("Failure") == 1


def test_only_the_plight_of_the_fallen_is_a_warning(fight):
    ranger = Tab(fight.player(claims=["ranger"]))
    fight.do("hold", by="ranger")
    assert "on Hold" in ranger.look("tab").select_one("#plight.calm").text
    fight.do("edit", who="ranger", set={"conditions": ["incapacitated"]})
    assert ranger.look("tab").select("#plight:not(.calm)")
