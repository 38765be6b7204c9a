"""Fear: the reminder that leads to it, and each row of its table."""

import pytest

from engine.core.base.errors import Forbidden, Malformed
from engine.core.state.seat import Seat
from tests.engine.kit import field
from tests.engine.savage.kit import hero, orc, skirmish, table

PLAYER = Seat(id="ann", role="player", claimed=frozenset({"ranger"}))


def terrified(rolled, modifier=0, **sheet):
    room = skirmish(orc(), hero(**sheet), hero("medic", traits={"healing": "d8"}))
    room.do("fear", targets=["ranger"], modifier=modifier).dice(2, 2)
    return room.answer("table", str(rolled))


def reminders(room):
    return room.look().reminders


def borne(room):
    return [each.id for each in room["ranger"].effects]


def test_a_creature_that_comes_into_sight_leads_to_the_check_in_one_click():
    room = table(hero(), orc("wight", edges=["fear -2"], hidden=True))
    assert reminders(room) == []
    (reminder,) = reminders(room.do("edit", who="wight", set={"hidden": False}))
    assert reminder.text.worded() == "Wight is in sight, and causes Fear (Terror, −2)."
    room.send(reminder.buttons[0].command)
    assert (room.prompts[0].who, room.prompts[0].needs.number) == ("ranger", 6)
    assert reminders(room.dice(7, 2)) == []


def test_one_kind_frightens_once_and_the_gm_may_skip_it():
    wight = orc("wight", edges=["fear"])
    room = table(hero(), wight, wight | {"id": "second"}, orc("ghoul", edges=["fear nausea"]))
    first, other = reminders(room)
    told = room.said(PLAYER)
    room.send(first.buttons[1].command).do("add", combatant=wight | {"id": "third"})
    assert (reminders(room), other.buttons[0].command["kind"]) == ([other], "nausea")
    assert "Fear" not in "".join(room.said(PLAYER)[len(told) :])


def test_the_form_starts_from_the_selected_creatures_fear():
    form = table(hero(), orc(edges=["fear -2 nausea"])).panel("orc", do="fear").form
    assert (field(form, "kind").value, field(form, "modifier").value, form.why_not) == ("nausea", -2, None)


def test_only_the_gm_calls_for_it_and_of_someone():
    with pytest.raises(Forbidden):
        table(hero()).do("fear", PLAYER, targets=["ranger"])
    with pytest.raises(Malformed):
        table(hero()).do("fear")


@pytest.mark.parametrize(
    ("rolled", "condition"),
    [
        (4, "distracted"),
        (6, "distracted"),
        (7, "vulnerable"),
        (12, "shaken"),
        (13, "stunned"),
        (16, "shaken"),
    ],
)
def test_the_tables_conditions(rolled, condition):
    assert terrified(rolled)["ranger"].conditions[0] == condition


def test_adrenaline_is_good_for_one_turn():
    room = terrified(3).do("end_turn").do("roll", by="ranger", trait="fighting")
    assert room.prompts[0].needs.number == 2
    assert borne(room.dice(5, 2).do("end_turn")) == []


def test_hesitant_lasts_the_encounter_and_panics_one_who_is_so_already():
    room = terrified(14)
    assert room["ranger"].knacks("worse_card")
    assert not room.do("end_fight")["ranger"].knacks("worse_card")
    room.do("undo").do("fear", targets=["ranger"]).dice(2, 2).answer("table", "15")
    assert "Ranger panics, and must run away at once." in room.said()


@pytest.mark.parametrize(("rolled", "phobia"), [(18, "Phobia (Minor)"), (20, "Phobia (Major)")])
def test_a_phobia_stays_on_the_sheet(rolled, phobia):
    assert terrified(rolled).do("end_fight")["ranger"].edges == [phobia]


def test_a_heart_attack_stuns_or_kills_unless_a_healer_comes():
    assert terrified(20, modifier=-2).dice(7, 2)["ranger"].has("stunned")
    room = terrified(20, modifier=-2).dice(5, 2).do("end_fight")
    assert (room["ranger"].is_down, room["ranger"].wounds) == (True, 0)
    assert room.do("pass_time", minutes=2)["ranger"].has("dead")
    room.do("undo").do("heal", by="medic", target="ranger").dice(7, 2)
    assert not room.do("heal", by="medic", target="ranger").dice(9, 2)["ranger"].is_down


def test_nausea_goes_to_the_table_only_after_a_critical_failure_and_adds_nothing_for_it():
    room = table(hero()).do("fear", targets=["ranger"], kind="nausea").dice(1, 1).answer("table", "6")
    assert (room["ranger"].conditions, room["ranger"].fatigue) == (["shaken", "distracted"], 1)


def test_rolled_dice_ask_nothing_about_the_table():
    room = table(hero(), dice="rolled").do("fear", targets=["ranger"], modifier=-30)
    assert "table" not in [each.kind for each in room.prompts]
    assert "Ranger rolls on the Fear table." in room.said()
