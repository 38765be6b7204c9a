"""Each talent does what it says, and nothing where it does not apply."""

import pytest

from engine.core.base.errors import Refusal
from engine.mutant.abilities.built_in import ALIASES, ROWS
from engine.mutant.sheet.vocabulary import VOCABULARY
from engine.mutant.ui.ability_book import BOOK
from tests.engine.kit import field, player
from tests.engine.mutant.kit import (
    asked_dice,
    blanks,
    borne,
    conflict,
    ghoul,
    hit,
    mutant,
    skill_dice,
    table,
    throw,
)

UNEVEN = {"strength": 2, "agility": 3, "wits": 4, "empathy": 5}
WORN = {"id": "saw", "bonus": 1, "full_bonus": 3}


def with_a_dog(room):
    return room.do("bring_dog", by="ash", name="Rex", force=True)


def test_every_row_is_made_of_the_games_words():
    assert [each for each in BOOK.built_in_effects if VOCABULARY.unknown_in(each)] == []


def test_every_row_is_found_by_each_of_its_names():
    names = [(key, each) for key, row in ROWS.items() for each in [row.name.key, *ALIASES[key].split(",")]]
    assert [name for key, name in names if ROWS.recognise(name).id != key] == []


@pytest.mark.parametrize(
    ("talent", "skill", "bonus"),
    [
        ("inventor", "jury_rig", 2),
        ("tinkerer", "jury_rig", 2),
        ("motorhead", "move", 1),
        ("motorhead", "jury_rig", 1),
        ("motorhead", "fight", 1),
        ("monster_hunter", "scout", 2),
        ("scavenger", "find_the_path", 2),
        ("bloodhound", "sic_a_dog", 2),
        ("archeologist", "comprehend", 2),
        ("gadgeteer", "comprehend", 2),
        ("workhorse", "endure", 2),
        ("weapon_specialist", "shoot", 2),
    ],
)
def test_a_judged_talent_is_a_chip_on_its_own_skill(talent, skill, bonus):
    room = table(mutant(talents=[talent], skills={skill: 1}))
    form = room.panel("ash", player("ash"), do="roll", skill=skill).form
    assert [each.value for each in field(form, "use[]").options] == [talent]
    assert skill_dice(room, "roll", by="ash", skill=skill) == 1
    assert skill_dice(room, "roll", by="ash", skill=skill, use=[talent]) == 1 + bonus
    assert skill_dice(room, "roll", by="ash", skill="sneak", use=[talent]) == 2 * (talent == "workhorse")


@pytest.mark.parametrize(
    ("talent", "do", "applies", "does_not"),
    [
        ("inventor", "build", {"what": "tool", "name": "Saw"}, {"do": "repair", "item": "saw"}),
        ("tinkerer", "repair", {"item": "saw"}, {"do": "build", "what": "tool", "name": "Saw"}),
        ("agitator", "inspire", {"target": "bo", "skill": "shoot"}, {"target": "bo", "skill": "move"}),
        ("agitator", "inspire", {"target": "bo", "skill": "fight"}, {"target": "bo"}),
        ("bonesaw", "heal", {"target": "bo", "aim": "treat"}, {"target": "bo", "aim": "raise"}),
        ("bonesaw", "heal", {"target": "bo", "aim": "care"}, {"target": "bo"}),
        ("therapist", "heal", {"target": "bo"}, {"target": "bo", "aim": "treat"}),
        ("commander", "command", {"order": "fight"}, {"order": "extort"}),
        ("racketeer", "command", {"order": "extort"}, {"order": "other"}),
    ],
)
def test_a_talent_gives_2_by_itself_where_the_command_says_enough(talent, do, applies, does_not):
    bo = mutant("bo", trauma={"confusion": 3}, injuries=[{"id": "43"}, {"id": "13"}])
    room = table(mutant(talents=[talent], gear=[WORN]), bo)
    assert skill_dice(room, do, by="ash", **applies) == 2
    assert skill_dice(room, **{"do": do, "by": "ash"} | does_not) == 0


@pytest.mark.parametrize(
    ("talent", "skill", "base"),
    [
        ("barge_through", "move", 2),
        ("cool_head", "move", 4),
        ("stoic", "endure", 4),
        ("personal_arithmetic", "manipulate", 4),
    ],
)
def test_a_talent_swaps_the_attribute(talent, skill, base):
    room = table(mutant(talents=[talent], attributes=UNEVEN))
    assert asked_dice(room.do("roll", by="ash", skill=skill)) == {"base": base}


def test_a_specialist_has_2_with_any_weapon_of_that_name():
    weapons = [{"name": "Long bow", "kind": "ranged"}, {"name": "Sling", "kind": "ranged"}]
    room = conflict(mutant(talents=["Weapon Specialist (bow)"], weapons=weapons), ghoul())
    assert [
        skill_dice(room, "attack", by="ash", weapon=e, target="ghoul") for e in ("long_bow", "sling")
    ] == [2, 0]


def test_a_fight_dog_has_2_and_a_best_friend_helps_from_the_same_zone():
    room = with_a_dog(conflict(mutant(talents=["fight_dog", "mutants_best_friend"]), ghoul()))
    assert skill_dice(room, "sic", by="ash", target="ghoul") == 2
    assert [skill_dice(room, "roll", by="ash", skill=each) for each in ("endure", "move", "force")] == [
        1,
        1,
        0,
    ]
    room.do("edit", who=room.scene.dog_of(room["ash"]).id, set={"zone": "gate"})
    assert skill_dice(room, "roll", by="ash", skill="endure") == 0


@pytest.mark.parametrize(("stunt", "doubt"), [("doubt", 2), ("stress", 0)])
def test_a_vicious_creep_adds_a_doubt_when_there_is_any(stunt, doubt):
    room = table(mutant(talents=["vicious_creep"]), ghoul()).do(
        "manipulate", by="ash", target="ghoul", talk=True
    )
    assert blanks(throw(room, base={6: 2}).answer("stunt", stunt))["ghoul"].trauma["doubt"] == doubt


@pytest.mark.parametrize(("kind", "dice"), [("doubt", 3), ("damage", 1)])
def test_a_cynic_shakes_off_doubt(kind, dice):
    room = table(mutant(talents=["cynic"], skills={"shake_it_off": 1}))
    room.do("trauma", target="ash", kind=kind, amount=1).answer("shake_it_off", "yes")
    assert asked_dice(room)["skill"] == dice


def test_a_rebel_takes_each_success_to_the_next_action_alone():
    room = table(mutant(talents=["rebel"], skills={"shake_it_off": 1}))
    throw(room.do("trauma", target="ash", kind="doubt", amount=1).answer("shake_it_off", "yes"), base={6: 2})
    assert asked_dice(room.do("roll", by="ash", skill="scout"))["skill"] == 2
    assert skill_dice(blanks(room), "roll", by="ash", skill="scout") == 0


def test_a_hard_hitter_pays_the_manoeuvre_for_1_damage():
    room = conflict(mutant(talents=["hard_hitter"]), ghoul(engaged=["ash"], group="raiders"))
    room.do("attack", by="ash", weapon="club", target="ghoul", use=["hard_hitter"]).answer("parry", "no")
    assert throw(room, base={6: 1})["ghoul"].trauma["damage"] == 3
    with pytest.raises(Refusal, match="no manoeuvre left"):
        room.do("aim", by="ash")


def test_a_hard_hitter_who_must_step_up_has_no_chip():
    room = conflict(mutant(talents=["hard_hitter"]), ghoul())
    assert "use[]" not in [each.name for each in room.panel("ash", weapon="club").form.fields]


@pytest.mark.parametrize(("sixes", "victim"), [(1, "bo"), (0, "ash")])
def test_a_bodyguard_takes_the_hit_with_a_move_roll(sixes, victim):
    room = hit(conflict(ghoul(), mutant(), mutant("bo", talents=["bodyguard"])), "ghoul", "ash")
    throw(room.answer("bodyguard", "yes", "bo"), base={6: sixes})
    assert [each.id for each in room.scene.cast if each.trauma["damage"] == 2] == [victim]
    assert not room["bo"].lent


@pytest.mark.parametrize(("allows", "victim"), [("yes", "bo"), ("no", "ash")])
def test_a_coward_passes_a_shot_to_a_willing_friend(allows, victim):
    room = hit(conflict(ghoul(), mutant(talents=["coward"]), mutant("bo")), "ghoul", "ash", "gun")
    room.answer("coward", "bo").answer("shield", allows, "bo")
    if allows == "yes":
        throw(room, base={6: 1})
    assert [each.id for each in room.scene.cast if each.trauma["damage"]] == [victim]


def test_a_coward_cannot_pass_on_a_blow():
    assert not hit(conflict(ghoul(), mutant(talents=["coward"]), mutant("bo")), "ghoul", "ash").prompts


def test_never_surrender_is_one_try_and_leaves_the_healers_theirs():
    ash = mutant(talents=["never_surrender"], skills={"endure": 3}, trauma={"damage": 3})
    room = table(ash, mutant("bo"))
    assert [each.label.worded() for each in room.panel("ash", player("ash")).buttons] == ["Never Surrender"]
    assert throw(room.do("get_up", by="ash"), skill={6: 2})["ash"].current("strength") == 2
    throw(room.do("undo").do("get_up", by="ash"))
    with pytest.raises(Refusal, match="one try"):
        room.do("get_up", by="ash")
    assert not throw(room.do("heal", by="bo", target="ash"), base={6: 1})["ash"].has("broken")


@pytest.mark.parametrize(("talents", "most"), [([], 6), (["pack_mule"], 12)])
def test_load_counts_all_that_is_carried(talents, most):
    gear = [
        {"name": "Anvil", "weight": "heavy"},
        {"name": "Rope", "weight": "light", "count": 3},
        {"name": "Pin", "weight": "tiny"},
    ]
    weapons = [{"name": "Club"}, {"name": "Bite"}, {"name": "Pipe", "ready": False, "dropped": True}]
    stores = {"grub": 3, "tainted_water": 1, "booze": 2, "bullets": 10}
    ash = table(mutant(talents=talents, gear=gear, weapons=weapons, **stores))["ash"]
    assert (ash.load, ash.most_load) == (2 + 1.5 + 1 + 1 + 2 + 0.5, most)


@pytest.mark.parametrize(("traits", "grub"), [([], 3), (["swarm"], 0)])
def test_a_butcher_gets_a_carcass_strength_in_tainted_grub_once(traits, grub):
    room = table(mutant(talents=["butcher"]), ghoul(monster=True, talents=traits, conditions=["dead"]))
    (button,) = (each for each in room.panel("ash").buttons if each.command["do"] == "butcher")
    assert room.send(button.command)["ash"].tainted_grub == grub
    with pytest.raises(Refusal, match="nothing left"):
        room.send(button.command)


def test_a_zone_cook_cleans_grub_and_then_water():
    room = table(mutant(talents=["zone_cook"], tainted_grub=2, tainted_water=3, grub=1))
    for clean in [(3, 0), (3, 3)]:
        throw(room.do("roll", by="ash", skill="know_the_zone"), base={6: 1}).answer("ability", "yes")
        assert (room["ash"].grub, room["ash"].water) == clean
    assert not throw(room.do("roll", by="ash", skill="know_the_zone"), base={6: 1}).prompts


def test_a_rot_finders_stunt_takes_a_level_off_the_next_trek():
    room = table(mutant(talents=["rot_finder"], skills={"find_the_path": 1}))
    assert not throw(room.do("roll", by="ash", skill="find_the_path"), base={6: 1}).prompts
    throw(room.do("roll", by="ash", skill="find_the_path"), base={6: 2}).answer("ability", "yes")
    assert borne(room["ash"]) == ["A way with less Rot"]
    assert blanks(room.do("pass_time", hours=2, rot=2))["ash"].rot == 0
    assert blanks(room.do("pass_time", hours=2, rot=2))["ash"].rot == 2


def test_a_wheeler_dealers_success_says_that_it_yields_double():
    room = table(mutant(talents=["wheeler_dealer"], skills={"make_a_deal": 1}))
    assert "double" not in throw(room.do("roll", by="ash", skill="make_a_deal")).said()[-1]
    assert (
        throw(room.do("roll", by="ash", skill="make_a_deal"), base={6: 1}).said()[-1]
        == "Ash’s deal yields double."
    )


@pytest.mark.parametrize(("talents", "bullets"), [([], 0), (["gunslingers"], 3)])
def test_a_gang_has_guns_only_with_gunslingers(talents, bullets):
    room = table(mutant(talents=talents, skills={"command": 2})).do("bring_gang", by="ash", name="Thug")
    assert [each.bullets for each in room.scene.cast if each.follows == "ash"] == [bullets] * 6


@pytest.mark.parametrize(
    "talent", ["assassin", "bad_omens", "counselor", "good_footwork", "jack_of_all_trades"]
)
def test_a_talent_with_no_known_rule_is_shown_on_its_turn(talent):
    room = conflict(mutant(talents=[talent]), ghoul())
    assert [each.id for each in room.look().tokens["ash"].by_hand] == [talent]


def test_a_gms_own_ability_plays_as_a_talent_does():
    fails = {"kind": "resist", "trait": "endure", "or_else": [{"kind": "gain", "condition": "prone"}]}
    slam = {
        "name": "Slam",
        "effects": [{"on": "hits", "reach": "opponent", "do": fails, "uses": {"per": "fight"}}],
    }
    room = throw(hit(conflict(mutant(abilities=[slam]), ghoul()), "ash", "ghoul", "unarmed"))
    assert room["ghoul"].has("prone")
    assert not hit(room, "ash", "ghoul", "unarmed").prompts


def test_a_closed_foes_ability_is_not_in_a_players_chances():
    shifty = {
        "name": "Shifty",
        "effects": [{"on": "roll", "reach": "opponent", "do": {"kind": "add", "amount": -2}}],
    }
    plain, secret = (conflict(mutant(), ghoul(abilities=each)) for each in ([], [shifty]))
    ash, shot = player("ash"), {"by": "ash", "weapon": "gun", "target": "ghoul"}
    assert secret.panel("ash", ash, weapon="gun").form == plain.panel("ash", ash, weapon="gun").form
    assert (
        secret.odds("attack", ash, **shot)
        == plain.odds("attack", ash, **shot)
        != secret.odds("attack", **shot)
    )
