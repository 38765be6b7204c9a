"""An error on a page names a field as the page does."""

import re
from html import unescape

import pytest

from app.web.rendering.language import COOKIE
from engine.core.base.field_labels import labels_along
from engine.games import GAMES
from tests.seats import ApiSeat

ADD = {"do": "add", "combatant": {"name": "Orc"}}
BOW = {"combatant.weapons.0.name": "Bow"}
RANGES = {f"combatant.weapons.0.range.{step}:number:null": "" for step in range(3)}
TYPED_IN = re.compile(
    r'<label class="field[^>]*><span>([^<]*)</span>\s*<(?:input|textarea)[^>]* name="([^":]*)(:key)?'
)


def on_its_page(client, game):
    gm = ApiSeat.new_room(client, game)
    client.get(f"/gm-link/{gm.code}?key={gm.token}")
    return gm


def post(gm, command, fields, to="command"):
    return gm.client.post(f"/gm/{gm.code}/{to}", json={"command": command, "fields": list(fields.items())})


@pytest.mark.parametrize(
    ("game", "command", "fields", "message"),
    [
        (
            "savage",
            ADD,
            BOW
            | RANGES
            | {
                "combatant.weapons.0.range.0:number:null": "5",
                "combatant.weapons.0.range.2:number:null": "20",
            },
            "Weapon 1, Medium range: This must be filled in.",
        ),
        (
            "savage",
            ADD,
            {"combatant.powers.0.name": "Zap", "combatant.powers.0.on_raise.damage": "lots"},
            "Power 1, On a raise, instead, Damage: “lots” is not damage. Write it like 2d6+1 or Str+d6.",
        ),
        ("savage", ADD, {"combatant.pace:number": "1.5"}, "Pace: This must be a whole number."),
        ("savage", ADD, {"count:number": "51"}, "How many: The most is 50."),
        ("savage", {"do": "edit", "who": "orc"}, {"set.size:number": "-5"}, "Size: The least is -4."),
        ("savage", {"do": "set_title"}, {"title": "x" * 81}, "Name: There is room for 80 characters."),
        (
            "savage",
            {"do": "set_map"},
            {"zones.0.id": "a", "zones.0.name:text": ""},
            "Zone 1, Name: This must be filled in.",
        ),
        ("mutant", {"do": "edit", "who": "orc"}, {"set.skills.fight:number": "6"}, "Fight: The most is 5."),
        (
            "mutant",
            ADD,
            {"combatant.gear.0.name": "Rope", "combatant.gear.0.count:number": "-1"},
            "Gear 1, Count: The least is 0.",
        ),
    ],
)
def test_a_fault_is_told_by_its_label(client, game, command, fields, message):
    gm = on_its_page(client, game)
    gm.do("add", combatant={"id": "orc", "name": "Orc"})
    answer = post(gm, command, fields)
    assert (answer.status_code, answer.text) == (422, message)


def test_ranges_that_are_all_blank_are_none(client):
    gm = on_its_page(client, "savage")
    assert post(gm, ADD, BOW | RANGES).is_success
    (orc,) = gm.view()["combatants"].values()
    assert orc["weapons"][0]["range"] is None


def test_it_is_told_in_the_readers_language(client):
    gm = on_its_page(client, "savage")
    client.cookies.set(COOKIE, "hu")
    assert (
        post(gm, ADD, BOW | {"combatant.weapons.0.shots:number": "0"}).text
        == "1. Fegyver, Lövések: Legalább 1 legyen."
    )


def test_a_program_is_told_the_path_as_well(gm):
    message = gm.send("add", combatant={"name": "Orc", "pace": -1}).json()["error"]["message"]
    assert message.startswith("Pace: The least is 0. (combatant.pace: ")


@pytest.mark.parametrize("game", GAMES)
def test_all_that_is_typed_on_a_sheet_has_the_label_that_stands_over_it(client, game):
    typed_in = TYPED_IN.findall(post(on_its_page(client, game), ADD, {}, to="editor").text)
    assert len(typed_in) > 50
    for label, name in ((label, name) for label, name, is_a_key in typed_in if not is_a_key):
        path = [int(step) if step.isdecimal() else step for step in name.split(".")]
        assert labels_along(path, GAMES[game].words)[-1].worded() == unescape(label), name
