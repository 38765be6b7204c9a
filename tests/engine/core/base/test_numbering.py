"""The number at the end of a name."""

import pytest

from engine.core.base.numbering import next_number, numbered, split_number


@pytest.mark.parametrize(
    ("name", "stem", "number"),
    [
        ("Drowned Dead 12", "Drowned Dead", "12"),
        ("Squad 2 1", "Squad 2", "1"),
        *((name, name, "") for name in ["Orc", "R2", "47", "Model 1911", "Rats ×8"]),
    ],
)
def test_a_name_is_split_before_its_number(name, stem, number):
    assert split_number(name) == (stem, number)


def test_a_count_passes_for_a_number_only_where_that_is_asked_for():
    assert split_number("Rats ×8", or_count=True) == ("Rats", "×8")


def test_numbers_count_on():
    assert [numbered("Orc", 1), numbered("Orc", 2), numbered("Orc 7", 2)] == ["Orc", "Orc 2", "Orc 8"]
    assert next_number("Orc", ["Orc", "Orc 3", "Orc Chief 9"]) == 4
