"""The powers that change a body or raise one: Shape Change, Growth, Shrink and Zombie."""

import pytest

from engine.core.base.errors import Refusal
from engine.savage.combat.movement import pace
from engine.savage.harm.impact import toughness_against
from engine.savage.powers.summoning import taking_creatures
from engine.savage.sheet.power import Power
from engine.savage.state.fight import most_wounds
from tests.engine.savage.kit import hero, orc, skirmish
from tests.engine.savage.powers.kit import RAISE, SUCCESS, cast, mage, needs, running

TRAITS = {"spellcasting": "d10", "smarts": "d12", "notice": "d8", "shooting": "d8", "strength": "d4"}


def druid():
    return skirmish(mage("shape_change", traits=TRAITS, edges=["alertness"]), orc())


def numbers(room, who="mage"):
    who = room[who]
    dice = [str(who.rating(each)) for each in ("strength", "fighting", "shooting", "smarts", "notice")]
    figures = [who.known_parry, toughness_against(room.scene, who, 0), pace(who), who.present_size]
    return " ".join(map(str, [*dice, *figures, *(each.id for each in who.items)]))


def test_a_shape_costs_by_its_size():
    assert [each.cost for each in Power(id="shape_change").all_modes.values()] == [3, 3, 5, 8, 11, 15]


@pytest.mark.parametrize(
    ("rolls", "bear"),
    [(SUCCESS, "d12 d8 d4-2 d12 d8 6 9 8 2 claws"), (RAISE, "d12+1 d8 d4-2 d12 d8 6 10 8 2 claws")],
)
def test_the_body_changes_and_the_mind_stays(rolls, bear):
    room = cast(druid(), "shape_change", mode="bear_shape", rolls=rolls)
    assert (numbers(room), needs(room, "roll", by="mage", trait="notice")) == (bear, 2)


def test_a_shape_fights_with_its_own_weapons():
    room = cast(druid(), "shape_change", mode="bear_shape", actions=2, rolls=6)
    with pytest.raises(Refusal, match="nothing called"):
        room.do("attack", by="mage", weapon="sword", target="orc")
    room.do("attack", by="mage", weapon="claws", target="orc").dice(7, 2)
    assert [each.name for each in room.prompts[0].dice] == ["d12", "d6"]


@pytest.mark.parametrize("ending", ["fight", "taken back", "both", "another shape first"])
def test_a_shape_is_undone_whole(ending):
    room = druid()
    before, casting = numbers(room), cast(room, "shape_change", mode="drake_shape").last_entry
    assert (pace(room["mage"]), most_wounds(room["mage"])) == (12, 3)
    if ending == "another shape first":
        cast(room, "shape_change", mode="wolf_shape", force=True)
        assert (running(room["mage"]), pace(room["mage"])) == (["Wolf Shape"], 8)
    if ending != "taken back":
        room.do("end_fight")
    if ending in ("taken back", "both"):
        room.take_back(casting)
    assert (numbers(room), room["mage"].shape) == (before, None)


def test_an_edit_meanwhile_is_to_the_casters_own_body():
    room = cast(druid(), "shape_change", mode="bear_shape")
    room.do("edit", who="mage", set={"traits": TRAITS | {"vigor": "d8"}})
    assert (room["mage"].known_toughness, room.do("end_fight")["mage"].known_toughness) == (9, 6)


def test_a_creature_of_the_library_is_a_shape_with_its_abilities_and_no_more_wounds():
    room, hide = druid(), {"name": "Hide", "effects": [{"on": "armor", "do": {"kind": "add", "amount": 3}}]}
    ogre = {"name": "Ogre", "size": 3, "toughness": 9, "edges": ["resilient", "hardy"], "abilities": [hide]}
    room.do("edit", who="mage", set=taking_creatures(room["mage"])(ogre))
    who = cast(room, "shape_change", mode="ogre")["mage"]
    assert (who.power_points, toughness_against(room.scene, who, 0), most_wounds(who)) == (29, 12, 3)
    assert who.knacks("hardy")
    with pytest.raises(Refusal):
        taking_creatures(who)(ogre | {"size": 11})


@pytest.mark.parametrize(
    ("power", "more", "own", "then", "to_hit"),
    [
        ("growth", 3, {}, (4, "d12+1", 9), 2),
        ("shrink", 3, {}, (-2, "d4", 3), 6),
        ("shrink", 1, {"toughness": 3}, (-2, "d4", 2), 6),
    ],
)
def test_a_size_moves_strength_toughness_and_scale_within_limits(power, more, own, then, to_hit):
    room = cast(skirmish(mage(power), hero(**own), orc()), power, "ranger", modifiers={"size": more})
    who = room["ranger"]
    assert (who.present_size, str(who.rating("strength")), toughness_against(room.scene, who, 0)) == then
    assert needs(room, "attack", by="orc", weapon="bow", target="ranger") == to_hit


def zombies(room):
    return [each for each in room.scene.cast if each.follows == "mage"]


def test_zombies_serve_for_an_hour_as_they_are_paid_for():
    room = cast(skirmish(mage("zombie"), orc()), "zombie", modifiers={"corpses": 1, "armed": 1, "size": 2})
    found = [(e.side, e.traits["smarts"], e.present_size, e.melee_weapon.name) for e in zombies(room)]
    assert (found, room["mage"].power_points) == ([("heroes", "d4", 2, "Blade")] * 2, 33)
    assert zombies(room.do("end_fight").do("pass_time", minutes=59))
    assert not zombies(room.do("pass_time", minutes=1))


def test_a_raise_gives_a_zombie_a_larger_die():
    room = cast(skirmish(mage("zombie"), orc()), "zombie", rolls=RAISE).answer("effect", "fighting")
    assert zombies(room)[0].rating("fighting").sides == 8
