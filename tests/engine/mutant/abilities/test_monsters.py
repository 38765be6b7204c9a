"""Each trait of a monster."""

import pytest

from engine.core.base.errors import Refusal
from engine.mutant.abilities.monsters import TRAITS
from engine.mutant.content.foes import FOES
from engine.mutant.sheet.combatant import Combatant
from tests.engine.mutant.kit import (
    CLUB,
    asked_dice,
    blanks,
    borne,
    conflict,
    hit,
    mutant,
    skill_dice,
    table,
    throw,
)

STURDY = {"strength": 9, "agility": 3, "wits": 3, "empathy": 3}
TORCH = {"id": "torch", "source": "fire"}


def beast(*traits, **more):
    body = {"attributes": {"strength": 4, "agility": 3}, "skills": {"fight": 2}, "monster": True}
    return {"id": "beast", "name": "Beast", "talents": traits, "weapons": [{"id": "bite"}]} | body | more


def facing(*traits, **more):
    return conflict(beast(*traits, **more), mutant(attributes=STURDY, weapons=[CLUB, TORCH]), mutant("bo"))


def bitten(*traits, sixes=1, **more):
    return hit(facing(*traits, **more), "beast", "ash", "bite", sixes)


def a_round_later(room):
    for _turn in range(3):
        blanks(room.do("end_turn"))
    return room


def test_the_librarys_monsters_use_every_trait():
    used = {grant.id for foe in FOES for grant in Combatant.model_validate(foe).every_grant()}
    assert used == set(TRAITS)


@pytest.mark.parametrize(("trait", "by_a_blast"), [("swarm", 1), ("plant", 0)])
def test_only_some_things_harm_it(trait, by_a_blast):
    room = facing(trait)
    assert hit(room, "ash", "beast")["beast"].trauma["damage"] == 0
    assert hit(room, "ash", "beast", "torch")["beast"].trauma["damage"] == 1
    room.do("hazard", kind="blast", zone="yard", amount=3).answer("dice", {"base": {6: 1}}, "beast")
    assert blanks(room)["beast"].trauma["damage"] == 1 + by_a_blast


def test_a_swarm_rolls_its_strength_alone_and_cannot_be_parried():
    room = facing("swarm").do("attack", by="beast", weapon="bite", target="ash", approach=True)
    assert asked_dice(room) == {"base": 4}


def test_a_machine_takes_no_stress():
    room = facing("machine").do("trauma", target="beast", kind="stress", amount=2)
    assert room.do("trauma", target="beast", kind="damage", amount=2)["beast"].trauma == {
        "damage": 2, "stress": 0, "confusion": 0, "doubt": 0
    }  # fmt: skip


@pytest.mark.parametrize(("trait", "dice"), [("seizes", 0), ("Seizes -2", -2)])
def test_the_seized_cannot_move_until_a_force_roll_succeeds(trait, dice):
    room = bitten(trait).do("end_turn")
    with pytest.raises(Refusal, match="held"):
        room.do("flee", by="ash")
    assert skill_dice(room, "break_free", by="ash", affliction="seized") == dice
    assert borne(throw(room.do("break_free", by="ash", affliction="seized"))["ash"]) == ["Seized"]
    throw(room.do("end_turn").do("break_free", by="bo", target="ash", affliction="seized"), base={6: 1})
    assert borne(room["ash"]) == []


def test_a_hold_ends_when_its_holder_falls_or_lets_go_or_the_conflict_ends():
    endings = [
        ("trauma", {"target": "beast", "kind": "damage", "amount": 4}),
        ("let_go", {"by": "beast"}),
        ("end_fight", {}),
    ]
    assert [borne(bitten("seizes").do(do, **fields)["ash"]) for do, fields in endings] == [[], [], []]


def test_it_worries_only_the_one_that_it_holds():
    room = bitten("seizes", "worries")
    assert [skill_dice(room, "attack", by="beast", weapon="bite", target=e) for e in ("ash", "bo")] == [5, 2]


def test_it_gnaws_the_one_that_it_holds_each_round():
    room = a_round_later(a_round_later(bitten("seizes", "gnaws")))
    assert [room[each].trauma["damage"] for each in ("ash", "bo")] == [3, 0]


def test_a_maw_takes_a_held_target():
    room = facing("seizes", "maw", weapons=[{"id": "bite"}, {"id": "maw", "damage": 3}])
    room.do("engage", by="beast", target="ash")
    with pytest.raises(Refusal, match="held target"):
        room.do("attack", by="beast", weapon="maw", target="ash")
    a_round_later(hit(room, "beast", "ash", "bite"))
    assert room.do("attack", by="beast", weapon="maw", target="ash").asked == [("ash", "parry")]


@pytest.mark.parametrize(
    ("trait", "affliction", "trauma"),
    [("clings", "clung_to", {"damage": 3, "stress": 0}), ("venom", "venom", {"damage": 1, "stress": 2})],
)
def test_what_goes_on_each_round_is_harder_to_end_on_oneself(trait, affliction, trauma):
    room = a_round_later(a_round_later(bitten(trait)))
    assert trauma.items() <= room["ash"].trauma.items()
    assert [
        skill_dice(room, "break_free", by=each, target="ash", affliction=affliction) for each in ("ash", "bo")
    ] == [-2, 0]


def test_venom_needs_damage_and_ends_with_being_broken():
    room = facing("venom").do("edit", who="ash", set={"armor": 1})
    assert borne(hit(room, "beast", "ash", "bite").dice(6)["ash"]) == []
    room = bitten("venom").do("edit", who="ash", set={"trauma": {"stress": 2}})
    assert (a_round_later(room)["ash"].has("broken"), borne(room["ash"])) == (True, [])


def test_a_maddening_hit_adds_a_confusion():
    assert bitten("maddening")["ash"].trauma["confusion"] == 1


@pytest.mark.parametrize(("trait", "later"), [("dread", (0, 2)), ("first_dread", (1, 1))])
def test_dread_does_doubt_always_or_in_the_first_round(trait, later):
    room = bitten(trait)
    assert (room["ash"].trauma["damage"], room["ash"].trauma["doubt"]) == (0, 1)
    trauma = hit(a_round_later(room), "beast", "ash", "bite")["ash"].trauma
    assert (trauma["damage"], trauma["doubt"]) == later


def test_the_rotten_give_rot_on_a_miss_too_and_to_bare_hands():
    room = blanks(bitten("rotten", sixes=0))
    assert room["ash"].rot == 1
    assert blanks(hit(room, "ash", "beast"))["ash"].rot == 1
    assert blanks(hit(room, "ash", "beast", "unarmed"))["ash"].rot == 2


def test_each_success_corrodes_a_point():
    room = facing("corrodes").do("edit", who="ash", set={"weapons": [CLUB | {"bonus": 3}]})
    club = blanks(hit(room, "beast", "ash", "bite", sixes=2))["ash"].weapons[0]
    assert (club.bonus, club.full_bonus) == (1, 3)


def test_it_grows_past_its_full_strength():
    assert (
        a_round_later(a_round_later(facing("grows", trauma={"damage": 1})))["beast"].attributes["strength"]
        == 5
    )
    assert blanks(bitten("gorges", sixes=2))["beast"].current("strength") == 6


def test_one_with_strength_alone_rolls_initiative_and_is_never_asked_for_more():
    room = table(beast(attributes={"strength": 5}), mutant()).do("start", first="ash").dice(4)
    assert room["beast"].initiative == 4
    assert room.do("roll", by="beast", skill="scout", force=True).asked == []
