"""Opposed rolls, sneak attacks, the full game's stunts, full auto and grenades."""

import pytest

from engine.core.base.errors import Refusal
from tests.engine.kit import TV, field, player
from tests.engine.mutant.kit import (
    GUN,
    asked_dice,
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

STURDY = {"strength": 9, "agility": 3, "wits": 3, "empathy": 3}
GRENADE = {"id": "grenade", "blast": 9, "damage": 2, "count": 2}


@pytest.mark.parametrize(("against", "said"), [(1, "Ash wins, by 1 success."), (2, "Ghoul holds out.")])
def test_each_of_the_defenders_successes_cancels_one_and_it_has_no_push(against, said):
    room = throw(
        table(mutant(), ghoul(skills={"scout": 2})).do("roll", by="ash", skill="sneak", against="ghoul"),
        base={6: 2},
    )
    assert asked_dice(room) == {"base": 3, "skill": 2}
    assert (room.answer("dice", {"base": {6: against}}).asked, room.said()[-1]) == ([], said)


@pytest.mark.parametrize(
    ("zone", "how", "dice"),
    [
        ("gate", {"to": "arms_length"}, -2),
        ("gate", {"to": "near"}, -1),
        ("gate", {}, 0),
        ("roof", {}, 1),
        ("field", {}, 2),
        ("gate", {"ambush": True}, 2),
    ],
)
def test_sneaking_is_harder_the_nearer_it_comes(zone, how, dice):
    assert (
        skill_dice(table(mutant(), ghoul(zone=zone)), "sneak_attack", by="ash", target="ghoul", **how) == dice
    )


def test_a_sneak_attack_is_one_unparried_action_before_initiative():
    room = table(mutant(), ghoul(zone="gate")).do("sneak_attack", by="ash", target="ghoul", to="arms_length")
    throw(throw(room, base={6: 3}), base={6: 1}).do("attack", by="ash", weapon="club", target="ghoul")
    assert (room.scene.round, asked_dice(room)) == (0, {"base": 3, "skill": 1, "gear": 1})
    assert throw(room, base={6: 1}).asked == [("ash", "dice"), ("ghoul", "dice")]
    assert room.dice(6, who="ash").dice(1)["ash"].has_spent_turn is False


def test_one_failure_gives_all_away_where_they_started():
    room = table(ghoul(lurks=True), ghoul("rat", lurks=True), mutant(zone="gate"))
    throw(throw(room.do("sneak_attack", by="ghoul", others=["rat"], target="ash", to="near"), base={6: 2}))
    assert [(each.zone, each.hidden, each.has_the_drop) for each in room.scene.cast[:2]] == [
        ("yard", False, None)
    ] * 2


def test_the_conflict_waits_for_the_last_who_has_sneaked_up():
    room = table(mutant(), mutant("bo"), ghoul(attributes=STURDY)).do(
        "sneak_attack", by="ash", others=["bo"], target="ghoul"
    )
    for who in ("ash", "bo"):
        room.answer("dice", {"base": {6: 1}}, who).answer("push", "no", who)
    blanks(room)
    shots = (blanks(room.do("attack", by=who, weapon="gun", target="ghoul")) for who in ("ash", "bo"))
    assert [each.scene.round for each in shots] == [0, 1]


def test_players_hear_nothing_of_an_ambusher_whom_they_fail_to_notice():
    room = table(ghoul(lurks=True), mutant()).do("sneak_attack", by="ghoul", target="ash", ambush=True)
    throw(throw(room, base={6: 1}))
    assert (room["ghoul"].has_the_drop, room.said(TV)[1:]) == (0, ["Ash rolls Scout and gets no successes."])


@pytest.mark.parametrize(("is_full", "more"), [(False, []), (True, ["grapple", "initiative"])])
def test_the_full_stunts_are_an_option(is_full, more):
    (prompt,) = hit(conflict(mutant(), ghoul(), full_stunts=is_full), "ash", "ghoul", sixes=2).prompts
    assert list(prompt.choices) == ["damage", "stress", "disarm", "knock_down", "shove", *more]


def test_the_grappled_can_only_break_free_against_the_holders_fight():
    room = hit(conflict(mutant(), ghoul(), full_stunts=True), "ash", "ghoul", sixes=2).answer(
        "stunt", "grapple"
    )
    room.do("end_turn")
    for do, fields in [("roll", {"skill": "scout"}), ("aim", {})]:
        with pytest.raises(Refusal, match="grappled"):
            room.do(do, by="ghoul", **fields)
    for holders, left in [(1, ["Grappled"]), (0, [])]:
        throw(throw(room.do("break_free", by="ghoul", affliction="grappled"), base={6: 1}), base={6: holders})
        assert borne(room["ghoul"]) == left
        room.do("undo")


def test_a_stunt_gives_2_initiative_from_the_next_round():
    room = hit(conflict(ghoul(), mutant(), full_stunts=True).do("end_turn"), "ash", "ghoul", sixes=2)
    assert room.answer("stunt", "initiative").scene.order == ["ghoul", "ash"]
    assert (room.do("end_turn").scene.order, room["ash"].initiative) == (["ash", "ghoul"], 10)


@pytest.mark.parametrize(
    ("stunt", "holds"),
    [
        ("strike_back", lambda foe: foe.trauma["damage"] == 2),
        ("stress", lambda foe: foe.trauma["stress"] == 1),
        ("shove", lambda foe: not foe.engaged),
        ("disarm", lambda foe: foe.weapons[0].dropped),
    ],
)
def test_each_success_of_a_parry_buys_a_stunt(stunt, holds):
    room = conflict(mutant(), ghoul(engaged=["ash"]), full_stunts=True).do("end_turn")
    room.do("attack", by="ghoul", weapon="club", target="ash").answer("parry", "yes")
    blanks(throw(throw(room, base={6: 1}), base={6: 2}).answer("stunt", "cancel").answer("stunt", stunt))
    assert (holds(room["ghoul"]), room["ash"].trauma["damage"]) == (True, 0)


@pytest.fixture
def firefight():
    gunner = mutant(bullets=9, weapons=[GUN | {"gun": True, "full_auto": True, "bonus": 2}])
    return conflict(gunner, ghoul(), ghoul("rat"), ghoul("far", zone="gate")).do(
        "attack", by="ash", weapon="gun", target="ghoul"
    )


def test_each_push_of_full_auto_pays_only_for_its_new_1s(firefight):
    firefight.answer("dice", {"base": {1: 1}, "gear": {1: 1}}).answer("push", "yes").answer("dice", {})
    assert not any("at least" in each.worded() for each in firefight.prompts[0].stakes.facts)
    ash = firefight.answer("push", "yes").answer("dice", {"base": {1: 1}}).answer("push", "no")["ash"]
    assert (ash.trauma["stress"], ash.mp, ash.weapons[0].bonus, ash.bullets) == (2, 2, 1, 6)


def test_a_stunt_of_full_auto_hits_another_in_the_targets_zone(firefight):
    throw(firefight, base={6: 2}).answer("stunt", "another")
    assert [firefight[each].trauma["damage"] for each in ("ghoul", "rat", "far")] == [2, 2, 0]


def test_a_grenade_lands_in_its_zone_and_reaches_the_next_with_6_fewer_dice():
    room = conflict(
        mutant(weapons=[GRENADE]), ghoul(zone="gate", attributes=STURDY), ghoul("far", zone="field")
    )
    assert field(room.panel("ash", do="throw").form, "zone").value == "gate"
    throw(room.do("throw", by="ash", weapon="grenade", zone="gate"), base={6: 1})
    assert [(each.who, len(each.dice)) for each in room.prompts] == [("ash", 3), ("ghoul", 9)]
    room.answer("dice", {}, "ash").answer("dice", {"base": {6: 3}})
    assert ([each.trauma["damage"] for each in room.scene.cast], room["ash"].weapons[0].count) == (
        [0, 4, 0],
        1,
    )


def test_a_grenade_that_misses_lands_in_a_linked_zone():
    room = throw(
        conflict(mutant(weapons=[GRENADE]), ghoul()).do("throw", by="ash", weapon="grenade", zone="yard")
    )
    assert "It lands in Gate." in room.said()


def test_a_blast_asks_nothing_of_the_hidden():
    room = table(mutant(zone="field"), ghoul(hidden=True, armor=3, skills={"shake_it_off": 1}))
    assert room.do("hazard", kind="blast", zone="yard", amount=30).asked == []
    assert "Ghoul rolls 30 base dice: Blast." in room.said()


def test_players_are_told_when_a_foe_gets_away_into_the_dark():
    room = (
        conflict(ghoul(), mutant()).do("set_zone", zone="gate", hidden=True).do("flee", by="ghoul", to="gate")
    )
    assert throw(room, base={6: 1}).said(TV)[-1] == "Someone gets away, out of sight."


def test_nothing_is_begun_from_a_place_that_one_is_about_to_flee():
    room = conflict(mutant(), ghoul()).do("flee", by="ash", to="gate")
    room.dice(*[6] + [2] * (len(room.prompts[0].dice) - 1))
    assert room.look(player("ash")).held_up
    assert room.answer("push", "no")["ash"].zone == "gate"
