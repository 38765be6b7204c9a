"""Fire, falls, the cold, drowning and the Rot."""

import pytest

from tests.engine.mutant.kit import asked_dice, blanks, borne, conflict, ghoul, mutant, table, throw

STURDY = {"strength": 9, "agility": 3, "wits": 3, "empathy": 3}


def alight():
    room = conflict(mutant(attributes=STURDY), ghoul()).do("hazard", kind="fire", targets=["ash"], amount=4)
    return throw(room, base={6: 2})


def test_a_fire_grows_by_a_die_a_round_until_it_does_no_damage():
    room = alight().do("end_turn")
    assert asked_dice(room) == {"base": 5}
    assert asked_dice(throw(room, base={6: 1}).do("end_turn").do("end_turn")) == {"base": 6}
    assert (throw(room)["ash"].trauma["damage"], borne(room["ash"])) == (3, [])


def test_a_move_roll_puts_a_fire_out():
    assert (
        not throw(alight().do("break_free", by="ash", affliction="burning"), base={6: 1})
        .do("end_turn")
        .prompts
    )


def test_the_broken_burn_on_though_they_have_no_turn():
    room = alight().do("trauma", target="ash", kind="stress", amount=3)
    throw(room.do("end_turn"), base={6: 1}).do("end_turn")
    assert asked_dice(room.do("end_turn")) == {"base": 6}


def test_outside_a_conflict_the_gm_is_reminded_and_time_lets_it_burn_out():
    room = alight().do("end_fight")
    assert asked_dice(room.send(room.look().reminders[0].buttons[0].command)) == {"base": 5}
    assert borne(blanks(room.do("undo").do("pass_time", minutes=1))["ash"]) == []


@pytest.mark.parametrize(("sixes", "damage"), [(None, 3), (0, 3), (2, 1)])
def test_a_fall_is_1_damage_for_2_metres_less_a_planned_jumps_successes(sixes, damage):
    room = table(mutant(attributes=STURDY, armor=3))
    room.do("hazard", kind="fall", targets=["ash"], amount=7, planned=sixes is not None)
    assert (room if sixes is None else throw(room, base={6: sixes}))["ash"].trauma["damage"] == damage


def test_each_failure_in_the_cold_hurts_and_the_broken_die_at_the_next_roll():
    room = table(mutant(trauma={"damage": 1}))
    assert throw(room.do("hazard", kind="cold", targets=["ash"]), base={6: 1})["ash"].conditions == []
    for _failure in range(2):
        throw(room.do("hazard", kind="cold", targets=["ash"]))
    assert (room["ash"].conditions, room["ash"].trauma["confusion"]) == (["hypothermic", "broken"], 2)
    assert room.do("hazard", kind="cold", targets=["ash"])["ash"].has("dead")


def test_drowning_is_1_damage_a_round_past_armour():
    room = conflict(mutant(armor=3), ghoul()).do("hazard", kind="drowning", targets=["ash"])
    assert room.do("end_turn").do("end_turn").do("end_turn")["ash"].trauma["damage"] == 2


def test_a_rot_suit_rolls_against_each_point_and_wears():
    room = table(mutant(rot_suit=3)).do("rot", target="ash", amount=2).dice(6, 1, 3)
    assert (asked_dice(room), room["ash"].rot_suit) == ({"base": 1}, 2)
