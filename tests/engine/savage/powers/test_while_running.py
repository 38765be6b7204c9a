"""The rolls and the actions that a running power gives its caster, its victim and those who doubt it."""

import pytest

from engine.core.base.errors import Forbidden, Refusal
from tests.engine.kit import TV, player
from tests.engine.savage.kit import hero, orc, skirmish
from tests.engine.savage.powers.kit import RAISE, SUCCESS, cast, mage, marks, needs, running, tap


@pytest.mark.parametrize(
    ("spirit", "refuses", "holds"), [(3, False, True), (4, True, True), (8, True, False)]
)
def test_a_puppet_shows_as_controlled_and_refuses_with_one_tap(spirit, refuses, holds):
    room = cast(skirmish(mage("puppet"), orc()), "puppet", "orc").dice(2)
    assert marks(room, "orc", TV) == ["Controlled", "Puppet (5 rounds)"]
    tap(room, "orc", "Refuse the order").dice(spirit)
    assert ("Orc refuses the order." in room.said(TV), bool(room["orc"].effects)) == (refuses, holds)


@pytest.mark.parametrize(("rolls", "needed"), [(SUCCESS, 4), (RAISE, 6)])
def test_a_sleeper_rolls_to_wake(rolls, needed):
    room = cast(skirmish(mage("slumber"), orc(), orc("rat")), "slumber", "orc", rolls=rolls).dice(2)
    assert tap(room, "orc", "Roll to wake").dice(needed - 1)["orc"].is_down
    assert not tap(room, "orc", "Roll to wake").dice(needed + (needed == 6))["orc"].is_down


@pytest.mark.parametrize(
    ("power", "modifiers", "trait", "needed"),
    [
        ("illusion", {}, "smarts", (4, 6)),
        ("illusion", {"strong": 1}, "smarts", (6, 8)),
        ("disguise", {}, "notice", (6, 8)),
        ("conceal_arcana", {"strong": 1}, "notice", (8, 10)),
    ],
)
def test_a_doubter_rolls_to_see_through(power, modifiers, trait, needed):
    for rolls, number in zip((SUCCESS, RAISE), needed, strict=True):
        room = skirmish(mage(power), orc(traits={trait: "d12"}))
        cast(room, power, "mage", rolls=rolls, modifiers=modifiers)
        (asked,) = tap(room, "orc", f"See through {running(room['mage'])[0]} on Mage").prompts
        assert (asked.dice[0].name, asked.needs.number) == ("d12", number)
        assert "Orc sees through it." in room.dice(number).said()


def test_players_learn_nothing_of_a_foes_disguise():
    room, seat = (
        cast(skirmish(mage("disguise", side="foes", wild_card=True), hero()), "disguise", "mage"),
        player("ranger"),
    )
    assert "Disguise" not in str(room.panel("ranger", seat).buttons)
    for power in ("power-disguise", "power-none"):
        with pytest.raises(Forbidden):
            room.do("defy", seat, by="ranger", target="mage", power=power)
    tap(room, "ranger", "See through Disguise on Mage").dice(2, 2)
    assert not any(word in str(room.log(seat)) for word in ("Disguise", "The power"))


@pytest.mark.parametrize(("rolls", "die"), [(6, "d10"), (11, "d12")])
def test_telekinesis_bashes_as_an_action(rolls, die):
    room = cast(skirmish(mage("telekinesis"), orc()), "telekinesis", "orc", rolls=rolls, actions=2).dice(2)
    assert [each.name for each in tap(room, "mage", "Bash Orc", player("mage")).prompts[0].dice] == [
        die,
        "d6",
    ]
    assert room.dice(5, 2)["orc"].has("shaken")
    with pytest.raises(Refusal, match="no action left"):
        room.do("bash", by="mage", target="orc")


@pytest.mark.parametrize(("spirit", "left"), [(4, ["Telekinesis"]), (5, [])])
def test_the_unwilling_oppose_telekinesis_again_each_turn(spirit, left):
    room = cast(skirmish(mage("telekinesis"), orc()), "telekinesis", "orc").dice(2).do("end_turn")
    assert running(room.dice(5, 2, who="mage").dice(spirit, who="orc")["orc"]) == left


def test_a_friend_does_not_struggle():
    assert not cast(skirmish(mage("telekinesis"), hero()), "telekinesis", "ranger").do("end_turn").prompts


def elemental(rolls):
    room = skirmish(
        mage("elemental_manipulation"), orc(zone="gate", cover="partial"), orc("far", zone="roof")
    )
    return cast(room, "elemental_manipulation", rolls=rolls + 2, actions=2)


@pytest.mark.parametrize(("rolls", "dice"), [(SUCCESS, 2), (RAISE, 3)])
def test_an_element_attacks_as_a_shot_and_costs_no_more_points(rolls, dice):
    room = elemental(rolls)
    assert room.panel("mage", do="wield_element").form.submit.worded() == "Attack Orc"
    with pytest.raises(Refusal, match="out of range"):
        room.do("wield_element", by="mage", target="far")
    assert room.do("wield_element", by="mage", target="orc").prompts[0].needs.number == 8
    assert [each.name for each in room.dice(8, 2).prompts[0].dice] == ["d4"] * dice
    assert room["mage"].power_points == 39


@pytest.mark.parametrize(("rolls", "die"), [(SUCCESS, "d6"), (RAISE, "d8")])
def test_an_element_pushes_with_its_own_strength(rolls, die):
    room = elemental(rolls).do("wield_element", by="mage", target="orc", deed="push")
    assert room.prompts[0].dice[0].name == die
    assert room.dice(7, 2).dice(3).dice(2)["orc"].has("prone")


@pytest.mark.parametrize(("amount", "asked"), [(5, []), (9, ["mage", "thief"]), (30, ["mage", "thief"])])
def test_a_linked_minds_wound_can_shake_the_rest(amount, asked):
    cast_list = [
        mage("mind_link"),
        hero(wild_card=amount < 30),
        hero("thief", conditions=["shaken"]),
        hero("bard"),
    ]
    room = cast(skirmish(*cast_list), "mind_link", "ranger", "thief").do(
        "damage", target="ranger", amount=amount
    )
    assert [each.who for each in room.prompts] == asked
    if asked:
        room.dice(4, 2, who="mage").dice(2, 2, who="thief")
        assert (room["mage"].conditions, room["thief"].conditions, room["thief"].wounds) == (
            [],
            ["shaken"],
            0,
        )


def test_a_flier_cannot_run():
    room = cast(skirmish(mage("fly"), hero()), "fly", "ranger").do("end_turn")
    for command in ({"do": "move", "to": "field"}, {"do": "declare"}):
        with pytest.raises(Refusal, match="cannot run"):
            room.send(command | {"by": "ranger", "run": True})
    assert room.do("move", by="ranger", to="roof")["ranger"].zone == "roof"


def test_havoc_is_worse_for_a_flier_and_a_collision_does_damage():
    room = cast(skirmish(mage("havoc"), orc(edges=["Flight (12)"])), "havoc", "orc")
    assert room.prompts[0].needs.number == 8
    assert room.dice(3).answer("collision", "yes").dice(5, 2)["orc"].has("shaken")


@pytest.mark.parametrize(("rolls", "needed"), [(SUCCESS, 8), (RAISE, 6)])
def test_farsight_halves_range_penalties_with_a_raise(rolls, needed):
    room = cast(skirmish(mage("farsight"), orc(zone="field")), "farsight", "mage", rolls=rolls)
    assert needs(room, "attack", by="mage", weapon="bow", target="orc") == needed


@pytest.mark.parametrize(
    ("power", "more", "label"),
    [
        ("boost_trait", {"trait": "vigor"}, "Boost Trait (5 rounds): Vigor +1 die step"),
        (
            "boost_trait",
            {"trait": "fighting", "rolls": RAISE},
            "Boost Trait (5 rounds): Fighting +2 die steps",
        ),
        ("warriors_gift", {"choice": "level_headed"}, "Warrior's Gift (5 rounds): Level Headed"),
        ("burrow", {}, "Burrow (5 rounds)"),
    ],
)
def test_a_running_power_says_what_was_chosen(power, more, label):
    assert marks(cast(skirmish(mage(power)), power, "mage", **more), "mage") == [label]
