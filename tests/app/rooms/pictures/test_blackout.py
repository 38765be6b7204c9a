"""What lies under the black changes no byte that players get."""

import os
import time
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageDraw

from app.rooms.pictures import darkroom, map_file
from app.rooms.pictures.blackout import blacked_out, blackout_of
from engine.core.state.zones import ALL_BLACK, MapPicture, Zone, ZoneMap
from tests.pictures import noise, saved
from tests.seats import ApiSeat, accepted

SEEDS = range(int(os.environ.get("ZONEDECK_TEST_SEEDS", 8)))
KINDS = [
    ("PNG", {"compress_level": 0}),
    ("JPEG", {}),
    ("WEBP", {"lossless": True, "method": 0, "quality": 0}),
    ("JPEG", {"subsampling": 0}),
]
THIRDS = {
    zone: [[left, 0], [right, 0], [right, 1], [left, 1]]
    for zone, left, right in [("yard", 0, 0.3), ("gate", 0.3, 0.6), ("hall", 0.6, 1)]
}


def repainted(image, outlines):
    mask = Image.new("1", image.size)
    for outline in outlines:
        ImageDraw.Draw(mask).polygon([(x * image.width, y * image.height) for x, y in outline], fill=True)
    return Image.composite(noise(image.size, seed="other"), image, mask)


@pytest.mark.parametrize("seed", SEEDS)
def test_pictures_that_differ_only_under_the_black_give_one_copy(seed, tmp_path):
    chance, (form, details) = Random(seed), KINDS[seed % len(KINDS)]
    size = chance.choice([700, 1930, 2100, 3900, 4200]), chance.randrange(400, 600)
    zones = [
        Zone(
            id=secret,
            name="Dark",
            outline=[(chance.random(), chance.random()) for _corner in range(chance.randint(3, 5))],
            **{secret: True},
        )
        for secret in ("hidden", "unexplored")
    ]
    one, copies, ids = noise(size, seed=seed), set(), set()
    for image in (one, repainted(one, [zone.outline for zone in zones])):
        (tmp_path / "map").write_bytes(saved(image, form, **details))
        picture, whole = map_file.read(tmp_path / "map")
        ids.add(picture.id)
        copies.add(blacked_out(whole, blackout_of(ZoneMap(zones=zones, picture=picture))))
    assert (len(ids), len(copies)) == (2, 1)
    assert Image.open(BytesIO(copies.pop())).getbbox()


def lit(jpeg):
    """The zones whose middles can be seen."""
    image = Image.open(BytesIO(jpeg)).convert("L")
    middles = {"yard": 0.15, "gate": 0.45, "hall": 0.8}
    return {zone for zone, x in middles.items() if image.getpixel((x * image.width, image.height / 2))}


def test_a_dark_zone_with_no_outline_blacks_out_all_but_the_known_zones():
    zones = [Zone(id="yard", name="Yard", outline=THIRDS["yard"]), Zone(id="hall", name="Hall", hidden=True)]
    zone_map = ZoneMap(zones=zones, picture=MapPicture(id="whole", width=600, height=400))
    assert lit(blacked_out(noise((600, 400), "PNG"), blackout_of(zone_map))) == {"yard"}


def mapped(gm, image):
    """Gives the picture's id. The gate is unexplored, and the hall hidden."""
    picture = accepted(gm.request("POST", "/map-pictures", content=saved(image, "PNG")))
    zones = [
        {
            "id": zone,
            "name": zone.title(),
            "outline": outline,
            "unexplored": zone == "gate",
            "hidden": zone == "hall",
        }
        for zone, outline in THIRDS.items()
    ]
    gm.do("set_map", zones=zones, picture=picture)
    return picture["id"]


def until(is_so):
    deadline = time.monotonic() + 30
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def picture_of(seat):
    until(lambda: seat.view()["picture"]["id"] != ALL_BLACK)
    return seat.client.get(f"/pictures/{seat.view()['picture']['id']}").content


def test_two_rooms_give_players_the_same_bytes_and_never_the_whole_pictures_id(client):
    one, got = noise((600, 400)), []
    for image in (one, repainted(one, [THIRDS["gate"], THIRDS["hall"]])):
        gm = ApiSeat.new_room(client)
        player, whole = gm.player(), mapped(gm, image)
        copy = picture_of(player)
        client.cookies.set(f"zonedeck-{gm.code}-player", player.token)
        texts = [player.request("GET", path).text for path in ("", "/exports/public-log")]
        texts += [client.get(f"/{screen}/{gm.code}").text for screen in ("play", "tv", "j")]
        assert not any(whole in text for text in texts)
        assert (gm.view()["picture"]["id"], lit(copy)) == (whole, {"yard"})
        got.append((copy, player.view()["picture"], player.view()["zones"]))
    assert got[0] == got[1]


def test_a_reveal_and_its_undo_wait_for_no_copy(gm, monkeypatch):
    tv, made, make = gm.display(), [], darkroom.Darkroom._make

    async def counted(*arguments):
        made.append(await make(*arguments))

    monkeypatch.setattr(darkroom.Darkroom, "_make", counted)
    mapped(gm, noise((600, 400)))
    until(lambda: len(made) == 3)
    monkeypatch.setattr(darkroom.Darkroom, "follow", lambda *_arguments: None)
    gm.do("set_zone", zone="hall", hidden=False)
    assert lit(picture_of(tv)) == {"yard", "hall"}
    gm.do("undo")
    assert lit(picture_of(tv)) == {"yard"}


def test_players_get_all_black_while_no_copy_hides_enough(gm, monkeypatch):
    tv = gm.display()
    mapped(gm, noise((600, 400)))
    picture_of(tv)
    monkeypatch.setattr(darkroom.Darkroom, "follow", lambda *_arguments: None)
    gm.do("set_zone", zone="yard", hidden=True)
    assert not lit(tv.client.get(f"/pictures/{tv.view()['picture']['id']}").content)
