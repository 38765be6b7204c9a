"""What a player may change, and what the GM is told of it."""

import pytest

from engine.core.base.errors import Forbidden
from engine.core.base.field_flags import PASSING
from engine.games import GAMES
from tests.engine.kit import TV, player
from tests.engine.savage.kit import BOW, hero, orc, skirmish, table

ADA = player("ranger")
NOT_THEIRS = {
    "follows": "orc",
    "support": 4,
    "card": "RJ",
    "held_by": "orc",
    "object": True,
    "tended_by": ["orc"],
    "this_round": {"ran": True},
    "engaged": ["orc"],
    "group": "orcs",
    "hidden": True,
    "side": "foes",
}


@pytest.mark.parametrize(("field", "value"), NOT_THEIRS.items())
def test_a_player_sets_only_what_is_on_the_allow_list(field, value):
    room = table(hero(), orc())
    with pytest.raises(Forbidden):
        room.do("edit", ADA, who="ranger", set={field: value})
    with pytest.raises(Forbidden):
        room.do("add", ADA, combatant={"name": "New", "side": "heroes", field: value})


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_nothing_secret_or_passing_is_on_the_allow_list(game):
    sheet = game.shelves["foes"].model
    assert not sheet.editable_fields() & (sheet.secret_fields() | sheet.fields_flagged(PASSING))


def test_the_gms_log_says_what_a_player_changed():
    fields = {
        "bennies": 9,
        "traits": hero()["traits"] | {"shooting": "d12"},
        "edges": ["Dodge"],
        "weapons": [BOW],
    }
    room = table(hero()).do("edit", ADA, who="ranger", set=fields)
    assert room.said()[-1].removeprefix("Their player made the change. ").split(" · ") == [
        "Ranger, Shooting: d8 → d12",
        "Ranger, Bennies: 0 → 9",
        "Ranger gains Dodge",
        "Ranger loses Sword",
    ]
    assert "d12" not in str(room.said(TV))


def test_a_change_that_the_fight_has_overtaken_is_put_to_the_gm_and_holds_up_nobody():
    room = skirmish(hero(), orc())
    with pytest.raises(Forbidden):
        room.do("edit", ADA, who="ranger", set={"bennies": 2})
    room.do("edit", ADA, who="ranger", set={"bennies": 2}, ask=True)
    assert room.view()["prompts"][0]["text"] == "A player asks to change a sheet. Ranger, Bennies: 0 → 2"
    assert (room["ranger"].bennies, room.view(ADA)["waiting"]) == (0, None)
    room.do("benny", who="ranger").do("end_turn", ADA, by="ranger")
    assert room.answer("sheet", "yes")["ranger"].bennies == 3


def test_the_gm_can_say_no_to_a_new_hero():
    room = skirmish(hero()).do("add", ADA, combatant={"name": "Late", "side": "heroes"}, ask=True)
    assert (len(room.answer("sheet", "no").scene.cast), room.asked) == (1, [])
