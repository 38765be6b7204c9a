"""The zones of a map that has a picture: a pin for each, and the borders and links proposed from those."""

from statistics import fmean

from app.rooms.pictures.borders import Pin, ProposedMap
from app.web.gm.map_editor.draft import MapDraft, Sketch, Tools
from app.web.gm.map_editor.shapes import link_of
from engine.core.base.model import Json
from engine.core.state.zones import MOST_ZONES


def stepped(draft: MapDraft, zones: list[Sketch]) -> MapDraft:
    """After the step just taken. `zones` has any that was added, and lacks any that was removed."""
    tools, has_lost_one = draft.tools, len(zones) < len(draft.zones)
    draft = draft.but(zones=zones)
    if tools.picture:
        return draft.but(picture=tools.picture, links=[], tools=Tools()).with_all(x=None, y=None, outline=())
    if draft.clear == "picture":
        return draft.but(picture=None).with_all(outline=())
    if draft.clear == "borders" or (has_lost_one and not tools.is_traced):
        return draft.but(zones=[_pinned(zone) for zone in zones], tools=Tools()).with_all(outline=())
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


def _pinned(zone: Sketch) -> Sketch:
    """The API can give a zone an outline and no pin."""
    if zone.outline and None in (zone.x, zone.y):
        x, y = map(fmean, zip(*zone.outline, strict=True))
        return zone.model_copy(update={"x": x, "y": y})
    return zone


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
    kept, outlines = draft.links if draft.tools.is_traced else [], proposal.outlines
    return draft.but(
        zones=[
            zone.model_copy(update={"outline": outlines.get(zone.id, zone.outline)}) for zone in draft.zones
        ],
        links=kept + [link for link in proposal.links if not link_of(kept, link)],
    )
