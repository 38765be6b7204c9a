"""Which questions a roll brings, and what they say."""

import pytest

from engine.core.base.errors import Refusal
from engine.savage.abilities.built_in import ROWS
from tests.engine.kit import player
from tests.engine.savage.kit import deal, hero, orc, skirmish, table
from tests.engine.savage.powers.kit import cast, mage

MORTAR = {"id": "mortar", "kind": "ranged", "damage": "2d8", "profile": "standard"}


def one_number(number, **options):
    return table(hero(bennies=1), **options).do("roll", by="ranger", trait="shooting").answer("dice", number)


def test_one_number_cannot_hide_a_critical_failure():
    room = one_number(3).answer("shows_one", "yes")
    assert (room.said()[-1], room.asked) == ("Ranger rolls a Critical Failure on Shooting.", [])
    assert one_number(3).answer("shows_one", "no").asked == [("ranger", "reroll")]


def test_the_trait_die_is_asked_for_only_where_it_matters():
    assert one_number(4).asked == []
    assert one_number(1).said()[-1] == "Ranger rolls a Critical Failure on Shooting."
    assert one_number(3, preset="published").asked == [("ranger", "reroll")]
    too_high_for_a_d6 = table(hero()).do("roll", by="ranger", trait="shooting", modifier=-4).answer("dice", 6)
    assert too_high_for_a_d6.asked == []


@pytest.mark.parametrize(
    ("target", "is_asked"),
    [
        ({}, False),
        ({"toughness": 11, "conditions": ["shaken"]}, False),
        ({"toughness": 8}, True),
        ({"edges": ["resilient"]}, True),
        ({"wild_card": True, "wounds": 3}, True),
    ],
)
def test_no_damage_reroll_is_asked_once_an_extra_is_seen_to_be_out(target, is_asked):
    room = skirmish(hero(bennies=1), orc(**target))
    room.do("attack", by="ranger", weapon="bow", target="orc").dice(4, 2).dice(7, 4)
    assert (("ranger", "reroll_damage") in room.asked) == is_asked


@pytest.mark.parametrize("toughness", [7, 30])
def test_whether_a_hidden_extra_is_out_makes_no_difference_to_what_is_asked(toughness):
    room = skirmish(hero(bennies=1), orc(hidden=True, toughness=toughness))
    room.do("attack", by="ranger", weapon="bow", target="orc").dice(4, 2)
    assert room.asked == [(None, "dice")]
    assert room.dice(7, 4).asked == []


def shell(*targets):
    crate, lurker = orc("crate", object=True, toughness=11), orc("lurker", hidden=True, toughness=20)
    room = skirmish(hero(weapons=[MORTAR], bennies=1), orc(), crate, lurker, area_raise_die=True)
    return room.do("area", by="ranger", weapon="mortar", zone="yard", targets=list(targets), shared=True)


def test_a_shared_roll_aces_for_a_foe_though_an_object_is_named_first():
    room = shell("crate", "orc").dice(9, 2)
    assert room.prompts[0].one_number is None
    room.dice(9, 2, 5).answer("reroll_damage", "no")
    assert (room["orc"].is_down, room["crate"].is_down) == (True, False)


def test_a_shared_roll_that_takes_them_all_out_asks_for_no_reroll():
    assert shell("orc", "crate").dice(4, 2).dice(9, 3).asked == []


def test_the_reroll_of_a_shared_roll_gives_away_nobody_hidden():
    assert shell("lurker", "orc").dice(4, 2).dice(9, 3).asked == []


def words(room):
    (asked,) = room.look().questions
    return asked.text.worded(), asked.choices["no"].worded() if asked.choices else None


def dying_knight(**options):
    room = skirmish(orc(), hero("knight", bennies=1), **options)
    room.do("damage", target="knight", amount=30).answer("soak", "no")
    assert words(room) == ("Knight rolls Vigor. Fail, and Knight is Dying.", None)
    assert words(room.dice(3, 2))[1] == "Leave Knight Dying"
    return room.answer("reroll", "no").do("end_turn")


def test_a_roll_for_ones_life_says_what_is_at_stake():
    room = dying_knight()
    assert words(room)[0] == "Knight rolls Vigor. Fail, and Knight is one failure from death."
    deal(room.dice(3, 2).answer("reroll", "no")).do("end_turn")
    assert words(room)[0] == "Knight rolls Vigor. Fail, and Knight dies."
    assert words(room.dice(3, 2)) == (
        "Knight fails the Vigor roll: 0 against 4. If that stands, Knight dies. Reroll for a Benny?",
        "Let Knight die",
    )
    with pytest.raises(Refusal, match="waiting for Knight"):
        room.do("end_turn", player("knight"), by="knight")


def test_in_the_published_game_the_first_dying_roll_is_the_last_chance():
    assert words(dying_knight(preset="published"))[0] == "Knight rolls Vigor. Fail, and Knight dies."


@pytest.mark.parametrize("better", ["improved_", "very_"])
def test_no_better_edge_without_a_row_cancels_the_plain_one(better):
    unlisted = [
        key for key in ROWS if better + key not in ROWS and not key.startswith(("improved_", "very_"))
    ]
    for key in unlisted:
        for edges in ([better + key], [key, better + key]):
            granted = {each for grants in ROWS.grants(tuple(edges)).values() for each in grants}
            assert granted == {each for grants in ROWS.grants((key,)).values() for each in grants}


def test_a_soak_is_called_that_from_its_dice_to_its_verdict():
    room = table(hero(bennies=2)).do("damage", target="ranger", amount=9).answer("soak", "yes")
    assert words(room)[0] == "Ranger rolls Vigor to Soak."
    assert words(room.dice(2, 2))[0] == "Ranger fails the Soak roll: 2 against 4. Reroll for a Benny?"
    assert room.said()[-1] == "Ranger fails the Soak roll."


def test_only_the_gm_reads_that_a_foe_soaks():
    room = skirmish(hero(), orc(wild_card=True, bennies=1)).do("damage", target="orc", amount=11)
    room.answer("soak", "yes").dice(5, 2)
    assert "Orc makes the Soak roll." in room.said()
    assert "Soak" not in str(room.log(player("ranger")))


def test_a_miss_is_told_with_a_closed_parry_for_the_gm_alone():
    room = skirmish(hero(bennies=1), orc()).do("attack", by="ranger", weapon="sword", target="orc").dice(3, 2)
    assert words(room)[0] == "Ranger misses Orc: 3 against Parry 5. Reroll for a Benny?"
    (asked,) = room.view(player("ranger"))["prompts"]
    assert asked["text"] == "Ranger misses Orc: a total of 3. Reroll for a Benny?"
    (offer,) = room.answer("reroll", "no").view()["offers"]
    assert offer["text"] == "Benny: reroll Fighting for Ranger"


def test_a_lost_opposed_roll_is_told_against_the_other():
    room = skirmish(hero(bennies=1), orc()).do(
        "test", by="ranger", target="orc", trait="athletics", effect="distracted"
    )
    assert words(room.dice(3, 2))[0] == "Ranger fails the Athletics roll: 3 against 4. Reroll for a Benny?"
    room.do("undo").do("test", by="ranger", target="orc", trait="athletics", effect="distracted").dice(
        5, 2
    ).dice(7)
    assert words(room)[0] == "Ranger is losing to Orc: 5 against 7. Reroll for a Benny?"


@pytest.mark.parametrize(("is_open", "chance"), [(True, ["It hits 67% of the time."]), (False, [])])
def test_a_free_attack_tells_its_weapon_and_any_chance_that_may_be_known(is_open, chance):
    room = skirmish(orc(open_numbers=is_open), hero()).do("engage", by="orc", target="ranger")
    (asked,) = room.do("withdraw", by="orc").look(player("ranger")).questions
    assert [each.worded() for each in asked.facts] == ["It is made with Sword, and costs no action.", *chance]


def test_only_the_gms_chance_of_a_reroll_counts_a_closed_foes_aura():
    def failed(*abilities):
        room = skirmish(hero(bennies=1, traits={"agility": "d6"}), orc(abilities=abilities))
        return room.do("roll", by="ranger", trait="agility").dice(2, 2)

    dread = {"on": "roll", "do": {"kind": "add", "amount": -1}, "reach": "enemies_in_zone"}
    room, ranger = failed({"name": "Dread", "effects": [dread]}), player("ranger")
    assert room.look().questions[0].facts[0].worded() == "A reroll succeeds 56% of the time."
    assert room.look(ranger).questions == failed().look(ranger).questions


def still_shaken(**changes):
    return skirmish(hero(conditions=["shaken"], bennies=2, **changes), orc()).dice(2, 3)


def test_the_benny_that_would_reroll_a_recovery_can_end_shaken_for_sure():
    room = still_shaken()
    (asked,) = room.look(player("ranger")).questions
    assert (asked.shortcut.worded(), [*asked.choices], asked.default) == (
        "Benny: end Shaken",
        ["no", "yes"],
        "no",
    )
    room.answer("reroll", "shortcut", seat=player("ranger"))
    assert (room.asked, room["ranger"].has("shaken"), room["ranger"].bennies) == ([], False, 1)
    assert room.stories()[-1] == "Ranger spends a Benny · No longer Shaken"
    assert not room.look().offers


def test_a_failed_recovery_can_still_be_kept():
    room = still_shaken().answer("reroll", "no")
    assert (room["ranger"].has("shaken"), room["ranger"].bennies) == (True, 2)


def test_no_other_reroll_ends_shaken():
    room = table(hero(conditions=["shaken"], bennies=1)).do("roll", by="ranger", trait="spirit").dice(2, 3)
    assert room.look().questions[0].shortcut is None


@pytest.mark.parametrize(("condition", "trait"), [("Shaken", "Spirit"), ("Stunned", "Vigor")])
def test_a_recovery_roll_says_what_it_is_for(condition, trait):
    room = skirmish(hero(conditions=[condition.lower()]), orc())
    assert room.prompts[0].question.worded() == f"Ranger rolls {trait} to recover from being {condition}."


def test_a_shorted_casting_fails_critically_whatever_its_die_shows():
    room = skirmish(mage("protection"), orc()).do(
        "cast", by="mage", power="protection", targets=["mage"], short=1
    )
    assert room.answer("dice", 3).asked == []
    assert "Mage rolls a Critical Failure on Spellcasting." in room.said()


def test_a_foes_last_benny_is_not_called_the_last_while_the_pool_has_more():
    room = table(orc(wild_card=True, bennies=1), gm_bennies=3).do("damage", target="orc", amount=11)
    assert room.look().questions[0].facts[-1].worded() == "It costs Orc’s last Benny. The GM's pool holds 3."


def test_what_is_resisted_is_named():
    assert table(hero()).do("fear", targets=["ranger"]).dice(5, 2).said()[-1] == "Ranger resists the Fear."
    assert "Orc resists the power." in cast(skirmish(mage("stun"), orc()), "stun", "orc").dice(5).said()
