"""Whom the forms of Manipulate and Intimidate are aimed at."""

import pytest

from tests.engine.kit import player
from tests.engine.mutant.kit import ghoul, mutant, table, throw

ASH = player("ash")


def after_talking_to(target, do):
    boss = ghoul("boss", name="Warlord", public_name="Stranger")
    room = table(mutant(skills={"intimidate": 1}), mutant("bay"), ghoul(), boss)
    return throw(room.do(do, ASH, by="ash", target=target, talk=True))


@pytest.mark.parametrize("do", ["manipulate", "intimidate"])
@pytest.mark.parametrize(("target", "name"), [("boss", "Stranger"), ("bay", "Bay")])
def test_the_form_stays_on_the_one_last_talked_to(do, target, name):
    form = after_talking_to(target, do).panel("ash", ASH, do=do).form
    assert (form.fields[0].value, form.submit.worded()) == (target, f"{do.title()} {name}")


def test_the_target_of_the_form_that_was_open_before_is_not_taken_over():
    room = after_talking_to("boss", "manipulate")
    from_the_attack = {"do": "manipulate", "weapon": "club", "target": "ghoul", "_for": {"do": "attack"}}
    assert room.panel("ash", ASH, **from_the_attack).form.fields[0].value == "boss"
    assert room.panel("ash", ASH, do="manipulate", target="ghoul").form.fields[0].value == "ghoul"


def test_even_a_long_name_is_on_the_button():
    room = table(mutant(), ghoul(name="The Keeper of the Seventh Pump"))
    form = room.panel("ash", ASH, do="manipulate").form
    assert form.submit.worded() == "Manipulate The Keeper of the Seventh Pump"


def test_someone_who_has_been_hidden_since_is_forgotten():
    room = after_talking_to("boss", "manipulate").do("edit", who="boss", set={"hidden": True})
    assert room.panel("ash", ASH, do="manipulate").form.fields[0].value == "ghoul"
    assert "boss" not in str(room.view(ASH))
