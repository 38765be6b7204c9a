"""A view, turned into everything that the map's template draws."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product
from math import ceil
from typing import NamedTuple

from app.web.map.anchors import anchor
from app.web.map.crowd import Stance, depth, huddles, pack, stance
from app.web.map.floor_plan import FloorPlan, Plot, plan
from app.web.map.geometry import Box, Point
from app.web.map.lettering import ems, fit, initials, two_line_width
from app.web.map.link_paths import Route, route_all
from app.web.map.screens import SCREENS, Scale, TokenSize
from engine.core.state.zones import Link, Zone
from engine.core.views.view import View

# Below every zone, however far down one was dragged.
SIDELINES = (0.5, 3.0)


class DrawnZone(NamedTuple):
    """Without a `zone`, these are the sidelines: whoever is on no zone."""

    zone: Zone | None
    box: Box
    title: tuple[str, ...]
    font: float
    icons: tuple[str, ...]


class DrawnLink(NamedTuple):
    link: Link
    names: tuple[str, str]
    route: Route


class DrawnToken(NamedTuple):
    """`x` and `y` are the centre of the disc, which is at the top of the `cell`."""

    token: Stance
    cell: Box
    size: TokenSize
    x: float
    y: float
    initials: str
    initials_font: float
    name: tuple[str, ...]


class Melee(NamedTuple):
    """The ground under a huddle, and the points between neighbours who are engaged."""

    box: Box
    clashes: list[Point]
    size: TokenSize


class MapDrawing(NamedTuple):
    screen: Scale
    width: float
    height: float
    zones: list[DrawnZone]
    links: list[DrawnLink]
    melees: list[Melee]
    tokens: list[DrawnToken]


def draw_map(view: View, screen_name: str) -> MapDrawing:
    """Its tokens are in the view's order, so that a morph moves no element and they glide."""
    return _draw(screen_name, view.zones, view.links, tuple(map(stance, view.tokens.values())))


@lru_cache(maxsize=640)  # the GM's map and the TV's, at 200 tables
def _draw(
    screen_name: str, on_map: tuple[Zone, ...], links: tuple[Link, ...], cast: tuple[Stance, ...]
) -> MapDrawing:
    screen = SCREENS[screen_name]
    number = {zone.id: index for index, zone in enumerate(on_map)}
    ends = tuple((number[link.between[0]], number[link.between[1]]) for link in links)
    zones: list[Zone | None] = list(on_map)
    crowds = [huddles([each for each in cast if each.zone == zone]) for zone in number]
    if (outside := [each for each in cast if each.zone not in number]) or not zones:
        zones.append(None)
        crowds.append(huddles(sorted(outside, key=lambda token: (not token.hero, token.colour))))

    floor = _floor_plan(screen, on_map, ends, [tuple(map(len, crowd)) for crowd in crowds])
    placed: dict[str, DrawnToken] = {}
    melees = []
    for crowd, box, size in zip(crowds, floor.boxes, floor.sizes, strict=True):
        for ground, tokens in _seat(screen, crowd, box, size):
            placed |= {each.token.id: each for each in tokens}
            if len(tokens) > 1:
                melees.append(Melee(ground.grown(-size.rim * 0.15), _clashes(tokens), size))
    names = [(on_map[one].name, on_map[other].name) for one, other in ends]
    return MapDrawing(
        screen=screen,
        width=floor.width,
        height=floor.height,
        zones=[_zone(screen, zone, box) for zone, box in zip(zones, floor.boxes, strict=True)],
        links=list(map(DrawnLink, links, names, route_all(floor.boxes, ends, min(screen.gap)))),
        melees=melees,
        tokens=[placed[each.id] for each in cast],
    )


def _floor_plan(
    screen: Scale, zones: Sequence[Zone], ends: Sequence[tuple[int, int]], crowds: Sequence[tuple[int, ...]]
) -> FloorPlan:
    """To make room for the crowd, long titles lose words first, and then dragged zones lose their places."""
    if not zones:
        return plan(screen, (Plot((0.5, 0.5), crowds[0]),), 1, 1)
    anchors = anchor(len(zones), frozenset((min(pair), max(pair)) for pair in ends))
    dragged = [
        (x if zone.x is None else zone.x, y if zone.y is None else zone.y)
        for zone, (x, y) in zip(zones, anchors.centres, strict=True)
    ]

    whole_titles = [_title_width(screen, zone) for zone in zones]
    plans = []
    for centres, titles in product((dragged, anchors.centres), (whole_titles, [0.0] * len(zones))):
        plots = tuple(map(Plot, [*centres, SIDELINES], crowds, [*titles, 0]))
        plans.append(plan(screen, plots, anchors.columns, anchors.rows))
        if plans[-1].width == screen.width:
            return plans[-1]
    return plans[1]


def _icons(zone: Zone) -> tuple[str, ...]:
    return (f"light-{zone.light}",) * (zone.light != "normal") + ("smoke",) * bool(zone.smoke)


def _beside_title(screen: Scale, zone: Zone) -> float:
    return screen.header * (0.6 + 0.65 * len(_icons(zone)))


def _title_width(screen: Scale, zone: Zone) -> float:
    whole = ceil(two_line_width(zone.name) * screen.least_font + _beside_title(screen, zone)) + 1
    return min(whole, screen.width / 3)


def _zone(screen: Scale, zone: Zone | None, box: Box) -> DrawnZone:
    if zone is None:
        return DrawnZone(None, box, (), screen.least_font, ())
    icons, room = _icons(zone), box.width - _beside_title(screen, zone)
    font = min(screen.title_font, int(room / max(1, ems(zone.name))))
    if font >= screen.least_font:
        return DrawnZone(zone, box, (zone.name,), font, icons)
    return DrawnZone(zone, box, fit(zone.name, room / screen.least_font, 2), screen.least_font, icons)


def _seat(
    screen: Scale, crowd: list[list[Stance]], box: Box, size: TokenSize
) -> list[tuple[Box, list[DrawnToken]]]:
    """Each huddle's ground and tokens, centred in the zone below its name."""
    counts = tuple(map(len, crowd))
    most = max(1, int((box.width - 2 * screen.padding + 0.01) // size.width))
    rows = depth(counts, most)
    # Even rows look better than full ones and a straggler, but a huddle is not broken for it.
    fewest = min(most, max(counts, default=1))
    columns = next(each for each in range(fewest, most + 1) if depth(counts, each) <= rows)
    left = box.centre[0] - columns * size.width / 2
    spare = box.height - screen.header - screen.padding - rows * size.height
    top = box.y + screen.header + spare * 0.42

    seated = []
    for huddle, block in zip(crowd, pack(counts, columns), strict=True):
        x, y = left + block.column * size.width, top + block.row * size.height
        tokens = []
        for index, token in enumerate(huddle):
            row, column = divmod(index, block.columns)
            cell = Box(x + column * size.width, y + row * size.height, size.width, size.height)
            tokens.append(_token(screen, token, cell, size))
        seated.append((Box(x, y, block.columns * size.width, block.rows * size.height), tokens))
    return seated


def _token(screen: Scale, token: Stance, cell: Box, size: TokenSize) -> DrawnToken:
    letters = initials(token.name)
    snug = size.radius * min(1, 1.42 / max(1, ems(letters)))
    return DrawnToken(
        token=token,
        cell=cell,
        size=size,
        x=cell.centre[0],
        y=cell.y + size.rim + size.radius,
        initials=letters,
        initials_font=max(min(size.font, screen.least_font), int(snug)),
        name=fit(token.name, size.width * 0.96 / size.font, size.lines),
    )


def _clashes(tokens: Sequence[DrawnToken]) -> list[Point]:
    return [
        (one.cell.right, one.cell.y + one.size.badge)
        for one, other in pairwise(tokens)
        if one.y == other.y and other.token.id in one.token.engaged
    ]
