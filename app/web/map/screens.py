"""How large things are drawn on each screen, in its own pixels."""

from typing import NamedTuple


class TokenSize(NamedTuple):
    """A token's cell: a disc with badges round it, and `lines` of its name below."""

    width: int
    radius: int
    badge: int
    font: int
    lines: int

    @property
    def rim(self) -> float:
        """The room above and below the disc, for the ring of whoever is acting."""
        return self.radius * 0.34

    @property
    def height(self) -> float:
        return 2 * (self.radius + self.rim) + self.font * (self.lines * 1.05 + 0.25 * bool(self.lines))


class Scale(NamedTuple):
    """The map may grow from `height` to `tallest`. Only a crowded zone gets the `crowded` sizes."""

    width: int
    height: int
    tallest: int
    gap: tuple[int, int]
    padding: int
    header: int
    title_font: int
    least_font: int
    narrowest_zone: int
    link_badge: int
    sizes: tuple[TokenSize, ...]
    crowded: tuple[TokenSize, ...]


SCREENS = {
    "gm": Scale(
        width=700,
        height=600,
        tallest=600,
        gap=(36, 36),
        padding=6,
        header=32,
        title_font=20,
        least_font=13,
        narrowest_zone=116,
        link_badge=12,
        sizes=(TokenSize(86, 23, 9, 14, 2), TokenSize(78, 20, 8, 13, 1), TokenSize(59, 17, 7, 12, 1)),
        crowded=(TokenSize(57, 16, 7, 12, 0), TokenSize(47, 13, 6, 11, 0)),
    ),
    "phone": Scale(
        width=340,
        height=340,
        tallest=720,
        gap=(20, 26),
        padding=3,
        header=28,
        title_font=16,
        least_font=11,
        narrowest_zone=80,
        link_badge=9,
        sizes=(TokenSize(50, 14, 6, 12, 1),),
        crowded=(TokenSize(47, 13, 6, 11, 0),),
    ),
    "tv": Scale(
        width=1920,
        height=770,
        tallest=770,
        gap=(96, 52),
        padding=10,
        header=56,
        title_font=42,
        least_font=24,
        narrowest_zone=250,
        link_badge=21,
        sizes=(
            TokenSize(200, 52, 19, 32, 2),
            TokenSize(170, 44, 17, 28, 2),
            TokenSize(160, 40, 16, 28, 1),
            TokenSize(132, 31, 14, 24, 1),
        ),
        crowded=(TokenSize(108, 29, 14, 24, 0), TokenSize(96, 25, 13, 24, 0)),
    ),
}
# Before the fight, the TV's map stands beside the large QR code.
SCREENS["lobby"] = SCREENS["tv"]._replace(width=1320, height=940, tallest=940, gap=(52, 52))
