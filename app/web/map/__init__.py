"""Lays out the zone map for a screen: anchors, then a floor plan, then routes and tokens."""

from app.web.map.drawing import draw_map
from app.web.map.lettering import fit, initials

__all__ = ["draw_map", "fit", "initials"]
