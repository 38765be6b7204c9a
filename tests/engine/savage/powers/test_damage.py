"""What a power's damage keeps on a raise, and when it lingers."""

import pytest

from engine.savage.ui.power_cards import card_line
from tests.engine.savage.kit import hero, orc, skirmish
from tests.engine.savage.powers.kit import RAISE, cast, mage

LANCE = {
    "id": "lance",
    "name": "Lance",
    "effect": {"damage": "2d6", "source": "cold"},
    "on_raise": {"damage": "3d6"},
}


def test_a_raise_that_names_no_source_has_the_effects():
    caster = hero("mage", powers=[LANCE], traits={"spellcasting": "d10"}, power_points=5)
    room = cast(skirmish(caster, orc(edges=["Weakness (cold +4)"])), "lance", "orc", rolls=RAISE)
    assert "That is 10 damage against Toughness 7." in room.dice(2, 2, 2).said()
    assert card_line(room["mage"].powers[0]).worded() == "1 link, Instant, 2d6 damage, Cold"


@pytest.mark.parametrize(
    ("bought", "edges", "toughness"),
    [({"ap": 1}, [], 8), ({"heavy": 1}, ["Heavy Armor"], 10)],
)
def test_lingering_damage_pierces_as_the_power_did(bought, edges, toughness):
    room = skirmish(mage("bolt"), orc(toughness=10, armor=2, edges=edges))
    cast(room, "bolt", "orc", modifiers={"lingering": 1} | bought).dice(1, 2).do("end_turn").dice(3, 2)
    assert room.said().count(f"That is 5 damage against Toughness {toughness}.") == 1
