"""Disruption, shaking off, ending a power, and the allies that go with one."""

import pytest

from engine.core.base.errors import Forbidden, Refusal
from tests.engine.kit import TV, player
from tests.engine.savage.kit import deal, hero, orc, skirmish, table
from tests.engine.savage.powers.kit import RAISE, cast, mage, needs, running


def protected(**changes):
    return cast(skirmish(mage("protection", "blind", **changes), hero(), orc()), "protection", "ranger")


@pytest.mark.parametrize(
    "harm", [{"do": "damage", "amount": 5}, {"do": "damage", "amount": 9}, {"do": "stun"}]
)
@pytest.mark.parametrize(("smarts", "left"), [(3, []), (7, ["Protection"])])
def test_a_hurt_caster_rolls_smarts_for_their_powers(harm, smarts, left):
    assert running(protected().do(target="mage", **harm).dice(smarts, 2)["ranger"]) == left


def test_a_fallen_caster_loses_them_with_no_roll_but_an_instant_power_stays():
    room = cast(protected(), "blind", "orc", force=True).do("fatigue", target="mage", levels=3)
    assert (room.prompts, running(room["ranger"]), running(room["orc"])) == ([], [], ["Blind"])


def test_players_hear_nothing_of_a_closed_foes_disruption():
    def told(has_a_power):
        room = skirmish(mage("protection", side="foes", wild_card=True), hero())
        cast(room, "protection", "mage")
        if not has_a_power:
            room.do("end_power", by="mage", target="mage", power="power-protection")
        room.do("stun", target="mage")
        meanwhile = room.view(player("ranger"))["prompts"]
        return meanwhile, (room.dice(2, 2) if has_a_power else room).said(TV)[-1]

    assert told(True) == told(False)


def test_a_caster_ends_their_own_power_and_its_modifiers_for_free():
    room = cast(skirmish(mage("protection"), hero()), "protection", "ranger", modifiers={"hurry": 1})
    ending = {"target": "ranger", "power": "power-protection"}
    with pytest.raises(Refusal, match="no such power"):
        room.do("end_power", by="ranger", **ending)
    with pytest.raises(Forbidden):
        room.do("end_power", seat=player("ranger"), by="mage", **ending)
    assert running(room["ranger"]) == ["Protection", "Hurry"]
    assert running(room.do("end_power", by="mage", **ending)["ranger"]) == []


@pytest.mark.parametrize(("vigor", "needed"), [(3, 8), (4, 6), (8, 4)])
def test_a_success_shakes_off_half_of_a_raise_and_a_raise_all(vigor, needed):
    room = cast(skirmish(mage("blind"), orc(), hero()), "blind", "orc", rolls=RAISE)
    room.do("end_turn").do("end_turn").dice(vigor)
    assert needs(room, "attack", by="orc", weapon="bow", target="ranger") == needed


def test_strong_is_harder_to_shake_off_and_time_ends_it():
    room = cast(skirmish(mage("sloth"), orc(), hero()), "sloth", "orc", modifiers={"strong": 1})
    assert room.do("end_turn").do("end_turn").prompts[0].needs.number == 6
    room = cast(table(mage("sloth"), orc()), "sloth", "orc")
    assert (running(room["orc"]), running(room.do("pass_time", minutes=1)["orc"])) == (["Sloth"], [])


def test_the_turn_in_which_a_power_takes_hold_gives_no_roll():
    room = cast(skirmish(orc(), mage("blind")), "blind", "orc", force=True).do("end_turn")
    assert (room.prompts, running(room["orc"])) == ([], ["Blind"])


def summoned(mode, **more):
    room = cast(skirmish(mage("summon_ally", notes="A secret"), orc()), "summon_ally", mode=mode, **more)
    return room, room.scene.cast[-1]


@pytest.mark.parametrize(
    ("mode", "name", "cost"),
    [
        (None, "Servant", 1),
        ("summon_guard", "Guard", 3),
        ("summon_heavy_guard", "Heavy guard", 5),
        ("summon_double", "Mage", 7),
    ],
)
def test_a_summoned_ally_is_an_extra_on_the_casters_card(mode, name, cost):
    room, ally = summoned(mode)
    assert (ally.name, ally.side, ally.wild_card, ally.card) == (name, "heroes", False, room["mage"].card)
    assert (room["mage"].power_points, ally.powers, ally.notes) == (40 - cost, [], "")
    assert {"construct", "fearless"} <= {*ally.edges}


def test_a_raise_makes_it_resilient_and_claws_are_bought():
    _room, ally = summoned("summon_servant", rolls=RAISE, modifiers={"claws": 1})
    assert (ally.amount("wound_limit"), [each.name for each in ally.weapons]) == (1, ["Claws"])


@pytest.mark.parametrize("ending", ["fight", "disruption", "time"])
def test_a_summoned_ally_goes_with_the_power(ending):
    room, ally = summoned("summon_guard")
    if ending == "fight":
        room.do("end_fight")
    elif ending == "disruption":
        room.do("damage", target="mage", amount=5).dice(2, 2)
    else:
        while not any(each.kind == "renew" for each in room.prompts):
            deal(room.do("end_turn"))
        assert room.scene.round == 5
        room.answer("renew", "no")
    assert ally.id not in room.scene.combatants
