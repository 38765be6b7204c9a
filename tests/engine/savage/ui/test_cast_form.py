"""The cast form: modes, modifiers with their running cost, and shorting."""

from engine.core.state.seat import GM
from engine.savage.ui.forms.casting import cast_form
from tests.engine.kit import field
from tests.engine.savage.kit import hero, orc, skirmish
from tests.engine.savage.powers.kit import mage


def form(power, points=10, **given):
    fight = skirmish(mage(power, power_points=points), hero(), orc()).scene
    made = cast_form(fight, GM, fight["mage"], given)
    return made, {each.name: each for each in made.fields}


def test_a_ticked_modifier_adds_to_the_cost_and_offers_its_next_step():
    made, fields = form("bolt", modifiers=["damage:1", "ap:1", "ap:2"])
    piercing = [(e.value, e.chosen) for e in fields["modifiers[]"].options if e.value.startswith("ap")]
    assert (piercing, made.odds_of["modifiers"]) == (
        [("ap:2", True), ("ap:3", False)],
        {"damage": 1, "ap": 2},
    )
    assert fields["modifiers[]"].label.worded() == "Power modifiers. Cost: 5 of 10"


def test_a_mode_chooses_between_friend_and_foe():
    aimed = [
        form("boost_lower_trait", mode=each)[0].submit.worded() for each in ("boost_trait", "lower_trait")
    ]
    assert aimed == ["Cast Boost Trait on Mage", "Cast Lower Trait on Orc"]


def test_shorting_comes_into_sight_when_the_points_do_not_reach():
    assert form("stun")[1]["short"].rare
    made, fields = form("stun", points=1)
    assert (fields["short"].rare, bool(made.why_not)) == (False, True)
    made, fields = form("stun", points=1, short=1, targets=["orc"])
    assert (made.why_not, [(each.id, each.value) for each in made.modifiers]) == (None, [("short", -1)])


def test_an_area_is_bought_and_selective_spares_friends():
    assert form("stun", modifiers=["area:1"])[0].odds_of["targets"] == ["orc", "ranger", "mage"]
    assert form("stun", modifiers=["area:1", "selective:1"])[0].odds_of["targets"] == ["orc"]


def test_a_draft_with_modifiers_that_the_power_lacks_is_put_right():
    made, _fields = form("healing", modifiers=["ap:1", "cure:7", "area:x", "selective:1"])
    assert made.fields and form("bolt", modifiers="nonsense")[0].odds_of["modifiers"] == {}


def test_a_tapped_chip_and_a_trapping_count_towards_the_cost():
    bought = {"on": "roll", "do": {"kind": "add", "amount": 2}, "cost": {"of": "power_points", "amount": 3}}
    caster = mage("bolt", power_points=4, edges=["wizard"], abilities=[{"id": "surge", "effects": [bought]}])
    fight = skirmish(caster, orc()).scene
    for given, cost in [({}, 1), ({"use": ["surge"]}, 4), ({"use": ["surge"], "trapping": "fire"}, 5)]:
        made = cast_form(fight, GM, fight["mage"], given)
        assert field(made, "modifiers[]").label.worded() == f"Power modifiers. Cost: {cost} of 4"
        assert bool(made.why_not) == (cost > 4)


def test_the_duration_is_shown_as_concentration_doubles_it():
    fight = skirmish(mage("smite", edges=["concentration"])).scene
    assert "10 rounds" in field(cast_form(fight, GM, fight["mage"], {}), "power").help.worded()


def blasted(*cast):
    fight = skirmish(mage("blast"), *cast).scene
    return cast_form(fight, GM, fight["mage"], {}).odds_of["targets"]


def test_a_blast_starts_on_the_most_foes_and_fewest_friends_in_reach():
    beside, lone = [orc("a"), orc("b")], orc("lone", zone="gate")
    pair = [orc("c", zone="roof"), orc("d", zone="roof")]
    assert blasted(*beside, lone) == ["lone"]
    assert blasted(lone, *pair) == ["c", "d"]
    assert blasted(lone, *pair, hero(zone="roof")) == ["lone"]
    assert blasted(lone, orc("c", zone="field"), orc("d", zone="field")) == ["lone"]
