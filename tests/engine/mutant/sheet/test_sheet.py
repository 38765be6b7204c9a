"""The ids of a sheet's things, and a weapon's range."""

import pytest

from engine.core.base.errors import Malformed
from engine.mutant.sheet.combatant import Combatant
from tests.engine.mutant.kit import mutant, table

CROWBAR = {"name": "Crowbar", "bonus": 2}


def ids(who):
    return [each.id for each in who.items]


def test_a_tool_wears_and_not_the_weapon_of_the_same_name():
    room = table(mutant(weapons=[CROWBAR], gear=[CROWBAR | {"bonus": 1}]))
    assert ids(room["ash"]) == ["crowbar", "crowbar_2"]
    room.do("roll", by="ash", skill="force", gear="crowbar_2").dice(6, 6, 2, 1).answer("push", "yes").dice(3)
    assert [each.bonus for each in room["ash"].items] == [2, 0]


def test_a_tool_keeps_its_id_when_a_weapon_of_its_name_is_added():
    room = table(mutant(weapons=[], gear=[CROWBAR])).do("edit", who="ash", set={"weapons": [CROWBAR]})
    assert ids(room["ash"]) == ["crowbar_2", "crowbar"]


def test_a_stored_clash_is_mended_as_it_loads():
    crowbar = CROWBAR | {"id": "crowbar"}
    stored = mutant(weapons=[crowbar], gear=[crowbar, CROWBAR | {"id": "crowbar_2"}])
    assert ids(Combatant.model_validate(stored)) == ["crowbar", "crowbar_3", "crowbar_2"]


@pytest.mark.parametrize("field", ["weapons", "gear"])
def test_an_id_given_twice_in_one_list_is_refused(field):
    with pytest.raises(Malformed, match="same id"):
        table(mutant(**{field: [{"id": "rope"}, {"id": "rope"}]}))


def test_a_sheets_own_bare_hands_are_offered_once():
    room = table(mutant(weapons=[{"id": "unarmed", "damage": 2}]))
    assert [each.value for each in room.panel("ash", do="attack").form.fields[0].options] == ["unarmed"]


@pytest.mark.parametrize(
    ("weapon", "change", "reach"),
    [
        ({"kind": "melee"}, {"kind": "ranged"}, "short"),
        ({"kind": "ranged"}, {"kind": "melee"}, "arms_length"),
        ({"kind": "melee"}, {"kind": "ranged", "range": "long"}, "long"),
        ({"kind": "melee", "range": "near"}, {"kind": "ranged"}, "near"),
        ({"kind": "melee", "range": "short"}, {"bonus": 2}, "short"),
    ],
)
def test_only_a_range_that_came_from_the_kind_follows_it(weapon, change, reach):
    room = table(mutant(weapons=[{"id": "thing"} | weapon]))
    (stored,) = room.view()["combatants"]["ash"]["weapons"]
    assert room.do("edit", who="ash", set={"weapons": [stored | change]})["ash"].weapons[0].range == reach


def test_a_ranged_weapon_stored_with_arms_length_loads_as_short():
    stored = mutant(weapons=[{"id": "sling", "kind": "ranged", "range": "arms_length"}])
    assert Combatant.model_validate(stored).weapons[0].range == "short"
