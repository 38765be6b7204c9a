"""The GM's own powers in the library."""

from engine.savage.sheet.power import Power
from tests.seats import ApiSeat, accepted, turned_down

MIRE = Power.model_validate({"name": "Sloth/Speed"}).model_dump(mode="json") | {
    "name": "Mire",
    "first_name": "Haste",
    "cost": 7,
    "modifiers": [
        Power(name="?", modifiers=[{"name": "Deep", "costs": [1, 3]}]).modifiers[0].model_dump(mode="json")
    ],
}


def given(seat):
    seat.do("add", combatant={"id": "witch", "name": "Witch"})
    return seat.do("from_library", item="powers/mire", who="witch")["combatants"]["witch"]["powers"]


def test_a_power_travels_in_the_librarys_export_and_stays_the_gms(gm):
    gm.do("shelve", shelf="powers", ability=MIRE)
    other = ApiSeat.new_room(gm.client)
    assert other.request("POST", "/files", content=gm.request("GET", "/exports/library").content).is_success
    assert given(other) == [MIRE | {"id": "mire"}]
    assert "powers/mire" not in accepted(other.player().request("GET", "/library"))


def test_a_power_travels_in_the_rooms_export(gm):
    gm.do("shelve", shelf="powers", ability=MIRE)
    made = accepted(gm.client.post("/api/room-files", content=gm.request("GET", "/exports/room").content))
    assert given(ApiSeat(gm.client, made["code"], made["token"])) == [MIRE | {"id": "mire"}]


def test_a_changed_copy_hides_its_built_in_namesake_until_it_is_deleted(gm):
    def cost():
        return accepted(gm.request("GET", "/library"))["powers/bolt"]["sheet"]["cost"]

    gm.do("shelve", shelf="powers", ability={"name": "Bolt", "cost": 4}, instead_of="powers/bolt")
    assert cost() == 4
    gm.do("unshelve", item="powers/bolt")
    assert cost() == 1


def test_one_that_cannot_be_played_or_has_no_shelf_is_refused(gm):
    odd = {"name": "Odd", "effect": {"grants": [{"on": "tea_time", "do": {"kind": "add", "amount": 1}}]}}
    assert turned_down(gm.send("shelve", shelf="powers", ability=odd)) == (422, "malformed")
    assert turned_down(gm.send("shelve", shelf="teas", ability=MIRE)) == (422, "malformed")
