"""What a seat sees of a sheet, in the API and in every game's sheet editor."""

from dataclasses import dataclass, field
from typing import Any

from engine.core.base.field_flags import NAMES_COMBATANT, OPEN, PUBLIC
from engine.core.base.model import Json
from engine.core.base.text import Text
from engine.core.state.combatant import Combatant
from engine.core.state.scene import Scene
from engine.core.state.seat import Seat
from engine.core.state.sides import Allegiance


@dataclass(frozen=True)
class SheetView:
    """`own` is the combatant's fields as far as this seat may see them."""

    own: Json
    is_new: bool
    for_gm: bool
    allegiance: Allegiance
    known_as: str
    sides: dict[str, Text]
    zones: dict[str, Text]
    # Why its traits cannot be rolled now. Unless that `is_firm`, the GM can roll anyway.
    why_no_roll: Text | None = field(default=None, kw_only=True)
    is_firm: bool = field(default=False, kw_only=True)


def shared_fields(scene: Scene[Any], seat: Seat, who: Combatant, blanked: Json | None) -> Json:
    """The fields of a SheetView. A newcomer's has `blanked` over its defaults."""
    own = who.model_dump(mode="json", exclude=set() if seat.is_gm else who.secret_fields())
    if who.veiled and seat.is_gm:  # it is the zone that is hidden, and the sheet can still hide them for good
        own["hidden"] = False
    zone_map = scene.map_for(seat.is_gm)
    return {
        "own": own if blanked is None else own | {"name": "", "zone": zone_map.entrance} | blanked,
        "is_new": blanked is not None,
        "for_gm": seat.is_gm,
        "allegiance": scene.allegiance(who),
        "known_as": who.known_as if blanked is None else "",
        "sides": {side: scene.side_name(side) for side in scene.sides_on_offer if seat.is_gm},
        "zones": {zone.id: zone_map.title(zone) for zone in zone_map.zones},
    }


def known_fields(scene: Scene[Any], seat: Seat, who: Combatant) -> Json:
    """As the fields' flags allow. A hero's own player gets no ids of others, who may be hidden by now."""
    if seat.is_gm:
        return who.model_dump(mode="json")
    if seat.plays(who):
        return who.model_dump(mode="json", exclude=who.secret_fields() | who.fields_flagged(NAMES_COMBATANT))
    shown = who.fields_flagged(PUBLIC) if scene.is_closed(who) else who.fields_flagged(PUBLIC, OPEN)
    return who.model_dump(mode="json", include=shown)
