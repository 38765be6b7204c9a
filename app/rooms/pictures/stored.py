"""Pictures as they are stored. They are always drawn anew: nothing of the uploaded file is kept."""

from hashlib import sha256
from io import BytesIO

from PIL import Image, ImageOps

from app.rooms.pictures.decoding import decoded, within
from engine.core.base.errors import Malformed
from engine.core.base.text import _

PORTRAIT_SIDE = 256
ZONE_SIDE = 960
MAP_SIDE = 1920
# Behind whatever is transparent, so that a map in black ink can be seen.
PAPER = (216, 208, 188)
MOST_WEBP_BYTES = 400_000
MOST_JPEG_BYTES = 8_000_000


def redrawn(upload: bytes, is_portrait: bool) -> tuple[str, bytes]:
    """The id of a portrait or of one zone's picture, and the picture as WebP."""
    side, webp = PORTRAIT_SIDE if is_portrait else ZONE_SIDE, BytesIO()
    picture = decoded(BytesIO(upload), 2 * side)
    picture = (
        ImageOps.fit(picture, (side, side)) if is_portrait else picture.resize(within(picture.size, side))
    )
    picture.save(webp, "WEBP", quality=70)
    return id_of(webp.getvalue()), webp.getvalue()


def as_jpeg(picture: Image.Image, comment: bytes = b"") -> bytes:
    """How a map is stored. Each square of 8 pixels is compressed by itself, which blacking out relies on.

    In a WebP, any pixel can change all the others a little.
    """
    flat, jpeg = Image.new("RGB", picture.size, PAPER), BytesIO()
    flat.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    flat.save(jpeg, "JPEG", quality=80, subsampling="4:4:4", comment=comment)
    return jpeg.getvalue()


def media_type(picture: bytes) -> str:
    return "image/webp" if picture.startswith(b"RIFF") else "image/jpeg"


def id_of(picture: bytes) -> str:
    return sha256(picture).hexdigest()[:32]


def from_a_file(picture_id: str, picture: bytes) -> bytes:
    """One that Zonedeck exported stays as it is, so that it loses nothing with each move."""
    if picture_id != id_of(picture):
        raise Malformed(_("A picture in that file has been changed or damaged."))
    return picture if _is_bare_webp(picture) or _is_a_map(picture) else redrawn(picture, is_portrait=False)[1]


def _is_bare_webp(webp: bytes) -> bool:
    """A small one with pixels in it, and nothing else."""
    place = 12
    while webp[place : place + 4] in (b"VP8 ", b"VP8X", b"ALPH"):
        size = int.from_bytes(webp[place + 4 : place + 8], "little")
        place += 8 + size + size % 2
    return webp[8:12] == b"WEBP" and place == len(webp) <= MOST_WEBP_BYTES


def _is_a_map(jpeg: bytes) -> bool:
    """As `as_jpeg` writes them, and no larger."""
    try:
        picture = Image.open(BytesIO(jpeg), formats=["JPEG"])
    except Exception:  # whatever it is, drawing it anew will say
        return False
    is_bare = {name for name, _content in getattr(picture, "applist", [])} <= {"APP0", "COM"}
    return (
        is_bare
        and jpeg.endswith(b"\xff\xd9")
        and max(picture.size) <= MAP_SIDE
        and len(jpeg) <= MOST_JPEG_BYTES
    )
