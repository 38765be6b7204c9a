from random import Random

import pytest

from app.web.map.lettering import ems
from app.web.map.tokens.labels import Wording, labels, wording
from tests.crowds import LONG_NAMES

DASH = "\N{EN DASH}"


def written(names, room):
    wordings = [wording([name], room) for name in names]
    return [labels(frozenset(wordings))[each] for each in wordings]


@pytest.mark.parametrize(
    ("names", "label"),
    [
        (["Orc 2"], "Orc 2"),
        (["Orc 3", "Orc 1", "Orc 2", "Orc 5"], f"Orc 1{DASH}3, 5"),
        ([f"Orc {number}" for number in range(3, 40, 2)], "Orc 3…"),
        (["Orc 2", "Troll", "Wolf 1"], "Orc 2…"),
    ],
)
def test_a_label_names_everyone_above_it(names, label):
    words = wording(names, 8)
    assert labels(frozenset([words])) == {words: label}


def test_a_name_is_cut_to_what_tells_it_from_the_others():
    names = ["Sir Aldric of the Long Marches", "Sir Aldric Hammerwöld", "Wolframina Stormbringer"]
    assert written(names, 7) == ["Long Marches", "Hammerwöld", "Wolframina"]


def test_a_cut_name_is_never_someone_else_s_whole_one():
    assert written(["Skeleton 1", "Skeleton Archer 1"], 5.5) == ["Skeleton 1", "Archer 1"]


@pytest.mark.parametrize("room", [3.1, 4.6, 7, 11])
def test_names_that_are_all_but_alike_get_labels_that_fit_and_differ(room):
    chance = Random(room)
    twins = ["W" * 70 + "".join(chance.sample("abcdefgh", 8)) for _ in range(60)]
    names = [*LONG_NAMES, *dict.fromkeys(twins), "龍" * 80, "龍" * 79, "a " * 39 + "b", "?" * 40, "!" * 40]
    texts = written(names, room)
    assert len({each.casefold() for each in texts}) == len(names)
    assert max(map(ems, texts)) <= room + 0.001


def test_a_title_goes_before_the_name_does():
    names = ["Brother Anselm", "Dame Wolframina", "Old Doctor Quill", "Giant Harbour Rat"]
    assert written(names, 6) == ["Anselm", "Wolframina", "Quill", "Harbour Rat"]


def test_a_name_that_is_cut_with_a_stop_does_not_read_as_another_before_an_ellipsis():
    stacks = [Wording("Long", "…", 3.6), Wording("Longshanks", "…", 3.6)]
    assert len(set(labels(frozenset(stacks)).values())) == 2
