"""The frozen releases open whole in tests/frozen. These are the cases that none of them holds."""

import json

import pytest

from app.storage.formats.versions import FILES, SNAPSHOTS
from tests.engine.mutant import kit as mutant
from tests.engine.savage import kit as savage


def as_version_2(room, who, **fields):
    """With these fields as 0.3.0 would have left them, and without those that it never had."""
    stored = room.snapshot.model_dump(mode="json")
    stored["scene"]["combatants"][who] |= fields
    for scene in (stored["scene"], stored["action"]["before"]):
        del scene["staging"], scene["map"]["found"]
        for sheet in scene["combatants"].values():
            sheet.pop("own_skills", None)
            for tool in sheet["gear"]:
                del tool["count"]
    return stored


@pytest.mark.parametrize("in_a_file", [False, True])
def test_an_old_edit_of_armour_during_an_action_still_leaves_toughness_alone(in_a_file):
    room = savage.skirmish(savage.hero(), savage.orc())
    room.do("roll", by="ranger", trait="shooting").do("edit", who="orc", set={"armor": 2})
    stored = as_version_2(room, "orc", toughness=7)
    if in_a_file:
        room.history = [
            room.game.snapshot.model_validate(FILES.upgraded(2, {"snapshot": stored})["snapshot"])
        ]
    else:
        room.history = [SNAPSHOTS.read(room.game.snapshot, 2, json.dumps(stored))]
    room.dice(3, 2)
    assert (room["orc"].armor, room["orc"].toughness) == (2, 7)


def test_an_old_tool_is_one_and_mutant_armour_has_no_toughness_to_keep():
    room = mutant.conflict(mutant.mutant(gear=[{"name": "Rope"}]), mutant.ghoul())
    room.do("roll", by="ash", skill="scout").do("edit", who="ash", set={"armor": 2})
    room.history = [SNAPSHOTS.read(room.game.snapshot, 2, json.dumps(as_version_2(room, "ash")))]
    mutant.throw(room, base={6: 1})
    assert (room["ash"].armor, room["ash"].gear[0].count) == (2, 1)


def test_an_old_entry_that_lost_a_tool_is_taken_back():
    room = mutant.table(mutant.mutant(gear=[{"name": "Rope"}])).do("edit", who="ash", set={"gear": []})
    entry = list(room.entries.values())[-1]
    (lost,) = entry.changes
    del lost.before["count"]
    assert [(each.name, each.count) for each in room.take_back(entry)["ash"].gear] == [("Rope", 1)]
