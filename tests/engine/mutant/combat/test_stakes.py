"""What the questions of an attack say, and when they are left out."""

import pytest

from engine.core.base.errors import Malformed
from tests.engine.kit import player
from tests.engine.mutant.kit import conflict, ghoul, mutant, throw

TOUGH = {"strength": 5, "agility": 3, "wits": 3, "empathy": 3}
SKIN = {"id": "skin", "name": "Slag Skin", "reaction": True}


def facts(room):
    (asked,) = room.look(player("ash")).questions
    return [each.worded() for each in asked.facts]


def shot(**counts):
    room = conflict(mutant(), ghoul(attributes=TOUGH)).do("attack", by="ash", weapon="gun", target="ghoul")
    return room.answer("dice", counts)


def struck(**foe):
    room = conflict(ghoul(**foe), mutant()).do("engage", by="ghoul", target="ash")
    return room.do("attack", by="ghoul", weapon="club", target="ash")


def test_one_answer_keeps_a_roll_and_puts_its_stunts_on_damage():
    room = shot(base={6: 3})
    assert room.look().questions[0].shortcut.worded() == "Keep: 4 damage"
    assert room.view()["prompts"][0]["choices"] == ["no", "yes"]
    room.answer("push", "shortcut", seat=player("ash"))
    assert (room.asked, room["ghoul"].trauma["damage"]) == ([], 4)


def test_a_push_taken_up_after_the_shortcut_asks_for_the_stunts():
    room = shot(base={6: 2}).answer("push", "shortcut")
    room.send(next(each.command for each in room.look().offers if "Push" in each.text.worded()))
    assert room.answer("dice", {}).asked == [("ash", "stunt")]


def test_there_is_no_shortcut_without_a_stunt():
    with pytest.raises(Malformed):
        shot(base={6: 1}).answer("push", "shortcut")


def test_a_stunt_says_what_the_hit_does_so_far():
    room = shot(base={6: 3}).answer("push", "no").answer("stunt", "damage")
    assert facts(room) == ["The hit does 3 damage so far, before armour."]


def test_a_push_after_a_success_gives_the_chance_of_another():
    assert "If pushed: another success 42%, trauma 31%, Broken 0%." in facts(shot(base={6: 1}))


def test_a_parry_tells_its_dice_and_only_an_open_foes_damage():
    parry = [
        "A parry rolls 4 dice, and each success cancels one of the attacker's.",
        "It cancels at least one 52% of the time.",
    ]
    assert facts(struck()) == parry
    assert facts(struck(open_numbers=True)) == ["A hit does 2 damage or more, before armour.", *parry]


@pytest.mark.parametrize(("sheet", "is_asked"), [({}, True), ({"mutant": False}, False), ({"mp": 10}, False)])
def test_a_parry_that_has_worked_is_pushed_only_for_mutation_points(sheet, is_asked):
    room = throw(struck().do("edit", who="ash", set=sheet).answer("parry", "yes"), base={6: 1})
    assert bool(room.answer("dice", {"base": {6: 1}}).asked) == is_asked


def test_a_reaction_says_how_many_points_keep_a_hero_standing():
    room = conflict(ghoul(), mutant(mp=3, mutations=[SKIN])).do(
        "attack", by="ghoul", weapon="gun", target="ash"
    )
    throw(room, base={6: 3}).answer("stunt", "damage").answer("stunt", "damage")
    assert facts(room)[-1] == "With fewer than 2 points, Ash is Broken."


def test_an_amendment_to_another_target_keeps_the_critical_injury():
    room = conflict(mutant(), ghoul(), ghoul("rat"))
    for who in ("ghoul", "rat"):
        room.do("edit", who=who, set={"dice": "rolled"})
    throw(room.do("attack", by="ash", weapon="gun", target="ghoul"), base={6: 2}).answer("stunt", "damage")
    (first,) = (each for each in room.said() if "critical injury" in each)
    room.do("amend", set={"target": "rat"})
    assert [each for each in room.said() if "critical injury" in each] == [first.replace("Ghoul", "Rat")]


@pytest.mark.parametrize(
    ("costs_action", "strength", "is_favoured"), [(False, 3, True), (True, 3, False), (True, 2, True)]
)
def test_a_parry_comes_first_if_it_is_free_or_the_hit_could_break(costs_action, strength, is_favoured):
    ash = mutant(attributes=TOUGH | {"strength": strength})
    room = conflict(ghoul(open_numbers=True), ash, parry_costs_action=costs_action)
    room.do("engage", by="ghoul", target="ash").do("attack", by="ghoul", weapon="club", target="ash")
    (asked,) = room.look(player("ash")).questions
    assert (asked.favours_yes, asked.default) == (is_favoured, "no")


@pytest.mark.parametrize("parries", ["yes", "no"])
def test_a_push_tells_of_a_parry_that_is_declared(parries):
    room = conflict(mutant(), ghoul()).do("engage", by="ash", target="ghoul")
    room.do("attack", by="ash", weapon="club", target="ghoul").answer("parry", parries)
    room.answer("dice", {"base": {6: 1}})
    assert ("Ghoul will parry, which can cancel successes." in facts(room)) == (parries == "yes")


def test_the_price_of_pushing_a_parry_that_has_worked_is_said_to_be_the_pushs():
    room = throw(struck().answer("parry", "yes"), base={6: 1}).answer("dice", {"base": {6: 1, 1: 1}})
    assert facts(room)[:2] == ["That stops the blow.", "A push costs at least 1 damage."]
