"""What is painted on a ground: each floor with its clutter, and the walls and hedges between them."""

from app.web.map.ground.paint.painting import paint
from app.web.map.ground.paint.tiles import tile

__all__ = ["paint", "tile"]
