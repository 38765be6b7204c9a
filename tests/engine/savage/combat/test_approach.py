"""Moving and attacking in one command, and the attack's own damage modifier."""

import pytest

from engine.core.base.errors import Refusal
from tests.engine.savage.kit import hero, orc, skirmish

CHARGE = {"by": "ranger", "weapon": "sword", "target": "orc", "approach": True}


def in_a_melee():
    return skirmish(hero(), orc(zone="gate"), orc("guard")).do("engage", by="ranger", target="guard")


def test_it_is_one_story_and_one_step_to_undo():
    room = skirmish(hero(), orc(zone="gate")).do("attack", **CHARGE).dice(2, 3)
    assert (room["ranger"].zone, room["ranger"].engaged, room["ranger"].this_turn.moved) == (
        "gate",
        ["orc"],
        1,
    )
    assert room.stories() == ["Ranger misses Orc · 3 against Parry 5 · after moving to Gate"]
    assert (room.do("undo")["ranger"].zone, room["ranger"].this_turn.taken) == ("yard", 0)


def test_nobody_moves_unasked():
    with pytest.raises(Refusal, match="another zone"):
        skirmish(hero(), orc(zone="gate")).do("attack", **CHARGE | {"approach": False})


@pytest.mark.parametrize(
    ("pace", "zone", "needs"), [(6, "gate", 5), (6, "roof", 7), (8, "roof", 5), (8, "field", 7)]
)
def test_it_runs_only_where_a_walk_falls_short(pace, zone, needs):
    room = skirmish(hero(pace=pace), orc(zone=zone))
    foretold = room.odds("attack", **CHARGE)["hit"]
    assert room.do("attack", **CHARGE).prompts[0].needs.number == needs
    assert foretold == pytest.approx({5: 1 - 4 / 8 * 4 / 6, 7: 1 - 6 / 8 * 5 / 6}[needs])


def test_a_difficult_link_takes_a_run():
    room = skirmish(hero(), orc(zone="gate")).do("set_link", between=["yard", "gate"], kind="difficult")
    assert room.do("attack", **CHARGE)["ranger"].this_turn.run


@pytest.mark.parametrize(
    ("sheet", "zone", "reason"),
    [({}, "field", "Too far"), ({"conditions": ["entangled"]}, "gate", "held fast")],
)
def test_the_rules_of_moving_refuse_it(sheet, zone, reason):
    with pytest.raises(Refusal, match=reason):
        skirmish(hero(**sheet), orc(zone=zone)).do("attack", **CHARGE)


def test_a_thrower_goes_no_nearer_than_needed():
    knife = {"id": "knife", "kind": "thrown"}
    room = skirmish(hero(weapons=[knife]), orc(zone="field")).do("attack", **CHARGE | {"weapon": "knife"})
    assert (room["ranger"].zone, room.prompts[0].needs.number) == ("gate", 8)


def test_the_free_attack_comes_first():
    room = in_a_melee().do("attack", **CHARGE).answer("free_attack", "yes").dice(2).dice(2, 3)
    assert [line.split(" · ")[0] for line in room.stories()] == ["Guard misses Ranger", "Ranger misses Orc"]


def test_one_who_is_shaken_on_the_way_arrives_and_keeps_the_action():
    room = in_a_melee().do("attack", **CHARGE).answer("free_attack", "yes").dice(7).dice(3, 3)
    ranger = room["ranger"]
    assert (ranger.zone, ranger.conditions, ranger.this_turn.taken, room.asked) == ("gate", ["shaken"], 0, [])
    assert room.stories()[-1] == "Ranger moves to Gate · Ranger is stopped short"


def test_amending_the_target_amends_the_move():
    room = skirmish(hero(), orc(zone="gate"), orc("guard")).do("attack", **CHARGE).dice(2, 3)
    assert room.amendment().fixed["approach"]
    ranger = room.do("amend", set={"target": "guard"})["ranger"]
    assert (ranger.zone, ranger.engaged, ranger.this_turn.moved) == ("yard", ["guard"], 0)


def test_weighing_the_targets_changes_nothing():
    room = in_a_melee()
    before = room.scene.model_dump()
    room.panel("ranger", target="orc")
    room.odds("attack", **CHARGE)
    assert room.scene.model_dump() == before


def test_the_damage_modifier_counts_in_the_odds_and_the_damage_but_not_to_hit():
    room, shot = skirmish(hero(), orc()), {"by": "ranger", "weapon": "bow", "target": "orc"}
    plain, boosted = (room.odds("attack", **shot, damage_modifier=n) for n in (0, 5))
    assert boosted["shaken_or_worse"] == pytest.approx(plain["hit"]) != plain["shaken_or_worse"]
    room.do("attack", **shot, damage_modifier=3, strike=["situation"]).dice(4, 2).dice(2, 2)
    (damage,) = (line.roll for line in room.last_entry.lines if line.part == "damage")
    assert (damage.total, [each.value for each in damage.modifiers], room["orc"].conditions) == (
        7,
        [3],
        ["shaken"],
    )
