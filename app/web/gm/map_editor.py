"""The map as the GM's draft has it, before it is saved."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations, count
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from engine.core.base.model import Id, Json
from engine.core.state.map_merge import redrawn
from engine.core.state.zones import FEWEST_ZONES, MOST_ZONES, Fraction, Light, Link, Zone, ZoneMap
from engine.core.views.view import View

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


class Sketch(BaseModel):
    """A zone whose name may still be blank."""

    id: Id
    name: Annotated[str, Field(max_length=80)] = ""
    light: Light = "normal"
    smoke: int = 0
    hidden: bool = False
    picture: Id | None = None
    x: Fraction | None = None
    y: Fraction | None = None


class MapDraft(BaseModel):
    """The editor's fields, and the button just pressed: a `shape`, or a zone's id in `more` or `remove`."""

    zones: Annotated[list[Sketch], Field(min_length=FEWEST_ZONES, max_length=MOST_ZONES)]
    links: list[Link] = []
    was: ZoneMap = ZoneMap()
    moved: dict[Id, Id] = {}
    shape: str = ""
    more: Id | None = None
    remove: str = ""


@dataclass(frozen=True)
class Plan:
    """`shape` is the one that the links make, if any. `unlinked` are the links that could be added."""

    zones: list[Sketch]
    links: list[Link]
    unlinked: list[Link]
    shape: str
    can_add: bool
    can_remove: bool
    preview: View
    was: Json
    # The removed zones that someone stands in, each with where they are to go, once the GM has said.
    emptied: list[tuple[Zone, str | None]]


def plan(view: View, fields: Json) -> Plan:
    draft = _read(view, fields)
    zones, links = _resized(draft), draft.links
    if draft.shape in SHAPES:
        zones = [zone.model_copy(update={"x": None, "y": None}) for zone in zones]
        links = _joined(zones, SHAPES[draft.shape](len(zones)))
    elif zones != draft.zones:
        links = _relinked(draft, zones, is_new=not view.zones)
    was, zones, links = _caught_up(draft.was, zones, links, ZoneMap(zones=view.zones, links=view.links))
    left = {token.zone for token in view.tokens.values()} - {zone.id for zone in zones}
    possible = _joined(zones, list(combinations(range(len(zones)), 2)))
    links = [link for pair in possible if (link := _between(links, pair))]
    drawn = tuple(_drawn(*each) for each in enumerate(zones, 1))
    return Plan(
        zones=zones,
        links=links,
        unlinked=[pair for pair in possible if not _between(links, pair)],
        shape=_shape_of(zones, links, draft.shape),
        can_add=len(zones) < MOST_ZONES,
        can_remove=len(zones) > FEWEST_ZONES,
        preview=replace(view, zones=drawn, links=tuple(links), tokens={}),
        was=was.model_dump(mode="json"),
        emptied=[(zone, draft.moved.get(zone.id)) for zone in view.zones if zone.id in left],
    )


def _read(view: View, fields: Json) -> MapDraft:
    with suppress(ValidationError):
        return MapDraft.model_validate(fields)
    zones = [Sketch(**zone.model_dump()) for zone in view.zones]
    while len(zones) < FEWEST_ZONES:
        zones.append(_blank(zones))
    was = ZoneMap(zones=view.zones, links=view.links)
    return MapDraft(zones=zones, links=view.links, was=was, shape="" if view.zones else "line")


def _caught_up(
    was: ZoneMap, zones: list[Sketch], links: list[Link], now: ZoneMap
) -> tuple[ZoneMap, list[Sketch], list[Link]]:
    """With what has changed on the table meanwhile, unless together they make too many zones or too few."""
    drawn = MapDraft(zones=zones, links=links).model_dump(mode="json")
    with suppress(ValidationError):
        merged = MapDraft.model_validate(redrawn(was, drawn, now))
        return now, merged.zones, merged.links
    return was, zones, links


def _blank(zones: list[Sketch]) -> Sketch:
    taken = {zone.id for zone in zones}
    return Sketch(id=next(f"z{n}" for n in count(1) if f"z{n}" not in taken))


def _resized(draft: MapDraft) -> list[Sketch]:
    if draft.more and len(draft.zones) < MOST_ZONES and all(zone.id != draft.more for zone in draft.zones):
        return [*draft.zones, Sketch(id=draft.more)]
    kept = [zone for zone in draft.zones if zone.id != draft.remove]
    return kept if len(kept) >= FEWEST_ZONES else draft.zones


def _relinked(draft: MapDraft, zones: list[Sketch], is_new: bool) -> list[Link]:
    """A new map keeps its shape as it grows or shrinks. On one in use, no other link comes or goes."""
    if shape := _shape_of(draft.zones, draft.links):
        shaped = [_between(draft.links, pair) or pair for pair in _joined(zones, SHAPES[shape](len(zones)))]
        if is_new or (draft.more and all(link in shaped for link in draft.links)):
            return shaped
    return draft.links + (_joined(zones, [(-2, -1)]) if draft.more else [])


def _shape_of(zones: list[Sketch], links: list[Link], likely: str = "") -> str:
    ends = {frozenset(link.between) for link in links}
    for shape in sorted(SHAPES, key=lambda shape: shape != likely):
        if ends == {frozenset(link.between) for link in _joined(zones, SHAPES[shape](len(zones)))}:
            return shape
    return ""


def _joined(zones: list[Sketch], pairs: Pairs) -> list[Link]:
    return [Link(between=(zones[one].id, zones[other].id)) for one, other in pairs]


def _between(links: list[Link], pair: Link) -> Link | None:
    return next((link for link in links if link.joins(pair.between)), None)


def _drawn(number: int, sketch: Sketch) -> Zone:
    """A zone with no name yet goes by its number."""
    name = sketch.name.strip() or str(number)
    return Zone(id=sketch.id, name=str(number)).model_copy(update=sketch.model_dump() | {"name": name})
