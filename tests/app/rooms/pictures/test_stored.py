"""Whatever shape, mode or metadata a picture has, it is either drawn or refused in words."""

from contextlib import suppress
from io import BytesIO
from random import Random

import pytest
from PIL import ExifTags, Image, ImageOps

from app.rooms.pictures.decoding import FORMATS
from app.rooms.pictures.stored import redrawn
from engine.core.base.errors import Malformed
from tests.pictures import picture, saved

# Pillow warns of the damage that it skips.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:PIL")


def drawn(upload, is_portrait=False):
    return Image.open(BytesIO(redrawn(upload, is_portrait)[1]))


def exif(orientation):
    tags = Image.Exif()
    tags.update({ExifTags.Base.Orientation: orientation, ExifTags.Base.Make: "Camera"})
    return tags.tobytes()


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize(
    ("size", "stored"), [((4000, 1), (960, 1)), ((1, 4000), (1, 960)), ((1, 1), (960, 960))]
)
def test_a_sliver_keeps_a_pixel(form, size, stored):
    assert drawn(picture(size, form)).size == stored
    assert drawn(picture(size, form), is_portrait=True).size == (256, 256)


@pytest.mark.parametrize("size", [(40, 30), (2100, 9)])
@pytest.mark.parametrize(
    ("mode", "form"),
    [("L", "JPEG"), ("CMYK", "JPEG"), ("P", "GIF"), ("P", "PNG"), ("LA", "PNG"), ("I;16", "PNG")],
)
def test_grey_stays_grey_in_any_mode(mode, form, size):
    grey = Image.new(mode, size, 0x6666) if mode == "I;16" else Image.new("RGB", size, "#666").convert(mode)
    for is_portrait in (False, True):
        pixel = drawn(saved(grey, form), is_portrait).convert("RGB").getpixel((0, 0))
        assert pixel == pytest.approx((0x66,) * 3, abs=4)


@pytest.mark.parametrize("orientation", range(10))
def test_a_photo_is_set_upright(orientation):
    photo = Image.new("RGB", (60, 40))
    photo.paste("white", (0, 0, 20, 10))
    upload = saved(photo, "PNG", exif=exif(orientation))
    upright = ImageOps.exif_transpose(Image.open(BytesIO(upload)))
    assert redrawn(upload, is_portrait=False) == redrawn(saved(upright, "PNG", exif=b""), is_portrait=False)


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP"])
def test_damaged_exif_does_not_spoil_a_picture(form):
    whole = exif(6)
    for place in range(6, len(whole)):
        for damaged in (whole[:place], whole[:place] + b"\x05" + whole[place + 1 :]):
            assert drawn(picture((80, 2), form, exif=damaged)).size in {(960, 24), (24, 960)}


@pytest.mark.parametrize("form", FORMATS)
def test_a_damaged_file_is_drawn_or_refused(form):
    chance = Random(form)
    for _try in range(30):
        upload = bytearray(picture((16, 16), form))
        upload[chance.randrange(min(200, len(upload)))] = chance.randrange(256)
        with suppress(Malformed):
            assert drawn(bytes(upload), is_portrait=True).size == (256, 256)
