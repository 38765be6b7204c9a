import pytest

from engine.core.base.errors import Forbidden, Malformed, Refusal
from engine.core.state.seat import GM
from engine.core.views import controls
from tests.engine.kit import player
from tests.engine.monkey import filled
from tests.engine.mutant import kit as mutant
from tests.engine.savage.kit import hero, orc, skirmish


def shot(fight, **more):
    return fight.do("attack", by="ranger", weapon="bow", target="orc", **more)


def test_an_amended_miss_becomes_a_hit_on_the_same_dice():
    fight = shot(skirmish(hero(), orc())).dice(3, 2)
    fight.do("amend", set={"modifier": 1})
    assert [die.name for die in fight.prompts[0].dice] == ["d6", "d6"]
    assert fight.dice(4, 4)["orc"].has("shaken")


def test_an_amended_hit_takes_its_damage_back():
    fight = shot(skirmish(hero(), orc())).dice(4, 2).dice(4, 4)
    fight.do("amend", set={"modifier": -1})
    assert not fight["orc"].has("shaken")
    assert fight.do("undo")["orc"].has("shaken")


def test_a_soak_is_asked_again_when_other_wounds_are_at_stake():
    fight = skirmish(hero(bennies=1), orc()).do("damage", target="ranger", amount=9).answer("soak", "no")
    fight.do("amend", set={"amount": 13})
    assert fight.asked == [("ranger", "soak")]


def test_a_correction_survives_an_amendment():
    fight = shot(skirmish(hero(), orc())).dice(3, 2).do("benny", who="orc", change=2)
    assert fight.do("amend", set={"modifier": -1})["orc"].bennies == 2


def test_a_players_amendment_waits_for_the_gm():
    ranger = player("ranger")
    fight = shot(skirmish(hero(), orc()), seat=ranger).dice(3, 2)
    fight.do("amend", ranger, set={"modifier": 1})
    assert fight.asked == [(None, "amend")]
    with pytest.raises(Forbidden):
        fight.answer("amend", "yes", seat=ranger)
    assert fight.answer("amend", "yes").asked == [("ranger", "dice")]


def test_nobody_but_the_gm_amends_anothers_action():
    fight = shot(skirmish(hero(), hero("mage"), orc()), seat=player("ranger")).dice(3, 2)
    with pytest.raises(Forbidden):
        fight.do("amend", player("mage"), set={"modifier": 1})


def test_an_amendment_keeps_to_the_rules_and_to_its_command():
    fight = shot(skirmish(hero(), orc(zone="gate"))).dice(3, 2)
    with pytest.raises(Refusal, match="another zone"):
        fight.do("amend", set={"weapon": "sword"})
    with pytest.raises(Malformed, match="Undo it instead"):
        fight.do("amend", set={"do": "move"})


def test_the_gm_can_spend_a_benny_on_an_extras_last_roll():
    fight = (
        skirmish(orc(), hero(), gm_bennies=1).do("attack", by="orc", weapon="bow", target="ranger").dice(2)
    )
    (offer,) = fight.view()["offers"]
    fight.do("take_up", offer=offer["offer"]).dice(5).dice(3, 3)
    assert fight["ranger"].has("shaken")
    assert fight.scene.gm_bennies == 0


def shot_at_the_ranger():
    fight = skirmish(orc(), hero(bennies=1), hero("mage"))
    return fight.do("attack", by="orc", weapon="bow", target="ranger").dice(4).dice(3, 3)


def test_a_benny_spent_on_a_shaken_that_is_amended_away_comes_back():
    fight = shot_at_the_ranger().do("unshake", by="ranger").do("amend", set={"target": "mage"})
    assert (fight["ranger"].bennies, fight["mage"].conditions) == (1, ["shaken"])
    assert "Ranger spends a Benny." not in fight.said()
    assert "Ranger spends a Benny." in fight.do("undo").said()


def test_a_wound_added_by_hand_is_one_wound_after_an_amendment():
    fight = skirmish(orc(), hero(), hero("mage")).do("attack", by="orc", weapon="bow", target="ranger")
    fight.dice(4).dice(5, 5).do("edit", who="ranger", set={"wounds": 2}).do("amend", set={"target": "mage"})
    assert (fight["ranger"].wounds, fight["mage"].wounds) == (1, 1)
    assert fight.said()[-1] == "Ranger now has 1 Wound."


@pytest.mark.parametrize(
    ("changed", "words"),
    [
        ({"target": "other"}, "Target: Orc → Other"),
        ({"modifier": 2, "drop": True}, "Other modifier: none → 2 · The Drop: none → yes"),
        ({"weapon": "sword"}, "Weapon: Bow → Sword"),
    ],
)
def test_a_players_request_says_what_would_change(changed, words):
    ranger = player("ranger")
    fight = shot(skirmish(hero(), orc(), orc("other")), seat=ranger).dice(3, 2)
    (asked,) = fight.do("amend", ranger, set=changed).view()["prompts"]
    said = asked["text"].removeprefix("A player asks to amend the last action. ")
    assert sorted(said.split(" · ")) == sorted(words.split(" · "))


def test_a_request_that_changes_nothing_is_not_put_to_the_gm():
    ranger = player("ranger")
    fight = shot(skirmish(hero(), orc()), seat=ranger).dice(3, 2)
    with pytest.raises(Refusal, match="changes nothing"):
        fight.do("amend", ranger, set={"modifier": 0})


@pytest.mark.parametrize(("thrown", "total"), [([2, 5], 5), (7, 7)])
def test_another_trait_keeps_the_dice(thrown, total):
    room = skirmish(hero(), orc()).do("roll", by="ranger", trait="shooting").answer("dice", thrown)
    room.do("amend", set={"trait": "athletics"})
    assert (room.asked, room.said()[-1], room.log()[-1]["total"]) == (
        [],
        "Ranger makes the Athletics roll.",
        total,
    )


def test_a_trait_of_another_size_keeps_the_wild_die():
    room = skirmish(hero(), orc()).do("roll", by="ranger", trait="shooting").dice(2, 5)
    (asked,) = room.do("amend", set={"trait": "vigor"}).prompts
    assert len(asked.dice) == 1
    assert room.dice(2).log()[-1]["total"] == 5


def test_another_weapon_keeps_the_dice():
    room = skirmish(hero(), orc()).do("attack", by="ranger", weapon="bow", target="orc").dice(2, 3)
    room.do("amend", set={"weapon": "sword"})
    assert (room.asked, [die["value"] for die in room.log()[-1]["dice"]]) == ([], [2, 3])


def test_another_skill_keeps_a_mutants_dice_and_their_push():
    room = mutant.table(mutant.mutant()).do("roll", by="ash", skill="force").dice(1, 2, 3)
    room.answer("push", "yes").dice(6, 6).do("amend", set={"skill": "endure"}).answer("push", "yes")
    assert (room.asked, [line for line in room.said() if "pushes" in line]) == (
        [],
        ["Ash pushes the Endure roll and gets 2 successes."],
    )


def test_the_gms_plain_damage_is_amended_in_its_own_form():
    room = skirmish(hero(), orc()).do("damage", target="orc", amount=11)
    form = controls.amendment(room.game, room.snapshot, GM, {})
    assert (room.look().can_amend, filled(form)) == (
        True,
        {"do": "damage", "target": "orc", "targets": [], "amount": 11, "ap": 0},
    )
    room.do("amend", whole=True, set={"target": "orc", "amount": 7})
    assert (room["orc"].conditions, room["orc"].is_down) == (["shaken"], False)


def test_an_interrupt_that_nobody_opposed_says_that_it_has_nothing_to_amend():
    room = skirmish(hero(), hero("knight"), orc()).do("hold", by="ranger").do("interrupt", by="ranger")
    form = controls.amendment(room.game, room.snapshot, GM, {})
    assert (form.why_not.key, form.is_firm) == ("No enemy is acting, so nothing is rolled.", True)
