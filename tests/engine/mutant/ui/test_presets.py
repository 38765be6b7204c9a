"""What a panel has ready, and what it folds away."""

from tests.engine.mutant.kit import conflict, ghoul, mutant

PISTOL = {"id": "pistol", "kind": "ranged", "range": "short", "single_shot": True, "loaded": False}


def in_sight(room):
    return [each.command["do"] for each in room.panel("ash").buttons if not each.rare]


def test_a_crowd_to_step_up_to_leaves_the_form_its_room():
    room = conflict(mutant(weapons=[PISTOL]), *(ghoul(f"rat{n}") for n in range(5)))
    assert in_sight(room) == ["reload"]
    assert in_sight(room.do("reload", by="ash", weapon="pistol")) == ["aim"]
    assert in_sight(room.do("aim", by="ash")) == []


def test_a_reloaded_gun_is_preferred_to_bare_hands():
    room = conflict(mutant(weapons=[PISTOL]), ghoul(engaged=["ash"]))
    assert room.panel("ash").form.odds_of["weapon"] == "unarmed"
    assert room.do("reload", by="ash", weapon="pistol").panel("ash").form.odds_of["weapon"] == "pistol"


def test_a_foe_who_fled_is_no_usual_target_until_the_next_conflict():
    room = conflict(mutant(), ghoul("rat"))
    room.do("edit", who="rat", set={"conditions": ["fled"]}).do("end_fight")
    (targets,) = (each for each in room.panel("ash", do="attack").form.fields if each.kind == "targets")
    assert (targets.value, [each.rare for each in targets.options]) == ("", [True])
    assert room.do("start", first="ash").dice(1, who="rat").panel("ash").form.odds_of["target"] == "rat"
