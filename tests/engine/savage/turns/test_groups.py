import pytest

from engine.core.base.errors import Refusal
from tests.engine.savage.kit import deal, hero, orc, skirmish, table


def mob(*others):
    return deal(table().do("add", combatant=orc(), count=3).do("add", combatant=hero(*others)).do("start"))


def test_a_group_moves_together_but_for_those_who_cannot():
    fight = mob().do("edit", who="orc2", set={"conditions": ["entangled"]})
    fight.do("move", by="orc1", to="gate", together=True)
    assert [fight[f"orc{n}"].zone for n in (1, 2, 3)] == ["gate", "yard", "gate"]


def test_a_group_attacks_in_one_go():
    fight = mob().do("group_attack", by="orc1", weapon="bow", pairs={"orc1": "ranger", "orc3": "ranger"})
    fight.dice(2, who="orc1").dice(5, who="orc3").dice(3, 3)
    assert fight["ranger"].has("shaken")
    assert [fight[f"orc{n}"].this_turn.taken for n in (1, 2, 3)] == [1, 0, 1]


def test_one_members_fault_refuses_the_whole_attack():
    fight = mob().do("edit", who="orc2", set={"conditions": ["shaken"]})
    with pytest.raises(Refusal, match="Orc 2 is Shaken"):
        fight.do("group_attack", by="orc1", weapon="bow", pairs={"orc1": "ranger", "orc2": "ranger"})


def test_a_foe_with_only_a_name_is_asked_for_its_numbers_once():
    fight = skirmish(hero(), {"id": "thug", "name": "Thug"}).do("declare", by="ranger", actions=2)
    fight.do("attack", by="ranger", weapon="sword", target="thug")
    fight.answer("parry", "5").dice(7, 2).dice(2, 2).answer("toughness", "6")
    fight.do("attack", by="ranger", weapon="sword", target="thug").dice(7, 2).dice(3, 3)
    assert fight["thug"].has("shaken")
