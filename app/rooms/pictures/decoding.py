"""From a file of any size to upright pixels of a useful one, or to the reason why not."""

import re
from contextlib import suppress
from typing import BinaryIO

from PIL import ExifTags, Image, JpegImagePlugin

from engine.core.base.errors import Malformed
from engine.core.base.text import Text, _

# By what each takes of memory. A progressive JPEG is held whole, at two bytes a pixel for each colour,
# a PNG at four bytes a pixel, and a WebP at 16.
MOST_MEGAPIXELS = {"JPEG": 52, "PNG": 68, "WEBP": 17, "AVIF": 17, "GIF": 17}
# Of a progressive JPEG whose colours are at full resolution. No camera writes one.
MOST_UNSAMPLED_MEGAPIXELS = 44
FORMATS = tuple(MOST_MEGAPIXELS)
# A row or a column takes memory of its own, so a sliver counts as this thick.
THINNEST = 1000
PIXELS_AT_ONCE = 2**20

TOO_MANY_PIXELS = _(
    "That picture is too large. It can have {other} megapixels, or {jpeg} as an RGB JPEG and {png} as a PNG.",
    other=MOST_MEGAPIXELS["WEBP"],
    jpeg=MOST_MEGAPIXELS["JPEG"],
    png=MOST_MEGAPIXELS["PNG"],
)
TOO_PROGRESSIVE = _(
    "A progressive JPEG in full colour can have {limit} megapixels. Save it as an ordinary JPEG.",
    limit=MOST_UNSAMPLED_MEGAPIXELS,
)
NO_PICTURE = _("That is not a JPEG, PNG, WebP, AVIF or GIF picture.")
# Why a file could not be decoded, by how it begins.
CAUSES = {
    rb"\Z": _("That file is empty."),
    rb"\xff\xd8|\x89PNG|GIF8|RIFF....WEBP|....ftypavi[fs]": _(
        "That picture is cut off or damaged. Save it again."
    ),
    rb"....ftyp(he[iv][cmsx]|m[is]f1)": _(
        "That is a HEIC photo, which Zonedeck cannot read. Save it as a JPEG."
    ),
    rb"%PDF": _("That is a PDF. Save its page as a picture, or take a screenshot of it."),
}
# What sets a picture upright, by its EXIF orientation.
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decoded(upload: BinaryIO, side: int) -> Image.Image:
    """Upright, in RGBA, and with no side longer than `side`."""
    try:
        whole = Image.open(upload, formats=FORMATS)
        if max(whole.width, THINNEST) * max(whole.height, THINNEST) > _most_megapixels(whole) * 10**6:
            raise Image.DecompressionBombError
        is_unsampled = whole.info.get("progressive") and JpegImagePlugin.get_sampling(whole) == 0
        if is_unsampled and whole.width * whole.height > MOST_UNSAMPLED_MEGAPIXELS * 10**6:
            raise Malformed(TOO_PROGRESSIVE)
        whole.draft(None, within(whole.size, side))
        picture = _reduced(whole, max(1, max(whole.size) // side))
    except Image.DecompressionBombError:
        raise Malformed(TOO_MANY_PIXELS) from None
    except Malformed:
        raise
    except Exception:  # Pillow's parsers raise whatever a damaged file trips them into
        raise Malformed(_cause(upload)) from None
    if max(picture.size) > side:
        picture = picture.resize(within(picture.size, side), Image.Resampling.LANCZOS)
    # Not `exif_transpose`, which writes the other tags anew and fails if any of them is damaged.
    with suppress(Exception):  # with no orientation to be read, the pixels are still good
        return picture.transpose(TURNS[whole.getexif()[ExifTags.Base.Orientation]])
    return picture


def within(size: tuple[int, int], side: int) -> tuple[int, int]:
    """The same shape, with `side` for its longer side. Even a sliver keeps a pixel."""
    width, height = (max(1, round(each / max(size) * side)) for each in size)
    return width, height


def _most_megapixels(picture: Image.Image) -> int:
    if picture.mode == "CMYK":
        return min(MOST_MEGAPIXELS.values())
    # An MPO is a phone's JPEG with a preview in it.
    return MOST_MEGAPIXELS.get(picture.format or "", MOST_MEGAPIXELS["JPEG"])


def _reduced(whole: Image.Image, factor: int) -> Image.Image:
    """A strip at a time, as converting the whole would take its memory twice more."""
    picture = Image.new("RGBA", (-(-whole.width // factor), -(-whole.height // factor)))
    rows = factor * max(1, PIXELS_AT_ONCE // (whole.width * factor))
    for top in range(0, whole.height, rows):
        strip = whole.crop((0, top, whole.width, min(top + rows, whole.height)))
        if strip.mode == "I;16":  # converting would clip it to white
            strip = strip.point(lambda grey: grey / 256).convert("L")
        picture.paste(strip.convert("RGBA").reduce(factor), (0, top // factor))
    return picture


def _cause(upload: BinaryIO) -> Text:
    upload.seek(0)
    opening = upload.read(12)
    return next((why for start, why in CAUSES.items() if re.match(start, opening, re.DOTALL)), NO_PICTURE)
