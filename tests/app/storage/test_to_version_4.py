"""What a power modified up to 0.4.0 does the same as an effect."""

import pytest

from app.storage.formats import to_version_4
from engine.core.base.changes import Change, unmade
from engine.savage.actions.action import LIMITED
from engine.savage.combat.attack import Attack
from engine.savage.harm.impact import toughness_against
from engine.savage.sheet.power import Power
from engine.savage.state.fight import Fight

SHEET = {
    "traits": {"fighting": "d8", "shooting": "d8"},
    "parry": 6,
    "toughness": 5,
    "weapons": [{"id": "bow", "kind": "ranged", "damage": "2d6"}, {"id": "axe", "damage": "str+d6"}],
}
RUNNING = {"id": "spell", "name": "Spell", "caster": "mage", "rounds": 5, "until": 6}


def fight_with(**modifying):
    cast = {
        "mage": SHEET | {"id": "mage", "name": "Mage", "side": "heroes", "effects": [RUNNING | modifying]},
        "orc": SHEET | {"id": "orc", "name": "Orc"},
    }
    return Fight.model_validate(to_version_4.snapshot({"scene": {"round": 4, "combatants": cast}})["scene"])


def needs(fight, by, weapon):
    target = "orc" if by == "mage" else "mage"
    return Attack(by=by, target=target, weapon=weapon).plan(fight).goals[0].needs.number


@pytest.mark.parametrize(
    ("modifies", "amount", "by_axe", "by_bow"),
    [(None, 0, 6, 4), ("melee", -2, 8, 4), ("ranged", -2, 6, 6), ("attacks", -2, 8, 6), ("parry", 1, 7, 4)],
)
def test_a_ward_hinders_the_same_attacks(modifies, amount, by_axe, by_bow):
    fight = fight_with(modifies=modifies, amount=amount)
    assert (needs(fight, "orc", "axe"), needs(fight, "orc", "bow")) == (by_axe, by_bow)


def test_a_trait_is_helped_as_it_was():
    helped = fight_with(modifies="trait", amount=2, trait="shooting")
    assert (needs(helped, "mage", "axe"), needs(helped, "mage", "bow")) == (6, 2)
    boosted = fight_with(modifies="die", amount=1, trait="shooting")["mage"]
    assert (boosted.rating("fighting").sides, boosted.rating("shooting").sides) == (8, 10)


@pytest.mark.parametrize(("modifies", "pierced"), [("armor", 5), ("toughness", 7)])
def test_only_armour_is_pierced(modifies, pierced):
    fight = fight_with(modifies=modifies, amount=2)
    assert [toughness_against(fight, fight["mage"], ap) for ap in (0, 4)] == [7, pierced]


def test_a_running_power_ends_in_the_same_round():
    (running,) = fight_with()["mage"].effects
    assert (running.rounds, running.renewal, running.caster) == (3, 5, "mage")


@pytest.mark.parametrize(("modifies", "choice"), [("die", "trait"), ("melee_or_ranged", "melee_or_ranged")])
def test_a_card_still_asks_its_caster(modifies, choice):
    old = {"kind": "powers", "sheet": {"name": "Ward", "effect": {"modifies": modifies, "amount": 1}}}
    assert Power.model_validate(to_version_4.thing(old)["sheet"]).effect.choice == choice


def test_a_starting_card_gains_the_modifiers_of_the_built_in_one():
    for name in to_version_4.CARDS:
        old = {"kind": "powers", "sheet": {"name": name, "cost": 9, "effect": {"damage": "1"}}}
        card = Power.model_validate(to_version_4.thing(old)["sheet"])
        assert (card.cost, card.effect.damage, card.modifiers) == (9, "1", Power(name=name).modifiers)


def test_a_frenzy_that_was_used_is_the_turns_limited_action():
    mage = to_version_4.thing({"kind": "foes", "sheet": {"this_turn": {"used": ["off_hand", "frenzy"]}}})[
        "sheet"
    ]
    assert mage["this_turn"]["used"] == ["off_hand", LIMITED]


def test_an_old_renewal_and_an_old_casting_can_be_taken_back():
    path = ["combatants", "mage", "effects", "spell"]
    renewal = {"path": [*path, "until"], "before": 4, "after": 6}
    casting = {"path": path, "before": None, "after": RUNNING}
    state = fight_with().lasting(["mage"])
    for old, left in [(renewal, [1]), (casting, [])]:
        unmade(state, [Change(**each) for each in to_version_4.entry({"changes": [old]})["changes"]])
        assert [each["rounds"] for each in state["combatants"]["mage"]["effects"]] == left
