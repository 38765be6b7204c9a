"""A tie in an opposed roll is said to be one."""

import pytest

from tests.engine.savage.kit import hero, orc, skirmish

TIE = "Ranger ties with Orc, and so loses"


def interrupt(total, **sheet):
    room = skirmish(hero(**sheet), orc()).do("hold", by="ranger").do("interrupt", by="ranger")
    return room.dice(total, 2).dice(5)


@pytest.mark.parametrize(("total", "is_a_tie"), [(4, False), (5, True), (6, False)])
def test_the_logs_one_line_says_so(total, is_a_tie):
    assert (TIE in interrupt(total).stories()[0]) == is_a_tie


def test_so_does_the_offer_of_a_reroll():
    (asked,) = interrupt(5, bennies=1).look().questions
    assert asked.deed.worded() == TIE
