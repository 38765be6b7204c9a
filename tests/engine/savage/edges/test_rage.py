"""Going Berserk."""

from tests.engine.kit import player
from tests.engine.savage.kit import deal, hero, orc, skirmish


def test_the_fifth_turn_tires_and_the_tenth_ends_it():
    room = skirmish(hero(edges=["berserk"], conditions=["berserk"]), fatigue_limit=3)
    after = []
    for _turn in range(10):
        deal(room.do("end_turn"))
        after.append((room["ranger"].fatigue, room["ranger"].has("berserk")))
    assert after == [(0, True)] * 4 + [(1, True)] * 5 + [(2, False)]


def test_players_do_not_see_a_closed_foe_hold_it_back():
    def heard(*edges):
        room = skirmish(hero(), orc(edges=edges)).do("damage", target="orc", amount=7)
        return (room.dice(5) if edges else room).said(player("ranger"))

    assert heard("berserk") == heard()
