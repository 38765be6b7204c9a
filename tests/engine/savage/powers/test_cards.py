"""Every built-in card: found by its names, at its price, and doing what it says."""

import pytest

from engine.core.base import spelling
from engine.core.base.errors import Refusal
from engine.savage.abilities.powers.built_in import POWERS
from engine.savage.abilities.powers.other_names import OTHER_NAMES
from engine.savage.combat.movement import allowance, pace
from engine.savage.content.powers import STARTING_POWERS
from engine.savage.powers.shaping import offered, shaped
from engine.savage.sheet.power import Power
from engine.savage.ui.power_cards import card
from tests.engine.kit import TV
from tests.engine.savage.kit import hero, orc, skirmish, table
from tests.engine.savage.powers.kit import RAISE, SUCCESS, cast, mage, needs, running

# Rank, cost, links, rounds that it lasts, and each further target.
PRINTED = """
    arcane_protection N 1 1 5 1; banish V 3 1 - -; barrier S 2 1 5 -; beast_friend N 1 1 100 1;
    blast S 3 2 - -; blind N 2 1 - -; bolt N 1 2 - -; boost_trait N 3 1 5 2; burrow N 2 1 5 1;
    burst N 2 1 - -; conceal_arcana N 2 1 600 1; confusion N 1 1 - -; damage_field S 4 1 5 -;
    darkness N 2 1 100 -; darksight N 1 1 600 1; deflection N 2 1 5 1; detect_arcana N 2 1 5 1;
    disguise S 2 1 100 1; dispel S 1 1 - -; divination S 5 0 50 -; drain_power_points V 2 1 - -;
    elemental_manipulation N 1 1 5 -; empathy N 1 1 5 1; entangle N 2 1 - -;
    environmental_protection N 2 1 600 1; farsight S 2 1 5 1; fear N 2 1 - -; fly V 3 1 5 2;
    growth S 2 1 5 -; havoc N 2 1 - -; healing N 3 0 - -; illusion N 3 1 5 -; intangibility V 5 1 5 -;
    invisibility S 5 1 5 3; light N 2 1 100 -; lower_trait N 3 1 - -; mind_link N 1 1 300 1;
    mind_reading N 2 1 - -; mind_wipe V 3 1 - -; object_reading S 2 0 - -; protection N 1 1 5 1;
    puppet V 3 1 5 2; relief N 1 1 - 1; resurrection H 30 0 - -; shape_change N 3 0 5 -; shrink S 2 1 5 -;
    silence N 1 1 5 -; sloth S 2 1 - -; slumber S 2 1 600 -; smite N 2 1 5 1; sound N 1 5 - -;
    speak_language N 1 1 100 1; speed S 2 1 5 1; stun N 2 1 - -; summon_ally N 1 1 5 -;
    telekinesis S 5 2 5 -; teleport S 2 1 - 1; wall_walker N 2 1 5 1; warriors_gift S 4 1 5 1;
    zombie V 3 1 600 -
"""


@pytest.mark.parametrize("printed", [" ".join(each.split()) for each in PRINTED.split(";")])
def test_a_card_is_found_by_its_id(printed):
    key, *numbers = printed.split()
    power = Power(id=key)
    found = (power.rank[0].upper(), power.cost, power.links, power.duration or "-", power.more or "-")
    assert list(map(str, found)) == numbers


@pytest.mark.parametrize(
    ("written", "modes"),
    [
        ("Boost/Lower Trait", ["boost_trait", "lower_trait"]),
        ("boost / lower trait", ["boost_trait", "lower_trait"]),
        ("Eigenschaft erhöhen/senken", ["boost_trait", "lower_trait"]),
        ("Speed/Sloth", ["speed", "sloth"]),
        ("Detect/Conceal Arcana", ["detect_arcana", "conceal_arcana"]),
        ("Växa/krympa", ["growth", "shrink"]),
        ("Hang/csend", ["sound", "silence"]),
        ("Light / Darkness", ["light", "darkness"]),
        ("Obscure", ["darkness"]),
        ("Bolt (fire)", ["bolt"]),
        ("Lathatatlansag", ["invisibility"]),
        ("Warrior’s Gift", ["warriors_gift"]),
    ],
)
def test_a_card_is_found_by_its_name_and_keeps_it(written, modes):
    power = Power(name=written)
    assert (power.name, list(power.all_modes)) == (written, modes)


def test_every_card_has_other_names_and_no_two_share_one():
    assert OTHER_NAMES.keys() == POWERS.keys()
    names = [{spelling.key(each) for each in [key, *OTHER_NAMES[key].split(",")]} for key in POWERS]
    assert sum(map(len, names)) == len(set().union(*names))


def test_what_a_sheet_says_goes_before_the_card():
    assert (Power(id="blast", cost=1).cost, Power(id="blast", cost=1).area) == (1, True)
    assert Power(name="Bolt", effect={"damage": "d4"}).modifiers == ()
    row = Power(id="new").model_dump(mode="json") | {"id": "", "name": "Blast", "links": 3}
    assert (Power(**row).cost, Power(**row).links) == (3, 3)
    emptied = Power(id="bolt").model_dump(mode="json") | {"effect": {}}
    assert Power(**emptied).effect.damage is None


@pytest.mark.parametrize("power", STARTING_POWERS, ids=lambda each: each.name)
def test_a_card_is_stored_whole_and_says_what_it_does(power):
    for lean in (True, False):
        assert Power.model_validate(power.model_dump(mode="json", exclude_defaults=lean)) == power
    assert "Applied by hand" not in str([words.worded() for _label, words in card(power).lines])


@pytest.mark.parametrize("key", sorted(POWERS.keys() - {"resurrection"}))
def test_each_mode_can_be_cast_with_all_its_modifiers_at_their_price(key):
    for name, mode in Power(id=key).all_modes.items():
        taken = {each.id: len(each.costs) for each in offered(mode).values()}
        price = mode.cost + sum(each.costs[-1] for each in offered(mode).values())
        room = skirmish(mage(key, power_points=99), orc(wounds=1, wild_card=True, bennies=0))
        assert shaped(mode, taken).card.cost == price
        cast(room, key, "orc", mode=name, modifiers=taken, rolls=RAISE)
        while room.prompts:
            asked = room.prompts[0]
            room.dice(*[2] * len(asked.dice)) if asked.dice else room.answer(asked.kind, asked.default)
        assert room["mage"].power_points == 99 - price


SHOT = {"do": "attack", "by": "orc", "weapon": "bow", "target": "ranger"}


@pytest.mark.parametrize(
    ("power", "changes", "command", "needed"),
    [
        ("invisibility", {}, SHOT, (8, 10)),
        (
            "arcane_protection",
            {},
            {"do": "cast", "by": "orc", "power": "bolt", "targets": ["ranger"]},
            (6, 8),
        ),
        (
            "wall_walker",
            {},
            {"do": "roll", "by": "ranger", "trait": "athletics", "use": ["power-wall_walker"]},
            (0, 0),
        ),
        (
            "silence",
            {},
            {"do": "roll", "by": "ranger", "trait": "notice", "use": ["power-silence"]},
            (10, 10),
        ),
        ("burrow", {}, SHOT | {"by": "ranger", "target": "orc", "use": ["burrow"]}, (2, 2)),
        ("numb", {"wounds": 2, "fatigue": 1}, {"do": "roll", "by": "ranger", "trait": "vigor"}, (5, 4)),
    ],
)
def test_a_running_power_changes_a_roll(power, changes, command, needed):
    key, mode = ("relief", "numb") if power == "numb" else (power, None)
    foe = orc(traits={"shooting": "d6", "faith": "d6"}, powers=[{"id": "bolt"}], power_points=5)
    for rolls, number in zip((SUCCESS, RAISE), needed, strict=True):
        room = cast(skirmish(mage(key), hero(**changes), foe), key, "ranger", mode=mode, rolls=rolls)
        assert needs(room, **command) == number


@pytest.mark.parametrize(("rolls", "needed"), [(SUCCESS, 6), (RAISE, 4)])
def test_darksight_and_detect_arcana_each_ignore_their_own_penalty(rolls, needed):
    room = skirmish(mage("darksight", "detect_arcana", "invisibility"), orc(zone="gate"))
    shot = {"by": "mage", "weapon": "bow", "target": "orc"}
    cast(cast(room, "invisibility", "orc", rolls=RAISE), "darksight", "mage", rolls=rolls, force=True)
    assert needs(room, "attack", **shot) == 10
    assert needs(cast(room, "detect_arcana", "mage", rolls=rolls, force=True), "attack", **shot) == needed
    room.do("set_zone", zone="gate", light="pitch").do("attack", force=True, **shot).answer("located", "yes")
    assert room.prompts[0].needs.number == 2 * needed - 4


@pytest.mark.parametrize(
    ("power", "more", "hit", "most_without_harm"),
    [
        ("environmental_protection", {"choice": "fire"}, {"source": "fire"}, 8),
        ("environmental_protection", {"choice": "fire"}, {"source": "cold"}, 4),
        ("environmental_protection", {"choice": "fire", "rolls": RAISE}, {"source": "fire"}, 10),
        ("arcane_protection", {}, {"source": "magic"}, 6),
        ("intangibility", {}, {"source": "magic"}, 4),
        ("intangibility", {"rolls": RAISE}, {"source": "magic"}, 8),
        ("growth", {"modifiers": {"size": 2}}, {}, 7),
        ("shrink", {}, {}, 3),
    ],
)
def test_a_running_power_changes_what_damage_does(power, more, hit, most_without_harm):
    room = cast(skirmish(mage(power), hero()), power, "ranger", **more)
    assert not room.do("damage", target="ranger", amount=most_without_harm, **hit)["ranger"].conditions
    assert room.do("damage", target="ranger", amount=most_without_harm + 1, **hit)["ranger"].has("shaken")


def test_only_magic_touches_the_intangible_and_only_the_unwilling_resist_it():
    room = cast(skirmish(mage("intangibility"), hero(), orc()), "intangibility", "ranger")
    assert not room.do("damage", target="ranger", amount=30)["ranger"].conditions
    assert not cast(room, "intangibility", "orc", force=True).dice(4)["orc"].effects


@pytest.mark.parametrize(
    ("power", "own", "inches", "links"),
    [("fly", 6, 12, 2), ("speed", 6, 12, 2), ("speed", 8, 16, 4), ("sloth", 8, 4, 1)],
)
def test_a_power_changes_how_far_one_moves(power, own, inches, links):
    moved = cast(skirmish(mage(power), hero(pace=own)), power, "ranger")["ranger"]
    assert (pace(moved), allowance(moved, run=False)) == (inches, links)


def test_a_pair_harms_an_enemy_and_helps_a_friend():
    room = skirmish(mage("boost_lower_trait"), hero(), orc())
    cast(room, "boost_lower_trait", "orc", trait="vigor").dice(2)
    cast(room, "boost_lower_trait", "ranger", trait="vigor", force=True)
    assert [(running(room[each]), room[each].rating("vigor").sides) for each in ("orc", "ranger")] == [
        (["Lower Trait"], 4),
        (["Boost Trait"], 8),
    ]
    with pytest.raises(Refusal, match="no mode"):
        cast(room, "boost_lower_trait", "orc", mode="bolt", force=True)


@pytest.mark.parametrize(("spirit", "holds"), [(4, True), (5, False)])
@pytest.mark.parametrize("power", ["puppet", "empathy", "telekinesis", "growth"])
def test_an_opposed_power_is_paid_for_and_the_defender_wins_a_tie(power, spirit, holds):
    room = cast(skirmish(mage(power), orc()), power, "orc", rolls=5).dice(spirit)
    assert (bool(room["orc"].effects), room["mage"].power_points) == (holds, 40 - Power(id=power).cost)


def test_an_opposed_power_that_fails_asks_no_roll_and_costs_a_point():
    room = cast(skirmish(mage("puppet"), orc()), "puppet", "orc", rolls=3)
    assert (room.prompts, room["mage"].power_points) == ([], 39)


def test_each_of_several_targets_opposes_alone():
    room = cast(skirmish(mage("puppet"), orc(), orc("rat")), "puppet", "orc", "rat").dice(5).dice(3)
    assert (running(room["orc"]), running(room["rat"])) == ([], ["Puppet"])


@pytest.mark.parametrize(
    ("power", "said"), [("mind_reading", "One true answer"), ("mind_wipe", "Half an hour is forgotten")]
)
def test_a_mind_opposes_with_smarts_and_the_upshot_is_said_in_the_log(power, said):
    room = cast(skirmish(mage(power), orc(traits={"smarts": "d10"})), power, "orc")
    assert (room.prompts[0].who, room.prompts[0].dice[0].name) == ("orc", "d10")
    assert said in str(room.dice(2).said(TV))


@pytest.mark.parametrize(
    ("power", "targets", "said"),
    [
        ("divination", [], "A spirit answers"),
        ("object_reading", [], "sight of a thing"),
        ("sound", [], "Any sound"),
        ("speak_language", ["mage"], "One language"),
        ("beast_friend", ["orc"], "Natural animals obey"),
    ],
)
def test_what_is_left_to_the_table_is_said_in_the_log(power, targets, said):
    assert said in str(cast(skirmish(mage(power), orc()), power, *targets).said(TV))


def test_beast_friend_is_hostile_so_light_hinders_it():
    room = skirmish(mage("beast_friend"), orc()).do("set_zone", zone="yard", light="dim")
    assert needs(room, "cast", by="mage", power="beast_friend", targets=["orc"]) == 6


@pytest.mark.parametrize(("rolls", "wounds"), [(5, 0), (6, 1), (11, 2)])
def test_banish_shakes_and_wounds_for_each_raise(rolls, wounds):
    room = cast(skirmish(mage("banish"), orc(wild_card=True, bennies=0)), "banish", "orc", rolls=rolls)
    assert (room.dice(2, 2)["orc"].conditions, room["orc"].wounds) == (["shaken"], wounds)


@pytest.mark.parametrize(("rolls", "own"), [(5, 38), (9, 41)])
def test_drain_takes_points_and_with_a_raise_gives_them(rolls, own):
    caster = mage("drain_power_points", most_power_points=40)
    room = skirmish(caster, orc(traits={"spellcasting": "d6"}, power_points=3))
    cast(room, "drain_power_points", "orc", rolls=rolls).dice(3).dice(6)
    assert (room["orc"].power_points, room["mage"].power_points) == (0, own)


@pytest.mark.parametrize(
    ("skill", "rolls", "left", "conditions"),
    [("spellcasting", 5, [], []), ("spellcasting", 7, [], ["distracted"]), ("faith", 5, ["Protection"], [])],
)
def test_dispel_is_opposed_by_the_powers_caster_who_is_better_off_in_another_tradition(
    skill, rolls, left, conditions
):
    witch = orc("witch", traits={skill: "d6"}, powers=[{"id": "protection"}], power_points=5)
    room = skirmish(mage("dispel"), witch, orc())
    room.do("cast", by="witch", power="protection", targets=["orc"], force=True).dice(4)
    bearer = cast(room, "dispel", "orc", rolls=rolls).dice(3, who="witch")["orc"]
    assert (running(bearer), bearer.conditions) == (left, conditions)


def test_fear_is_a_roll_against_terror():
    room = cast(skirmish(mage("fear"), orc()), "fear", "orc", rolls=RAISE)
    assert (room.prompts[0].needs.number, room.dice(5)["orc"].has("shaken")) == (6, True)


def test_havoc_distracts_all_and_throws_the_weak():
    room = skirmish(mage("havoc"), orc(engaged=["mage"]), orc("rat", engaged=["mage"]))
    cast(room, "havoc", "orc", "rat").dice(3).answer("collision", "no").dice(7)
    assert (room["orc"].has("distracted"), room["rat"].has("distracted")) == (True, True)
    assert room["mage"].engaged == ["rat"]


def test_a_sleeper_outlasts_the_fight_and_wakes_in_an_hour():
    room = cast(skirmish(mage("slumber"), orc()), "slumber", "orc").dice(3).do("end_fight")
    assert room.do("pass_time", minutes=59)["orc"].is_down
    assert not room.do("pass_time", minutes=1)["orc"].is_down


@pytest.mark.parametrize(("modifiers", "die"), [({}, "d4"), ({"damage": 1}, "d6")])
def test_a_damage_field_hurts_the_engaged_and_its_caster_rolls(modifiers, die):
    room = skirmish(mage("damage_field"), hero(), orc(engaged=["ranger"]), orc("rat"))
    cast(room, "damage_field", "ranger", modifiers=modifiers).do("end_turn").do("end_turn")
    assert (room.prompts[0].who, [each.name for each in room.prompts[0].dice]) == ("mage", [die, die])
    assert (room.dice(5, 2)["orc"].conditions, room.prompts[0].who) == (["shaken"], "orc")


@pytest.mark.parametrize(("rolls", "cards"), [(SUCCESS, 1), (RAISE, 2)])
def test_warriors_gift_lends_an_edge_or_its_better_form(rolls, cards):
    room = cast(skirmish(mage("warriors_gift")), "warriors_gift", "mage", choice="level_headed", rolls=rolls)
    assert room["mage"].amount("cards") == cards
    with pytest.raises(Refusal, match="no choice"):
        cast(room, "warriors_gift", "mage", choice="undead", force=True)


@pytest.mark.parametrize(("rolls", "wounds"), [(12, 3), (16, 0)])
def test_resurrection_is_at_minus_eight_and_leaves_fatigue(rolls, wounds):
    room = table(mage("resurrection"), hero(conditions=["dead"], wounds=3))
    risen = cast(room, "resurrection", "ranger", rolls=rolls)["ranger"]
    assert (risen.is_down, risen.wounds, risen.fatigue) == (
        False,
        wounds,
        room.scene.options.fatigue_limit - 1,
    )


def test_healing_and_relief_reach_further_for_more_points():
    patient = hero(wounds=1, injuries=[{"id": "arm", "lasting": True}], conditions=["stunned"])
    room = table(mage("healing", "relief"), patient).do("pass_time", hours=1)
    cast(room, "healing", "ranger", modifiers={"any_wound": 1, "injury": 1})
    healed = cast(room, "relief", "ranger", modifiers={"stunned": 1})["ranger"]
    assert (healed.wounds, healed.injuries, healed.has("stunned")) == (0, [], False)


def test_healing_cures_a_poison_at_that_poisons_modifier():
    room = skirmish(orc(edges=["poison -2 mild"]), mage("healing"), hero())
    room.do("attack", by="orc", weapon="sword", target="ranger").dice(7).dice(3, 3).dice(2, 2)
    cure = {"by": "mage", "power": "healing", "targets": ["ranger"], "modifiers": {"cure": 1}}
    assert (running(room["ranger"]), needs(room, "cast", **cure)) == (["Mild poison"], 6)
    assert running(room.do("cast", force=True, **cure).dice(6, 2)["ranger"]) == []


def test_a_built_in_power_rolls_the_sheets_own_arcane_skill():
    room = skirmish(mage("bolt", traits={"faith": "d12"}), orc())
    assert room.do("cast", by="mage", power="bolt", targets=["orc"]).prompts[0].dice[0].name == "d12"
