"""Effects said back in words."""

from typing import get_args

import pytest

from engine.core.state.abilities.effect import (
    Gain,
    Harm,
    Ignore,
    Limit,
    Plus,
    PlusDie,
    Price,
    Resist,
    StepDie,
    Whom,
    on,
)
from engine.core.ui.abilities.wording import WHOM, said
from engine.savage.sheet.vocabulary import VOCABULARY

STUNNING = Resist(trait="vigor", modifier=-2, or_else=(Gain(condition="stunned"),))
SAID = {
    "On a trait roll, if the trait is Notice or Stealth and it is with the off hand: +2.": on(
        "roll", Plus(amount=2), "trait:notice off_hand trait:stealth"
    ),
    "On a trait roll, unless they are Prone or they are wounded, for allies in their zone: −1.": on(
        "roll", Plus(amount=-1), unless="is:prone wounded", reach="allies_in_zone"
    ),
    "When their hit at least Shakes, if the weapon is bite, for the opponent: Vigor at −2, or Stunned.": on(
        "shakes", STUNNING, "weapon:bite", reach="opponent"
    ),
    "As their turn ends, for enemies in their zone: 2d6 damage (molten glass).": on(
        "turn_end", Harm(of="damage", amount="2d6", source="molten_glass"), reach="enemies_in_zone"
    ),
    "On a damage roll: one more d6 (2 times a fight, costs Bennies: 1, the table judges).": on(
        "damage",
        PlusDie(sides=6),
        uses=Limit(times=2, per="fight"),
        cost=Price(of="bennies", amount=1),
        is_judged=True,
    ),
    "On a trait roll: ignore up to 1 of the penalty for Wounds or Fatigue.": on(
        "roll", Ignore(amount=1, penalties=("wounds", "fatigue"))
    ),
    "For a trait's die, if the trait is Strength: 1 die type smaller.": on(
        "trait", StepDie(amount=-1), "trait:strength"
    ),
}


@pytest.mark.parametrize("words", SAID)
def test_an_effect_is_one_sentence(words):
    assert said(VOCABULARY, SAID[words]).worded() == words


def test_every_reach_has_its_words():
    assert set(get_args(Whom)) == WHOM.keys()
