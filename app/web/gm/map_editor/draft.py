"""What the editor's form holds."""

from contextlib import suppress
from itertools import count
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from app.rooms.pictures.borders import Pin, ProposedMap
from engine.core.base.model import Id, Json
from engine.core.state.map_merge import redrawn
from engine.core.state.zones import (
    FEWEST_ZONES,
    MOST_ZONES,
    Fraction,
    Light,
    Link,
    MapPicture,
    Outline,
    Terrain,
    Zone,
    ZoneMap,
)


class Sketch(BaseModel):
    """A zone whose name may still be blank."""

    id: Id
    name: Annotated[str, Field(max_length=80)] = ""
    light: Light = "normal"
    smoke: int = 0
    rot: int = 0
    hidden: bool = False
    unexplored: bool = False
    terrain: Terrain | None = None
    outline: Outline = ()
    picture: Id | None = None
    x: Fraction | None = None
    y: Fraction | None = None

    def as_zone(self, number: int) -> Zone:
        """With no name yet, it goes by its number."""
        name = self.name.strip() or str(number)
        return Zone(id=self.id, name=str(number)).model_copy(update=self.model_dump() | {"name": name})


class Tools(BaseModel):
    """The fields that are no part of the map. The first three are steps, sent until they are drawn."""

    picture: MapPicture | None = None
    pin: Pin | None = None
    proposal: ProposedMap | None = None
    # The borders or links are the GM's own work, which another pin must not sweep away.
    is_traced: bool = False
    # The zones that were linked before the picture came. No proposal changes the links among them.
    linked: list[Id] = []
    # The preview's names while one is being typed, so that no ground is drawn for each letter.
    names: dict[Id, Annotated[str, Field(max_length=80)]] = {}


class MapDraft(BaseModel):
    """The editor's fields. The last four are the button just pressed, with a zone's id in two of them."""

    zones: Annotated[list[Sketch], Field(min_length=FEWEST_ZONES, max_length=MOST_ZONES)]
    links: list[Link] = []
    picture: MapPicture | None = None
    was: ZoneMap = ZoneMap()
    staging: str | None = None
    moved: dict[Id, Id] = {}
    tools: Annotated[Tools, Field(alias="_tools")] = Tools()
    shape: str = ""
    more: Id | None = None
    remove: str = ""
    clear: Literal["", "borders", "picture"] = ""

    def but(self, **changes: object) -> "MapDraft":
        return self.model_copy(update=changes)

    def with_all(self, **changes: object) -> "MapDraft":
        return self.but(zones=[zone.model_copy(update=changes) for zone in self.zones])

    def caught_up(self, now: ZoneMap) -> "MapDraft":
        """With what has changed on the table meanwhile, unless that makes too many zones or too few."""
        drawn = self.model_dump(mode="json", include={"zones", "links", "picture"})
        with suppress(ValidationError):
            merged = MapDraft.model_validate(redrawn(self.was, drawn, now))
            return self.but(was=now, zones=merged.zones, links=merged.links, picture=merged.picture)
        return self


def read(fields: Json, now: ZoneMap) -> MapDraft:
    """Until a field is touched, it is the map on the table."""
    with suppress(ValidationError):
        return MapDraft.model_validate(fields)
    zones = [Sketch(**zone.model_dump()) for zone in now.zones]
    while len(zones) < FEWEST_ZONES:
        zones.append(_blank(zones))
    draft = MapDraft(
        zones=zones, links=now.links, picture=now.picture, was=now, shape="" if now.zones else "line"
    )
    return draft.but(tools=Tools(is_traced=True))


def _blank(zones: list[Sketch]) -> Sketch:
    taken = {zone.id for zone in zones}
    return Sketch(id=next(f"z{n}" for n in count(1) if f"z{n}" not in taken))
