"""Finding built-in rows by name, and telling what becomes of each."""

import pytest

from engine.core.base.text import verbatim
from engine.core.state.abilities.ability import Ability
from engine.core.state.abilities.effect import Plus, on
from engine.core.state.abilities.rows import Row, Rows

ALWAYS, JUDGED = on("roll", Plus(amount=1)), on("roll", Plus(amount=2), is_judged=True)


def row(name, *effects, **more):
    return Row(verbatim(name), verbatim("Help."), effects, **more)


ROWS = Rows(
    {
        "keen": row("Keen", ALWAYS, JUDGED),
        "known": row("Known", JUDGED),
        "kind": row("Kind", is_a_note=True),
        "odd": row("Odd"),
    }
)


@pytest.mark.parametrize(
    ("name", "handling"),
    [("Keen", "applied"), ("Known", "chip"), ("Kind", "note"), ("Odd", "by_hand"), ("Unheard of", "by_hand")],
)
def test_what_becomes_of_a_name(name, handling):
    assert ROWS.handling(name) == ROWS.handling(Ability(name=name, text="In my words.")) == handling


def test_an_abilitys_own_effects_come_before_its_name():
    assert ROWS.handling(Ability(name="Kind", effects=(JUDGED,))) == "chip"
