"""Poison and infection, from the bite to the cure."""

import pytest

from engine.core.base.errors import Refusal
from engine.core.play.log import for_players
from tests.engine.savage.kit import deal, hero, orc, skirmish

MEDIC = hero("medic", traits={"healing": "d8"})


def bitten(ability, **sheet):
    room = skirmish(orc(edges=[ability]), hero(**sheet), MEDIC)
    return room.do("attack", by="orc", weapon="sword", target="ranger").dice(7).dice(2, 3)


def test_a_mild_poison_distracts_until_the_fight_ends_and_never_incapacitates():
    room = bitten("poison", fatigue=0).dice(1, 1)
    assert room["ranger"].fatigue == min(2, room.scene.options.fatigue_limit - 1)
    room.do("end_turn").dice(3, 2).do("end_turn")
    assert room["ranger"].has("distracted")
    assert (room.do("end_fight")["ranger"].conditions, room["ranger"].effects) == ([], [])


@pytest.mark.parametrize(("kind", "unit"), [("knockout", "hours"), ("paralysing", "minutes")])
def test_it_incapacitates_for_a_time_with_no_wound(kind, unit):
    room = bitten(f"poison {kind}").dice(3, 2).do("end_fight").do("pass_time", **{unit: 1})
    assert (room["ranger"].has("incapacitated"), room["ranger"].wounds_to_heal) == (True, 0)
    assert not room.do("pass_time", **{unit: 11})["ranger"].is_down


def test_a_lethal_poison_kills_as_the_rounds_go_by():
    room = bitten("poison lethal").dice(3, 2)
    assert (room["ranger"].has("stunned"), room["ranger"].wounds) == (True, 1)
    rounds = room["ranger"].effects[0].rounds
    room.do("set_options", set={"dice": "rolled"})
    while not room["ranger"].has("dead"):
        assert room.scene.round <= rounds
        deal(room.do("end_turn"))
    assert room.scene.round == rounds


def test_each_healer_has_one_try_at_the_poisons_modifier():
    room = bitten("poison -2 lethal").dice(5, 2).do("end_fight").do("heal", by="medic", target="ranger")
    assert room.prompts[0].needs.number == 6
    assert room.dice(7, 2)["ranger"].effects == []
    room.do("undo").do("edit", who="ranger", set={"wounds": 0})
    room.do("heal", by="medic", target="ranger").dice(5, 2)
    with pytest.raises(Refusal, match="already tried"):
        room.do("heal", by="medic", target="ranger")


def test_an_infection_outlasts_the_fight():
    room = bitten("infection").dice(3, 2).do("end_fight")
    assert [each.name for each in room["ranger"].effects] == ["Infection"]


@pytest.mark.parametrize("ability", ["poison", "infection"])
@pytest.mark.parametrize("nature", ["undead", "construct", "elemental"])
def test_the_lifeless_do_not_roll(ability, nature):
    room = bitten(ability, edges=[nature])
    assert (room.asked, room["ranger"].effects, room.said()[-1]) == ([], [], "Ranger resists.")


def test_resistance_helps_the_roll():
    assert bitten("poison -2", edges=["environmental_resistance poison"]).prompts[0].needs.number == 2


def test_the_odds_count_the_poison():
    def out(*edges):
        room = skirmish(orc(edges=edges), hero())
        return room.odds("attack", by="orc", weapon="sword", target="ranger")["incapacitated"]

    assert out("poison -2 knockout") > out() + 0.05


@pytest.mark.parametrize("ability", ["poison -2", "infection -2"])
def test_the_roll_to_resist_does_not_name_a_closed_foes_ability(ability):
    rolls = [line.roll for line in for_players(bitten(ability).dice(5, 9).last_entry.lines) if line.roll]
    assert [(each.reason.worded(), each.value) for each in rolls[-1].modifiers] == [("The danger", -2)]
