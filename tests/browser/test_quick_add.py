"""Where someone who is added by name lands."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Gm
from tests.browser.staging import sheet_of
from tests.seats import skirmish


@pytest.mark.parametrize(
    ("orc", "side", "zone"),
    [({}, "foes", "hall"), ({"hidden": True}, "foes", "yard"), ({}, "heroes", "yard")],
)
def test_a_foe_joins_the_foes_in_sight_and_a_hero_comes_in_at_the_entrance(new_room, laptop, orc, side, zone):
    room = skirmish(new_room())
    room.do("edit", who="orc", set={"zone": "hall", **orc})
    gm = Gm(laptop).take_over(room)
    laptop.wait_for_load_state()
    form = laptop.get_by_role("form", name="Quick add")
    form.get_by_label("Add by name").fill("Pip")
    form.locator("#quick-add-side").select_option(side)
    gm.press("Add", form)
    expect(gm.region("Order")).to_contain_text("Pip")
    assert sheet_of(room, "Pip")["zone"] == zone
