"""An unexplored zone is a dark place: players know that it is there, and nothing more."""

import pytest

from engine.core.base.errors import Refusal
from engine.core.views import controls
from engine.mutant.content import sample as mutant_sample
from engine.savage.content import sample as savage_sample
from tests.engine.kit import TV, player
from tests.engine.mutant import kit as mutant
from tests.engine.savage.kit import deal, hero, orc, table

RANGER = player("ranger")
GRENADE = {"id": "grenade", "kind": "thrown", "damage": "3d6", "area": True}


def before_the_gate(*cast, **secrets):
    return table(*cast).do("set_zone", zone="gate", unexplored=True, **secrets)


def test_players_have_its_place_and_links_and_nothing_else():
    room = before_the_gate(hero(), orc(zone="gate"), light="dark", smoke=2, terrain="cave")
    seen = room.view(TV)
    dark = {"name": "?", "unexplored": True, "light": "normal", "smoke": 0, "terrain": None}
    assert dark.items() <= seen["zones"][1].items()
    assert (len(seen["links"]), list(seen["combatants"])) == (3, ["ranger"])
    assert "Gate" not in str(room.said(TV))


@pytest.mark.parametrize("game", ["savage", "mutant"])
def test_a_hero_who_comes_in_reveals_it_until_that_is_undone_or_taken_back(game):
    cast = (
        (hero(), orc(zone="gate"))
        if game == "savage"
        else (mutant.mutant("ranger"), mutant.ghoul(zone="gate"))
    )
    room = (table if game == "savage" else mutant.table)(*cast).do("set_zone", zone="gate", unexplored=True)
    dark = room.view(TV)
    move = controls.moves(room.game, room.snapshot, RANGER, "ranger")["gate"]
    assert (move.label.worded(), move.why_not) == ("Go to an unexplored place", None)
    seen = room.send(move.command, RANGER).view(TV)
    assert (seen["zones"][1]["name"], len(seen["combatants"])) == ("Gate", 2)
    assert "Gate" in room.said(TV)[-1]
    assert room.do("undo").view(TV) == dark
    assert room.take_back(room.do("redo").last_entry).view(TV) == dark


def test_taking_back_the_move_of_two_heroes_darkens_it_again():
    room = before_the_gate(hero(group="g"), hero("mage", group="g"))
    room.do("move", by="ranger", to="gate", together=True)
    assert room["mage"].zone == "gate"
    assert room.take_back(room.last_entry).scene.map["gate"].unexplored


def test_nobody_slips_through_it_and_a_refusal_does_not_name_it():
    room = before_the_gate(hero())
    with pytest.raises(Refusal, match="no open way to Roof"):
        room.do("move", RANGER, by="ranger", to="roof")
    with pytest.raises(Refusal, match="no open way to an unexplored place"):
        room.do("set_link", between=["yard", "gate"], kind="closed").do(
            "move", RANGER, by="ranger", to="gate"
        )


def test_a_grenade_thrown_into_it_tells_nothing_of_its_light():
    def thrown(**secrets):
        room = deal(before_the_gate(hero(weapons=[GRENADE]), orc(), **secrets).do("start"))
        form = room.panel("ranger", RANGER, do="area", zone="gate").form
        room.do("area", RANGER, by="ranger", weapon="grenade", zone="gate", targets=[])
        room.answer("exposed", "yes")
        assert room.asked == [("ranger", "dice")]
        return form, [each | {"id": ""} for each in room.view(RANGER)["prompts"]], room.said(RANGER)

    assert thrown(light="pitch", smoke=4) == thrown()


def test_each_has_a_title_of_its_own_in_a_form():
    room = before_the_gate(hero()).do("set_link", between=["yard", "field"], kind="normal")
    known = room.do("set_zone", zone="field", unexplored=True).scene.map.revealed
    titles = [known.title(zone).worded() for zone in known.zones]
    assert titles == ["Yard", "Unexplored, beyond Yard (1)", "Roof", "Unexplored, beyond Yard (2)"]


def test_it_is_no_place_for_a_hero_to_be_or_to_start():
    with pytest.raises(Refusal):
        before_the_gate(hero(zone="gate"))
    prepared = table(orc(zone="yard")).do("set_zone", zone="yard", unexplored=True).scene
    seen = table(hero()).do("set_scene", scene=prepared.model_dump(mode="json")).view(TV)
    assert {who: each["zone"] for who, each in seen["combatants"].items()} == {"ranger": "gate"}


def test_a_terrain_stays_until_it_is_set_to_be_guessed():
    room = table().do("set_zone", zone="yard", terrain="snow").do("set_zone", zone="yard", light="dim")
    assert room.scene.map["yard"].terrain == "snow"
    assert room.do("set_zone", zone="yard", terrain=None).scene.map["yard"].terrain is None


def test_size_is_public():
    room = table(orc(size=4))
    assert room.view(TV)["combatants"]["orc"]["size"] == room.look(TV).tokens["orc"].size == 4


@pytest.mark.parametrize("zones", [savage_sample.ZONES, mutant_sample.ZONES])
def test_the_id_of_a_samples_zone_tells_nothing_of_its_name(zones):
    assert [*zones] == [f"z{number}" for number in range(1, len(zones) + 1)]
