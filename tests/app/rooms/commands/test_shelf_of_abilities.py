"""The library's shelf of abilities."""

import pytest

from app.rooms.commands import library
from app.web.rendering.language import language
from engine.core.base.text import verbatim
from engine.core.state.seat import GM
from tests.engine.savage.kit import table
from tests.onlookers import as_room
from tests.seats import ApiSeat, accepted, turned_down

WARY = {"name": "Wary", "text": "Always.", "effects": [{"on": "parry", "do": {"kind": "add", "amount": 1}}]}


def own(seat):
    return [key for key in accepted(seat.request("GET", "/library")) if key.startswith("abilities/wary")]


def test_an_ability_travels_in_an_export_and_goes_on_a_sheet(gm):
    gm.do("shelve", ability=WARY)
    other = ApiSeat.new_room(gm.client)
    assert other.request("POST", "/files", content=gm.request("GET", "/exports/library").content).is_success
    other.do("add", combatant={"id": "orc", "name": "Orc"})
    for item in ("abilities/wary", "abilities/alertness"):
        given = other.do("from_library", item=item, who="orc")["combatants"]["orc"]["abilities"]
    assert [(e["name"], e["text"], len(e["effects"])) for e in given] == [
        ("Wary", "Always.", 1),
        ("Alertness", "", 0),
    ]
    assert own(other.player()) == []


def test_a_change_takes_the_place_of_its_own_original_and_of_no_namesake(gm):
    for text in ("First.", "Second."):
        gm.do("shelve", ability=WARY | {"text": text})
    gm.do("shelve", ability=WARY | {"text": "Changed."}, instead_of="abilities/wary (2)")
    shelf = accepted(gm.request("GET", "/library"))
    assert [shelf[key]["sheet"]["text"] for key in sorted(own(gm))] == ["First.", "Changed."]


def test_one_that_cannot_be_played_is_refused(gm):
    effects = [{"on": "tea_time", "do": {"kind": "add", "amount": 1}}]
    assert turned_down(gm.send("shelve", ability=WARY | {"effects": effects})) == (422, "malformed")


@pytest.mark.parametrize("words", ["level head", "Imp. Level-Headed", "hu"])
def test_a_built_in_row_is_found_as_people_write_it_and_in_any_language(words):
    played, hungarian = table(), language("hu").translations
    if words == "hu":
        words = played.game.abilities.rows["improved_level_headed"].name.worded(hungarian)[:-1]
    found = library.search(as_room(played, played.snapshot).saved, GM, "abilities", words, [hungarian])
    assert "abilities/improved level headed" in [each.id for each in found]


@pytest.mark.parametrize(
    ("code", "names"),
    [("sv", "Alert ärr Öga"), ("sv", "Zon Åsna Ärr"), ("hu", "Ács alak Éber Erős Ostor Öreg Pajzs")],
)
def test_names_sort_as_their_alphabet_has_them(code, names):
    backwards = reversed(names.split())
    assert sorted(backwards, key=lambda each: language(code).sort_key(verbatim(each))) == names.split()
