"""A map's file opens, or is refused with its cause. Its picture then goes wherever the map goes."""

import json
from base64 import b64encode
from codecs import BOM_UTF8
from io import BytesIO

import pytest
from PIL import Image

from app.rooms.pictures import map_file
from app.storage.rows import picture_rows
from engine.core.base.errors import Malformed
from tests.pictures import noise, picture, saved, vtt
from tests.seats import ApiSeat, accepted

ZONES = [{"id": zone, "name": zone} for zone in "abc"]
PNG = picture(form="PNG")


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "map").write_bytes(content)
        return map_file.read(tmp_path / "map")

    return read


def test_a_phones_photo_and_an_avif_open(read):
    photo, _jpeg = read(saved(Image.new("L", (8192, 6144)), "JPEG"))
    avif, _jpeg = read(picture(form="AVIF"))
    assert (photo.width, photo.height, avif.width, avif.height) == (1920, 1440, 600, 400)


def test_what_is_transparent_is_paper_and_shows_nothing_of_its_colour(read):
    _picture, jpeg = read(saved(Image.new("RGBA", (40, 40), (255, 0, 0, 0)), "PNG"))
    ((_count, colour),) = Image.open(BytesIO(jpeg)).getcolors()
    assert colour == pytest.approx((216, 208, 188), abs=2)


@pytest.mark.parametrize(
    "written",
    [
        BOM_UTF8 + vtt(),
        vtt().replace(b"/", b"\\/").replace(b"+", b"\\u002B"),
        vtt().replace(b'"image": "', b'"image":"data:image/png;base64,'),
        json.dumps(json.loads(vtt()), sort_keys=True).encode(),
        vtt(origin=(7, -3)),
    ],
    ids=["BOM", "escapes", "data URL", "picture first", "part of a map"],
)
def test_a_vtt_file_reads_the_same_however_it_is_written(read, written):
    assert read(written) == read(vtt())


UNUSABLE = {
    "is empty": b"",
    "HEIC": b"\0\0\0\x18ftypheic\0\0\0\0mif1heic",
    "PDF": b"%PDF-1.7",
    "not a JPEG, PNG": b"<svg/>",
    "picture is cut off": picture()[:2000],
    "is cut off or damaged": picture(form="AVIF")[:400],
    "cut off or damaged": vtt(PNG[:900]),
    "or damaged": vtt(b64encode(PNG)[:1]).replace(b"==", b""),
    "file is cut off": vtt()[:-900],
    "cut off. Export": vtt()[:300],
    "no picture": vtt(b""),
    "neither a picture nor": b'{"name": "Orc"}',
    "not valid JSON": b"{name}",
    "damaged at “portals.0.bounds”": vtt(portals=[{}]),
    "over 5 MB": vtt(lights=" " * 6 * 2**20),
    "too large": saved(Image.new("1", (9000, 8000)), "PNG"),
}


@pytest.mark.parametrize("cause", UNUSABLE)
def test_a_file_that_cannot_be_used_says_why(read, cause):
    with pytest.raises(Malformed, match=cause):
        read(UNUSABLE[cause])


def uploaded(gm, width=90):
    return accepted(gm.request("POST", "/map-pictures", content=vtt(noise((width, 60), "PNG"))))


def test_a_picture_goes_with_its_scene_and_its_room(gm):
    gm.do("new_scene", title="Crypt")
    prepared = ApiSeat(gm.client, next(iter(gm.view()["scenes"])), gm.token)
    crypt = uploaded(prepared)
    prepared.do("set_map", zones=ZONES, picture=crypt)
    assert gm.do("bring_on", scene=prepared.code)["picture"] == crypt
    room = gm.request("GET", "/exports/room").content
    assert list(json.loads(room)["pictures"]) == [crypt["id"]]
    whole = gm.client.get(f"/pictures/{crypt['id']}")
    gm.request("DELETE")
    moved = ApiSeat(gm.client, **accepted(gm.client.post("/api/room-files", content=room)))
    assert (moved.view()["picture"], whole.headers["content-type"]) == (crypt, "image/jpeg")
    assert gm.client.get(f"/pictures/{crypt['id']}").content == whole.content


def test_undo_and_take_back_bring_a_picture_back_past_a_sweep(gm, monkeypatch):
    monkeypatch.setattr(picture_rows, "MOST_PICTURES", 3)
    first, second, unused = (uploaded(gm, width) for width in (70, 80, 90))
    gm.do("set_map", zones=ZONES, picture=first)
    swap = gm.do("set_map", zones=ZONES, picture=second)["log"][-1]["id"]
    third = uploaded(gm, 100)
    assert [gm.client.get(f"/pictures/{each['id']}").status_code for each in (first, unused)] == [200, 404]
    assert gm.do("take_back", entry=swap)["picture"] == first
    assert gm.do("undo")["picture"] == second
    gm.do("set_map", zones=ZONES, picture=third)
    gm.send("take_back", entry=swap)
    assert gm.view()["picture"] == third
    assert "picture" not in gm.do("set_map", zones=ZONES)


def test_borders_drawn_on_one_picture_do_not_land_on_another_windows(gm):
    old, new = ({"id": each, "width": 9, "height": 6} for each in ("old", "new"))
    on_old, dragged, on_new = (
        [zone | {"outline": [[0, 0], [x, 0], [0, 1]]} for zone in ZONES] for x in (1, 0.9, 0.5)
    )
    was = {"zones": on_old, "picture": old}
    gm.do("set_map", **was)
    gm.do("set_map", zones=on_new, picture=new, was=was)
    view = gm.do("set_map", zones=[zone | {"name": "Renamed"} for zone in dragged], picture=old, was=was)
    assert (view["picture"], view["zones"][0]["name"], view["zones"][0]["outline"]) == (
        new,
        "Renamed",
        on_new[0]["outline"],
    )
