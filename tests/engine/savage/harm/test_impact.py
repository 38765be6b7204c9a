"""What a target's abilities make of a hit, and that the odds and the questions agree."""

import pytest

from engine.core.state.seat import Seat
from tests.engine.savage.kit import hero, orc, skirmish, table

PLAYER = Seat(id="ann", role="player", claimed=frozenset({"ranger"}))
BRAND = {"id": "sword", "damage": "str+d8", "source": "Fire"}


def brute(*edges, **sheet):
    return orc(wild_card=True, bennies=0, edges=edges, **sheet)


@pytest.mark.parametrize(
    ("edges", "source", "wounds"),
    [
        ([], "fire", 2),
        (["immunity fire"], "fire", None),
        (["immunity fire"], "cold", 2),
        (["immunity cold"], "Frost", None),
        (["no_breath"], "smoke", None),
        (["environmental_resistance fire"], "fire", 1),
        (["environmental_weakness fire"], "fire", 3),
        (["weakness fire"], "fire", 2),
        (["weakness fire +4"], "fire", 3),
        (["weakness fire double", "environmental_resistance fire", "resilient"], "cold", 2),
        (["ethereal"], None, None),
        (["ethereal"], "magic", 2),
        (["ethereal", "weakness silver"], "silver", 2),
        (["invulnerable"], "silver", 0),
        (["invulnerable silver"], "silver", 2),
        (["invulnerable", "weakness silver"], "silver", 2),
        (["unstoppable"], "fire", 1),
        (["unstoppable", "weakness fire"], "fire", 2),
        (["swarm"], None, 2),
    ],
)
def test_fifteen_damage_against_toughness_seven(edges, source, wounds):
    target = table(brute(*edges)).do("damage", target="orc", amount=15, source=source)["orc"]
    assert (target.wounds if target.has("shaken") else None) == wounds


@pytest.mark.parametrize("written", ["weakness fire double", "Weakness (Fire): double damage"])
def test_a_weakness_can_double_the_damage(written):
    room = table(brute(written)).do("damage", target="orc", amount=6, source="fire")
    assert room["orc"].wounds == 1


def attack(target, **sheet):
    return skirmish(hero(weapons=[BRAND], **sheet), target).do(
        "attack", by="ranger", weapon="sword", target="orc"
    )


def test_the_odds_follow_the_defences():
    def odds(*edges):
        room = skirmish(hero(weapons=[BRAND]), brute(*edges))
        return room.odds("attack", by="ranger", weapon="sword", target="orc")

    plain, invulnerable = odds(), odds("invulnerable")
    assert odds("immunity fire")["shaken_or_worse"] == invulnerable["wounded"] == 0
    assert invulnerable["shaken_or_worse"] == pytest.approx(plain["shaken_or_worse"])
    assert odds("unstoppable")["incapacitated"] == 0 < plain["incapacitated"]
    assert odds("weakness fire +4")["wounded"] == pytest.approx(plain["shaken_or_worse"])


@pytest.mark.parametrize("edge", ["immunity fire", "invulnerable"])
@pytest.mark.parametrize("is_open", [True, False])
def test_a_reroll_that_cannot_help_is_offered_only_where_that_is_a_secret(edge, is_open):
    room = attack(orc(edges=[edge], open_numbers=is_open), bennies=1).dice(5, 2).dice(5, 7)
    assert [each.kind for each in room.prompts] == ([] if is_open else ["reroll_damage"])
    assert (edge[:5] in str(room.view(PLAYER)).lower() + "".join(room.said(PLAYER)).lower()) == is_open


def test_a_joker_stops_the_unstoppable():
    room = skirmish(hero(), brute("unstoppable")).do("edit", who="ranger", set={"card": "RJ"})
    room.do("attack", by="ranger", weapon="sword", target="orc", force=True).dice(4, 2).dice(7, 7)
    assert room["orc"].wounds == 2


def test_being_hurt_is_one_event_for_each_hit():
    effect = {"on": "is_hurt", "do": {"kind": "harm", "of": "fatigue", "amount": "1"}}
    room = table(hero(abilities=[{"name": "Frail", "effects": [effect]}]), fatigue_limit=3)
    assert room.do("damage", target="ranger", amount=9)["ranger"].fatigue == 1
    assert room.do("stun", target="ranger")["ranger"].fatigue == 2
    assert room.do("damage", target="ranger", amount=1)["ranger"].fatigue == 2


def test_falling_is_an_event():
    burst = {"on": "falls", "reach": "zone", "do": {"kind": "gain", "condition": "prone"}}
    room = table(hero(), orc(abilities=[{"name": "Bursts", "effects": [burst]}]))
    assert room.do("damage", target="orc", amount=20)["ranger"].has("prone")
