"""The ground of a map: its regions, and their paint. It depends on the map alone, never on tokens."""

from app.web.map.ground.layout import Ground, ground_of
from app.web.map.ground.terrain import TERRAINS, guess_terrain, terrain_of

__all__ = ["TERRAINS", "Ground", "ground_of", "guess_terrain", "terrain_of"]
