"""What sits on a token's rim: harm on the left, marks on the right, and its number at the foot."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from app.web.map.lettering import ems, split_number
from app.web.map.tokens.blocks import MARGIN, STACK_DEPTH
from app.web.map.tokens.crowding import SMALLEST
from engine.core.views.view import Token


class Badge(NamedTuple):
    """A pill round its centre, which holds an `icon` or else a `text`. `kind` is its classes."""

    kind: str
    x: float
    y: float
    width: float
    height: float
    icon: str = ""
    text: str = ""


def badges_of(pile: Sequence[Token], radius: float, font: int, shows_melee: bool = False) -> list[Badge]:
    """A stack shows only what holds for everyone in it."""
    size = 2 * round(font * 0.64)
    if radius < SMALLEST:
        # Letters never shrink, so a miniature has its number on its face, or not at all.
        centred = [each._replace(x=0, y=0) for each in _number(pile, radius, font, size)]
        return [each for each in centred if each.width <= 2 * radius * (1 + MARGIN / SMALLEST)]
    places = 3 if radius >= 1.25 * size else 2
    step = 0.92 * size / radius

    def on_rim(kind: str, angle: float, icon: str, text: str = "") -> Badge:
        furthest = radius + MARGIN - size / 2
        x, y = (max(-furthest, min((radius + 3) * each(angle), furthest)) for each in (cos, sin))
        return Badge(kind, round(x, 1), round(y, 1), size, size, icon, text)

    harm, marks = _harm(pile, places), _marks(pile, places, shows_melee)
    first_mark = radians(-46) - step * (len(marks) - 1) / 2
    return [
        *(on_rim(kind, radians(-134) - step * at, icon, text) for at, (kind, icon, text) in enumerate(harm)),
        *(on_rim("mark", first_mark + step * at, icon) for at, icon in enumerate(marks)),
        *_number(pile, radius, font, size),
    ]


def _harm(pile: Sequence[Token], places: int) -> list[tuple[str, str, str]]:
    """A pip for each point while they fit, and otherwise a number for each meter."""
    first = pile[0]
    gauges = [each for each in first.meters if each.on_map and each.value]
    gauges = [each for each in gauges if all(each in other.meters for other in pile[1:])]
    if sum(each.value for each in gauges) <= (places if places > 2 else 1) and not any(
        each.track for each in first.meters
    ):
        return [(f"gauge gauge-{each.id}", each.id, "") for each in gauges for _ in range(each.value)]
    return [(f"gauge gauge-{each.id}", "", str(each.value)) for each in gauges[:places]]


def _marks(pile: Sequence[Token], places: int, shows_melee: bool) -> list[str]:
    first, *others = (["hidden"] * each.hidden + [mark.icon for mark in each.marks] for each in pile)
    icons = [icon for icon in dict.fromkeys(first) if all(icon in other for other in others)]
    icons += ["engaged"] * shows_melee
    return icons if len(icons) <= places else [*icons[: places - 1], "more"]


def _number(pile: Sequence[Token], radius: float, font: int, size: float) -> list[Badge]:
    is_stack = len(pile) > 1
    text = f"×{len(pile)}" if is_stack else split_number(pile[0].name)[1]
    width = max(size, font * (ems(text) + 0.4))
    x = min(radius * 0.78, radius + MARGIN + STACK_DEPTH * is_stack - width / 2)
    y = min(radius * 0.68, radius + 4 - size / 2)
    kind = "count" if is_stack else "numeral"
    return [Badge(kind, round(x, 1), round(y, 1), round(width, 1), size, text=text)] * bool(text)
