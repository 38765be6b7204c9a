"""Which names are parts of the body."""

from engine.core.state.natural_weapons import is_natural


def test_it_goes_by_the_last_word_outside_brackets():
    assert all(
        map(is_natural, ["Bite", "Bite/Claws", "Venomous bite (Poison)", "Claws 2", "Klor", "Harapás"])
    )
    assert not any(map(is_natural, ["Claw hammer", "Hornbow", "Spear (tusk)", "Sword", "(2)"]))
