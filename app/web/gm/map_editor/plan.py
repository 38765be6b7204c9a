"""The map as the GM's draft has it, before it is saved."""

from dataclasses import dataclass, replace
from itertools import combinations

from app.rooms.pictures.borders import Pin
from app.web.gm.map_editor import pins
from app.web.gm.map_editor.draft import MapDraft, Sketch, Tools, read
from app.web.gm.map_editor.shapes import joined, link_of, reshaped, shape_of
from engine.core.base.model import Json
from engine.core.state.zones import FEWEST_ZONES, MOST_ZONES, Link, MapPicture, Zone, ZoneMap
from engine.core.views.view import View


@dataclass(frozen=True)
class EditedMap:
    """`shape` is the one that the links make, if any. `unlinked` are the links that could be added."""

    zones: list[Sketch]
    names: dict[str, str]
    links: list[Link]
    unlinked: list[Link]
    shape: str
    can_add: bool
    can_remove: bool
    picture: MapPicture | None
    pins: dict[str, Pin]
    question: Json | None
    tools: Tools
    preview: View
    was: Json
    # The removed zones that someone stands in, each with where they are to go, once the GM has said.
    emptied: list[tuple[Zone, str | None]]
    tangled: list[str]
    staging: str
    # Once another scene has been brought on, the map cannot be saved over that one's. This command keeps it.
    rescue: Json | None


def plan(view: View, fields: Json) -> EditedMap:
    draft = read(fields, view.zone_map)
    staging = view.staging if draft.staging is None else draft.staging
    is_stranded = staging != view.staging
    now = draft.was if is_stranded else view.zone_map
    if draft.picture or draft.tools.picture:
        draft = pins.stepped(draft, _resized(draft))
    else:
        draft = reshaped(draft, _resized(draft), is_new=not now.zones)
    draft = draft.caught_up(now)
    zones = draft.zones
    left = {token.zone for token in view.tokens.values() if not is_stranded} - {zone.id for zone in zones}
    possible = joined(zones, list(combinations(range(len(zones)), 2)))
    links = [link for pair in possible if (link := link_of(draft.links, pair))]
    drawn = [zone.as_zone(number) for number, zone in enumerate(zones, 1)]
    zone_map = ZoneMap.model_construct(zones=tuple(drawn), links=tuple(links), found=now.found_on(drawn))
    return EditedMap(
        zones=zones,
        names={zone.id: zone.name for zone in drawn},
        links=links,
        unlinked=[pair for pair in possible if not link_of(links, pair)],
        shape=shape_of(zones, links, draft.shape),
        can_add=len(zones) < MOST_ZONES,
        can_remove=len(zones) > FEWEST_ZONES,
        picture=draft.picture,
        pins=pins.pins_of(draft),
        question=pins.question(draft),
        tools=draft.tools,
        preview=_preview(view, zone_map, draft.tools.names),
        was=draft.was.model_dump(mode="json"),
        emptied=[(zone, draft.moved.get(zone.id)) for zone in view.zones if zone.id in left],
        tangled=pins.tangled(zones) if draft.picture else [],
        staging=staging,
        rescue=_rescue(zone_map, draft.picture) if is_stranded else None,
    )


def _preview(view: View, drawn: ZoneMap, names: dict[str, str]) -> View:
    named = tuple(zone.model_copy(update={"name": names.get(zone.id) or zone.name}) for zone in drawn.zones)
    zone_map = drawn.model_copy(update={"zones": named})
    return replace(view, zones=zone_map.zones, links=zone_map.links, zone_map=zone_map, tokens={})


def _rescue(drawn: ZoneMap, picture: MapPicture | None) -> Json:
    whole = drawn.model_copy(update={"picture": picture}).model_dump(mode="json")
    return {"do": "new_scene", "title": drawn.zones[0].name, "map": whole}


def _resized(draft: MapDraft) -> list[Sketch]:
    if draft.more and len(draft.zones) < MOST_ZONES and all(zone.id != draft.more for zone in draft.zones):
        return [*draft.zones, Sketch(id=draft.more)]
    kept = [zone for zone in draft.zones if zone.id != draft.remove]
    return kept if len(kept) >= FEWEST_ZONES else draft.zones
