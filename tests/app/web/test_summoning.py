"""A foe of the library as an ally that a player summons."""

from tests.seats import ApiSeat, turned_down

MAGE = {"id": "mage", "name": "Mage", "side": "heroes", "traits": {"faith": "d12"}, "dice": "typed"}


def test_a_player_summons_and_plays_the_foe_that_the_gm_has_given(client):
    gm = ApiSeat.new_room(client)
    gm.do("add", combatant=MAGE | {"power_points": 10})
    gm.do("shelve", combatant={"name": "Imp", "traits": {"vigor": "d8"}, "notes": "It lies"})
    giving = {"item": "foes/imp", "who": "mage", "summon": True}
    assert "cannot summon" in gm.send("from_library", **giving).text
    gm.do("edit", who="mage", set={"powers": [{"id": "summon_ally"}]})
    player = gm.player(claims=["mage"])
    assert turned_down(player.send("from_library", **giving))
    gm.do("from_library", **giving)
    player.do("cast", by="mage", power="summon_ally", mode="imp")
    player.answer([5, 2])
    mage, imp = player.view()["combatants"].values()
    assert (mage["power_points"], imp["name"], imp["side"]) == (7, "Imp", "heroes")
    assert "It lies" not in str(player.view())
    player.do("roll", by=imp["id"], trait="vigor")
