"""Moving and attacking in one command, and what the attack form offers."""

import pytest

from engine.core.base.errors import Refusal
from tests.engine.kit import field, usual_targets
from tests.engine.mutant.kit import CLUB, GUN, conflict, ghoul, mutant, table, throw

SPEAR = {"id": "spear", "range": "near"}
BLOW = {"by": "ash", "weapon": "club", "target": "ghoul", "approach": True}


def test_stepping_up_takes_the_manoeuvre_and_is_one_story_and_one_step_to_undo():
    room = conflict(mutant(cover=3), ghoul())
    assert room.panel("ash").form.submit.worded() == "Step up and attack Ghoul"
    ash = throw(room.do("attack", **BLOW).answer("parry", "no"))["ash"]
    assert (ash.engaged, ash.cover, ash.this_turn.manoeuvres, ash.this_turn.acted) == (["ghoul"], 0, 1, True)
    assert room.stories() == ["Ash misses Ghoul"]
    assert (room.do("undo")["ash"].engaged, room["ash"].this_turn.manoeuvres) == ([], 0)


def test_a_spear_reaches_the_next_zone_and_a_club_does_not():
    room = conflict(mutant(weapons=[CLUB, SPEAR]), ghoul(zone="gate"))
    with pytest.raises(Refusal, match="Too far"):
        room.do("attack", **BLOW)
    form = room.panel("ash").form
    assert (field(form, "weapon").value, form.submit.worded()) == ("spear", "Move and attack Ghoul")
    assert room.do("attack", **BLOW | {"weapon": "spear"})["ash"].zone == "gate"


@pytest.mark.parametrize(
    ("before", "reason"),
    [
        ({"do": "aim", "by": "ash"}, "has used it"),
        ({"do": "set_link", "between": ["yard", "gate"], "kind": "difficult"}, "Too far"),
        ({"do": "edit", "who": "ash", "set": {"conditions": ["prone"]}}, "stand up"),
        ({"do": "edit", "who": "guard", "set": {"zone": "yard", "engaged": ["ash"]}}, "Flee"),
    ],
)
def test_the_rules_of_moving_refuse_it(before, reason):
    room = conflict(mutant(weapons=[SPEAR]), ghoul(zone="gate"), ghoul("guard", zone="field")).send(before)
    with pytest.raises(Refusal, match=reason):
        room.do("attack", **BLOW | {"weapon": "spear"})


def test_an_attack_that_opens_the_conflict_steps_up_in_its_first_turn():
    room = table(mutant(), ghoul()).do("attack", **BLOW).dice(3, who="ghoul")
    assert (room.scene.round, room["ash"].engaged, room["ash"].this_turn.manoeuvres) == (1, ["ghoul"], 1)


def test_each_chance_is_from_where_the_shot_would_be_made():
    foes = [ghoul("far", zone="field"), ghoul(zone="roof"), ghoul("close", zone="gate")]
    room = conflict(mutant(weapons=[GUN], skills={"shoot": 2}), *foes)
    assert usual_targets(room.panel("ash").form) == [("close", 60), ("ghoul", 52), ("far", 52)]
    assert room.odds("attack", **BLOW | {"weapon": "gun", "target": "far"})["success"] == pytest.approx(
        1 - (5 / 6) ** 4
    )


def test_nobody_broken_is_preset():
    form = conflict(mutant(), ghoul()).do("trauma", target="ghoul", kind="stress", amount=3).panel("ash").form
    assert (field(form, "target").value, usual_targets(form)) == ("", [])


@pytest.mark.parametrize("state", [{"broken": True}, {"ready": False, "dropped": True}])
def test_a_weapon_that_cannot_be_used_is_not_preset_even_with_nobody_in_reach(state):
    room = conflict(mutant(weapons=[CLUB | state]), ghoul(zone="field"))
    assert field(room.panel("ash").form, "weapon").value == "unarmed"


def test_an_overruled_broken_weapon_is_no_better_than_bare_hands():
    room = conflict(mutant(weapons=[CLUB | {"broken": True}]), ghoul())
    room.do("attack", **BLOW, force=True).answer("parry", "no")
    assert [die.name for die in room.prompts[0].dice] == ["base"] * 3
    assert throw(room, base={6: 1})["ghoul"].trauma["damage"] == 1


def test_a_bite_is_neither_stowed_nor_disarmed():
    room = conflict(mutant(), ghoul(weapons=[{"name": "Bite"}]))
    assert "stow" not in {each.command["do"] for each in room.panel("ghoul").buttons}
    throw(room.do("attack", **BLOW).answer("parry", "no"), base={6: 2})
    assert list(room.prompts[0].choices) == ["damage", "stress", "knock_down", "shove"]


def test_amending_the_gms_trauma_offers_another_target():
    room = conflict(mutant(), ghoul()).do("trauma", target="ghoul", kind="stress", amount=1)
    assert [field(room.amendment(**draft), "target").value for draft in ({}, {"target": "ash"})] == [
        "ghoul",
        "ash",
    ]
