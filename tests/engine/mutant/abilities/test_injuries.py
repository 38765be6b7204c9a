"""Each row of the table of critical injuries, their clocks, and healing them."""

import pytest

from engine.core.base.errors import Malformed, Refusal
from engine.core.state.abilities.timed import ROUNDS_A_DAY, ROUNDS_A_MINUTE, ROUNDS_AN_HOUR, span_of
from engine.core.ui.form_builder import MADE_FOR
from engine.mutant.sheet.terms import SKILLS
from tests.engine.kit import TV, field, player
from tests.engine.mutant.kit import (
    CLUB,
    blanks,
    borne,
    conflict,
    ghoul,
    hit,
    mutant,
    skill_dice,
    table,
    throw,
)

UNITS = {"-": 0, "days": ROUNDS_A_DAY, "hours": ROUNDS_AN_HOUR, "minutes": ROUNDS_A_MINUTE, "rounds": 1}
# The result, the d6s of days to heal, what it kills in, and its effects.
TABLE = """
13 1 - shoot-1 fight-1
14 1 - move-1 sneak-1
15 1 - scout-1 comprehend-1
16 2 - move-1 sneak-1
21 2 - manipulate-1 intimidate+1
22 2 - shoot-1 fight-1
23 2 - move-1 sneak-1
24 2 - manipulate-1 intimidate+1
25 2 - hurts
26 2 - move-2 sneak-2
31 2 - shoot-2 fight-2
32 2 - move-2 sneak-2
33 1 - force-3 fight-3 one_hand
34 2 - move-2 fight-2
35 3 - one_hand
36 3 - move-2 sneak-2
41 3 - scout-1
42 3 - shoot-2 scout-2
43 2 days endure-2 move-2
44 3 days hurts
45 4 days move-2 sneak-2
46 4 days force-2 fight-2 one_hand
51 4 days move-2 sneak-2
52 1 hours hurts
53 4 hours manipulate-2
54 2 hours
55 4 -
56 4 - one_hand
61 2 minutes hurts hard
62 1 minutes endure-1 move-1 hard
63 1 minutes endure-1 move-1 hard
64 1 rounds endure-1 move-1 hard
"""


class Sixes:
    def below(self, limit):
        return limit - 1

    def token(self):
        self.count = getattr(self, "count", 0) + 1
        return f"six{self.count}"


def injured(*results, **more):
    """Every duration is as long as it can be."""
    room = table(mutant(**more), mutant("bo"), mutant("cy"), ghoul())
    room.chance = Sixes()
    for result in results:
        room.do("injure", target="ash", result=result)
    return room


def healed(room, by="bo", sixes=1, **fields):
    return throw(room.do("heal", by=by, target="ash", **fields), base={6: sixes})


@pytest.mark.parametrize("row", TABLE.strip().splitlines())
def test_a_row(row):
    result, d6_days, unit, *effects = row.split()
    room = injured(result, weapons=[CLUB | {"two_handed": True}])
    (injury,) = room["ash"].injuries
    healing, dying = 6 * int(d6_days) * ROUNDS_A_DAY, 6 * UNITS[unit]
    assert (injury.rounds, injury.heals_in) == ((dying, healing) if dying else (healing, None))
    pools = {
        each: room.game.parse({"do": "roll", "by": "ash", "skill": each}).pool(room.scene) for each in SKILLS
    }
    found = [f"{skill}{each.value:+d}" for skill, pool in pools.items() for each in pool.modifiers]
    swing = room.game.parse({"do": "attack", "by": "ash", "weapon": "club", "target": "ghoul"})
    found += ["one_hand"] * bool(swing.why_not(room.do("engage", by="ghoul", target="ash").scene))
    found += ["hard"] * (skill_dice(room, "heal", by="bo", target="ash") == -1)
    found += ["hurts"] * throw(room.do("roll", by="ash", skill="force", force=True))["ash"].trauma["damage"]
    assert sorted(found) == sorted(effects)


@pytest.mark.parametrize(
    ("result", "conditions"), [("11", []), ("12", []), ("65", ["dead"]), ("66", ["dead"])]
)
def test_the_ends_of_the_table_leave_nothing_to_heal(result, conditions):
    ash = injured(result)["ash"]
    assert (ash.injuries, ash.conditions) == ([], conditions)


@pytest.mark.parametrize(("result", "mutation"), [("21", "tracker"), ("41", "sonar")])
def test_a_nose_or_an_ear_takes_a_mutation_away(result, mutation):
    room = injured(result, mp=1, mutations=[{"id": "tracker"}, {"id": "sonar"}])
    options = room.panel("ash", do="mutation").form.fields[0].options
    assert [each.value for each in options if each.why_not] == [mutation]
    with pytest.raises(Refusal, match="cannot be used"):
        room.do("mutation", by="ash", mutation=mutation, mp=1, target="ghoul")


def test_two_alike_both_count():
    assert skill_dice(injured("13", "13"), "roll", by="ash", skill="shoot") == -2


def test_a_torn_bowel_gives_rot_by_the_hour_until_it_is_treated():
    room = blanks(injured("54").do("pass_time", hours=2))
    assert room["ash"].rot == 2
    assert blanks(healed(room).do("pass_time", hours=2))["ash"].rot == 2


@pytest.mark.parametrize(("result", "can_shoot"), [("55", True), ("56", False)])
def test_paralysis_is_for_good_unless_it_is_treated_in_the_healing_time(result, can_shoot):
    room = injured(result)
    with pytest.raises(Refusal, match="cannot do that: Hurt"):
        room.do("move", by="ash", to="gate")
    assert (room.panel("ash", do="roll", skill="shoot").form.why_not is None) == can_shoot
    assert room.panel("ash", do="roll", skill="scout").form.why_not is None
    assert room.do("pass_time", days=99)["ash"].injuries[0].for_good
    assert healed(room.do("undo")).do("pass_time", days=24)["ash"].injuries == []


def test_care_halves_the_healing_time_once_and_each_healer_has_one_try():
    room = healed(injured("42"), sixes=0)
    with pytest.raises(Refusal, match="one try"):
        room.do("heal", by="bo", target="ash")
    assert healed(room, "cy")["ash"].injuries[0].rounds == 9 * ROUNDS_A_DAY
    with pytest.raises(Refusal):
        room.do("heal", by="ash", target="ash")


def test_treating_oneself_is_2_harder():
    assert skill_dice(injured("62"), "heal", by="ash", target="ash") == -3


def test_the_deadliest_is_treated_first_and_its_healing_then_begins():
    lung, throat = healed(injured("43", "64"))["ash"].injuries
    assert (lung.is_deadly, throat.is_deadly, throat.rounds) == (True, False, 6 * ROUNDS_A_DAY)


def test_a_healer_can_save_a_life_before_raising():
    room = healed(injured("64", trauma={"damage": 3}), aim="treat")
    assert (room["ash"].has("broken"), room["ash"].injuries[0].is_deadly) == (True, False)


def test_the_clocks_are_in_sight_on_every_screen():
    room = injured("52", "13")
    for seat in (TV, player("ash")):
        marks = [each.label.worded() for each in room.look(seat).tokens["ash"].marks]
        assert marks == ["Gut wound: dies in 6 hours", "Hurt wrist: heals in 6 days"]
    assert room.look(player("ash")).tokens["ash"].plight.worded().startswith("You die in 6 hours")
    (reminder,) = room.look().reminders
    assert room.send(reminder.buttons[0].command).look().reminders == []


def test_one_of_a_group_is_simply_out():
    room = hit(conflict(mutant(), ghoul(group="raiders", trauma={"damage": 2})), "ash", "ghoul")
    assert (room.asked, room["ghoul"].conditions, room["ghoul"].injuries) == ([], ["broken"], [])


def test_players_hear_of_a_closed_foes_injury_only_if_it_kills():
    room = table(mutant(), ghoul()).do("injure", target="ghoul", result="64")
    assert (room.said(TV), room.look(TV).tokens["ghoul"].marks) == (["Ash joins the table."], ())
    assert room.do("pass_time", minutes=1).said(TV)[-1] == "Ghoul dies."


def test_damage_that_is_no_blow_leaves_them_fading_until_they_are_raised():
    room = table(mutant(), mutant("bo")).do("trauma", target="ash", kind="damage", amount=3, blow=False)
    assert (sorted(room["ash"].conditions), borne(room["ash"])) == (["broken", "unconscious"], ["Fading"])
    assert (healed(room)["ash"].conditions, borne(room["ash"])) == ([], [])


def test_an_injury_on_a_sheet_gets_its_clock_and_one_off_the_table_is_refused():
    assert table(mutant(injuries=[{"id": 13}]))["ash"].injuries[0].rounds >= ROUNDS_A_DAY
    with pytest.raises(Malformed, match="from 11 to 66"):
        table(mutant(injuries=[{"id": "17"}]))


@pytest.mark.parametrize(("sixes", "is_dead"), [(0, True), (1, False)])
def test_a_coup_de_grace_takes_a_failed_roll_of_empathy_and_1_doubt(sixes, is_dead):
    room = conflict(mutant(), ghoul("rat"), ghoul(trauma={"damage": 3}))
    throw(room.do("finish", by="ash", target="ghoul"), base={6: sixes})
    assert (room["ghoul"].has("dead"), room["ash"].trauma["doubt"], room["ash"].has_spent_turn) == (
        is_dead,
        1,
        True,
    )


def test_the_heal_form_goes_to_whoever_dies_soonest():
    down = {"trauma": {"stress": 9}}
    room = table(mutant(), mutant("bo", **down), mutant("cy", injuries=[{"id": "52", "rounds": 9}], **down))
    form = room.panel("ash", player("ash"), do="heal").form
    assert (field(form, "target").value, field(form, "aim").value) == ("cy", "treat")
    assert form.submit.worded() == "Heal Cy: Gut wound"
    changed = room.panel(
        "ash", player("ash"), do="heal", target="cy", aim="raise", **{MADE_FOR: {"target": "bo"}}
    )
    assert field(changed.form, "aim").value == "treat"


def test_a_clock_that_has_just_begun_keeps_its_days():
    assert [span_of(10 * ROUNDS_A_DAY - less).worded() for less in (2, ROUNDS_A_DAY // 4)] == [
        "10 days",
        "9 days",
    ]


def test_the_heal_form_names_a_closed_foes_injury_to_the_gm_alone():
    room = table(mutant(), ghoul(injuries=[{"id": "52", "rounds": 9}], trauma={"damage": 9}))
    assert "Gut wound" in repr(room.panel("ash", do="heal", target="ghoul").form)
    seen = repr(room.panel("ash", player("ash"), do="heal", target="ghoul").form)
    assert ("Ghoul" in seen, "Gut wound" in seen, "dies in" in seen) == (True, False, False)
