"""The GM's commands for the map and the room's options."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from engine.core.command import Command
from engine.core.errors import Invalid, Refusal, validating
from engine.core.model import Id, Json
from engine.core.scene import C, Scene
from engine.core.table import Table
from engine.core.text import _
from engine.core.zones import FEWEST_ZONES, LINK_KINDS, MOST_ZONES, Link, LinkKind, Zone, ZoneMap


class SetMap(Command[Any]):
    """Replace the map. Whoever stood in a zone that is gone is put in the first."""

    do: Literal["set_map"] = "set_map"
    zones: Annotated[list[Zone], Field(max_length=100)]
    links: Annotated[list[Link], Field(max_length=100)] = []

    @model_validator(mode="after")
    def _is_a_map(self) -> Self:
        ids = {zone.id for zone in self.zones}
        pairs = [frozenset(link.between) for link in self.links]
        if not FEWEST_ZONES <= len(self.zones) <= MOST_ZONES:
            raise Invalid(_("A map has {fewest} to {most} zones.", fewest=FEWEST_ZONES, most=MOST_ZONES))
        if len(ids) < len(self.zones):
            raise Invalid(_("Two zones have the same id."))
        if any(len(pair) < 2 or not pair <= ids for pair in pairs):
            raise Invalid(_("A link must join two different zones of the map."))
        if len(set(pairs)) < len(pairs):
            raise Invalid(_("Two zones can have only one link between them."))
        return self

    def run(self, table: Table[Scene[C]]) -> None:
        if not table.scene.uses_zones:
            raise Refusal(_("This scene is measured with a tape, and has no map. Change that under Options."))
        table.scene.map = ZoneMap(zones=self.zones, links=self.links)
        table.log(_("The map is set."))
        if displaced := [each for each in table.scene.cast if each.zone not in table.scene.map]:
            entrance = table.scene.map[table.scene.map.entrance]
            table.log(_("Placed in {zone}: {who}.", zone=entrance, who=displaced))


class SetLink(Command[Any]):
    """Change the link between two zones, or make one."""

    is_side_change: ClassVar[bool] = True

    do: Literal["set_link"] = "set_link"
    between: tuple[Id, Id]
    kind: LinkKind

    def run(self, table: Table[Scene[C]]) -> None:
        zone_map = table.scene.map
        one, other = (zone_map[zone] for zone in self.between)
        if one is other:
            raise Refusal(_("A link must join two different zones of the map."))
        if not zone_map.link(*self.between):
            zone_map.links.append(Link(between=self.between))
        zone_map.links = [
            Link(between=link.between, kind=self.kind) if link.joins(self.between) else link
            for link in zone_map.links
        ]
        kind = LINK_KINDS[self.kind]
        table.log(_("The way between {one} and {other} is {kind}.", one=one, other=other, kind=kind))


class SetOptions(Command[Any]):
    """Change some of the room's options."""

    is_side_change: ClassVar[bool] = True

    do: Literal["set_options"] = "set_options"
    set: Json

    def run(self, table: Table[Scene[C]]) -> None:
        with validating():
            table.scene.set_options(self.set)
        table.log(_("The room's options are changed."), secret=True)
