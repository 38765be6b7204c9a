import pytest

from engine.core.base.errors import Forbidden, Refusal
from engine.core.ui.sheet_view import known_fields
from tests.engine.kit import player
from tests.engine.mutant import kit as mutant
from tests.engine.savage import kit as savage

GEAR = [{"name": "Torch", "count": 2}, {"name": "Rope"}]
ASH = player("ash")


@pytest.fixture(params=["savage", "mutant"])
def room(request):
    if request.param == "savage":
        return savage.skirmish(savage.hero("ash", gear=GEAR), savage.orc("foe", gear=GEAR, open_numbers=True))
    return mutant.conflict(mutant.mutant(gear=GEAR), mutant.ghoul("foe", gear=GEAR, open_numbers=True))


def torches(who, change):
    return {"do": "count_gear", "who": who, "item": "torch", "change": change}


def last_lines(room):
    return list(room.entries.values())[-1].lines


def test_a_player_counts_their_own_gear_in_a_fight_without_asking(room):
    room.send(torches("ash", -2), ASH)
    assert [(each.name, each.count) for each in room["ash"].gear] == [("Torch", 0), ("Rope", 1)]
    assert [line.text.worded() for line in last_lines(room)] == ["Ash now has Torch ×0."]
    with pytest.raises(Refusal, match="Torch is at 0"):
        room.send(torches("ash", -1), ASH)


def test_a_foes_gear_is_a_secret_even_with_its_numbers_open(room):
    with pytest.raises(Forbidden):
        room.send(torches("foe", 1), ASH)
    room.send(torches("foe", 1))
    assert room["foe"].gear[0].count == 3
    assert all(line.secret for line in last_lines(room))
    assert "gear" not in known_fields(room.scene, ASH, room["foe"])


def test_gear_goes_with_an_exported_sheet(room):
    assert [each["count"] for each in room["ash"].as_sheet()["gear"]] == [2, 1]


def test_a_tool_that_is_used_up_gives_no_dice():
    room = mutant.table(mutant.mutant(gear=[{"name": "Flare", "bonus": 2, "count": 0}]))
    with pytest.raises(Refusal, match="nothing called"):
        room.do("roll", by="ash", skill="scout", gear="flare")
