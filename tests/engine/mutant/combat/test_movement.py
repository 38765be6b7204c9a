"""Falling back, in the rule, the form and the move buttons. The map is yard - gate - roof - field."""

import pytest

from engine.core.base.errors import Refusal
from engine.core.views import controls
from tests.engine.kit import TV, player
from tests.engine.mutant.kit import conflict, ghoul, mutant, throw


def ways_back(room):
    form = room.panel("ash", player("ash"), do="flee").form
    return [each.value for each in form.fields[0].options if each.value]


def test_the_form_offers_no_zone_at_or_beyond_an_enemy():
    room = conflict(mutant(zone="gate"), ghoul(zone="gate"), ghoul("guard", zone="roof"))
    assert ways_back(room) == ["yard"]


def test_falling_back_never_ends_closer_to_the_enemy():
    room = conflict(mutant(), ghoul(zone="field"))
    assert ways_back(room) == []
    with pytest.raises(Refusal, match="Roof is closer to the enemy"):
        room.do("flee", by="ash", to="roof")


def test_a_move_button_is_no_charge_out_of_a_melee():
    room = conflict(mutant(zone="gate"), ghoul(zone="gate", engaged=["ash"]), ghoul("guard", zone="roof"))
    moves = controls.moves(room.game, room.snapshot, player("ash"), "ash")
    assert {zone: each.why_not and each.why_not.worded() for zone, each in moves.items()} == {
        "yard": None,
        "roof": "An enemy stands in Roof, so nobody falls back there.",
        "field": "You can fall back only 1 link from here.",
    }
    assert moves["yard"].command["do"] == "flee"


def test_a_foe_falls_back_to_a_hidden_zone_without_naming_it():
    room = conflict(ghoul(), mutant()).do("set_zone", zone="gate", hidden=True)
    throw(room.do("flee", by="ghoul", to="gate"), base={6: 1})
    assert room.said()[-1] == "Ghoul falls back to Gate."
    assert not [line for line in room.said(TV) if "Gate" in line]


def test_a_hero_who_falls_back_to_a_hidden_zone_is_told_of_it():
    room = conflict(mutant(), ghoul()).do("set_zone", zone="gate", hidden=True)
    throw(room.do("flee", by="ash", to="gate"), base={6: 1})
    assert room.said(TV)[-1] == "Ash falls back to Gate."
