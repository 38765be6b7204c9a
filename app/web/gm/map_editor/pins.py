"""The zones of a map that has a picture: a pin for each, and the borders and links proposed from those."""

from itertools import combinations
from statistics import fmean

from shapely import Polygon

from app.rooms.pictures.borders import Pin, ProposedMap
from app.web.gm.map_editor.draft import MapDraft, Sketch, Tools
from app.web.gm.map_editor.shapes import link_of
from engine.core.base.model import Json
from engine.core.state.zones import MOST_ZONES, Link, MapPicture

# Of the picture. Borders that were meant to agree overlap by less.
SLIVER = 0.0005


def stepped(draft: MapDraft, zones: list[Sketch]) -> MapDraft:
    """After the step just taken. `zones` has any that was added, and lacks any that was removed."""
    tools, has_lost_one = draft.tools, len(zones) < len(draft.zones)
    draft = draft.but(zones=zones)
    if tools.picture:
        return _with_picture(draft, tools.picture)
    if draft.clear == "picture":
        return draft.but(picture=None).with_all(outline=())
    if draft.clear == "borders" or (has_lost_one and not tools.is_traced):
        tools = Tools(linked=[] if draft.clear else tools.linked)
        return draft.but(zones=[_pinned(zone) for zone in zones], tools=tools).with_all(outline=())
    if tools.proposal:
        draft = _with_proposal(draft, tools.proposal)
    return _with_pin(draft, tools.pin) if tools.pin else draft


def pins_of(draft: MapDraft) -> dict[str, Pin]:
    placed = [_pinned(zone) for zone in draft.zones] if draft.picture else []
    return {
        zone.id: Pin(id=zone.id, x=zone.x, y=zone.y, outline=zone.outline if draft.tools.is_traced else ())
        for zone in placed
        if zone.x is not None and zone.y is not None
    }


def question(draft: MapDraft) -> Json | None:
    """What the page is to ask a proposal for, if a pin lacks its border."""
    pins = pins_of(draft)
    if draft.picture and any(zone.id in pins and not zone.outline for zone in draft.zones):
        return {"picture": draft.picture.id, "pins": [pin.model_dump(mode="json") for pin in pins.values()]}
    return None


def tangled(zones: list[Sketch]) -> list[str]:
    """The zones whose border crosses itself or another's."""
    shapes = {zone.id: Polygon(zone.outline) for zone in zones if len(zone.outline) > 2}
    # Mending a border that crosses itself changes its area. One that only touches itself keeps it.
    whole = {zone: shape.buffer(0) for zone, shape in shapes.items()}
    crossed = {zone for zone, shape in shapes.items() if abs(whole[zone].area - shape.area) > SLIVER}
    for one, other in combinations(whole, 2):
        if whole[one].intersection(whole[other], grid_size=1e-6).area > SLIVER:
            crossed |= {one, other}
    return [zone for zone in shapes if zone in crossed]


def _pinned(zone: Sketch) -> Sketch:
    """The API can give a zone an outline and no pin."""
    if zone.outline and None in (zone.x, zone.y):
        x, y = map(fmean, zip(*zone.outline, strict=True))
        return zone.model_copy(update={"x": x, "y": y})
    return zone


def _with_picture(draft: MapDraft, picture: MapPicture) -> MapDraft:
    """The links between named zones stay. The others are only those that a blank map begins with."""
    named = [zone.id for zone in draft.zones if zone.name.strip()]
    links = [link for link in draft.links if _is_among(named, link)]
    draft = draft.but(picture=picture, links=links, tools=Tools(linked=named if links else []))
    return draft.with_all(x=None, y=None, outline=())


def _is_among(zones: list[str], link: Link) -> bool:
    return all(end in zones for end in link.between)


def _with_pin(draft: MapDraft, pin: Pin) -> MapDraft:
    """It is the first zone's that has none, or else a new zone's."""
    zones, pins = list(draft.zones), pins_of(draft)
    if any((each.x, each.y) == (pin.x, pin.y) for each in pins.values()):
        return draft
    if waiting := [place for place, zone in enumerate(zones) if zone.id not in pins]:
        zones[waiting[0]] = zones[waiting[0]].model_copy(update={"x": pin.x, "y": pin.y})
    elif len(zones) < MOST_ZONES:
        zones.append(Sketch(id=pin.id, x=pin.x, y=pin.y))
    return draft.but(zones=zones)


def _with_proposal(draft: MapDraft, proposal: ProposedMap) -> MapDraft:
    tools, outlines = draft.tools, proposal.outlines
    kept = [link for link in draft.links if tools.is_traced or _is_among(tools.linked, link)]
    proposed = [link for link in proposal.links if not _is_among(tools.linked, link)]
    return draft.but(
        zones=[
            zone.model_copy(update={"outline": outlines.get(zone.id, zone.outline)}) for zone in draft.zones
        ],
        links=kept + [link for link in proposed if not link_of(kept, link)],
    )
