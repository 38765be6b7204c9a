"""The starting library and the quick reference of each game."""

import pytest

from engine.core.views import controls
from engine.games import GAMES
from tests.engine.kit import Room
from tests.engine.monkey import Monkey


@pytest.mark.parametrize("game", GAMES)
def test_there_are_twenty_foes_and_each_can_fight(game):
    room, foes = Room(game), GAMES[game].shelves["foes"].starters
    for sheet in foes:
        room.do("add", combatant=sheet)
    room.do("start")
    assert len(room.view()["order"]) >= 20
    for who in room.scene.cast:
        assert room.panel(who.id, **{} if who.takes_part else {"do": "damage"}).form, who.name


@pytest.mark.parametrize("game", GAMES)
def test_every_modifier_condition_and_prompt_has_its_rule(game):
    met = set()
    for seed in range(4):
        monkey = Monkey(game, seed)
        for _input in range(150):
            monkey.play()
            met |= {prompt.kind for prompt in monkey.room.prompts}
            met |= {mark.icon for token in monkey.room.look().tokens.values() for mark in token.marks}
        rolls = [line.roll for entry in monkey.room.entries.values() for line in entry.lines if line.roll]
        met |= {
            each.id for roll in rolls for each in roll.modifiers if "-" not in each.id
        }  # not the GM's own marks
    explained = {
        each
        for rule in controls.reference(monkey.room.game, monkey.room.snapshot, [])[1]
        for each in rule.ids.split()
    }
    assert len(met) > 10
    assert met <= explained


def test_the_reference_follows_the_rooms_options():
    def soak(**options):
        room = Room("savage", **options)
        return controls.reference(room.game, room.snapshot, ["soak"])[0][0].line.worded()

    assert "no Wound penalty" in soak()
    assert "older Wounds counted" in soak(preset="published")
