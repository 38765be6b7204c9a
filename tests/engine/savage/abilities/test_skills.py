"""Each Hindrance and each Edge of skill changes the rolls that it names, and no others."""

import pytest

from engine.core.state.dice import total
from engine.savage.abilities.built_in import ROWS
from engine.savage.rolls.free_rolls import FreeRoll
from engine.savage.sheet.terms import TRAITS
from tests.engine.savage.kit import MAP, hero, table

MACHINES = "repair electronics hacking weird_science thievery shooting boating driving piloting"
# A name, and what it gives to which traits: by itself, and once it is tapped.
BONUSES = [
    ("alertness", {"notice": 2}, {}),
    ("menacing", {"intimidation": 2}, {}),
    ("mr_fix_it", {"repair": 2}, {}),
    ("attractive", {}, {"performance persuasion": 1}),
    ("very_attractive", {}, {"performance persuasion": 2}),
    ("fame", {}, {"persuasion": 1}),
    ("famous", {}, {"persuasion": 2}),
    ("aristocrat", {}, {"persuasion common_knowledge": 2}),
    ("streetwise", {}, {"persuasion intimidation common_knowledge": 2}),
    ("investigator", {"research": 2}, {"notice": 2}),
    ("scholar occult", {"occult": 2}, {}),
    ("scholar", {}, {"academics battle occult science": 2}),
    ("thief", {"thievery": 1}, {"stealth athletics": 1}),
    ("woodsman", {"survival": 2}, {"stealth": 2}),
    ("jack_of_all_trades", {}, {"gambling": 2}),
    ("natural_swimmer", {}, {"athletics": 2}),
    ("all_thumbs", {}, {MACHINES: -2}),
    ("anemic", {}, {"vigor": -2}),
    ("bad_eyes", {}, {"notice": -1}),
    ("cant_swim", {}, {"athletics": -2}),
    ("clueless", {"common_knowledge notice": -1}, {}),
    ("clumsy", {"athletics stealth": -2}, {}),
    ("elderly", {"agility strength vigor": -1}, {}),
    ("hard_of_hearing", {}, {"notice": -4}),
    ("mean", {"persuasion": -1}, {}),
    ("mild_mannered", {"intimidation": -2}, {}),
    ("one_arm", {}, {f"{MACHINES} athletics strength fighting healing performance": -4}),
    ("one_eye", {}, {"notice": -2}),
    ("outsider", {}, {"persuasion": -2}),
    ("phobia", {}, {" ".join(TRAITS): -1}),
    ("phobia major", {}, {" ".join(TRAITS): -2}),
    ("slow", {}, {}),
    ("slow major", {"athletics": -2}, {}),
    ("tongue_tied", {"intimidation performance persuasion taunt": -1}, {}),
    ("ugly", {"persuasion": -1}, {}),
    ("ugly major", {"persuasion": -2}, {}),
]


def by_trait(bonuses):
    return {trait: bonus for traits, bonus in bonuses.items() for trait in traits.split()}


def changes(*names, zone=None, **order):
    """What the names do to a free roll of each trait, for one who has every skill but Gambling."""
    traits = {trait: "d6" for trait in TRAITS if trait != "gambling"}
    room = table(hero(edges=list(names), traits=traits), hero("plain", traits=traits))
    fight = room.do("set_map", **MAP | {"zones": [each | (zone or {}) for each in MAP["zones"]]}).scene

    def bonus(who, trait):
        return total(FreeRoll(by=who, trait=trait, **order).plan(fight).goals[0].modifiers)

    return {trait: more for trait in TRAITS if (more := bonus("ranger", trait) - bonus("plain", trait))}


@pytest.mark.parametrize(("name", "always", "tapped"), BONUSES, ids=[each[0] for each in BONUSES])
def test_what_a_name_gives_to_which_traits(name, always, tapped):
    assert changes(name) == by_trait(always)
    assert changes(name, use=[ROWS.recognise(name).id]) == by_trait(always | tapped)


@pytest.mark.parametrize(("name", "penalty"), [("bad_eyes", -1), ("bad_eyes major", -2), ("blind", -6)])
def test_poor_sight_counts_once_on_whatever_needs_sight(name, penalty):
    assert changes(name, sight=True, use=[name.split()[0]]) == dict.fromkeys(TRAITS, penalty)


@pytest.mark.parametrize(("sense", "traits"), [("scent", ["notice"]), ("tremorsense", TRAITS)])
def test_a_sense_that_needs_no_eyes_gives_back_what_darkness_and_smoke_take(sense, traits):
    assert changes(sense, zone={"light": "pitch", "smoke": 2}, sight=True) == {}
    tapped = changes(sense, zone={"light": "pitch", "smoke": 2}, sight=True, use=[sense])
    assert tapped == dict.fromkeys(traits, 6)


def test_a_better_form_takes_the_plain_ones_place():
    assert changes("fame", "famous", use=["fame", "famous"]) == {"persuasion": 2}


def test_a_row_that_is_named_twice_counts_once():
    assert len(ROWS.grants(("Phobia (rats)", "phobia", "Fobi"))["roll"]) == 1
