import pytest

from engine.core.base.errors import Refusal
from engine.core.odds.line_up import kinds_of_foe, with_foes
from tests.engine.savage.kit import hero, orc, table


@pytest.mark.parametrize("number", [0, 1, 2, 5])
def test_a_kind_of_foe_is_made_as_many_as_is_asked(number):
    scene = table(hero(), orc("chief")).do("add", combatant=orc(zone="gate"), count=2).scene
    kinds = kinds_of_foe(with_foes(scene, {"Orc": number}))
    assert [(who.zone, who.group) for who in kinds.get("Orc", [])] == [("gate", scene["orc1"].group)] * number
    assert (len(kinds["Chief"]), len(scene.cast)) == (1, 4)


def test_heroes_are_no_kind_of_foe():
    with pytest.raises(Refusal, match="No foe here is called Ranger"):
        with_foes(table(hero(), orc()).scene, {"Ranger": 2})
