"""Each use of each built-in mutation, and filling in a new one."""

import pytest

from engine.core.base.errors import Refusal
from engine.core.state.seat import GM
from engine.core.views import controls
from engine.mutant.abilities.mutations import DECK, MUTATIONS
from engine.mutant.sheet.mutation import Mutation
from tests.engine.kit import field, player
from tests.engine.mutant.kit import (
    CLUB,
    asked_dice,
    blanks,
    borne,
    conflict,
    ghoul,
    hit,
    mutant,
    table,
    throw,
)

STURDY = {"strength": 6, "agility": 3, "wits": 6, "empathy": 6}
OUT_OF = {"arms_length": "yard", "near": "gate", "short": "roof"}


def gifted(card, **more):
    return mutant(**{"mp": 6, "mutations": [{"id": card}]} | more)


def used(room, mode, mp=1, **fields):
    """With no misfire."""
    mutation = room["ash"].mutations[0].id
    return room.do("mutation", by="ash", mutation=mutation, mode=mode, mp=mp, **fields).answer("dice", {})


@pytest.mark.parametrize(
    ("card", "kind", "reach", "meets_armour"),
    [
        ("amphibian", "damage", "arms_length", True),
        ("corpse_eater", "damage", "arms_length", True),
        ("flame_breather", "damage", "near", True),
        ("human_magnet", "damage", "short", True),
        ("human_plant", "damage", "arms_length", True),
        ("insect_wings", "doubt", "near", False),
        ("manbeast", "damage", "arms_length", True),
        ("manbeast", "doubt", "near", False),
        ("mind_terror", "doubt", "near", False),
        ("mind_terror", "confusion", "near", False),
        ("pathokinesis", "doubt", "near", False),
        ("puppeteer", "damage", "near", True),
        ("pyrokinesis", "damage", "near", False),
        ("reptilian", "confusion", "near", False),
        ("rot_eater", "damage", "arms_length", True),
        ("sonar", "stress", "short", False),
        ("spores", "stress", "near", False),
        ("spores", "damage", "near", False),
        ("telepathy", "confusion", "near", False),
    ],
)
def test_a_use_does_1_trauma_a_point_within_its_range(card, kind, reach, meets_armour):
    near = {"zone": "gate"} if reach == "short" else {"engaged": ["ash"]} if reach == "arms_length" else {}
    room = table(gifted(card, rot=2), ghoul(armor=1, **near), ghoul("far", zone=OUT_OF[reach]))
    with pytest.raises(Refusal, match=r"Out of reach|Step up"):
        used(room, kind, target="far")
    assert used(room, kind, 2, target="ghoul").asked == [("ghoul", "dice")] * meets_armour
    assert (blanks(room)["ghoul"].trauma[kind], room["ash"].mp) == (2, 4)


@pytest.mark.parametrize(
    ("card", "mode", "cost"),
    [
        ("acid_spit", "melts", 1),
        ("flame_breather", "ignites", 1),
        ("four_armed", "climbs", 1),
        ("frog_legs", "jumps", 1),
        ("human_magnet", "pulls", 1),
        ("insectoid", "climbs", 1),
        ("insect_wings", "flies", 1),
        ("luminescence", "shines", 1),
        ("mind_terror", "illusion", 2),
        ("pathokinesis", "stirs", 1),
        ("pyrokinesis", "ignites", 1),
        ("reptilian", "slips", 1),
        ("sonar", "sees", 1),
        ("telepathy", "plants", 1),
        ("tracker", "follows", 1),
    ],
)
def test_a_feat_for_the_table_has_its_price_and_takes_the_action(card, mode, cost):
    room = conflict(gifted(card), ghoul())
    with pytest.raises(Refusal, match="That use takes"):
        used(room, mode, cost + 1)
    assert (used(room, mode, cost)["ash"].mp, room["ash"].has_spent_turn) == (6 - cost, True)


def test_a_telepath_pays_for_each_answer():
    assert used(table(gifted("telepathy")), "reads", 3)["ash"].mp == 3


@pytest.mark.parametrize(
    "card", ["amphibian", "human_plant", "insectoid", "human_magnet", "extreme_reflexes"]
)
def test_a_reaction_stops_a_damage_a_point(card):
    room = hit(conflict(ghoul(), gifted(card)), "ghoul", "ash").answer("reaction", "1").answer("dice", {})
    assert (room["ash"].trauma["damage"], room["ash"].mp) == (1, 5)


def test_a_magnet_stops_no_fist():
    assert not hit(conflict(ghoul(), gifted("human_magnet")), "ghoul", "ash", "unarmed").prompts


@pytest.mark.parametrize("card", ["frog_legs", "luminescence", "spores", "sprinter"])
def test_some_flee_with_no_roll(card):
    room = conflict(gifted(card), ghoul(engaged=["ash"]))
    assert used(room, "flees")["ash"].has("fled")
    assert used(room.do("undo"), "flees", to="gate")["ash"].zone == "gate"


@pytest.mark.parametrize("card", ["frog_legs", "insect_wings"])
def test_a_leap_from_short_range_takes_the_manoeuvre_and_leaves_the_action(card):
    room = used(conflict(gifted(card), ghoul(zone="gate")), "leaps", target="ghoul")
    assert (room["ash"].zone, room["ash"].engaged, room["ash"].this_turn.manoeuvres) == ("gate", ["ghoul"], 1)
    assert room.do("attack", by="ash", weapon="club", target="ghoul").asked == [("ghoul", "parry")]


def test_acid_goes_on_until_a_move_roll_succeeds():
    room = used(conflict(gifted("acid_spit"), ghoul(attributes=STURDY)), "damage", target="ghoul")
    assert room.do("end_turn").do("end_turn")["ghoul"].trauma["damage"] == 2
    throw(room.do("end_turn").do("break_free", by="ghoul", affliction="acid"), base={6: 1})
    assert room.do("end_turn")["ghoul"].trauma["damage"] == 2


def test_fire_can_be_shared_and_harms_a_swarm():
    room = table(gifted("flame_breather"), ghoul(), ghoul("rats", talents=["swarm"]))
    with pytest.raises(Refusal, match="more targets"):
        used(room, "damage", 1, target="ghoul", others=["rats"])
    used(room, "damage", 3, target="ghoul", others=["rats"])
    assert [room[each].trauma["damage"] for each in ("ghoul", "rats")] == [2, 1]


def test_an_amphibian_does_not_drown():
    room = used(table(gifted("amphibian")), "breathes").do("hazard", kind="drowning", targets=["ash"])
    assert room.do("go_on", who="ash")["ash"].trauma["damage"] == 0


@pytest.mark.parametrize(
    ("card", "mode", "left"),
    [("corpse_eater", "feeds", 1), ("corpse_eater", "feasts", 0), ("human_plant", "feeds", 1)],
)
def test_some_feed_on_other_things_than_grub(card, mode, left):
    ash = used(table(gifted(card, trauma={"damage": 2})), mode)["ash"]
    assert (ash.trauma["damage"], ash.sated, ash.rot) == (left, ["starving"], 0)


def test_a_tracker_finds_tainted_grub():
    assert 1 <= used(table(gifted("tracker")), "forages")["ash"].tainted_grub <= 6


def test_reflexes_add_to_initiative_before_the_roll_or_from_the_next_round():
    room = used(table(gifted("extreme_reflexes"), ghoul()), "quickens", 2).do("start")
    assert room.dice(1, who="ash").dice(6)["ash"].initiative == 1 + 3 + 4
    used(room.do("end_turn"), "quickens", 1)
    assert (room.scene.order, room["ash"].this_turn.manoeuvres) == (["ghoul", "ash"], 1)
    assert room.do("end_turn").scene.order == ["ash", "ghoul"]


@pytest.mark.parametrize(
    ("card", "mode", "weapon", "manoeuvres"),
    [("extreme_reflexes", "attacks_again", "gun", 0), ("four_armed", "strikes_again", "club", 1)],
)
def test_a_second_attack_is_one_more_and_no_other_action(card, mode, weapon, manoeuvres):
    room = used(conflict(gifted(card), ghoul(engaged=["ash"])), mode)
    assert room["ash"].this_turn.manoeuvres == manoeuvres
    blanks(room.do("attack", by="ash", weapon="club", target="ghoul"))
    with pytest.raises(Refusal, match="no action"):
        room.do("roll", by="ash", skill="scout")
    blanks(room.do("attack", by="ash", weapon=weapon, target="ghoul"))
    with pytest.raises(Refusal, match="no action"):
        room.do("attack", by="ash", weapon=weapon, target="ghoul")


def test_four_arms_parry_when_no_action_is_left_for_it():
    room = conflict(ghoul(), gifted("four_armed"), parry_costs_action=True)
    room.do("edit", who="ash", set={"lent": [1, 2]}).do(
        "attack", by="ghoul", weapon="club", target="ash", force=True
    )
    throw(room.answer("reaction", "1").answer("dice", {}), base={6: 1})
    assert room.asked == [("ash", "dice")]


@pytest.mark.parametrize(
    ("card", "mode", "kind", "who"),
    [("insectoid", "mends", "damage", "ash"), ("pathokinesis", "soothes", "doubt", "bo")],
)
def test_some_heal_a_point_a_point(card, mode, kind, who):
    sheets = (gifted(card, attributes=STURDY, trauma={kind: 3}), mutant("bo", trauma={kind: 3}))
    assert used(table(*sheets), mode, 2, target=who)[who].trauma[kind] == 1


def test_no_point_is_spent_on_mending_the_unhurt():
    with pytest.raises(Refusal, match="nothing to heal"):
        used(table(gifted("insectoid")), "mends", 1)


def test_the_dazzled_neither_attack_nor_parry_for_a_round_a_point():
    room = used(conflict(gifted("luminescence"), ghoul(engaged=["ash"])), "blinds", 2, target="ghoul")
    assert room.do("attack", by="ash", weapon="club", target="ghoul", force=True).asked == [("ash", "dice")]
    blanks(room)
    for _round in range(2):
        with pytest.raises(Refusal, match="Dazzle"):
            room.do("end_turn").do("attack", by="ghoul", weapon="club", target="ash")
        room.do("end_turn")
    assert room.do("end_turn").do("attack", by="ghoul", weapon="club", target="ash").asked == [
        ("ash", "parry")
    ]


def test_a_manbeast_gets_up_with_a_strength_a_point():
    room = table(gifted("manbeast")).do("trauma", target="ash", kind="damage", amount=3).answer("table", "13")
    ash = room.answer("reaction", "2").answer("dice", {})["ash"]
    assert (ash.current("strength"), ash.conditions, borne(ash)) == (2, [], ["Hurt wrist"])


@pytest.mark.parametrize(("card", "mode"), [("mind_terror", "muddles"), ("puppeteer", "controls")])
def test_a_steered_action_is_marked_until_it_is_taken_and_only_a_humanoids(card, mode):
    room = conflict(gifted(card), ghoul(), ghoul("rat", monster=True))
    with pytest.raises(Refusal, match="humanoids"):
        used(room, mode, target="rat")
    assert len(used(room, mode, target="ghoul").do("end_turn").look(player("ash")).tokens["ghoul"].marks) == 1
    assert borne(blanks(room.do("roll", by="ghoul", skill="scout"))["ghoul"]) == []


def test_a_parasite_steals_takes_over_and_borrows():
    bo = mutant("bo", engaged=["ash"], trauma={"doubt": 3}, mutations=[{"id": "sonar"}])
    room = conflict(gifted("parasite", trauma={"stress": 1}), bo, ghoul())
    used(room, "steals", 2, target="bo").answer("attribute", "agility")
    assert [room[each].trauma["stress"] for each in ("ash", "bo")] == [0, 2]
    used(room.do("undo"), "relieves", 2, target="bo")
    assert ([room[each].trauma["doubt"] for each in ("ash", "bo")], room["bo"].has("broken")) == (
        [2, 1],
        False,
    )
    used(room.do("undo"), "borrows", target="bo").do("end_turn").do("end_turn")
    assert [each.name for each in room["ash"].mutations] == ["Parasite", "Sonar"]
    assert [each.name for each in room.do("end_turn")["ash"].mutations] == ["Parasite"]


def test_swaying_is_2_a_point_on_the_next_manipulate_roll_and_no_action():
    room = used(conflict(gifted("pathokinesis"), ghoul()), "sways", 2)
    assert asked_dice(room.do("manipulate", by="ash", target="ghoul"))["skill"] == 4
    assert borne(blanks(room)["ash"]) == []


def test_pyrokinesis_keeps_off_the_cold_for_an_hour():
    room = used(table(gifted("pyrokinesis", conditions=["hypothermic"])), "warms")
    assert (room.do("hazard", kind="cold", targets=["ash"]).asked, room["ash"].conditions) == ([], [])
    assert room.do("pass_time", hours=1).do("hazard", kind="cold", targets=["ash"]).asked == [("ash", "dice")]


def test_a_reptilian_who_blends_in_sneaks_with_no_roll():
    room = used(table(gifted("reptilian")), "blends").do("roll", by="ash", skill="sneak")
    assert room.said()[-1] == "Ash succeeds at Sneak with no roll."


def test_a_rot_eater_uses_rot_that_is_not_permanent_and_withstands_it():
    room = table(gifted("rot_eater", rot=3, permanent_rot=1, trauma={"doubt": 2}))
    with pytest.raises(Refusal, match="never a permanent one"):
        used(room, "digests", 3)
    assert (used(room, "digests", 2)["ash"].rot, room["ash"].trauma["doubt"]) == (1, 0)
    room.do("rot", target="ash").answer("dice", {"base": {1: 2}}).answer("reaction", "2").answer("dice", {})
    assert room["ash"].trauma["damage"] == 0


@pytest.mark.parametrize(("zone", "damage"), [("gate", 0), ("roof", 2)])
def test_sonar_spoils_a_shot_at_a_friend_from_within_short_range(zone, damage):
    room = hit(conflict(ghoul(zone=zone), gifted("sonar"), mutant("bo")), "ghoul", "bo", "gun")
    if not damage:
        room.answer("reaction", "1", "ash").answer("dice", {})
    assert room["bo"].trauma["damage"] == damage


def test_a_sprinters_moves_count_double():
    room = used(conflict(gifted("sprinter"), ghoul(zone="gate")), "sprints").do("move", by="ash", to="gate")
    assert room.do("engage", by="ash", target="ghoul")["ash"].this_turn.manoeuvres == 1


def test_a_tracker_cancels_a_sneak_attack():
    room = table(gifted("tracker"), ghoul()).do("sneak_attack", by="ghoul", target="ash")
    throw(throw(room, base={6: 1})).answer("reaction", "1").answer("dice", {})
    assert (room["ghoul"].has_the_drop, room.said()[-1]) == (None, "Ghoul is seen.")


def test_each_use_is_a_choice_on_the_phone():
    form = (
        table(gifted("mind_terror"), ghoul()).panel("ash", player("ash"), do="mutation", mode="illusion").form
    )
    assert [each.value for each in field(form, "mode").options] == [
        "doubt",
        "confusion",
        "muddles",
        "illusion",
    ]
    assert (form.fixed["mp"], form.why_not) == (2, None)


@pytest.mark.parametrize("name", ["Rot-Eater", "rot eater", "Rötätare", "Rothadásevő"])
def test_a_mutation_is_known_by_its_name_as_people_write_it(name):
    assert [each.id for each in Mutation(name=name).uses] == ["digests", "damage", "withstands"]


def misfired(**more):
    room = table(mutant(**{"mp": 1, "mutations": [{"id": "glow"}]} | more))
    return room.do("mutation", by="ash", mutation="glow", mp=1).dice(1).dice(1)


def test_a_choice_that_would_break_for_good_is_warned_of_and_comes_last():
    (prompt,) = misfired(
        attributes={"strength": 1, "agility": 3, "wits": 2, "empathy": 2}, trauma={"doubt": 1}
    ).prompts
    assert (prompt.default, prompt.choices["strength"].worded()) == ("agility", "Strength (Broken for good)")
    assert [each.worded() for each in prompt.stakes.facts[1:]] == [
        "Losing Strength Breaks Ash for good.",
        "Losing Empathy Breaks Ash until Healed.",
    ]


def test_a_new_mutation_is_drawn_in_one_tap_or_chosen():
    room = misfired().answer("attribute", "wits")
    draw = room.panel("ash", player("ash")).buttons[0].command
    assert room.send(draw, player("ash"))["ash"].mutations[1].kind in DECK
    assert room.do("undo").send(draw | {"card": "sonar"})["ash"].mutations[1].modes[0].trauma == "stress"
    with pytest.raises(Refusal, match="already"):
        room.send(draw)


def test_a_fifth_mutation_replaces_one():
    room = misfired(mutations=[{"id": each} for each in ("glow", "sonar", "spores", "tracker")])
    room.answer("attribute", "wits").do("new_mutation", by="ash", mutation="new_1", card="manbeast")
    kinds = [each.kind for each in room.answer("lose_mutation", "spores")["ash"].mutations]
    assert kinds == ["glow", "sonar", "tracker", "manbeast"]


@pytest.mark.parametrize("name", MUTATIONS)
def test_the_editor_saves_an_untouched_mutation_with_the_same_uses(name):
    room = table(mutant(weapons=[CLUB], mutations=[{"id": "it", "name": name}]))
    editor = controls.ability_editor(room.game, room.snapshot, GM, "ash", "own/mutations/it", None, {})
    (saved,), was = editor.sets["mutations"], room["ash"].mutations[0]
    assert [each.model_dump() for each in Mutation.model_validate(saved).uses] == [
        e.model_dump() for e in was.uses
    ]
