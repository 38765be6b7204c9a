"""Lays out the zone map for a screen: anchors, then a floor plan, then routes and tokens."""

from app.web.map_layout.drawing import draw_map
from app.web.map_layout.lettering import fit, initials

__all__ = ["draw_map", "fit", "initials"]
