"""Barrier: a link is closed for as long as the wall stands."""

import pytest

from engine.core.base.errors import Refusal
from tests.engine.kit import TV, field, player
from tests.engine.savage.kit import orc, skirmish
from tests.engine.savage.powers.kit import cast, mage, running


def walled(**more):
    room = skirmish(mage("barrier"), orc(zone="gate")).do(
        "set_link", between=["yard", "gate"], kind="difficult"
    )
    return cast(room, "barrier", **{"choice": "yard-gate"} | more)


def kinds(room):
    return [each.kind for each in room.scene.map.links]


def faces(room):
    return [each for each in room.scene.cast if each.object]


ENDINGS = {
    "let go": lambda room: room.do("end_power", by="mage", target="mage", power="power-barrier-1"),
    "fight": lambda room: room.do("end_fight"),
    "disrupted": lambda room: room.do("damage", target="mage", amount=5).dice(2, 2),
    "caster gone": lambda room: room.do("remove", who="mage"),
    "broken": lambda room: room.do("damage", target=faces(room)[1].id, amount=10),
    "taken back": lambda room: room.take_back(room.last_entry),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_link_is_as_it_was_however_the_power_ends(ending):
    room = walled()
    assert (kinds(room)[0], [each.zone for each in faces(room)]) == ("closed", ["yard", "gate"])
    ENDINGS[ending](room)
    assert (kinds(room)[0], faces(room), room.scene.walls) == ("difficult", [], [])
    assert not any(each.effects for each in room.scene.cast)


@pytest.mark.parametrize("ending", ["let go", "broken"])
def test_a_wall_whose_end_is_taken_back_stands_and_can_end_again(ending):
    room = ENDINGS[ending](walled())
    room.take_back(room.last_entry)
    assert (kinds(room)[0], len(faces(room)), running(room["mage"])) == ("closed", 2, ["Barrier"])
    assert kinds(room.do("end_fight"))[0] == "difficult"


def test_a_link_that_the_gm_has_changed_stays_so():
    room = walled().do("set_link", between=["yard", "gate"], kind="normal")
    assert kinds(room.do("end_fight"))[0] == "normal"


@pytest.mark.parametrize(("modifiers", "hardness"), [({}, 10), ({"tough": 1}, 12)])
def test_its_hardness(modifiers, hardness):
    room = walled(modifiers=modifiers)
    assert faces(room.do("damage", target=faces(room)[0].id, amount=hardness - 1))
    assert not faces(room.do("damage", target=faces(room)[0].id, amount=hardness))


def test_twice_the_size_closes_a_second_link():
    assert kinds(walled(modifiers={"long": 1})) == ["closed", "closed", "normal"]


def test_a_second_wall_leaves_the_first_standing():
    room = cast(walled(choice="gate-roof"), "barrier", force=True)
    assert (kinds(room), running(room["mage"])) == (["closed", "closed", "normal"], ["Barrier"] * 2)


def test_a_harmful_wall_hurts_whoever_strikes_it():
    room = walled(modifiers={"harmful": 1}).do("end_turn")
    room.do("attack", by="orc", weapon="sword", target=faces(room)[1].id).dice(5).dice(2, 2)
    assert [each.name for each in room.prompts[0].dice] == ["d4", "d4"]
    assert room.dice(5, 2)["orc"].has("shaken")


def test_a_player_is_offered_no_secret_link_and_none_out_of_reach():
    room, seat = skirmish(mage("barrier"), orc()), player("mage")
    assert [e.value for e in field(room.panel("mage", seat, do="cast").form, "choice").options] == [
        "yard-gate",
        "gate-roof",
    ]
    room.do("set_zone", zone="roof", hidden=True)
    assert [e.value for e in field(room.panel("mage", seat, do="cast").form, "choice").options] == [
        "yard-gate"
    ]
    for choice in ("gate-roof", "gate-moon"):
        with pytest.raises(Refusal, match="no choice"):
            room.do("cast", seat, by="mage", power="barrier", choice=choice)
    assert kinds(cast(room, "barrier", modifiers={"long": 1})) == ["closed", "normal", "normal"]


def test_a_foes_wall_across_a_secret_link_is_not_told():
    room = skirmish(mage("barrier", side="foes", wild_card=True), orc()).do(
        "set_zone", zone="roof", hidden=True
    )
    cast(room, "barrier", choice="gate-roof")
    assert (kinds(room)[1], "wall" in str(room.said(TV))) == ("closed", False)
    assert not [each for each in room.look(TV).tokens.values() if "Barrier" in each.name]


def test_on_the_tape_it_is_one_object():
    assert len(faces(cast(skirmish(mage("barrier"), orc(), mode="exact"), "barrier"))) == 1
