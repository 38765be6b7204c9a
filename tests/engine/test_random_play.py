"""Random play in both games, with side changes and amendments in the middle of prompts."""

import os
from contextlib import suppress

import pytest

from engine.core.base.errors import Rejection
from engine.core.odds import explore
from engine.core.running import runner
from engine.core.state.seat import GM
from engine.core.views import controls
from tests.engine.kit import TV, Seeded
from tests.engine.monkey import Monkey

SEEDS = range(int(os.environ.get("ZONEDECK_TEST_SEEDS", 8)))
INPUTS = 150


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", ["savage", "mutant"])
def test_random_play_keeps_every_invariant(game, seed):
    monkey = Monkey(game, seed)
    room = monkey.room
    for _input in range(INPUTS):
        history = [each.model_dump_json() for each in room.history[-2:]]
        accepted = monkey.play()
        if accepted is None:
            assert [each.model_dump_json() for each in room.history[-2:]] == history
        elif accepted[0]["do"] == "undo":
            assert room.snapshot.model_dump_json() == history[0]
        check_invariants(room)
        assert runner.reopen(room.game, room.snapshot, room.chance) == []
    check_there_is_a_way_on(monkey)


@pytest.mark.parametrize("seed", SEEDS[:3])
@pytest.mark.parametrize("game", ["savage", "mutant"])
def test_saving_and_reloading_at_every_input_changes_nothing(game, seed):
    monkey = Monkey(game, seed)
    room, never_saved = monkey.room, monkey.room.snapshot
    room.chance, its_chance = Seeded(seed + 1000, "later"), Seeded(seed + 1000, "later")
    for _input in range(INPUTS):
        command, seat = monkey.next_input()
        if command["do"] not in ("undo", "redo"):
            with suppress(Rejection):
                room.send(command, seat)
            with suppress(Rejection):
                never_saved = runner.play(room.game, never_saved, command, seat, its_chance)[-1].snapshot
            assert room.snapshot.model_dump_json() == never_saved.model_dump_json()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", ["savage", "mutant"])
def test_whatever_can_be_played_has_odds_or_a_refusal(game, seed, monkeypatch):
    """Odds run the rules with no log, so a rule that reads its own lines fails only here."""
    monkeypatch.setattr(explore, "MOST_RUNS", 5)
    monkeypatch.setattr(explore, "SAMPLES", 10)
    monkey, found = Monkey(game, seed), []
    room = monkey.room
    for _input in range(INPUTS):
        command, seat = monkey.next_input()
        with suppress(Rejection):
            found += controls.odds(room.game, room.snapshot, seat, command, room.chance).outcomes
        with suppress(Rejection):
            room.send(command, seat)
    assert found
    assert all(0 <= round(each.probability, 9) <= 1 for each in found)


def check_invariants(room):
    scene = room.scene
    for prompt in (each for each in room.prompts if each.stakes):
        assert not any(" 0% of the time" in fact.worded() for fact in prompt.stakes.facts)
    for who in scene.cast:
        assert all(who.id in scene[other].engaged and scene[other].zone == who.zone for other in who.engaged)
        sheet = who.model_dump()
        counts = [
            sheet.get(each, 0) for each in ("wounds", "fatigue", "bennies", "power_points", "mp", "bullets")
        ]
        assert (
            min(*counts, *sheet.get("trauma", {}).values(), *(w.get("ammo") or 0 for w in sheet["weapons"]))
            >= 0
        )
    assert set(scene.turn) <= scene.combatants.keys()
    if room.game.id == "savage":
        assert len({*scene.deck, *scene.drawn}) == len(scene.deck) + len(scene.drawn) == 54
        assert set(scene.held_cards) <= set(scene.drawn)
        holders = {(who.card, scene.card_of(who)) for who in scene.cast if who.card}
        assert len(holders) == len({card for card, _holder in holders})
    for seat in (GM, TV):
        room.view(seat)


def check_there_is_a_way_on(monkey):
    """Every question can be answered, and the questions come to an end."""
    room = monkey.room
    for _answer in range(500):
        if not room.prompts:
            break
        room.send(monkey.answer(room.prompts[0]))
    assert not room.prompts
    room.do("end_turn" if room.scene.in_fight else "new_night")
