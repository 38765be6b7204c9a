"""Whoever forgets to flag a field gives nothing away."""

from dataclasses import replace
from typing import Annotated, get_args, get_origin

import pytest
from pydantic import create_model

from engine.core.base.errors import Forbidden
from engine.core.base.field_flags import NAMES_COMBATANT, NAMES_ZONE, UNCHECKED
from engine.core.base.model import CombatantId, CombatantIds, Id, Ids, ItemId, ZoneId
from engine.core.commands.combatants import Add
from engine.core.play.command import Command
from engine.core.running import runner
from engine.core.views import controls
from engine.games import GAMES
from tests.engine.kit import TV, Room, player

ADA = player("ada")
COMMANDS = {f"{game.id} {do}": each for game in GAMES.values() for do, each in game.commands.items()}


@pytest.fixture(params=GAMES)
def room(request):
    """A game whose sheet has gained the field `omen`, with no flag."""
    room = Room(request.param)
    game = room.game
    sheet = create_model("Sheet", __base__=game.shelves["foes"].model, omen=(str, ""))
    scene = create_model("Scene", __base__=game.scene, combatants=(dict[str, sheet], {}))
    room.game = replace(game, scene=scene, own_commands=[*game.own_commands, Add[sheet]])
    room.history = [runner.new_snapshot(room.game, {"open_numbers": True})]
    room.do("add", combatant={"id": "ada", "name": "Ada", "side": "heroes", "omen": "raven"})
    return room.do("add", combatant={"id": "orc", "name": "Orc", "omen": "raven"})


def all_shown(room, seat):
    sheets = [controls.sheet(room.game, room.snapshot, seat, who) for who in ("ada", "orc", None)]
    return str([room.view(seat), room.look(seat), room.log(seat), sheets])


@pytest.mark.parametrize("seat", [ADA, player("bo"), TV], ids=["its own player", "another", "the TV"])
def test_a_new_field_reaches_no_player(room, seat):
    room.do("edit", who="ada", set={"omen": "two ravens"})
    assert room.view()["combatants"]["ada"]["omen"] == "two ravens"
    assert "raven" not in all_shown(room, seat)
    assert "omen" not in all_shown(room, seat)


def test_a_player_cannot_set_a_new_field(room):
    newcomer = {"name": "New", "side": "heroes"}
    room.do("edit", ADA, who="ada", set={"name": "Ida"}).do("add", ADA, combatant=newcomer)
    with pytest.raises(Forbidden):
        room.do("edit", ADA, who="ada", set={"omen": "dove"})
    with pytest.raises(Forbidden):
        room.do("add", ADA, combatant=newcomer | {"omen": "dove"})


def holds_ids(annotation):
    if get_origin(annotation) is Annotated and Id.__metadata__[0] in annotation.__metadata__:
        return True
    return any(map(holds_ids, get_args(annotation)))


def unflagged_ids(command):
    fields = {name for name, field in command.model_fields.items() if holds_ids(field.rebuild_annotation())}
    return fields - command.fields_flagged(NAMES_COMBATANT, NAMES_ZONE, UNCHECKED)


@pytest.mark.parametrize("command", COMMANDS.values(), ids=COMMANDS)
def test_every_id_in_a_command_says_what_it_names(command):
    assert unflagged_ids(command) == set()


class Throw(Command):
    by: CombatantId
    weapon: ItemId
    past: CombatantIds = []
    into: ZoneId | None = None
    at: Id | None = None
    near: Ids = []
    over: Id = "wall"


def test_an_id_without_a_flag_is_found():
    assert unflagged_ids(Throw) == {"at", "near", "over"}


def test_a_command_names_combatants_and_zones_by_the_types_of_its_fields():
    throw = Throw(do="throw", by="ada", weapon="axe", past=["orc", "imp"], into="yard")
    assert (throw.names(), throw.zones_named()) == (["ada", "orc", "imp"], ["yard"])
