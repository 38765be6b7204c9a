"""The copy of a map's picture that players get, with black in place of what they may not see."""

from io import BytesIO
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from app.rooms.pictures.decoding import decoded
from app.rooms.pictures.stored import MAP_SIDE, as_jpeg
from engine.core.state.zones import Outline, ZoneMap

# How far a pixel can have spread by now: 17 in an uploaded JPEG's own blocks, 4 in scaling, and 7 in ours.
MARGIN = 28
# Beyond the margin, the black fades out over so many pixels.
FADE = 14
BLACK = as_jpeg(Image.new("RGB", (8, 8)))


class Blackout(NamedTuple):
    """All that a copy depends on. A dark zone with no outline may be anywhere, so `only` the others show."""

    picture: str
    dark: frozenset[Outline]
    only: frozenset[Outline] | None

    def covers(self, other: "Blackout") -> bool:
        """Whether this shows nothing that the other hides."""
        is_as_narrow = other.only is None or (self.only is not None and self.only <= other.only)
        return self.picture == other.picture and self.dark >= other.dark and is_as_narrow


def blackout_of(zone_map: ZoneMap, revealing: str | None = None) -> Blackout:
    assert zone_map.picture
    dark = {zone.id for zone in zone_map.zones if zone.is_veiled} - {revealing}
    outlines = {zone.id: zone.outline for zone in zone_map.zones if len(zone.outline) >= 3}
    known = frozenset(outline for zone, outline in outlines.items() if zone not in dark)
    return Blackout(
        zone_map.picture.id,
        frozenset(outline for zone, outline in outlines.items() if zone in dark),
        None if outlines.keys() >= dark else known,
    )


def blacked_out(whole: bytes, blackout: Blackout) -> bytes:
    """Nothing of the whole but its visible pixels goes into it."""
    picture = decoded(BytesIO(whole), MAP_SIDE)
    black = Image.new("1", picture.size, blackout.only is not None)
    for outline in blackout.only or ():
        _paint(black, outline, inside=False)
    for outline in blackout.dark:
        _paint(black, outline, inside=True)
    picture.paste("black", mask=_faded(black.convert("L")))
    return as_jpeg(picture)


def _faded(mask: Image.Image) -> Image.Image:
    return ImageChops.lighter(mask, mask.filter(ImageFilter.BoxBlur(FADE)).point(lambda share: 2 * share))


def _paint(mask: Image.Image, outline: Outline, inside: bool) -> None:
    """The margin is what a square sweeps along the border, as JPEG's blocks are square."""
    pen, corners = ImageDraw.Draw(mask), [(x * mask.width, y * mask.height) for x, y in outline]
    pen.polygon(corners, fill=inside)
    for (x, y), (next_x, next_y) in pairwise([*corners, corners[0]]):
        pen.rectangle((x - MARGIN, y - MARGIN, x + MARGIN, y + MARGIN), fill=True)
        for dx, dy in ((MARGIN, MARGIN), (MARGIN, -MARGIN)):
            swept = [
                (x - dx, y - dy),
                (x + dx, y + dy),
                (next_x + dx, next_y + dy),
                (next_x - dx, next_y - dy),
            ]
            pen.polygon(swept, fill=True)
