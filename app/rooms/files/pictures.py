"""Uploaded pictures, which are always drawn anew: nothing of the file itself is kept."""

from contextlib import suppress
from hashlib import sha256
from io import BytesIO

from PIL import ExifTags, Image, ImageOps

from engine.core.base.errors import Malformed
from engine.core.base.text import _

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
# A JPEG is shrunk as it is decoded. Any other is decoded whole, and a WebP takes 16 bytes a pixel.
MOST_JPEG_PIXELS = 50_000_000
MOST_PIXELS = 17_000_000
PORTRAIT_SIDE = 256
ZONE_SIDE = 960
MOST_STORED_BYTES = 400_000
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


def redrawn(upload: bytes, is_portrait: bool) -> tuple[str, bytes]:
    """The picture's id, and the picture as WebP."""
    side, webp = PORTRAIT_SIDE if is_portrait else ZONE_SIDE, BytesIO()
    try:
        picture: Image.Image = Image.open(BytesIO(upload), formats=FORMATS)
        if picture.width * picture.height > _most_pixels(picture):
            raise Image.DecompressionBombError
        picture.draft(None, (side, side))
        picture = _decoded(picture, 2 * side)
    except Image.DecompressionBombError:
        raise Malformed(
            _(
                "A picture can have at most {limit} megapixels, or {jpeg} as an RGB JPEG.",
                limit=MOST_PIXELS // 10**6,
                jpeg=MOST_JPEG_PIXELS // 10**6,
            )
        ) from None
    except Exception:  # Pillow's parsers raise whatever a damaged file trips them into
        raise Malformed(_("That is not a whole JPEG, PNG, WebP or GIF picture.")) from None
    picture = ImageOps.fit(picture, (side, side)) if is_portrait else _contained(picture, side)
    Image.frombytes("RGBA", picture.size, picture.tobytes()).save(webp, "WEBP", quality=70)
    return _id(webp.getvalue()), webp.getvalue()


def _most_pixels(picture: Image.Image) -> int:
    """A progressive JPEG is held whole, at two bytes a pixel for each colour. Four colours are too many."""
    is_jpeg = picture.format in ("JPEG", "MPO")  # Pillow's name for a phone's photo with a preview in it
    return MOST_JPEG_PIXELS if is_jpeg and picture.mode != "CMYK" else MOST_PIXELS


def _decoded(picture: Image.Image, most: int) -> Image.Image:
    """Upright, in RGBA, and with no side longer than `most`."""
    if picture.mode == "I;16":  # converting would clip it to white, and it cannot be shrunk as it is
        picture = picture.point(lambda grey: grey / 256).convert("L")
    picture.thumbnail((most, most))
    return _upright(picture).convert("RGBA")


def _upright(picture: Image.Image) -> Image.Image:
    """Not `exif_transpose`, which writes the other tags anew and fails if any of them is damaged."""
    picture.load()
    with suppress(Exception):  # with no orientation to be read, the pixels are still good
        return picture.transpose(TURNS[picture.getexif()[ExifTags.Base.Orientation]])
    return picture


def _contained(picture: Image.Image, side: int) -> Image.Image:
    """Not `ImageOps.contain`, which rounds the short side of a sliver to nothing."""
    width, height = (max(1, round(each / max(picture.size) * side)) for each in picture.size)
    return picture.resize((width, height))


def from_a_file(picture_id: str, webp: bytes) -> bytes:
    """One that Zonedeck exported stays as it is, so that it loses nothing with each move."""
    if picture_id != _id(webp):
        raise Malformed(_("A picture in that file has been changed or damaged."))
    return webp if _is_bare(webp) else redrawn(webp, is_portrait=False)[1]


def _is_bare(webp: bytes) -> bool:
    """A small WebP with pixels in it, and nothing else."""
    place = 12
    while webp[place : place + 4] in (b"VP8 ", b"VP8X", b"ALPH"):
        size = int.from_bytes(webp[place + 4 : place + 8], "little")
        place += 8 + size + size % 2
    return webp[8:12] == b"WEBP" and place == len(webp) <= MOST_STORED_BYTES


def _id(webp: bytes) -> str:
    return sha256(webp).hexdigest()[:32]
