"""What the heroes and the monsters of a rehearsal do with a turn."""

import pytest

from engine.core.odds.rehearsal import RehearsalTable
from engine.savage.content.powers import known
from engine.savage.odds import tactics
from engine.savage.odds.attacks import best_attack, best_overrun
from engine.savage.rolls.trait_roll import roll_trait
from tests.engine.kit import Seeded
from tests.engine.savage.kit import SWORD, hero, orc, skirmish

SURE = {"spellcasting": "d12+20", "healing": "d12+20", "fighting": "d4"}


class Twos:
    """Every die shows 2."""

    def below(self, limit):
        return 1


def staged(*cast, chance=None):
    room = skirmish(*cast)
    return RehearsalTable(room.game, room.scene.duplicate(), chance or Seeded())


def after_a_turn(*cast):
    stage = staged(*cast, chance=Twos())
    tactics.act(stage, stage.scene.cast[0])
    return stage.scene


@pytest.mark.parametrize(("bennies", "left"), [(4, 2), (2, 2)])
def test_a_failure_is_rerolled_with_any_benny_but_the_last_two(bennies, left):
    assert after_a_turn(hero(bennies=bennies), orc())["ranger"].bennies == left


def test_the_last_benny_goes_to_stay_alive():
    stage = staged(hero(bennies=1), orc())
    assert stage.confirm(stage.scene["ranger"], "reroll", None, is_grave=True)


def test_a_free_reroll_is_taken():
    luck = {"on": "roll", "do": {"kind": "reroll"}, "uses": {"per": "fight"}}
    stage = staged(hero(abilities=[{"name": "Luck", "effects": [luck]}]), orc(), chance=Twos())
    roll_trait(stage, stage.scene["ranger"], "notice", "free")
    assert stage.scene["ranger"].used_this_fight == ["luck"]


@pytest.mark.parametrize(("wounds", "is_healed"), [(1, False), (3, True)])
def test_a_caster_heals_the_badly_wounded(wounds, is_healed):
    mage = hero("mage", traits=SURE, powers=known("Healing"), power_points=10)
    assert (after_a_turn(mage, hero(wounds=wounds), orc())["ranger"].wounds < wounds) == is_healed


def test_a_healer_tends_the_dying():
    fallen = hero(wounds=3, conditions=["incapacitated", "dying"])
    assert not after_a_turn(hero("medic", traits=SURE), fallen, orc())["ranger"].has("dying")


def test_a_caster_begins_by_strengthening_the_best_fighter():
    mage = hero("mage", traits=SURE, powers=known("Smite"), power_points=10)
    assert [each.name for each in after_a_turn(mage, hero(), orc())["ranger"].effects] == ["Smite"]


def test_a_monster_breathes_on_a_crowd_and_bites_one():
    wyrm = orc("wyrm", edges=["Breath (2d6 fire)"])
    assert after_a_turn(wyrm, hero(), hero("knight"))["wyrm"].this_turn.spent_on == "breath"
    assert after_a_turn(wyrm, hero())["wyrm"].this_turn.taken == 1


@pytest.mark.parametrize(
    ("ability", "on_one", "on_two"),
    [("swarm", "swarm", "swarm"), ("gargantuan", None, "stomp"), ("web", None, "web")],
)
def test_a_monster_falls_on_those_in_its_zone(ability, on_one, on_two):
    def chosen(*heroes):
        fight = staged(orc(edges=[ability]), *heroes).scene
        return (overrun := best_overrun(fight, fight["orc"])) and overrun.do

    assert (chosen(hero()), chosen(hero(), hero("knight"))) == (on_one, on_two)


def test_a_swarm_makes_no_roll_to_hit():
    fight = after_a_turn(orc(edges=["swarm"], weapons=[SWORD | {"damage": "2d6+20"}]), hero(), hero("knight"))
    assert [fight[each].wounds > 0 or fight[each].is_down for each in ("ranger", "knight")] == [True, True]


def test_fear_is_rolled_at_the_start():
    stage = staged(hero(), orc(edges=["Fear (-2)"]), chance=Twos())
    tactics.begin(stage)
    assert stage.scene["ranger"].has("distracted")


def test_a_frenzy_has_two_dice_and_a_sweep_needs_two_enemies():
    fight = staged(orc(edges=["frenzy", "sweep"], weapons=[SWORD]), hero(), hero("knight")).scene
    assert best_attack(fight, fight["orc"], fight["ranger"]).targets == ["ranger"] * 2
    for each in ("ranger", "knight"):
        fight.engage(fight["orc"], fight[each])
    assert best_attack(fight, fight["orc"], fight["ranger"]).sweep


def test_a_weapon_that_cannot_hurt_is_passed_over():
    brand = {"id": "brand", "damage": "str+d12", "source": "fire"}
    fight = staged(hero(weapons=[brand, SWORD]), orc(edges=["Immunity (fire)"]), orc("plain")).scene
    assert [best_attack(fight, fight["ranger"], fight[e]).weapon for e in ("orc", "plain")] == [
        "sword",
        "brand",
    ]
