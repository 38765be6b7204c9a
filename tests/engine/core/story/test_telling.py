"""What the log's one line says, and what the TV and a phone are given to draw."""

import pytest

from engine.core.base.text import _
from engine.core.play.log import Line, Roll, for_players
from engine.core.state.dice import Face
from engine.core.story.telling import tell
from engine.savage.sheet.notation import d
from tests.engine.monkey import Monkey
from tests.engine.mutant import kit as mutant
from tests.engine.savage.kit import deal, hero, orc, skirmish, table
from tests.engine.savage.powers.kit import cast, mage


def stories(room, *, for_gm=True, entry=None):
    lines = (entry or room.last_entry).lines
    return tell(lines if for_gm else for_players(lines, room.scene.masks))


def said(room, **manner):
    return [story.line.worded() for story in stories(room, **manner)]


def stamped(story):
    return {who: (stamp.text.worded(), stamp.tone) for who, stamp in story.stamps.items()}


def mob(count, *heroes):
    room = table().do("add", combatant=orc(), count=count)
    for sheet in heroes:
        room.do("add", combatant=sheet)
    return deal(room.do("start"))


def test_an_attack_is_one_line_with_its_rolls_and_a_stamp():
    room = skirmish(hero(), orc()).do("attack", by="ranger", weapon="bow", target="orc")
    assert said(room) == ["Ranger attacks Orc with Bow"]
    (story,) = stories(room.dice(5, 2).dice(4, 3))
    assert story.line.worded() == "Ranger hits Orc · 7 against Toughness 7 · Shaken"
    assert (story.kind, story.actor, story.means.worded(), story.targets) == (
        "action",
        "ranger",
        "Bow",
        ("orc",),
    )
    rolls = [(roll.total, roll.number, roll.verdict.text.worded()) for roll in story.rolls]
    assert rolls == [(5, 4, "Hit"), (7, 7, "Shaken")]
    assert stamped(story) == {"orc": ("Shaken", "bad")}
    assert said(room, for_gm=False) == ["Ranger hits Orc · 7 damage · Shaken"]


def test_only_the_roll_that_stands_is_told():
    room = skirmish(hero(bennies=1), orc()).do("attack", by="ranger", weapon="bow", target="orc")
    (story,) = stories(room.dice(2, 2).answer("reroll", "yes").dice(3, 2))
    assert [roll.total for roll in story.rolls] == [3]
    assert (story.line.worded(), stamped(story)) == (
        "Ranger misses Orc · 3 against 4",
        {"orc": ("Miss", "plain")},
    )


def test_a_group_attack_is_one_line_that_adds_up_the_harm():
    room = mob(4, hero(), hero("knight"))
    pairs = {"orc1": "ranger", "orc2": "ranger", "orc3": "knight", "orc4": "knight"}
    room.do("group_attack", by="orc1", weapon="bow", pairs=pairs)
    room.dice(5).dice(5, 4).dice(5).dice(5, 4).dice(5).dice(3, 2).dice(2)
    assert said(room) == ["Orc 1 and 3 others attack · 3 hits · Ranger takes 2 Wounds · Knight is Shaken"]
    assert stamped(*stories(room)) == {"ranger": ("2 Wounds, Shaken", "bad"), "knight": ("Shaken", "bad")}


def test_the_hidden_are_in_no_count_even_if_hidden_afterwards():
    room = mob(3, hero())
    room.do("group_attack", by="orc1", weapon="bow", pairs=dict.fromkeys(["orc1", "orc2", "orc3"], "ranger"))
    attack = room.dice(2).dice(2).dice(5).dice(1, 2).last_entry
    assert said(room, for_gm=False) == ["Orc 1 and 2 others attack · 1 hit · Ranger is unharmed"]
    room.do("edit", who="orc1", set={"hidden": True})
    assert said(room, for_gm=False, entry=attack) == ["Orc 2 and Orc 3 attack · 1 hit · Ranger is unharmed"]
    room.do("edit", who="orc2", set={"hidden": True})
    (story,) = stories(room, for_gm=False, entry=attack)
    assert (story.kind, story.actors, story.headline.worded()) == ("action", ("orc3",), "Orc 3 hits Ranger")


def test_a_closed_foes_faces_show_but_not_its_die_sizes_or_edges():
    room = skirmish(orc(edges=["marksman"]), hero())
    room.do("attack", by="orc", weapon="bow", target="ranger", modifier=-1).dice(8)
    (roll,) = stories(room, for_gm=False)[0].rolls
    assert [(face.value, face.aced, face.die.sides) for face in roll.faces] == [(8, True, 0)]
    assert ([(each.id, each.value) for each in roll.modifiers], roll.total) == (
        [("situation", -1), ("other", 1)],
        8,
    )
    assert "d6" not in repr(stories(room, for_gm=False)) and "Bow" not in repr(stories(room, for_gm=False))


def test_an_open_foes_roll_is_told_whole():
    room = skirmish(orc(edges=["marksman"], open_numbers=True), hero())
    room.do("attack", by="orc", weapon="bow", target="ranger").dice(8)
    (roll,) = stories(room, for_gm=False)[0].rolls
    assert ([face.die.sides for face in roll.faces], [each.id for each in roll.modifiers]) == (
        [6],
        ["marksman"],
    )


def test_a_first_strike_is_a_story_of_its_own():
    room = skirmish(hero(), orc(edges=["first_strike"])).do(
        "attack", by="ranger", weapon="sword", target="orc"
    )
    room.answer("free_attack", "yes").dice(2).dice(3, 2)
    assert said(room) == ["Orc misses Ranger · 2 against Parry 6", "Ranger misses Orc · 3 against Parry 5"]


def test_an_opposed_roll_is_held_against_the_other():
    room = skirmish(hero(), orc()).do("grapple", by="ranger", target="orc").dice(6, 2).dice(3)
    assert said(room) == ["Ranger tries to grapple Orc · 6 against 3 · Entangled"]


def test_a_party_roll_counts_who_made_it():
    room = table(hero(), hero("knight")).do("group_roll", targets=["ranger", "knight"], trait="athletics")
    room.dice(5, 2, who="ranger").dice(3, 2, who="knight")
    assert said(room) == ["Ranger and Knight have to roll Athletics · 1 of 2 succeeds · Knight fails"]


def test_a_round_an_entrance_and_an_end_are_kinds_of_their_own():
    room = skirmish(hero(), orc(hidden=True))
    assert [
        (each.kind, each.line.worded())
        for each in stories(room, for_gm=False, entry=[*room.entries.values()][3])
    ] == [("round", "Round 1 · Ranger draws A♠")]
    (entrance,) = stories(room.do("edit", who="orc", set={"hidden": False}), for_gm=False)
    assert (entrance.kind, entrance.actors) == ("entrance", ("orc",))
    assert [each.kind for each in stories(room.do("end_fight"))] == ["end"]


def test_a_push_is_told_with_the_dice_that_it_kept_and_its_price():
    room = mutant.conflict(mutant.mutant(), mutant.ghoul()).do(
        "attack", by="ash", weapon="gun", target="ghoul"
    )
    room.answer("dice", {"base": {1: 1}}).answer("push", "yes").answer("dice", {"base": {6: 1}})
    (story,) = stories(room)
    assert (
        story.line.worded()
        == "Ash pushes the roll and hits Ghoul · 1 success · 2 damage · Ash takes 1 stress"
    )
    assert [roll.kept for roll in story.rolls] == [1]


def test_the_price_of_a_pushed_parry_does_not_pass_for_the_blow():
    room = mutant.conflict(mutant.ghoul(), mutant.mutant()).do("engage", by="ghoul", target="ash")
    room.do("attack", by="ghoul", weapon="club", target="ash").answer("parry", "yes")
    mutant.throw(room, base={6: 1})
    room.answer("dice", {"base": {1: 1}}).answer("push", "yes").answer("dice", {"base": {6: 1}})
    (story,) = stories(room, for_gm=False)
    assert (
        story.line.worded()
        == "Ghoul attacks Ash · 1 success · Parried · Ash pushes: 1 damage, +1 Mutation Point"
    )
    assert stamped(story) == {"ash": ("Parried", "good")}


def test_no_outcome_is_told_while_a_later_blow_may_overturn_it():
    room = skirmish(orc(edges=["frenzy"]), hero(bennies=1))
    room.do("attack", by="orc", weapon="sword", targets=["ranger"] * 2).dice(7, 7).dice(1, 1)
    untold = (["Orc attacks Ranger · 2 hits"], {})
    assert (said(room, for_gm=False), stamped(*stories(room))) == untold
    assert room.dice(5, 5).asked == [("ranger", "soak")]
    assert (said(room, for_gm=False), stamped(*stories(room))) == untold
    assert stamped(*stories(room.answer("soak", "no"))) == {"ranger": ("1 Wound, Shaken", "bad")}


def test_reinforcements_make_an_entrance_unless_hidden_or_before_the_fight():
    assert said(table().do("add", combatant=orc()), for_gm=False) == []
    room = skirmish(hero(), orc())
    assert said(room.do("add", combatant=orc("rat", hidden=True)), for_gm=False) == []
    (story,) = stories(room.do("add", combatant=orc("wolf"), count=3), for_gm=False)
    assert (story.kind, story.line.worded()) == ("entrance", "Wolf 1 and 2 others appear")


def test_a_stray_shot_is_told_before_what_it_does():
    room = skirmish(hero("knight"), hero(), orc()).do("engage", by="knight", target="orc").do("end_turn")
    room.do("attack", by="ranger", weapon="bow", target="orc").dice(1, 2)
    assert said(room.answer("bystander", "knight").dice(3, 3)) == [
        "Ranger misses Orc with a Critical Failure · 0 against 4"
        " · The shot goes astray, and hits Knight · Knight is Shaken"
    ]


def test_a_closed_foes_pool_is_all_of_one_kind():
    room = mutant.conflict(mutant.ghoul(), mutant.mutant()).do(
        "attack", by="ghoul", weapon="gun", target="ash"
    )
    (roll,) = stories(mutant.throw(room, gear={6: 1}), for_gm=False)[0].rolls
    assert ({face.die.name for face in roll.faces}, roll.verdict.text.worded()) == ({"die"}, "1 success")


def test_an_entry_from_before_lines_had_parts_is_told_by_its_first_line():
    roll = Roll([Face(die=d(6), value=5)], total=5, against=_("target {n}", n=4))
    lines = [
        Line(_("A attacks B.")),
        Line(_("A at B: a hit."), roll=roll),
        Line(_("B is Shaken."), tone="bad"),
    ]
    (story,) = tell(lines)
    assert (story.line.worded(), len(story.rolls)) == ("A attacks B · B is Shaken", 1)


@pytest.mark.parametrize("game", ["savage", "mutant"])
def test_every_line_of_a_random_fight_is_in_one_story(game):
    monkey = Monkey(game, seed=1)
    for _step in range(120):
        monkey.play()
    for entry in monkey.room.entries.values():
        for lines in (entry.lines, for_players(entry.lines)):
            told = tell(lines)
            assert sorted(place for story in told for place in story.lines) == list(range(len(lines)))
            assert not any("{" in story.line.worded() for story in told)


def test_a_critical_failure_is_no_more_than_a_miss_on_its_target():
    room = skirmish(hero(), orc()).do("attack", by="ranger", weapon="bow", target="orc").dice(1, 1)
    (story,) = stories(room)
    assert (stamped(story), story.rolls[0].verdict.text.worded()) == (
        {"orc": ("Miss", "plain")},
        "Miss, Critical Failure",
    )


def test_a_push_that_costs_trauma_and_a_weapon_is_told_with_both():
    room = mutant.conflict(mutant.mutant(), mutant.ghoul())
    room.do("attack", by="ash", weapon="gun", target="ghoul")
    room.answer("dice", {"base": {1: 1}, "gear": {1: 1}}).answer("push", "yes")
    assert said(room.answer("dice", {"base": {6: 1}})) == [
        "Ash pushes the roll and hits Ghoul · 1 success · 2 damage · Ash takes 1 stress · Ash’s Gun breaks"
    ]


@pytest.mark.parametrize("target", [{"target": "ghoul"}, {}])
def test_a_roll_for_a_misfire_is_not_stamped_as_well(target):
    sparks = {"id": "sparks"} | ({"trauma": "stress", "range": "near"} if target else {})
    room = mutant.conflict(mutant.mutant(mp=2, mutations=[sparks]), mutant.ghoul())
    (story,) = stories(room.do("mutation", by="ash", mutation="sparks", mp=1, **target).answer("dice", {}))
    assert [roll.verdict.text.worded() for roll in story.rolls] == ["Under control"]
    assert stamped(story) == ({"ghoul": ("1 stress", "bad")} if target else {})


def test_a_misfire_says_what_it_does():
    room = mutant.conflict(mutant.mutant(mp=2, mutations=[{"id": "sparks"}]), mutant.ghoul())
    room.do("mutation", by="ash", mutation="sparks", mp=1).answer("dice", {"base": {1: 1}})
    (story,) = stories(room.answer("dice", [4]))
    assert [roll.verdict.text.worded() for roll in story.rolls] == ["Misfire, Locked tonight"]


@pytest.mark.parametrize(
    ("count", "line"),
    [(2, "Orc 1 and Orc 2 join the table"), (5, "Orc 1 and 4 others join the table")],
)
def test_a_crowd_is_named_as_a_person_would(count, line):
    assert said(table().do("add", combatant=orc(), count=count)) == [line]


def test_a_prelude_is_the_same_however_the_dice_fall():
    def prelude(faces, do, **fields):
        (story,) = stories(skirmish(hero(), orc()).do(do, by="ranger", **fields).dice(*faces))
        return story.prelude.worded()

    for faces in ([2, 1], [5, 1], [1, 1]):
        assert prelude(faces, "attack", weapon="bow", target="orc") == "Ranger attacks Orc"
        assert prelude(faces, "roll", trait="notice") == "Ranger rolls Notice"


def struck(sheet, damage, **options):
    room = skirmish(orc(), sheet, **options).do("attack", by="orc", weapon="bow", target="ranger")
    return room.dice(5).dice(*damage)


def test_a_partial_soak_accounts_for_the_wound():
    room = struck(hero(bennies=1, traits={"vigor": "d8"}), (9, 5)).answer("soak", "yes").dice(5, 2)
    assert said(room, for_gm=False) == [
        "Orc hits Ranger · 14 against Toughness 5 · Ranger makes the Soak roll · 1 Wound, Shaken"
    ]


def test_a_foes_soak_is_named_to_the_gm_alone():
    room = skirmish(hero(), orc(wild_card=True, bennies=1, traits={"vigor": "d8"}))
    room.do("attack", by="ranger", weapon="bow", target="orc").dice(5, 2).dice(11, 5)
    room.answer("soak", "yes").dice(5, 2)
    assert "Orc makes the Soak roll · 1 Wound" in said(room)[0]
    assert "Soak" not in repr(stories(room, for_gm=False))


def test_the_roll_that_decides_a_life_says_what_it_decided():
    room = struck(hero(wounds=3, traits={"vigor": "d8"}), (5, 5), incapacitation="published")
    (story,) = stories(room.dice(4, 2), for_gm=False)
    assert [(roll.role, roll.verdict.text.worded()) for roll in story.chief_rolls] == [
        ("main", "Hit"),
        ("main", "Out"),
        ("vital", "Failure, Dying"),
    ]
    assert [roll.name.worded() for roll in story.rolls if roll.role == "aside"] == ["Injury"]
    assert story.line.worded().endswith("10 against Toughness 5 · Ranger fails the Vigor roll · Dying")


def test_armour_that_stops_nothing_is_told():
    room = mutant.conflict(mutant.ghoul(), mutant.mutant(armor=2))
    mutant.throw(room.do("attack", by="ghoul", weapon="gun", target="ash"), base={6: 1}).dice(2, 3)
    assert said(room, for_gm=False) == ["Ghoul hits Ash · 1 success · Ash’s Armour stops nothing · 2 damage"]


def test_the_roll_against_a_poison_is_told_with_the_bite():
    room = skirmish(orc(edges=["poison"]), hero(traits={"vigor": "d8"}))
    room.do("attack", by="orc", weapon="sword", target="ranger").dice(7).dice(2, 3).dice(5, 2)
    assert said(room) == ["Orc hits Ranger · 5 against Toughness 5 · Ranger makes the Vigor roll · Shaken"]


def test_the_roll_against_disruption_follows_its_cause():
    room = cast(skirmish(mage("protection"), hero(), orc()), "protection", "ranger").do(
        "give_turn", who="orc"
    )
    room.do("attack", by="orc", weapon="bow", target="mage").dice(5).dice(2, 3).dice(7, 2)
    assert said(room) == [
        "Orc hits Mage · 5 against Toughness 5 · Shaken"
        " · Mage struggles to keep their powers up · Mage makes the Smarts roll"
    ]


def test_fear_tells_the_spirit_roll_and_leaves_its_table_aside():
    room = skirmish(hero(traits={"spirit": "d8"}), orc()).do("fear", targets=["ranger"]).dice(3, 2)
    (story,) = stories(room.answer("table", "5"))
    assert [roll.name.worded() for roll in story.chief_rolls] == ["Spirit"]


def test_a_roll_against_disruption_is_not_the_sum_of_the_damage_that_caused_it():
    room = cast(skirmish(mage("protection"), hero(), orc()), "protection", "ranger")
    assert said(room.do("damage", target="mage", amount=6).dice(7, 2)) == [
        "Mage takes 6 damage · Shaken · Mage struggles to keep their powers up · Mage makes the Smarts roll"
    ]


@pytest.mark.parametrize(("is_open", "for_players"), [(True, "9 against Toughness 5"), (False, "5 damage")])
def test_a_weakness_is_in_the_sum_that_meets_toughness(is_open, for_players):
    room = skirmish(mage("bolt"), orc(edges=["Weakness (cold +4)"], toughness=5, open_numbers=is_open))
    room.do("edit", who="mage", set={"powers": [{"id": "bolt", "name": "Bolt (cold)"}]})
    cast(room, "bolt", "orc").dice(2, 3)
    assert said(room) == ["Mage hits Orc · 9 against Toughness 5 · Out"]
    assert for_players in said(room, for_gm=False)[0]


def test_lingering_damage_is_told_apart_from_the_recovery_before_it():
    room = cast(skirmish(mage("bolt"), orc(toughness=4)), "bolt", "orc", modifiers={"lingering": 1}).dice(
        2, 2
    )
    recovery, lingering = said(room.do("end_turn").dice(5).dice(3, 2))
    assert "No longer Shaken" in recovery
    assert lingering == "Mage’s Bolt comes into play · 5 against Toughness 4 · Orc is Shaken"
    assert said(room, for_gm=False)[1] == "Mage’s Bolt comes into play · 5 damage · Orc is Shaken"


def test_a_roll_to_shake_off_a_power_names_its_cause_once():
    room = cast(skirmish(mage("blind"), orc(), hero()), "blind", "orc").do("end_turn").do("end_turn").dice(2)
    assert said(room)[0].count("tries to shake off") == 1


def test_what_is_left_after_a_soak_is_stamped_on_the_soak_and_not_on_the_damage():
    def verdicts(*soak):
        room = struck(hero(bennies=1, traits={"vigor": "d8"}), (9, 5)).answer("soak", "yes").dice(*soak)
        return [roll.verdict and roll.verdict.text.worded() for roll in stories(room)[0].rolls]

    assert verdicts(5, 2) == ["Hit", None, "Success, 1 Wound, Shaken"]
    assert verdicts(3, 2) == ["Hit", "2 Wounds, Shaken", "Failure"]


@pytest.mark.parametrize("is_soaked_first", [False, True])
def test_a_full_soak_is_told_among_other_blows(is_soaked_first):
    room = mob(2, hero(bennies=1, traits={"vigor": "d8"}))
    room.do("group_attack", by="orc1", weapon="bow", pairs={"orc1": "ranger", "orc2": "ranger"})
    if not is_soaked_first:
        room.dice(5).dice(3, 3)
    room.dice(5).dice(5, 4).answer("soak", "yes").dice(5, 2)
    if is_soaked_first:
        room.dice(5).dice(1, 2)
    assert said(room, for_gm=False) == ["Orc 1 and Orc 2 attack · 2 hits · Ranger Soaks it all"]


def test_a_round_is_marked_as_typed_only_if_all_its_rolls_were():
    def is_typed(*typed):
        rolls = (Roll([Face(die=d(6), value=3, typed=each)], total=3) for each in typed)
        dealt = [Line(_("Initiative"), roll=roll, part="deal") for roll in rolls]
        return tell([Line(_("Round {n}", n=1), tone="round"), *dealt])[0].is_typed

    assert [is_typed(), is_typed(False, True), is_typed(True, True)] == [False, False, True]
