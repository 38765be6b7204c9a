"""Giving a thing from the library to a sheet that has one of its name."""

import pytest

from tests.seats import ApiSeat


@pytest.mark.parametrize(
    ("game", "kind", "rules"),
    [("savage", "powers", {"effect": {"damage": "3d6"}}), ("mutant", "mutations", {"trauma": "doubt"})],
)
def test_it_replaces_a_blank_namesake_and_no_other(gm, game, kind, rules):
    gm = ApiSeat.new_room(gm.client, game=game)
    gm.do("add", combatant={"id": "hag", "name": "Hag", kind: [{"name": "Hex"} | rules]})
    gm.do("add", combatant={"id": "ada", "name": "Ada", kind: [{"id": "mine", "name": "hex"}]})
    gm.do("shelve", who="hag", item=f"{kind}/hex")
    gm.do("from_library", item=f"{kind}/hex", who="ada")
    cast = gm.do("from_library", item=f"{kind}/hex", who="hag")["combatants"]
    own, _second = cast["hag"][kind]
    assert cast["ada"][kind] == [own | {"id": "mine"}]
