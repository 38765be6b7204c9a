"""Parries and reactions."""

import pytest

from engine.core.base.errors import Refusal
from tests.engine.kit import player
from tests.engine.mutant.kit import conflict, ghoul, mutant, throw

HARD_SKIN = {"id": "skin", "reaction": True}


def test_the_odds_of_pushing_a_parry_are_those_of_stopping_the_blow():
    room = conflict(ghoul(), mutant(attributes={"strength": 2, "agility": 3}, weapons=[]))
    room.do("engage", by="ghoul", target="ash").do("attack", by="ghoul", weapon="club", target="ash")
    throw(room.answer("parry", "yes"), base={6: 2}).dice(6, 3)
    facts = [each.worded() for each in room.prompts[0].stakes.facts]
    assert facts[0] == "It takes 2 successes to stop the blow."
    assert facts[-1].startswith("If pushed: success 17")


def test_a_reaction_is_not_offered_as_an_action():
    room = conflict(mutant(mp=3, mutations=[HARD_SKIN, {"id": "glow"}]), ghoul(mp=3, mutations=[HARD_SKIN]))
    form = room.panel("ash", player("ash"), do="mutation", mutation="skin").form
    assert [(each.value, each.chosen) for each in form.fields[0].options] == [("glow", True)]
    assert "mutation" not in [tab.value for tab in room.panel("ghoul").tabs]
    with pytest.raises(Refusal, match="is a reaction"):
        room.odds("mutation", by="ash", mutation="skin", mp=1)
