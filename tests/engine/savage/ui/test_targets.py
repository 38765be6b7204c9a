"""Whom the forms offer and preset, what they leave out, and what their buttons say."""

import pytest

from engine.core.state.seat import GM
from engine.core.views import controls
from engine.savage.content.powers import known
from tests.engine.kit import field, player, usual_targets
from tests.engine.savage.kit import hero, orc, skirmish

BITE = {"name": "Bite", "damage": "str+d4"}


def tabs(panel):
    return {each.value for each in [*panel.tabs, *panel.more_tabs]}


def test_the_usual_targets_are_the_standing_foes_in_reach_and_the_handiest_comes_first():
    foes = [orc("far", zone="field"), orc("run", zone="roof"), orc("walk", zone="gate"), orc("near", parry=6)]
    room = skirmish(hero(), hero("knight"), orc("fallen", conditions=["incapacitated"]), *foes)
    form = room.panel("ranger").form
    assert usual_targets(form) == [("near", 48), ("walk", 67), ("run", 38)]
    assert [each.value for each in field(form, "target").options[3:]] == ["far", "knight", "fallen"]
    submits = [room.panel("ranger", target=each).form.submit.worded() for each in ("near", "walk", "run")]
    assert submits == ["Attack Near", "Move and attack Walk", "Run and attack Run"]


def test_a_chance_that_is_the_same_for_all_is_left_out():
    assert usual_targets(skirmish(hero(), orc(), orc("twin")).panel("ranger").form) == [
        ("orc", None),
        ("twin", None),
    ]


def test_nobody_is_preset_once_all_the_foes_have_fallen():
    form = skirmish(hero(), hero("knight"), orc(conditions=["incapacitated"])).panel("ranger").form
    assert (field(form, "target").value, form.submit.worded(), form.is_firm) == ("", "Choose a target", True)


def test_only_the_gm_is_told_a_closed_foes_toughness_and_true_name():
    room = skirmish(hero(), orc(zone="roof", armor=1, public_name="Shape"))
    gms, players = (
        room.panel("ranger", weapon="bow").form,
        room.panel("ranger", player("ranger"), weapon="bow").form,
    )
    assert [each.worded() for each in gms.target_facts] == ["Roof", "Medium range", "Toughness 7 (1)"]
    assert [each.worded() for each in players.target_facts] == ["Roof", "Medium range"]
    assert (gms.submit.worded(), players.submit.worded()) == ("Attack Orc", "Attack Shape")


def test_leaving_a_melee_is_never_preset_and_is_warned_of():
    room = skirmish(hero(), orc(zone="gate", parry=2), orc("guard")).do("engage", by="ranger", target="guard")
    assert field(room.panel("ranger").form, "target").value == "guard"
    assert (
        field(room.panel("ranger", target="orc").form, "target").help.worded()
        == "Leaving draws a free attack."
    )


def test_a_bite_is_neither_stowed_nor_disarmed():
    room = skirmish(hero(), orc("wolf", weapons=[BITE]), orc("brawler", weapons=[]))
    assert "stow" not in {each.command["do"] for each in room.panel("wolf").buttons}
    assert "disarm" not in tabs(room.panel("ranger"))
    room.do("add", combatant=orc()).answer("card", "2S")
    assert [each.value for each in field(room.panel("ranger", do="disarm").form, "target").options] == ["orc"]


@pytest.mark.parametrize(
    ("die", "points", "opens_on"), [("d10", 9, "cast"), ("d8", 9, "attack"), ("d10", 0, "attack")]
)
def test_a_caster_opens_on_cast_while_that_is_the_better_die(die, points, opens_on):
    mage = hero(powers=known("Bolt"), power_points=points, traits={"fighting": "d8", "spellcasting": die})
    assert skirmish(mage, orc()).panel("ranger").form.fixed["do"] == opens_on


def test_a_hero_who_is_only_a_name_opens_on_no_form():
    panel = skirmish(hero(traits={}), orc()).panel("ranger", player("ranger"))
    assert panel.form is None
    assert "take_cover" in tabs(panel)


@pytest.mark.parametrize(
    ("draft", "submit"),
    [
        ({"do": "cast"}, "Cast Bolt on Orc"),
        ({"do": "cast", "targets": ["guard"]}, "Cast Bolt on Guard"),
        ({"do": "cast", "power": "protection"}, "Cast Protection on Ranger"),
        ({"do": "test"}, "Test Orc"),
        ({"do": "support"}, "Support Knight"),
        ({"do": "push"}, "Push Orc away"),
        ({"do": "roll"}, "Roll Notice"),
        ({"do": "damage"}, "Apply damage to Ranger"),
    ],
)
def test_a_button_names_the_deed_and_its_target(draft, submit):
    room = skirmish(
        hero(powers=known("Bolt", "Protection"), power_points=9), hero("knight"), orc(), orc("guard")
    )
    assert room.panel("ranger", **draft).form.submit.worded() == submit


def test_amending_the_gms_damage_can_change_its_target():
    room = skirmish(hero(), orc(), orc("guard")).do("damage", target="orc", amount=7)
    assert field(room.amendment(), "target").value == "orc"
    form = room.amendment(target="guard", amount=7)
    room.do(
        "amend",
        whole=True,
        set={name: field(form, name).value for name in ("target", "amount", "ap", "source")},
    )
    assert (room["orc"].conditions, room["guard"].conditions) == ([], ["shaken"])


def test_a_move_out_of_a_melee_says_what_it_draws():
    room = skirmish(hero(), orc(), orc("guard"))

    def label():
        return controls.moves(room.game, room.snapshot, GM, "ranger")["gate"].label.worded()

    assert label() == "Go to Gate"
    room.do("edit", who="ranger", set={"engaged": ["orc", "guard"]})
    assert label() == "Go to Gate. Leaving draws 2 free attacks."
