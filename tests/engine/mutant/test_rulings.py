"""What the worked cases in tests/cases/mutant.yaml leave out."""

import pytest

from engine.core.base.errors import Forbidden, Refusal
from tests.engine.kit import TV, player
from tests.engine.mutant.kit import conflict, ghoul, mutant, table, throw

HARD_SKIN = {"id": "skin", "reaction": True}


def test_a_reaction_stops_damage_point_for_point_and_costs_no_action():
    room = conflict(ghoul(), mutant(mp=3, mutations=[HARD_SKIN]))
    throw(room.do("attack", by="ghoul", weapon="gun", target="ash"), base={6: 1})
    assert list(room.prompts[0].choices) == ["0", "1", "2"]
    room.answer("reaction", "1").dice(4)
    assert (room["ash"].trauma["damage"], room["ash"].mp, room["ash"].this_turn.acted) == (1, 2, False)


def test_a_reaction_can_misfire():
    room = conflict(ghoul(), mutant(mp=3, mutations=[HARD_SKIN]))
    throw(room.do("attack", by="ghoul", weapon="gun", target="ash"), base={6: 1})
    room.answer("reaction", "2").dice(1, 5).dice(4)
    assert room["ash"].trauma["damage"] == 0
    assert room["ash"].mutations[0].locked
    assert not room.do("new_night")["ash"].mutations[0].locked


def test_the_gm_names_a_price_and_the_player_takes_or_leaves_it():
    room = throw(table(mutant(), ghoul()).do("manipulate", by="ash", target="ghoul", talk=True), base={6: 1})
    assert room.asked == [(None, "price")]
    room.answer("price", "two bullets").answer("bargain", "leave", seat=player("ash"))
    assert room.said(TV)[-2:] == ["Ghoul agrees, for a price: two bullets.", "Ash turns the deal down."]
    assert room.scene.round == 0


def test_someone_intimidated_yields_or_attacks():
    room = table(mutant(skills={"intimidate": 1}), ghoul())
    throw(room.do("intimidate", by="ash", target="ghoul", talk=True), base={6: 2}).answer(
        "threatened", "attack"
    )
    assert room["ghoul"].trauma["doubt"] == 1
    assert room.said()[-1] == "Ghoul will attack rather than yield."


def test_only_the_gm_lets_someone_carry_a_broken_friend():
    room = conflict(mutant(), mutant("bay", trauma={"damage": 3}), ghoul(zone="gate"))
    with pytest.raises(Forbidden):
        room.do("flee", player("ash"), by="ash", carry="bay")
    throw(room.do("flee", by="ash", carry="bay"), base={6: 1})
    assert room["bay"].has("fled")


def test_a_latecomer_whose_place_has_passed_waits_for_the_next_round():
    room = conflict(mutant(), ghoul()).do("end_turn")
    room.do("add", combatant=ghoul("swift", attributes={"agility": 9})).dice(6)
    assert (room.scene.order, room.scene.turn) == (["swift", "ash", "ghoul"], ["ghoul"])
    assert room.do("end_turn").scene.turn == ["swift"]


def test_symbols_are_remembered_for_the_push():
    room = table(mutant()).do("roll", by="ash", skill="fight", gear="club")
    room.answer("dice", {"base": {1: 1}, "gear": {6: 1}})
    assert [face.value for face in room.prompts[0].stakes.stay] == [1, 6]
    assert [die.name for die in room.answer("push", "yes").prompts[0].dice] == ["base", "base"]


def test_more_symbols_than_dice_are_refused():
    room = table(mutant()).do("roll", by="ash", skill="scout")
    with pytest.raises(Refusal, match="more symbols than there are dice"):
        room.answer("dice", {"base": {6: 2, 1: 2}})


def test_a_critical_injury_can_be_noted_with_a_countdown():
    room = conflict(mutant(), ghoul()).do("mark", who="ash", name="Bleeding", rounds=2, modifier=-1)
    room.do("roll", by="ash", skill="scout")
    assert [die.name for die in room.prompts[0].dice] == ["base", "base", "base", "negative"]
    throw(room).do("end_turn").do("end_turn").do("end_turn")
    assert "Time is up for Bleeding on Ash." in room.said(TV)


def test_a_hidden_foe_holds_nobody_back():
    room = conflict(mutant(), ghoul(hidden=True))
    assert room.do("move", player("ash"), by="ash", to="gate")["ash"].zone == "gate"


def test_players_see_a_foes_trauma_but_not_what_it_can_take():
    room = conflict(mutant(), ghoul(trauma={"damage": 1}, mp=4, armor=2))
    seen = room.view(TV)["combatants"]["ghoul"]
    assert seen["trauma"]["damage"] == 1
    assert not seen.keys() & {"attributes", "current", "mp", "armor", "weapons"}
    assert [meter.id for meter in room.look(TV).tokens["ghoul"].meters] == ["damage"]


def test_raising_a_worn_out_weapons_bonus_repairs_it():
    room = table(mutant(weapons=[{"id": "club", "broken": True}]))
    room.do("edit", who="ash", set={"weapons": [{"id": "club", "broken": True, "bonus": 1}]})
    assert not room["ash"].weapons[0].broken
