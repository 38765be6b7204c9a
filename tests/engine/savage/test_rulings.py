"""What the worked cases in tests/cases leave out."""

import pytest

from engine.core.base.errors import Refusal
from engine.core.state.seat import GM
from engine.core.views import controls
from tests.engine.kit import TV, player
from tests.engine.savage.kit import BOW, SWORD, deal, hero, orc, skirmish, table

SMG = BOW | {"id": "smg", "rof": 3}
GRENADE = {"id": "grenade", "kind": "thrown", "damage": "2d6", "area": True, "evade": True}


def test_ambushers_start_on_hold_and_the_surprised_get_no_card():
    room = table(hero(), hero("knight"), orc()).do("start", ambushers=["orc"])
    deal(room.dice(3, 7, who="ranger").dice(3, 3, who="knight"))
    assert (room["orc"].has("holding"), room["knight"].card, room.view()["order"]) == (True, None, ["ranger"])
    assert deal(room.do("end_turn").answer("deal", "yes"))["knight"].card


def test_someone_on_hold_may_still_act_before_the_next_deal():
    room = skirmish(hero(), orc()).do("hold", by="ranger").do("end_turn")
    assert room.asked == [(None, "deal")]
    room.do("interrupt", player("ranger"), by="ranger")
    assert (room.scene.round, room.scene.turn, room.prompts) == (1, ["ranger"], [])


def test_when_everyone_holds_the_fight_waits():
    room = skirmish(hero()).do("hold", by="ranger")
    assert (room.prompts, room.scene.turn) == ([], [])
    assert room.do("end_turn").scene.round == 2


def test_an_interrupt_is_remembered_until_the_open_action_closes():
    room = (
        skirmish(hero(), orc()).do("hold", by="ranger").do("attack", by="orc", weapon="bow", target="ranger")
    )
    room.do("interrupt", player("ranger"), by="ranger")
    assert room.asked == [("orc", "dice")]
    assert room.dice(2).dice(7, 2).dice(3).scene.turn == ["ranger"]


def test_a_holder_may_name_who_of_a_group_rolls():
    room = skirmish(hero(), orc(group="pack"), orc("rat", group="pack")).do("hold", by="ranger")
    assert room.do("interrupt", by="ranger", against="rat").dice(5, 2).asked == [("rat", "dice")]


def test_a_joker_acts_at_any_time_without_holding():
    room = deal(table(orc(), hero()).do("start"), orc="RJ", ranger="BJ")
    assert room.do("interrupt", by="ranger").scene.turn == ["ranger"]
    assert room.do("end_turn").scene.turn == ["orc"]


def test_an_ally_acts_on_a_heros_card_and_anyone_can_sit_out():
    room = skirmish(hero(), hero("dog", follows="ranger"), orc(sits_out=True))
    assert (room.scene.turn, room["orc"].card) == (["ranger", "dog"], None)


def test_the_shooter_may_share_out_the_dice_of_a_burst():
    room = skirmish(hero(weapons=[SMG]), orc(), orc("rat"))
    room.do("attack", by="ranger", weapon="smg", targets=["orc", "rat"]).dice(7, 2, 3)
    room.answer("share", "yes").answer("die", "3").dice(3, 4)
    assert (room["orc"].has("shaken"), room["rat"].has("shaken")) == (False, True)


def test_frenzy_is_one_more_fighting_die_once_a_turn():
    room = skirmish(hero(edges=["frenzy"]), orc()).do("declare", by="ranger", actions=2)
    frenzy = {"by": "ranger", "weapon": "sword", "targets": ["orc", "orc"]}
    with pytest.raises(Refusal):
        room.do("attack", **frenzy | {"targets": ["orc"] * 3})
    room.do("attack", **frenzy).dice(2, 2, 2)
    with pytest.raises(Refusal, match="one limited action"):
        room.do("attack", **frenzy)


def test_improved_frenzy_is_two_more_dice():
    room = skirmish(hero(edges=["improved_frenzy"]), orc())
    assert len(room.do("attack", by="ranger", weapon="sword", targets=["orc"] * 3).prompts[0].dice) == 4


@pytest.mark.parametrize(("two_handed", "hits"), [(False, 0), (True, 2)])
def test_sweep_is_one_roll_against_everyone_engaged(two_handed, hits):
    sweeper = hero(edges=["sweep"], weapons=[SWORD | {"two_handed": two_handed}])
    room = skirmish(sweeper, orc(engaged=["ranger"]), orc("rat", engaged=["ranger"]))
    room.do("attack", by="ranger", weapon="sword", sweep=True).dice(5, 2)
    assert sum(line.startswith("Ranger hits ") for line in room.said()) == hits


@pytest.mark.parametrize(
    ("edge", "weapon", "other"), [("two_fisted", "sword", "bow"), ("two_gun_kid", "bow", "sword")]
)
def test_one_off_hand_attack_comes_on_top_of_the_actions(edge, weapon, other):
    room = (
        skirmish(hero(edges=[edge]), orc()).do("attack", by="ranger", weapon=weapon, target="orc").dice(2, 2)
    )
    second = {"by": "ranger", "target": "orc", "off_hand": True}
    with pytest.raises(Refusal, match="no action left"):
        room.do("attack", weapon=other, **second)
    room.do("attack", weapon=weapon, **second).dice(2, 2)
    with pytest.raises(Refusal, match="no action left"):
        room.do("attack", weapon=weapon, **second)


def test_the_gm_confirms_a_players_area_with_the_hidden_added():
    room = skirmish(
        hero(weapons=[GRENADE]),
        orc(zone="gate"),
        orc("spy", zone="gate", hidden=True),
        orc("rat", zone="gate"),
    )
    room.do("area", player("ranger"), by="ranger", weapon="grenade", zone="gate", targets=["orc"])
    assert room.view()["prompts"][0]["text"] == "Orc and Spy are exposed."
    assert (
        room.answer("exposed", "rat?").answer("exposed", "orc?").view()["prompts"][0]["text"]
        == "Spy and Rat are exposed."
    )
    room.answer("exposed", "yes").dice(7, 2).dice(2).dice(5).dice(5, 5)
    assert room["spy"].has("shaken")
    assert "Spy" not in str(room.said(TV))


def test_the_gm_may_land_a_missed_area_elsewhere_and_share_one_damage_roll():
    room = skirmish(hero(weapons=[GRENADE | {"evade": False}]), orc(zone="roof"), orc("rat", zone="roof"))
    room.do("area", by="ranger", weapon="grenade", zone="gate", shared=True).dice(2, 2)
    room.answer("scatter", "in roof").answer("exposed", "yes").dice(3, 4)
    assert room["orc"].has("shaken") and room["rat"].has("shaken")


def test_a_party_roll_asks_every_hero_at_once():
    room = table(hero(), hero("knight")).do(
        "group_roll", targets=["ranger", "knight"], trait="spirit", modifier=-2
    )
    assert room.asked == [("ranger", "dice"), ("knight", "dice")]
    assert room.dice(5, 2, who="knight").dice(7, 2).said()[-1] == "Knight fails."


def test_a_roll_that_needs_sight_takes_the_light():
    room = table(hero()).do("set_zone", zone="yard", light="dark")
    assert room.do("roll", by="ranger", trait="shooting", sight=True).prompts[0].needs.number == 8


def test_a_grappler_can_let_go():
    room = skirmish(hero(), orc()).do("grapple", by="ranger", target="orc").dice(9, 2).dice(2)
    assert not room.do("let_go", by="ranger")["orc"].has("bound")


def test_a_passing_injury_heals_with_the_last_wound():
    room = table(
        hero(),
        *(hero(who, traits={"healing": "d10"}) for who in ("medic", "nurse")),
        incapacitation="published",
    )
    room.do("damage", target="ranger", amount=30).dice(7, 2)
    for healer, rolls, injuries in [("medic", 9, 1), ("nurse", 4, 0)]:
        assert len(room.do("heal", by=healer, target="ranger").dice(rolls, 2)["ranger"].injuries) == injuries


def test_days_of_rest_add_up():
    assert table(hero(wounds=1)).do("rest", who="ranger", days=3).do("rest", who="ranger", days=2).prompts


def test_the_tape_measure_folds_the_map_away_but_not_during_a_fight():
    room = table(hero()).do("set_options", set={"mode": "exact"})
    assert (room.view()["zones"], room["ranger"].zone) == ([], None)
    assert len(room.do("set_options", set={"mode": "zones"}).view()["zones"]) == 4
    with pytest.raises(Refusal, match="cannot switch"):
        deal(room.do("start")).do("set_options", set={"mode": "exact"})


def test_a_new_game_night_resets_bennies_and_nothing_else():
    room = table(
        hero(wounds=2), hero("lucky", starting_bennies=4), orc(wild_card=True, bennies=7), gm_bennies=None
    )
    room.do("benny", who="gm", change=-2).do("new_night")
    assert ([who.bennies for who in room.scene.cast], room.scene.gm_bennies, room["ranger"].wounds) == (
        [3, 4, 2],
        2,
        2,
    )


def test_a_mark_of_the_gms_own_modifies_rolls_until_it_runs_out():
    room = skirmish(hero(), orc()).do("mark", who="ranger", name="Cursed", modifier=-1, rounds=1)
    assert room.do("roll", by="ranger", trait="spirit").prompts[0].needs.number == 5
    assert not room.dice(5, 2).do("end_turn")["ranger"].markers


@pytest.mark.parametrize(("unit", "reasons"), [("inches", ["Medium range"]), ("metres", [])])
def test_the_form_takes_the_distance_in_the_rooms_unit(unit, reasons):
    room = skirmish(hero(weapons=[BOW]), orc(), mode="exact", unit=unit)
    form = controls.panel(room.game, room.snapshot, GM, "ranger", {"inches": 20, "metres": 20}).form
    assert [each.reason.worded() for each in form.modifiers] == reasons
