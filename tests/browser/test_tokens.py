"""The tokens on the GM's map and a phone's, and the ground that stays put under them."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Gm, Player
from tests.seats import skirmish

# Notes whatever begins to glide.
WATCH = """() => {
  window.gliding = [];
  document.addEventListener("transitionrun", ({ target }) => gliding.push(target.dataset.token));
}"""


def test_the_gm_reaches_each_member_of_a_stack_by_mouse_keys_and_dragging(new_room, laptop):
    room = skirmish(new_room())
    room.do("add", combatant={"name": "Rat", "zone": "hall"}, count=50)
    room.do("add", combatant={"name": "Bat", "zone": "hall"}, count=50)
    gm = Gm(laptop).take_over(room)
    stack = laptop.locator("#board [data-token]", has_text="Rat 1")
    expect(stack).to_contain_text("×50")

    stack.click()
    gm.sees_selected("Rat 1")
    stack.click()
    gm.sees_selected("Rat 2")
    stack.press("Enter")
    gm.sees_selected("Rat 3")
    expect(stack).to_be_focused()

    stack.drag_to(laptop.locator("[data-token=ranger]"), steps=3)
    expect(stack).to_contain_text("×49")
    moved = [each["name"] for each in room.view()["combatants"].values() if each["zone"] == "yard"]
    assert [name for name in moved if name.startswith("Rat")] == ["Rat 3"]

    laptop.locator("#board [data-names]", has_text="Knight").click()
    gm.sees_selected("Knight")


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_on_a_phone_a_token_glides_over_ground_that_is_left_alone(new_room, screens, motion, glides):
    room, phone = skirmish(new_room()), screens.phone(reduced_motion=motion)
    Player(phone).join(room.code, "Ranger").open_tab("Move")
    ground, ranger = phone.locator(".ground"), phone.locator("[data-token=ranger]")
    ground.evaluate("(ground) => ground.classList.add('untouched')")
    start = ranger.get_attribute("transform")
    phone.evaluate(WATCH)

    room.do("move", by="ranger", to="gate")
    expect(ranger).not_to_have_attribute("transform", start)
    phone.evaluate("new Promise((wake) => requestAnimationFrame(() => requestAnimationFrame(wake)))")
    assert phone.evaluate("gliding.includes('ranger')") == glides
    expect(ground).to_contain_class("untouched")

    zones, links = room.view()["zones"], room.view()["links"]
    room.do("set_map", zones=[zones[0] | {"name": "Courtyard"}, *zones[1:]], links=links)
    expect(ground).to_contain_text("Courtyard")
