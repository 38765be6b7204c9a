"""Which way an unexplored zone lies on a phone's map, as it has no name to go by."""

from math import atan2, tau

from app.web.map.ground import ground_of
from engine.core.base.text import Text, _
from engine.core.state.zones import ZoneMap

CLOCKWISE = (
    _("East"),
    _("South-east"),
    _("South"),
    _("South-west"),
    _("West"),
    _("North-west"),
    _("North"),
    _("North-east"),
)


def signpost(zone_map: ZoneMap, start: str | None, end: str) -> Text:
    """The name of a zone, or else its bearing. North is up."""
    if not (zone_map[end].is_nameless and start and start in zone_map):
        return zone_map.title(zone_map[end])
    regions = ground_of(zone_map, "tall").plan.regions
    here, there = regions[start].outline.centroid, regions[end].outline.centroid
    turns = atan2(there.y - here.y, there.x - here.x) / tau
    return CLOCKWISE[round(turns * len(CLOCKWISE)) % len(CLOCKWISE)]
