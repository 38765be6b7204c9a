"""What a raise adds to a power, beside what a success does."""

import pytest

from engine.savage.combat.movement import pace
from engine.savage.state.fight import most_wounds
from tests.engine.kit import TV
from tests.engine.savage.kit import hero, orc, skirmish
from tests.engine.savage.powers.kit import RAISE, SUCCESS, cast, mage, needs


def both(power, *targets, others=(), **more):
    """The same fight after a success, and after a raise."""
    for rolls in (SUCCESS, RAISE):
        yield cast(skirmish(mage(power), *others or [hero(), orc()]), power, *targets, rolls=rolls, **more)


def dice(room):
    return [each.name for each in room.prompts[0].dice]


def test_a_blast_gains_a_die():
    assert [dice(room) for room in both("blast", "orc")] == [["d6"] * 2, ["d6"] * 3]


def test_a_burst_that_is_not_evaded_gains_a_die():
    assert [dice(room.dice(2)) for room in both("burst", "orc")] == [["d6"] * 2, ["d6"] * 3]


def test_entangle_binds():
    assert [room["orc"].has("bound") for room in both("entangle", "orc")] == [False, True]


def test_havoc_is_harder_to_stand_against():
    # Its victim is Distracted first, and so needs 6 after a mere success.
    assert [room.prompts[0].needs.number for room in both("havoc", "orc")] == [6, 8]


@pytest.mark.parametrize(("smarts", "stung"), [(5, [True, True]), (6, [False, True]), (7, [False, False])])
def test_empathy_gives_two(smarts, stung):
    wit = orc(traits={"smarts": "d10"})
    taunt = {"by": "mage", "target": "orc", "trait": "taunt", "effect": "distracted", "force": True}
    rooms = [
        room.dice(2).do("test", use=["power-empathy"], **taunt)
        for room in both("empathy", "orc", others=[wit])
    ]
    # Unskilled, a 7 is worth 5.
    assert [room.dice(2, 7).dice(smarts)["orc"].has("distracted") for room in rooms] == stung


def test_lower_trait_takes_two_steps():
    rooms = both("lower_trait", "orc", others=[orc(traits={"vigor": "d10"})], trait="vigor")
    assert [room.dice(2)["orc"].rating("vigor").sides for room in rooms] == [8, 6]


def test_a_puppet_obeys_any_order():
    marks = [room.dice(2).look(TV).tokens["orc"].marks[0] for room in both("puppet", "orc")]
    assert ["any order" in each.help.worded() for each in marks] == [False, True]


def test_relief_ends_two_conditions():
    rooms = both("relief", "ranger", others=[hero(conditions=["distracted", "vulnerable"])])
    for room, left in zip(rooms, (1, 0), strict=True):
        while room.prompts:
            room.answer(room.prompts[0].kind, room.prompts[0].default)
        assert len(room["ranger"].conditions) == left


def test_smite_gives_four():
    shot = {"by": "ranger", "weapon": "bow", "target": "orc", "force": True}
    rooms = [room.do("attack", **shot).dice(4, 2).dice(1, 2) for room in both("smite", "ranger")]
    assert [room["orc"].has("shaken") for room in rooms] == [False, True]


def test_flight_is_twice_as_fast():
    assert [pace(room["ranger"]) for room in both("fly", "ranger")] == [12, 24]


def test_speed_takes_away_the_penalty_for_running():
    rooms = [
        room.do("end_turn").do("move", by="ranger", to="gate", run=True) for room in both("speed", "ranger")
    ]
    assert [needs(room, "roll", by="ranger", trait="athletics") for room in rooms] == [6, 4]


def test_darkness_is_pitch():
    assert [room.scene.map["gate"].light for room in both("darkness", zone="gate")] == ["dark", "pitch"]


@pytest.mark.parametrize("mode", ["summon_servant", "summon_guard", "summon_heavy_guard", "summon_double"])
def test_a_summoned_ally_is_resilient(mode):
    rooms = both("summon_ally", mode=mode)
    assert [most_wounds(e) for room in rooms for e in room.scene.cast if e.follows == "mage"] == [0, 1]


@pytest.mark.parametrize(
    ("shape", "strength", "vigor"),
    [
        ("wolf", "d6 d8", "d6 d8"),
        ("hawk", "d4 d6", "d6 d8"),
        ("panther", "d8 d10", "d8 d10"),
        ("bear", "d12 d12+1", "d10 d12"),
        ("serpent", "d12+2 d12+3", "d10 d12"),
        ("drake", "d12+5 d12+6", "d12 d12+1"),
    ],
)
def test_a_shape_is_a_die_stronger_and_hardier(shape, strength, vigor):
    beasts = [room["mage"] for room in both("shape_change", mode=f"{shape}_shape")]
    found = [" ".join(str(each.rating(trait)) for each in beasts) for trait in ("strength", "vigor")]
    assert (found, [bool(each.shape) for each in beasts]) == ([strength, vigor], [True, True])
