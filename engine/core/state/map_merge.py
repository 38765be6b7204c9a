"""A map that has been edited, with what happened to the real one meanwhile."""

from itertools import count

from engine.core.base.changes import by_key
from engine.core.base.model import Json
from engine.core.state.zones import ZoneMap


def redrawn(was: ZoneMap, drawn: Json, now: ZoneMap) -> Json:
    """The editor's own changes to `was`, made to the map as it is `now`."""
    old, present = was.model_dump(mode="json"), now.model_dump(mode="json")
    drawn = _with_ids_apart(drawn, {each.id for each in was.zones}, {each.id for each in now.zones})
    zones, links = (_merged(old[part], drawn[part], present[part]) for part in ("zones", "links"))
    ids = {zone["id"] for zone in zones}
    latest = present if drawn["picture"] == old["picture"] else drawn
    return {
        "zones": zones if drawn["picture"] == present["picture"] else _placed_as_on(latest, zones),
        "links": [link for link in links if ids.issuperset(link["between"])],
        "picture": latest["picture"],
    }


def _placed_as_on(zone_map: Json, zones: list[Json]) -> list[Json]:
    """Pins and borders are of one picture, and mean nothing on another."""
    placed = by_key(zone_map["zones"])
    nowhere: Json = {"x": None, "y": None, "outline": []}
    return [zone | {field: placed.get(zone["id"], nowhere)[field] for field in nowhere} for zone in zones]


def _merged(old: list[Json], drawn: list[Json], present: list[Json]) -> list[Json]:
    was, mine, now = by_key(old), by_key(drawn), by_key(present)
    merged = (_one(was.get(key), mine.get(key), now.get(key)) for key in mine | now)
    return [each for each in merged if each]


def _one(was: Json | None, mine: Json | None, now: Json | None) -> Json | None:
    if mine == was:
        return now
    if was and mine and now:
        return now | {field: value for field, value in mine.items() if value != was[field]}
    return mine


def _with_ids_apart(drawn: Json, earlier: set[str], present: set[str]) -> Json:
    """Two windows give their new zones the same id."""
    own = [zone["id"] for zone in drawn["zones"]]
    free = (f"z{number}" for number in count(1) if f"z{number}" not in {*earlier, *present, *own})
    ids = {each: next(free) if each in present - earlier else each for each in own}
    return drawn | {
        "zones": [zone | {"id": ids[zone["id"]]} for zone in drawn["zones"]],
        "links": [
            link | {"between": [ids.get(end, end) for end in link["between"]]} for link in drawn["links"]
        ],
    }
