"""From a typed code to a seat with a name."""

from playwright.sync_api import expect

from tests.browser.hands import Gm, Player
from tests.browser.staging import id_of
from tests.seats import accepted


def test_a_code_typed_with_spaces_leads_to_a_list_of_heroes_that_keeps_up(phone, room):
    phone.goto("/")
    phone.get_by_label("Room code").press_sequentially(" ".join(room.code.lower()))
    phone.get_by_role("button", name="Join", exact=True).click()
    expect(phone.get_by_role("button", name="Knight", exact=True)).to_be_visible()

    room.player(claims=[id_of(room, "Knight")])
    room.do("add", combatant={"name": "Bard", "side": "heroes"})
    expect(phone.get_by_role("button", name="Ask for Knight")).to_be_visible()
    Player(phone).press("Bard")
    Player(phone).plays("Bard")


def test_a_phone_keeps_its_name_when_another_leaves(laptop, room):
    first, second = room.player(name=None), room.player(name=None)
    accepted(room.request("DELETE", f"/seats/{first.view()['seat']['id']}"))
    second.do("claim", who=id_of(room, "Knight"))
    Gm(laptop).take_over(room)
    expect(laptop.locator(f"#seat-{second.view()['seat']['id']}")).to_contain_text("Phone 2 · Knight")
