"""What the table can do while a question is open."""

import pytest

from engine.core.base.errors import Forbidden, Malformed, Refusal
from engine.core.running import runner
from engine.core.state.seat import GM
from tests.engine.kit import TV, player
from tests.engine.mutant import kit as mutant
from tests.engine.savage.kit import hero, orc, skirmish, table


def soak_is_open():
    return skirmish(hero(bennies=1), hero("mage"), orc()).do("damage", target="ranger", amount=9)


def test_other_commands_are_refused_with_who_is_awaited():
    with pytest.raises(Refusal, match="waiting for Ranger"):
        soak_is_open().do("end_turn")


def test_a_soak_is_never_declined_by_its_owners_next_command():
    with pytest.raises(Refusal, match="waiting for Ranger"):
        soak_is_open().do("end_turn", player("ranger"), by="ranger")


def test_the_next_command_declines_ones_own_reroll():
    ranger = player("ranger")
    fight = skirmish(hero(bennies=1), orc()).do("attack", ranger, by="ranger", weapon="bow", target="orc")
    fight.dice(2, 2).do("end_turn", ranger, by="ranger")
    assert fight.scene.turn == ["orc"]
    assert fight["ranger"].bennies == 1


def test_a_benny_prompt_closes_when_no_benny_is_left():
    fight = soak_is_open().do("benny", who="ranger", change=-1)
    assert fight.asked == []
    assert fight["ranger"].wounds == 1


def test_numbers_already_worked_out_stand():
    fight = soak_is_open().do("edit", who="ranger", set={"toughness": 20}).answer("soak", "no")
    assert (fight["ranger"].wounds, fight["ranger"].toughness) == (1, 20)


def test_a_side_change_is_its_own_undo_step():
    fight = soak_is_open().do("edit", who="orc", set={"zone": "gate"}).do("undo")
    assert fight["orc"].zone == "yard"
    assert fight.asked == [("ranger", "soak")]


def test_a_newcomer_draws_after_the_action():
    fight = soak_is_open().do("add", combatant=orc("late"))
    assert fight.asked == [("ranger", "soak")]
    assert fight.answer("soak", "no").asked == [("late", "card")]


def test_removing_someone_whom_the_action_needs_cancels_it():
    fight = skirmish(hero(), orc(), orc("other")).do("attack", by="ranger", weapon="bow", target="orc")
    fight.do("remove", who="orc")
    assert fight.asked == []
    assert fight["ranger"].this_turn.taken == 0


def test_heroes_are_asked_at_once_and_the_gm_for_one_foe_at_a_time():
    fight = table(hero(), hero("mage"), orc(), orc("other")).do("start")
    assert fight.asked == [("ranger", "card"), ("mage", "card"), ("orc", "card")]
    assert fight.answer("card", "2C", "mage").asked == [("ranger", "card"), ("orc", "card")]


def test_a_prompt_keeps_its_id_while_open_and_is_answered_once():
    fight = table(hero(), hero("mage")).do("start")
    first, second = (prompt.id for prompt in fight.prompts)
    fight.do("answer", prompt=first, value="AS")
    assert [prompt.id for prompt in fight.prompts] == [second]
    with pytest.raises(Refusal, match="no longer open"):
        fight.do("answer", prompt=first, value="KS")


@pytest.mark.parametrize("seat", [player("mage"), TV])
def test_only_the_one_asked_or_the_gm_answers(seat):
    with pytest.raises(Forbidden):
        soak_is_open().answer("soak", "yes", seat=seat)


@pytest.mark.parametrize(
    ("value", "error", "says"),
    [
        ([8, 2], Refusal, "is an ace"),
        ([0, 2], Refusal, "cannot show 0"),
        ([1, 2, 3], Malformed, "Give 2 numbers"),
        ("many", Malformed, "numbers that the dice show"),
    ],
)
def test_dice_that_cannot_be_are_turned_down(value, error, says):
    fight = skirmish(hero(), orc()).do("roll", by="ranger", trait="shooting")
    with pytest.raises(error, match=says):
        fight.answer("dice", value)
    assert fight.asked == [("ranger", "dice")]


def test_an_open_action_that_no_longer_replays_is_cancelled():
    fight = soak_is_open()
    assert runner.reopen(fight.game, fight.snapshot, fight.chance) == []
    fight.snapshot.action.before["ranger"].toughness = 1
    (step,) = runner.reopen(fight.game, fight.snapshot, fight.chance)
    assert not step.snapshot.is_waiting
    assert step.snapshot.scene["ranger"].wounds == 0


def a_miss_that_can_be_rerolled(ranger):
    fight = skirmish(hero(bennies=1), orc())
    return fight.do("attack", ranger, by="ranger", weapon="bow", target="orc").dice(2, 2)


def test_the_gms_next_turn_lets_a_players_roll_stand_and_no_other_command_does():
    ranger = player("ranger")
    gm, fight = GM._replace(claimed=ranger.owns), a_miss_that_can_be_rerolled(ranger)
    assert (fight.look(gm).turn_held_up, fight.look(gm).held_up.worded()) == (
        None,
        "The table is waiting for Ranger.",
    )
    with pytest.raises(Refusal, match="waiting for Ranger"):
        fight.do("end_fight", gm)
    assert fight.do("end_turn", gm, by="ranger").scene.turn == ["orc"]


def test_end_turn_beside_an_offer_waits_for_whatever_declining_it_leads_to():
    ranger = player("ranger")
    fight = skirmish(hero(bennies=1), orc(wild_card=True), hero("mage"))
    fight.do("attack", ranger, by="ranger", weapon="bow", target="orc").dice(5, 2).dice(7, 5)
    assert fight.do("end_turn", ranger, by="ranger").asked == [("orc", "soak")]
    assert fight.scene.turn == ["ranger"]
    assert fight.answer("soak", "no").scene.turn == ["orc"]


def test_a_turn_that_has_passed_meanwhile_is_not_ended_twice():
    ranger = player("ranger")
    fight = skirmish(hero(bennies=1), orc(wild_card=True), hero("mage"))
    fight.do("attack", ranger, by="ranger", weapon="bow", target="orc").dice(5, 2).dice(7, 5).do("end_turn")
    fight.do("edit", who="ranger", set={"conditions": ["stunned"]}).answer("soak", "no").dice(4, 4)
    assert fight.scene.turn == ["orc"]


def test_next_turn_pressed_again_while_the_first_press_waits_passes_one_turn():
    fight = mutant.conflict(mutant.ghoul(), mutant.mutant(), mutant.mutant("bo"))
    fight.do("attack", by="ghoul", weapon="club", target="ash", force=True).answer("parry", "yes")
    fight.answer("dice", {"base": {6: 1}}).do("end_turn", by="ghoul").answer("dice", {})
    assert (fight.asked, len(fight.snapshot.queue)) == ([("ash", "push")], 1)
    fight.do("end_turn", by="ghoul")
    assert (fight.scene.turn, fight["ash"].trauma["damage"], fight.snapshot.queue) == (["ash"], 2, [])


def test_what_must_wait_for_a_question_is_greyed_out_even_for_the_gm():
    panel = soak_is_open().panel("ranger")
    assert (panel.form.is_firm, panel.form.why_not.worded()) == (True, "The table is waiting for Ranger.")
    assert all(each.is_firm for each in panel.buttons)


def test_a_roll_for_ones_life_is_never_declined_by_the_next_turn():
    fight = skirmish(orc(), hero(bennies=1, wounds=3, conditions=["dying"], failed_dying_roll=True))
    (asked,) = fight.do("end_turn").dice(2, 2).look().questions
    assert (asked.is_grave, asked.default, asked.choices["no"].worded()) == (True, "no", "Let Ranger die")
    with pytest.raises(Refusal, match="waiting for Ranger"):
        fight.do("end_turn")


@pytest.mark.parametrize(("value", "is_typed"), [([5, 2], True), (5, True), ("roll", False)])
def test_the_log_marks_typed_dice(value, is_typed):
    room = table(hero()).do("roll", by="ranger", trait="shooting").answer("dice", value)
    assert [line["typed"] for line in room.log(TV) if "typed" in line] == [is_typed]


def test_each_offer_belongs_to_the_line_that_it_is_about():
    fight = skirmish(orc(), hero(), gm_bennies=1).do("attack", by="orc", weapon="bow", target="ranger")
    lines = fight.dice(4).dice(1, 2).last_entry.lines
    about = [lines[each.line].text.worded() for each in fight.look().offers]
    assert about == ["Orc hits Ranger.", "Orc rolls damage against Ranger."]


def next_turn_beside_a_foes_reroll():
    gm = GM._replace(claimed=frozenset({"ranger"}))
    fight = skirmish(orc(wild_card=True, bennies=1), hero(bennies=3), hero("mage"))
    fight.do("attack", gm, by="orc", weapon="bow", target="ranger").dice(5, 2).dice(7, 7)
    assert fight.asked == [("orc", "reroll_damage")]
    assert fight.do("end_turn", gm, by="orc").asked == [("ranger", "soak")]
    return fight, gm


def test_next_turn_leaves_a_player_the_soak_that_came_after_it_and_its_reroll():
    (fight, gm), ranger = next_turn_beside_a_foes_reroll(), player("ranger")
    fight.answer("soak", "yes", seat=ranger).answer("dice", [2, 5], seat=ranger)
    assert (fight.scene.turn, fight["ranger"].wounds, fight.snapshot.queue) == (["orc"], 1, [])
    assert [each.text.worded() for each in fight.look(ranger).offers] == ["Benny: reroll Ranger’s Soak"]
    assert fight.do("end_turn", gm, by="orc").scene.turn == ["ranger"]


def test_next_turn_needs_no_second_press_when_the_player_takes_the_blow():
    fight, _gm = next_turn_beside_a_foes_reroll()
    assert fight.answer("soak", "no", seat=player("ranger")).scene.turn == ["ranger"]


def test_next_turn_declines_no_offer_that_its_player_has_yet_to_see():
    ash = player("ash")
    gm, fight = GM._replace(claimed=ash.owns), mutant.conflict(mutant.ghoul(), mutant.mutant())
    fight.do("attack", by="ghoul", weapon="club", target="ash", force=True).answer("parry", "yes")
    fight.answer("dice", {"base": {6: 1}}).do("end_turn", gm, by="ghoul").answer("dice", {}, seat=ash)
    assert (fight.asked, fight.snapshot.queue) == ([("ash", "push")], [])
