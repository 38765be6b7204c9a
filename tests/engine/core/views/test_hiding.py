"""Hidden zones, foes who wait for their moment, and secret rolls."""

import pytest

from engine.core.base.errors import Forbidden, Refusal
from engine.core.base.text import Name, Text
from engine.core.play.log import for_players
from engine.core.state.seat import GM
from engine.core.views import controls
from tests.engine.kit import TV, player
from tests.engine.mutant import kit as mutant
from tests.engine.savage.kit import MAP, deal, hero, orc, skirmish, table


def test_a_hidden_zone_hides_its_links_and_whoever_is_in_it_until_it_is_revealed():
    room = table(hero(), orc(zone="field"), orc("spy", zone="field", hidden=True))
    seen = room.do("set_zone", zone="field", hidden=True).view(TV)
    assert "field" not in str(seen).lower()
    assert list(seen["combatants"]) == ["ranger"]
    assert list(room.do("set_zone", zone="field", hidden=False).view(TV)["combatants"]) == ["ranger", "orc"]


def test_a_player_is_told_of_a_hidden_zone_what_they_are_told_of_none():
    room = table(hero()).do("set_zone", zone="gate", hidden=True)
    for zone in ("gate", "nowhere"):
        with pytest.raises(Refusal, match="no such zone"):
            room.do("move", player("ranger"), by="ranger", to=zone)


def test_a_hero_who_comes_in_reveals_the_zone():
    room = table(hero()).do("set_zone", zone="gate", hidden=True).do("move", by="ranger", to="gate")
    assert room.said(TV)[-1] == "Ranger moves to Gate."


def test_a_foe_stays_hidden_until_it_first_acts_and_moving_is_not_acting():
    room = skirmish(orc(lurks=True), hero()).do("move", by="orc", to="gate")
    assert list(room.view(TV)["combatants"]) == ["ranger"]
    assert "Orc appears." in room.do("attack", by="orc", weapon="bow", target="ranger").said(TV)


def test_a_secret_roll_shows_nothing_even_to_its_hero():
    room, ada = table(hero(bennies=1)), player("ranger")
    said = room.said(ada)
    room.do("roll", by="ranger", trait="notice", secret=True)
    assert room.view(ada)["prompts"] == room.dice(2, 2).view(ada)["prompts"] == []
    assert (room.answer("reroll", "no").said(ada), room.view(ada)["offers"]) == (said, [])
    with pytest.raises(Forbidden):
        room.do("roll", ada, by="ranger", trait="notice", secret=True)


def test_a_secret_roll_holds_up_nobody_and_keeps_its_dice():
    room, ada = skirmish(hero(bennies=1), orc()), player("ranger")
    room.do("roll", by="ranger", trait="notice", secret=True).dice(2, 3)
    assert (room.asked, room.view(ada)["waiting"], room.look(ada).held_up) == ([(None, "reroll")], None, None)
    room.do("move", ada, by="ranger", to="gate")
    assert (room["ranger"].zone, room.asked) == ("gate", [(None, "reroll")])
    assert [line["total"] for line in room.log() if "total" in line] == [1]


def test_a_secret_roll_spends_neither_support_nor_an_action():
    room = table(hero(support=2)).do("roll", by="ranger", trait="shooting", secret=True).dice(3, 2)
    assert (room["ranger"].support, room.log()[-1]["total"]) == (2, 3)
    room = mutant.table(mutant.mutant(), dice="rolled").do("start")
    assert not room.do("roll", by="ash", skill="scout", secret=True)["ash"].this_turn.acted


def test_setting_up_is_the_gms_own_log():
    room = table(orc("werewolf")).do("edit", who="werewolf", set={"zone": "gate", "conditions": ["prone"]})
    room.do("set_link", between=["yard", "gate"], kind="closed").do("set_zone", zone="roof", light="dark")
    assert room.do("remove", who="werewolf").said(TV) == []


@pytest.mark.parametrize("secret", [{"hidden": True}, {"public_name": "Stranger"}])
def test_a_secret_made_after_the_fact_reaches_back_through_the_log_and_outlasts_its_owner(secret):
    room = skirmish(orc("werewolf"), hero()).do("move", by="werewolf", to="gate")
    assert "Werewolf moves to Gate." in room.said(TV)
    assert "Werewolf" not in str(room.do("edit", who="werewolf", set=secret).said(TV))
    assert "Werewolf" not in str(room.do("remove", who="werewolf").said(TV))


def test_a_zone_that_is_hidden_later_leaves_the_players_log():
    room = skirmish(hero()).do("set_link", between=["roof", "field"], kind="closed")
    assert "Field" not in str(room.do("set_zone", zone="field", hidden=True).said(TV))


def test_a_reveal_that_is_undone_or_taken_back_is_not_in_the_players_log():
    room = table(hero(), orc(hidden=True)).do("edit", who="orc", set={"hidden": False})
    assert "Orc appears." in room.said(TV)
    assert "Orc" not in str(room.do("undo").do("remove", who="orc").said(TV))
    room.do("undo").do("edit", who="orc", set={"hidden": False})
    assert "Orc" not in str(room.take_back(room.last_entry).said(TV))


@pytest.mark.parametrize(
    "command", [{"do": "set_map", "zones": MAP["zones"][:3]}, {"do": "set_options", "set": {"mode": "exact"}}]
)
def test_foes_stay_hidden_when_their_hidden_zone_goes(command):
    room = table(hero(), orc(zone="field")).do("set_zone", zone="field", hidden=True).send(command)
    assert list(room.view(TV)["combatants"]) == ["ranger"]


def test_the_hidden_leave_no_gap_in_the_numbers_of_a_group():
    room = table().do("add", combatant={"name": "Rat", "hidden": True}, count=2)
    room.do("add", combatant={"name": "Rat"}, count=2)
    assert [each["name"] for each in room.view(TV)["combatants"].values()] == ["Rat 1", "Rat 2"]
    assert len({who.name for who in room.scene.cast}) == 4


def test_an_offer_has_an_opaque_id_and_none_names_the_hidden():
    ada = player("ranger")
    room = skirmish(orc("wolf"), hero()).do("engage", by="wolf", target="ranger").do("withdraw", by="wolf")
    assert "wolf" not in room.answer("free_attack", "no").view(ada)["offers"][0]["offer"]
    room.do("undo").do("edit", who="wolf", set={"hidden": True}).do("withdraw", by="wolf")
    assert (room.asked, room.view(ada)["offers"]) == ([], [])


def reminded(room):
    return [each["text"] for each in room.view()["reminders"]]


def test_a_hidden_foes_turn_holds_up_nobody_and_can_be_played_later():
    room = skirmish(orc(hidden=True), hero(), hero("mage"))
    assert (room.view(TV)["turn"], room.view(TV)["waiting"]) == (["ranger"], None)
    assert reminded(room) == ["Orc can take a turn, now or later."]
    room.do("end_turn", by="ranger").do("move", by="orc", to="gate").do("end_turn", by="orc")
    assert (room.scene.turn, reminded(room)) == (["mage"], [])
    with pytest.raises(Refusal, match="not Orc’s turn"):
        room.do("move", by="orc", to="yard")


def test_a_hidden_foes_turn_that_is_unplayed_outlasts_the_round():
    room = deal(skirmish(hero(), orc(hidden=True)).do("end_turn"))
    assert (room.scene.round, reminded(room)) == (2, ["Orc has had a turn waiting since round 1."])
    assert room.do("move", by="orc", to="gate")["orc"].zone == "gate"


def test_hiding_the_foe_whose_turn_it_is_moves_the_table_on():
    room = skirmish(orc(), hero()).do("edit", who="orc", set={"hidden": True})
    assert (room.scene.turn, list(room.scene.unplayed)) == (["ranger"], ["orc"])


def test_nobody_waits_for_a_hidden_foes_card_or_recovery():
    ada = player("ranger")
    room = table(orc(hidden=True, conditions=["shaken"]), hero()).do("start").answer("card", "5S")
    assert (room.asked, room.view(ada)["turn"], room.view(ada)["waiting"]) == (
        [("orc", "card")],
        ["ranger"],
        None,
    )
    room.do("move", ada, by="ranger", to="gate").answer("card", "AS")
    assert (room.asked, reminded(room)[1]) == ([], "Orc can roll to recover.")
    assert not room.do("recover", by="orc").dice(5)["orc"].has("shaken")


def test_what_a_hidden_foe_does_leaves_the_new_card_on_offer():
    room = skirmish(orc(hidden=True), hero(bennies=1)).do("move", by="orc", to="gate")
    assert "Benny: new card" in [
        each.label.worded() for each in room.panel("ranger", player("ranger")).buttons
    ]


def test_a_hidden_foes_joker_pays_nothing_once_its_round_is_over():
    room = deal(table(hero(), orc(hidden=True)).do("start"), orc="RJ")
    deal(room.do("end_turn")).do("edit", who="orc", set={"hidden": False})
    assert room["ranger"].bennies == 0


def test_a_hidden_foes_turn_in_mutant_waits_for_the_gm_too():
    room = mutant.table(mutant.mutant(), mutant.ghoul(hidden=True)).do("start", first="ghoul").dice(3)
    assert (room.view(TV)["turn"], reminded(room)) == (["ash"], ["Ghoul can take a turn, now or later."])
    assert reminded(room.do("end_turn", by="ash")) == ["Ghoul has had a turn waiting since round 1."]
    assert (reminded(room.do("end_turn", by="ghoul")), room.scene.turn) == ([], ["ash"])


def test_a_sentence_that_begins_with_someone_unseen_has_its_capital():
    lurker = Name("Lurker", None, "lurker")
    sentences = [Text("{who} strikes.", values={"who": lurker}), Text("Parry {who}?", values={"who": lurker})]
    assert [each.for_players().worded() for each in sentences] == [
        "Someone unseen strikes.",
        "Parry someone unseen?",
    ]


@pytest.mark.parametrize("own_hiding", [{"hidden": True}, {"lurks": True}])
@pytest.mark.parametrize(
    "leaving",
    [
        {"do": "set_zone", "zone": "field", "hidden": False},
        {"do": "edit", "who": "orc", "set": {"zone": "gate"}},
    ],
)
def test_a_foe_in_a_hidden_zone_can_be_hidden_in_its_own_right(own_hiding, leaving):
    room = table(hero(), orc(zone="field")).do("set_zone", zone="field", hidden=True)
    assert controls.sheet(room.game, room.snapshot, GM, "orc").own["hidden"] is False
    room.do("edit", who="orc", set=own_hiding)
    assert controls.sheet(room.game, room.snapshot, GM, "orc").own["hidden"] is True
    assert list(room.send(leaving).view(TV)["combatants"]) == ["ranger"]


def test_the_first_public_name_in_a_group_covers_them_all():
    room = table().do("add", combatant=orc("ghoul"), count=3)
    room.do("edit", who="ghoul1", set={"public_name": "Beggar"})
    room.do("edit", who="ghoul3", set={"public_name": None})
    assert [each["name"] for each in room.view(TV)["combatants"].values()] == [
        "Beggar 1",
        "Beggar 2",
        "Ghoul 3",
    ]


def test_players_are_asked_nothing_about_a_hidden_foe_that_an_area_catches():
    grenade = {"id": "grenade", "kind": "thrown", "damage": "3d6", "profile": "close", "area": True}
    ranger = player("ranger")
    room = skirmish(hero(bennies=3, weapons=[grenade]), orc(zone="gate", hidden=True, toughness=30))
    room.do("area", ranger, by="ranger", weapon="grenade", zone="gate", targets=[])
    while room.prompts:
        asked = room.prompts[0]
        assert "someone unseen" not in str([room.view(ranger), room.view(TV)])
        room.answer(asked.kind, [7] * len(asked.dice) if asked.dice else asked.default)
    assert "That is 21 damage against Toughness 30." in room.said()


@pytest.mark.parametrize(
    ("secret", "told"),
    [({"public_name": "Dog"}, "Ranger hits Dog. 5 damage: Unharmed. "), ({"hidden": True}, "")],
)
def test_an_open_question_keeps_a_secret_that_is_made_meanwhile(secret, told):
    ranger = player("ranger")
    room = skirmish(hero(bennies=1), orc("wolf", wild_card=True))
    room.do("attack", ranger, by="ranger", weapon="bow", target="wolf").dice(5, 2).dice(3, 2)
    room.do("edit", who="wolf", set=secret)
    assert [each["text"] for each in room.view(ranger)["prompts"]] == [f"{told}Reroll the damage?"]
    room.answer("reroll_damage", "no")
    assert "Wolf" not in str([room.view(ranger), room.view(TV)])


def after_a_shot():
    """Ranger has missed, and declined a reroll. Then a hidden foe moves, and is rolled for."""
    room = skirmish(hero(bennies=1), orc(zone="gate"), orc("spy", hidden=True))
    room.do("attack", player("ranger"), by="ranger", weapon="bow", target="orc").dice(2, 3)
    room.answer("reroll", "no", seat=player("ranger"))
    before = room.look(player("ranger"))
    room.do("move", by="spy", to="gate", force=True).do(
        "roll", by="spy", trait="notice", secret=True, force=True
    )
    assert (room.look(player("ranger")), before.can_amend, len(before.offers)) == (before, True, 1)
    return room


@pytest.mark.parametrize("is_open", [False, True])
def test_a_player_takes_up_an_offer_across_what_was_done_unseen(is_open):
    room = after_a_shot()
    if not is_open:
        room.dice(5)
    room.send(room.look(player("ranger")).offers[0].command, player("ranger"))
    assert (room.asked, room["ranger"].bennies, room["spy"].zone) == ([("ranger", "dice")], 0, "gate")
    room.dice(2, 3)
    assert room.asked == [(None, "dice")] * is_open
    assert any("Notice" in line for line in room.said()) != is_open
    assert not any("Notice" in line for line in room.said(TV))


def test_a_player_amends_across_what_was_done_unseen_and_undo_restores_both():
    room = after_a_shot().dice(5)
    log = room.log()
    room.do("amend", player("ranger"), set={"modifier": 1}).answer("amend", "yes")
    assert (room.snapshot.action.command["modifier"], room["spy"].zone) == (1, "gate")
    assert (room.log()[-1], room.log() != log) == (log[-1], True)
    assert room.do("undo").log() == log


def test_the_form_for_a_secret_mark_rules_out_a_modifier():
    form = table(orc()).panel("orc", do="mark", name="Cursed", modifier=-2, secret=True).form
    assert ("cannot be secret" in form.why_not.key, form.is_firm) == (True, True)


@pytest.mark.parametrize(
    ("secret", "targets"),
    [
        ({"do": "edit", "who": "spy", "set": {"public_name": "Stranger"}}, ["Orc", "Stranger"]),
        ({"do": "edit", "who": "spy", "set": {"hidden": True}}, ["Orc"]),
        ({"do": "set_zone", "zone": "gate", "hidden": True}, ["Orc"]),
    ],
)
def test_a_players_amendment_keeps_the_secrets_that_were_made_since(secret, targets):
    ranger, room = player("ranger"), skirmish(hero(), orc(), orc("spy", zone="gate"))
    room.do("attack", ranger, by="ranger", weapon="bow", target="orc").dice(2, 3).send(secret)
    form = controls.amendment(room.game, room.snapshot, ranger, {})
    (rows,) = (field.options for field in form.fields if field.name == "target")
    assert [row.label.worded() for row in rows] == targets
    if targets == ["Orc"]:
        with pytest.raises(Refusal, match="nobody called"):
            room.do("amend", ranger, set={"target": "spy"})


def test_a_request_to_amend_outlasts_corrections_and_secret_rolls_but_not_the_next_action():
    room = after_a_shot().dice(5).do("amend", player("ranger"), set={"modifier": -1})
    room.do("edit", who="orc", set={"armor": 1}).do(
        "roll", by="spy", trait="notice", secret=True, force=True
    ).dice(3)
    assert room.asked == [(None, "amend")]
    assert room.answer("amend", "yes").snapshot.action.command["modifier"] == -1
    assert room.do("amend", player("ranger"), set={"modifier": 2}).do("end_turn").asked == []


@pytest.mark.parametrize(
    "command",
    [
        {"do": "add", "combatant": hero("captive", zone="field")},
        {"do": "edit", "who": "orc", "set": {"side": "heroes"}},
    ],
)
def test_a_captive_does_not_reveal_the_hidden_zone_that_holds_them(command):
    room = table(hero(), orc(zone="field")).do("set_zone", zone="field", hidden=True)
    with pytest.raises(Refusal, match="would reveal Field"):
        room.send(command)


def pack():
    """Three wolves in a fight, just after an action that can still be amended."""
    room = skirmish(hero(), orc()).do("add", combatant=orc("wolf"), count=3).answer("card", "2C")
    return room.do("attack", by="ranger", weapon="bow", target="orc").dice(2, 3)


def test_a_groups_public_name_covers_a_member_who_has_left_and_who_comes_back():
    room = pack().do("remove", who="wolf3")
    leaving = room.last_entry
    room.do("edit", who="wolf1", set={"public_name": "Dog"})
    assert "Wolf" not in str(room.said(TV))
    assert "Wolf" not in str(room.do("amend", set={"modifier": -1}).said(TV))
    assert room.take_back(leaving)["wolf3"].public_name == "Dog 3"


def test_reinforcements_go_by_their_groups_public_name():
    room = (
        pack().do("edit", who="wolf1", set={"public_name": "Dog"}).do("add", combatant=orc("wolf"), count=2)
    )
    assert [room[each].public_name for each in ("wolf4", "wolf5")] == ["Dog 4", "Dog 5"]


def test_whoever_is_hidden_and_removed_after_an_action_stays_out_of_the_log_through_its_amendment():
    room = pack().do("edit", who="wolf2", set={"hidden": True}).do("remove", who="wolf2")
    assert "Wolf 2" not in str(room.do("amend", set={"modifier": -1}).said(TV))


@pytest.mark.parametrize(("die", "shown"), [(3, (3, [])), (5, (3, [-2])), (7, (7, []))])
def test_a_secret_dodge_shows_in_a_sum_only_where_the_verdict_gives_it_away(die, shown):
    room = (
        skirmish(hero(), orc(edges=["dodge"]))
        .do("attack", by="ranger", weapon="bow", target="orc")
        .dice(die, 2)
    )
    (roll,) = (line.roll for line in for_players(room.last_entry.lines) if line.roll)
    assert (roll.total, [each.value for each in roll.modifiers]) == shown


def test_undoing_an_answer_keeps_a_secret_that_was_made_while_it_was_asked_for():
    room = skirmish(hero(), orc()).do("attack", by="ranger", weapon="bow", target="orc")
    room.do("edit", who="orc", set={"public_name": "Stranger"}).dice(2, 3).do("undo")
    assert (room.asked, room["orc"].public_name) == ([("ranger", "dice")], "Stranger")


def stench(point, of, **more):
    harm = {"kind": "harm", "of": of, "amount": "1"}
    return [{"name": "Stench", "effects": [{"on": point, "reach": "enemies_in_zone", "do": harm} | more]}]


def test_an_ability_that_reaches_only_the_hidden_is_not_heard_of():
    fight = skirmish(hero(abilities=stench("turn_end", "fatigue")), orc("spy", hidden=True))
    reeking = mutant.mutant("ranger", abilities=stench("each_round", "doubt"))
    for room in (fight, mutant.conflict(reeking, mutant.ghoul("spy", hidden=True))):
        assert "Ranger’s Stench comes into play." in room.do("end_turn").said()
        assert "Stench" not in str(room.said(TV))


def test_a_player_is_not_asked_to_use_an_ability_that_would_reach_only_the_hidden():
    ranger = hero(abilities=stench("turn_end", "fatigue", is_judged=True))
    room = skirmish(ranger, orc(zone="gate"), orc("spy", hidden=True)).do("end_turn")
    assert (room.asked, room.view(player("ranger"))["offers"], room["spy"].fatigue) == ([], [], 0)


def test_a_foes_secret_chip_does_not_end_a_players_offer():
    gloat = {"on": "damages", "do": {"kind": "harm", "of": "doubt", "amount": "1"}, "is_judged": True}
    ghoul = mutant.ghoul(abilities=[{"name": "Gloat", "effects": [gloat]}])
    room = mutant.conflict(ghoul, mutant.mutant(skills={"shake_it_off": 1}))
    mutant.hit(room, "ghoul", "ash").answer("shake_it_off", "no")
    assert any("Gloat" in each["text"] for each in room.view()["offers"])
    assert [each["text"][-13:] for each in room.view(player("ash"))["offers"]] == ["Shake it off?"]


def test_a_secret_roll_uses_up_no_ability():
    edge = {"on": "roll", "do": {"kind": "add", "amount": 2}, "uses": {"per": "fight"}}
    room = mutant.table(mutant.mutant(abilities=[{"name": "Luck", "effects": [edge]}]))
    seen = room.view(player("ash"))["combatants"]
    mutant.throw(room.do("roll", by="ash", skill="scout", secret=True))
    assert room.view(player("ash"))["combatants"] == seen
