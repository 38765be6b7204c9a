import pytest

from engine.core.base.errors import Malformed, Refusal
from tests.engine.mutant.kit import PLAIN, mutant, table

BREW = {"name": "Brew (potions)", "attribute": "empathy", "level": 2}


def test_a_skill_of_ones_own_is_rolled_with_its_attribute_and_helped_by_those_who_have_it():
    ash = mutant(attributes=PLAIN | {"empathy": 4}, own_skills=[BREW])
    room = table(ash, mutant("bo", own_skills=[BREW]), mutant("cy"))
    with pytest.raises(Refusal, match="Cy needs Brew potions 1"):
        room.do("roll", by="ash", skill="brew_potions", helpers=["cy"])
    room.do("roll", by="ash", skill="Brew (potions)", helpers=["bo"])
    (prompt,) = room.prompts
    assert prompt.question.worded() == "Ash rolls Brew (potions)."
    assert [die.name for die in prompt.dice] == ["base"] * 4 + ["skill"] * 3


def test_it_is_no_skill_on_another_sheet():
    with pytest.raises(Malformed, match="no skill called"):
        table(mutant(own_skills=[BREW]), mutant("bo")).do("roll", by="bo", skill="brew_potions")


@pytest.mark.parametrize(("name", "why"), [("FIGHT", "already has Fight"), ("???", "a letter or a digit")])
def test_a_name_that_could_not_be_rolled_is_refused(name, why):
    with pytest.raises(Malformed, match=why):
        table(mutant(own_skills=[{"name": name}]))
