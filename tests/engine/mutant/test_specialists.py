"""Inspire, the dog, the gang and Jury-Rig."""

import pytest

from engine.core.base.errors import Forbidden, Refusal
from tests.engine.kit import field, player
from tests.engine.mutant.kit import (
    CLUB,
    asked_dice,
    blanks,
    conflict,
    ghoul,
    hit,
    mutant,
    skill_dice,
    table,
    throw,
)

CHRONICLER = mutant("bo", skills={"inspire": 1})
GEARHEAD = mutant(skills={"jury_rig": 1}, weapons=[])


@pytest.mark.parametrize(
    ("sixes", "hinder", "dice"), [(1, False, 2), (3, False, 4), (2, True, -3), (0, False, 0)]
)
def test_inspire_changes_one_roll_out_of_turn_for_this_rounds_action(sixes, hinder, dice):
    room = conflict(mutant(), CHRONICLER, ghoul())
    throw(room.do("inspire", by="bo", target="ash", hinder=hinder), base={6: sixes})
    assert skill_dice(room, "roll", by="ash", skill="scout") == dice
    assert skill_dice(blanks(room.do("roll", by="ash", skill="scout")), "roll", by="ash", skill="scout") == 0
    with pytest.raises(Refusal, match="no action"):
        room.do("end_turn").do("roll", by="bo", skill="scout")


def test_inspire_is_refused_after_one_has_acted_and_a_failure_can_backfire():
    room = conflict(CHRONICLER, mutant(), ghoul())
    throw(room.do("inspire", by="bo", target="ash")).send(room.look().offers[-1].command)
    assert skill_dice(room, "roll", by="ash", skill="scout") == -2
    with pytest.raises(Refusal, match="already acted"):
        room.do("end_turn").do("inspire", by="bo", target="ash")


@pytest.fixture
def hunt():
    room = conflict(
        mutant(skills={"sic_a_dog": 2}), ghoul(zone="gate", attributes={"strength": 9, "agility": 1})
    )
    return room.do("bring_dog", player("ash"), by="ash", name="Rex")


def dog(room):
    return room.scene.dog_of(room["ash"])


def test_the_dog_bites_with_its_strength_and_takes_the_push(hunt):
    hunt.do("sic", by="ash", target="ghoul").answer("parry", "no")
    assert asked_dice(hunt) == {"base": 4, "skill": 2}
    hunt.answer("dice", {"base": {1: 1}}).answer("push", "yes").answer("dice", {"skill": {6: 1}})
    assert (dog(hunt).zone, dog(hunt).trauma["damage"], hunt["ghoul"].trauma["damage"]) == ("gate", 1, 2)
    assert (hunt["ash"].mp, hunt["ash"].trauma["damage"], hunt["ash"].has_spent_turn) == (0, 0, True)
    assert hunt.scene.order == ["ash", "ghoul"]


def test_the_dog_fights_on_for_no_action_until_it_is_called_back(hunt):
    blanks(hunt.do("sic", by="ash", target="ghoul")).do("end_turn").do("end_turn")
    assert hunt.panel("ash").form.fixed["do"] == "sic"
    assert not blanks(hunt.do("sic", by="ash", target="ghoul"))["ash"].has_spent_turn
    with pytest.raises(Refusal, match="has had its bite"):
        hunt.do("sic", by="ash", target="ghoul")
    hunt.do("call_dog", by="ash")
    assert (dog(hunt).zone, dog(hunt).quarry, hunt["ash"].this_turn.manoeuvres) == ("yard", None, 1)


def test_a_dog_at_heel_comes_along_and_dies_at_strength_0(hunt):
    assert dog(hunt.do("move", by="ash", to="gate")).zone == "gate"
    rex = dog(hunt).id
    assert hunt.do("trauma", target=rex, kind="damage", amount=4)[rex].has("dead")


def test_a_dog_alone_keeps_no_conflict_going(hunt):
    for who in ("ash", "ghoul"):
        hunt.do("trauma", target=who, kind="stress", amount=3)
    assert (hunt.do("end_turn").scene.turn, hunt.look().is_decided) == ([], True)


@pytest.mark.parametrize(
    ("factor", "dice"),
    [
        *{"reward": 1, "little_risk": 1, "boss_goes": 2, "no_reward": -1, "danger": -2}.items(),
        *((each, -1) for each in ("outnumbered", "outgunned", "hurt", "hungry")),
    ],
)
def test_what_counts_for_an_order(factor, dice):
    assert skill_dice(table(mutant()), "command", by="ash", factors=[factor]) == dice


def test_a_failed_order_brings_a_challenge_and_only_the_gm_brings_the_gang():
    room = table(mutant(skills={"command": 1}))
    assert "challenges Ash" in throw(room.do("command", by="ash")).said()[-1]
    with pytest.raises(Forbidden):
        room.do("bring_gang", player("ash"), by="ash", name="Thug")
    assert len(room.do("bring_gang", by="ash", name="Thug", per_level=4).scene.cast) == 5


def built(what, *stunts):
    room = throw(
        table(GEARHEAD, ghoul()).do("build", by="ash", what=what, name="Thing"), base={6: 1 + len(stunts)}
    )
    for stunt in stunts:
        room = room.answer("stunt", stunt) if room.prompts else room
    return room


@pytest.mark.parametrize(
    ("what", "stunts", "fields"),
    [
        ("tool", [], {"bonus": 1, "works_once": True}),
        ("tool", ["lasts", "bonus"], {"bonus": 2, "works_once": False}),
        ("melee", ["damage", "damage"], {"damage": 3, "kind": "melee"}),
        ("gun", ["barrel"], {"barrels": 2, "gun": True, "damage": 2}),
        ("charge", [], {"blast": 6, "damage": 1}),
        ("charge", ["power", "shrapnel"], {"blast": 9, "damage": 2}),
    ],
)
def test_what_is_built(what, stunts, fields):
    (thing,) = built(what, *stunts)["ash"].items
    assert fields.items() <= thing.model_dump().items()


def test_built_armour_has_1_more_for_each_stunt():
    assert built("armour", "armour")["ash"].armor == 4


def test_what_works_once_is_gone_after_its_roll():
    assert blanks(built("tool").do("roll", by="ash", skill="force", gear="thing"))["ash"].items == []


def test_a_failed_repair_destroys_a_thing_at_0():
    room = table(GEARHEAD, mutant("bo", weapons=[CLUB | {"bonus": 0, "broken": True}]))
    assert throw(room.do("repair", by="ash", target="bo", item="club"))["bo"].weapons == []
    (club,) = throw(room.do("undo").do("repair", by="ash", target="bo", item="club"), base={6: 2})[
        "bo"
    ].weapons
    assert (club.bonus, club.broken) == (1, False)


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("repair", {"item": "club"}),
        ("build", {"what": "tool", "name": "Saw"}),
        ("heal", {"target": "bo"}),
        ("manipulate", {"target": "bo", "talk": True}),
    ],
)
def test_a_tool_gives_its_dice_to_any_roll_and_wears_by_a_push(do, fields):
    things = {"gear": [{"id": "kit", "bonus": 2}], "weapons": [CLUB | {"bonus": 1, "full_bonus": 2}]}
    room = table(GEARHEAD | things, mutant("bo", injuries=[{"id": "13"}]))
    assert "kit" in [each.value for each in field(room.panel("ash", do=do).form, "gear").options]
    assert asked_dice(room.do(do, by="ash", gear="kit", **fields))["gear"] == 2
    room.dice(*[2] * len(room.prompts[0].dice)).answer("push", "yes")
    assert blanks(throw(room, gear={1: 1}))["ash"].gear[0].bonus == 1


def test_a_tool_cannot_repair_itself():
    with pytest.raises(Refusal, match="repair itself"):
        table(GEARHEAD | {"gear": [{"id": "kit", "bonus": 1, "full_bonus": 2}]}).do(
            "repair", by="ash", item="kit", gear="kit"
        )


def test_worn_armour_is_repaired_after_the_conflict():
    room = hit(conflict(ghoul(), GEARHEAD | {"armor": 3}), "ghoul", "ash").dice(1, 1, 3)
    with pytest.raises(Refusal):
        room.do("repair", by="ash", item="armor")
    assert throw(room.do("end_fight").do("repair", by="ash", item="armor"), base={6: 3})["ash"].armor == 3
