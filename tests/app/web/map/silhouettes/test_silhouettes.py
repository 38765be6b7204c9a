"""Guessing a silhouette, and the files that there are to choose from."""

import pytest

from app.server import STATIC
from app.web.map.silhouettes import SILHOUETTES, silhouette_of
from app.web.map.silhouettes.guessing import guess
from engine.core.base.errors import Forbidden
from tests.engine.kit import TV, Room, player

GUESSES = {
    "shambling-zombie": ["Drowned Dead 8", "Zombik", "ZOMBIES"],
    "death-skull": ["Skeleton Archer", "Skelettkrigare", "Csontvázharcos 2"],
    "queen-crown": ["Wrecker Queen", "Queen of the Spiders"],
    "wolf-head": ["Wolves", "Vargflock", "Farkasok", "Frostwolf", "Farkasfalka"],
    "rat": ["Giant rats", "Jätteråttor", "Óriáspatkány"],
    "snake": ["Jätteorm", "Havsorm", "Ormtjusare"],
    "dragon-head": ["Drakens unge", "Sárkányok"],
    "robin-hood-hat": ["Vampire Hunter", "Sárkányvadász"],
    "guards": ["Gate warden", "Stadsvakter", "Városi őrök", "Erdőőr"],
    "fish-monster": ["Deep Ones"],
    "cowled": ["Far walker"],
    "bear-head": ["Isbjörn", "Jegesmedve"],
    "troll": ["Bergatroll", "Trollmor", "Hídtroll"],
    "visored-helm": ["Dame Wolframina"],
    "doctor-face": ["Doctor Konstantin"],
    None: [
        *("Catherine", "Robert", "Valentina", "Ingrid", "László", "7", "?"),
        *("Wolfgang", "Kingsley", "Barnabás", "Björnsson", "Barbarossa", "Hammerwöld"),  # by their starts
        *("Hildebrand", "Torbjörn", "Alexander", "Therese", "Lombard", "Miroslav"),  # by their ends
        *("Burt", "Fen", "Bin"),  # as if inflected
    ],
}


@pytest.mark.parametrize(("name", "wanted"), [(n, icon) for icon, names in GUESSES.items() for n in names])
def test_a_name_suggests_a_silhouette(name, wanted):
    assert guess(name) == wanted


def test_each_silhouette_has_its_file_and_the_credit_lies_beside_them():
    files = {each.name for each in (STATIC / "vendor" / "game-icons").iterdir()}
    assert files == {"CREDITS.txt", *(f"{each}.svg" for each in SILHOUETTES)}


@pytest.mark.parametrize(
    ("sheet", "wanted"),
    [
        ({"name": "Werewolf", "public_name": "Farmer"}, "farmer"),
        ({"name": "Werewolf", "public_name": "Old Tom"}, "hood"),
        ({"name": "Werewolf", "silhouette": "cat"}, "cat"),
        ({"name": "Werewolf", "silhouette": "no-such-file"}, "werewolf"),
        ({"name": "Tom", "side": "heroes"}, "character"),
        ({"name": "Tom", "side": "neutral"}, "person"),
    ],
)
def test_every_seat_gets_the_chosen_one_or_a_guess_from_the_public_name(sheet, wanted):
    room = Room("savage").do("add", combatant=sheet | {"id": "it"})
    shown = {silhouette_of(view.tokens["it"]) for view in (room.look(), room.look(TV))}
    assert shown == {f"/static/vendor/game-icons/{wanted}.svg#icon"}


@pytest.mark.parametrize("game", ["savage", "mutant"])
def test_a_group_changes_together_only_when_asked_and_a_player_needs_no_consent(game):
    room = Room(game).do("add", combatant={"id": "rat", "name": "Rat"}, count=3)
    room.do("add", combatant={"id": "ada", "name": "Ada", "side": "heroes"}).do("start")
    room.do("edit", who="rat1", set={"silhouette": "bat"}, with_group=True)
    room.do("edit", who="rat2", set={"silhouette": "cat"})
    room.do("edit", who="rat3", set={"notes": "Hungry"}, with_group=True)
    room.do("edit", player("ada"), who="ada", set={"silhouette": "owl"})
    assert [who.silhouette for who in room.scene.cast] == ["bat", "cat", "bat", "owl"]
    with pytest.raises(Forbidden):
        room.do("edit", player("ada"), who="ada", set={"silhouette": "rat"}, with_group=True)
