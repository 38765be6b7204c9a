"""The links of a drawn map, as zones come and go or the GM picks a shape."""

from collections.abc import Callable

from app.web.gm.map_editor.draft import MapDraft, Sketch
from engine.core.state.zones import Link

Pairs = list[tuple[int, int]]


def _line(size: int) -> Pairs:
    return [(zone, zone + 1) for zone in range(size - 1)]


def _ring(size: int) -> Pairs:
    return [*_line(size), (0, size - 1)]


def _hub(size: int) -> Pairs:
    return [(0, zone) for zone in range(1, size)]


def _grid(size: int) -> Pairs:
    width = 2 if size <= 4 else 3
    across = [(left, right) for left, right in _line(size) if right % width]
    return [*across, *((zone, zone + width) for zone in range(size - width))]


SHAPES: dict[str, Callable[[int], Pairs]] = {"line": _line, "ring": _ring, "hub": _hub, "grid": _grid}


def reshaped(draft: MapDraft, zones: list[Sketch], is_new: bool) -> MapDraft:
    if draft.shape in SHAPES:
        links = joined(zones, SHAPES[draft.shape](len(zones)))
        return draft.but(zones=zones, links=links).with_all(x=None, y=None)
    return draft if zones == draft.zones else draft.but(zones=zones, links=_relinked(draft, zones, is_new))


def _relinked(draft: MapDraft, zones: list[Sketch], is_new: bool) -> list[Link]:
    """A new map keeps its shape as it grows or shrinks. On one in use, no other link comes or goes."""
    if shape := shape_of(draft.zones, draft.links):
        shaped = [link_of(draft.links, pair) or pair for pair in joined(zones, SHAPES[shape](len(zones)))]
        if is_new or (draft.more and all(link in shaped for link in draft.links)):
            return shaped
    return draft.links + (joined(zones, [(-2, -1)]) if draft.more else [])


def shape_of(zones: list[Sketch], links: list[Link], likely: str = "") -> str:
    ends = {frozenset(link.between) for link in links}
    for shape in sorted(SHAPES, key=lambda shape: shape != likely):
        if ends == {frozenset(link.between) for link in joined(zones, SHAPES[shape](len(zones)))}:
            return shape
    return ""


def joined(zones: list[Sketch], pairs: Pairs) -> list[Link]:
    return [Link(between=(zones[one].id, zones[other].id)) for one, other in pairs]


def link_of(links: list[Link], pair: Link) -> Link | None:
    return next((link for link in links if link.joins(pair.between)), None)
