"""Built-in rows are data of the same form as a GM's own."""

import pytest

from engine.core.state.abilities.rows import Particulars
from engine.savage.abilities.built_in import ROWS
from engine.savage.content.foes import FOES
from engine.savage.sheet.vocabulary import VOCABULARY


@pytest.mark.parametrize("particulars", [Particulars(), Particulars(-2, "major")])
def test_every_row_can_be_said_in_the_editors_words(particulars):
    effects = [(key, effect) for key, row in ROWS.items() for effect in row.effects_for(particulars)]
    assert {key: unknown for key, effect in effects if (unknown := VOCABULARY.unknown_in(effect))} == {}


def test_a_better_row_replaces_one_that_exists():
    assert {row.replaces for row in ROWS.values()} - {None} <= ROWS.keys()


def test_every_ability_of_the_starting_foes_is_played():
    assert [name for foe in FOES for name in foe.get("edges", []) if ROWS.handling(name) == "by_hand"] == []
