"""The GM's own picture, from the drop to the TV."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Gm
from tests.pictures import picture, vtt

PLACES = {
    "Camp": (0.1, 0.4),
    "Ford": (0.35, 0.5),
    "Nave": (0.6, 0.25),
    "Graves": (0.7, 0.8),
    "Altar": (0.9, 0.3),
}
AS_DROPPED = """([name, content]) => {
  const dropped = new DataTransfer();
  dropped.items.add(new File([Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0))], name));
  return dropped;
}"""


@pytest.fixture
def seat(new_room):
    return new_room()


@pytest.fixture
def gm(seat, laptop):
    return Gm(laptop).take_over(seat)


def drop(page, name, content):
    dropped = page.evaluate_handle(AS_DROPPED, [name, b64encode(content).decode()])
    page.dispatch_event("body", "drop", {"dataTransfer": dropped})


def on_the_picture(page, x, y):
    box = page.get_by_role("button", name="Pin a zone").bounding_box()
    return box["x"] + x * box["width"], box["y"] + y * box["height"]


def pin(page, places, first=1):
    for number, (name, place) in enumerate(places.items(), first):
        page.mouse.click(*on_the_picture(page, *place))
        expect(page.get_by_label(f"Name of zone {number}")).to_be_focused()
        page.keyboard.type(name)
    expect(page.get_by_role("button", name="Save map")).to_be_enabled()


def drag(page, start, end):
    page.mouse.move(*on_the_picture(page, *start))
    page.mouse.down()
    page.mouse.move(*on_the_picture(page, *end), steps=3)
    page.mouse.up()
    expect(page.locator("#live")).not_to_have_attribute("aria-busy", "true")


def saved(gm, seat):
    gm.press("Save map")
    expect(gm.page.get_by_role("dialog")).to_be_hidden()
    return seat.view()


def test_a_dropped_picture_is_five_linked_zones_on_the_tv_in_six_clicks(seat, gm, laptop, tv):
    tv.goto(f"/tv/{seat.code}")
    drop(laptop, "chapel.jpg", picture())
    pin(laptop, PLACES)
    view = saved(gm, seat)
    assert laptop.evaluate("sessionStorage.taps") == "6"  # of a budget of 8
    assert [zone["name"] for zone in view["zones"]] == list(PLACES)
    assert len({end for link in view["links"] for end in link["between"]}) == 5
    expect(tv.locator("[data-zone]")).to_have_count(5)
    expect(tv.locator("[data-link]")).to_have_count(len(view["links"]))
    expect(tv.locator("image[href^='/pictures/copy-']")).to_be_visible()

    gm.press("Map")
    gm.press("Remove the picture")
    view = saved(gm, seat)
    assert ("picture" in view, len(view["zones"]), view["zones"][0]["outline"]) == (False, 5, [])


def test_a_corner_moves_for_all_who_share_it_and_outlasts_another_pin(seat, gm, laptop):
    drop(laptop, "field.png", picture(form="PNG"))
    pin(laptop, {"West": (0.1, 0.3), "Middle": (0.5, 0.3), "East": (0.8, 0.3)})
    drag(laptop, (0.3, 0), (0.2, 0))
    drag(laptop, (0.25, 0.5), (0.35, 0.6))
    pin(laptop, {"Far": (0.9, 0.8)}, first=4)
    west, middle, *_others = (zone["outline"] for zone in saved(gm, seat)["zones"])
    shared = sorted(corner for corner in west if corner in middle)
    assert shared == [pytest.approx(each, abs=0.01) for each in ([0.2, 0], [0.3, 1], [0.35, 0.6])]


def test_a_vtt_file_brings_its_doors_and_a_bad_file_says_why(seat, gm, laptop):
    drop(laptop, "photo.heic", b"\0\0\0\x18ftypheic")
    expect(laptop.locator("#refusal")).to_contain_text("HEIC")
    laptop.get_by_label("Use your own picture").set_input_files(
        {"name": "keep.dd2vtt", "mimeType": "", "buffer": vtt()}
    )
    pin(laptop, {"Guard": (0.2, 0.3), "Hall": (0.5, 0.3), "Vault": (0.8, 0.3)})
    assert [link["kind"] for link in saved(gm, seat)["links"]] == ["closed", "normal"]
