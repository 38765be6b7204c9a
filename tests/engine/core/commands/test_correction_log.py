"""What the table is told of the GM's corrections."""

import pytest

from tests.engine.mutant import kit as mutant
from tests.engine.savage.kit import hero, skirmish, table


def there_and_back(room, who, there, back):
    return [
        room.do("edit", who=who, set=fields).last_entry.lines[0].text.worded() for fields in (there, back)
    ]


@pytest.mark.parametrize(
    ("condition", "gained", "lost"),
    [
        ("shaken", "Ranger is Shaken.", "Ranger is no longer Shaken."),
        ("prone", "Ranger falls prone.", "Ranger stands up."),
        ("holding", "Ranger goes on Hold.", "Ranger comes off Hold."),
        ("aiming", "Ranger takes aim.", "Ranger stops aiming."),
        ("defending", "Ranger defends.", "Ranger stops defending."),
    ],
)
def test_a_condition_comes_and_goes_in_words_that_fit_it(condition, gained, lost):
    said = there_and_back(
        skirmish(hero(), hero("knight")), "ranger", {"conditions": [condition]}, {"conditions": []}
    )
    assert said == [gained, lost]


def test_nobody_is_said_to_be_fled():
    said = there_and_back(mutant.table(mutant.mutant()), "ash", {"conditions": ["fled"]}, {"conditions": []})
    assert said == ["Ash has fled.", "Ash is back in the conflict."]


@pytest.mark.parametrize(
    ("field", "said"),
    [
        ("wounds", ["Ranger now has 1 Wound.", "Ranger has no Wounds left."]),
        ("fatigue", ["Ranger now has 1 level of Fatigue.", "Ranger has no Fatigue left."]),
    ],
)
def test_a_count_is_told_as_it_now_stands(field, said):
    assert there_and_back(table(hero()), "ranger", {field: 1}, {field: 0}) == said


def test_of_light_and_smoke_only_what_changes_is_told():
    room = table().do("set_zone", zone="yard", light="dark", smoke=4).do("set_zone", zone="yard", smoke=0)
    assert room.said()[-3:] == ["Yard is dark.", "There is thick smoke in Yard.", "The smoke clears in Yard."]
