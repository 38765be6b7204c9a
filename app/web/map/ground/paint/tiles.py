"""The addresses of the tiles and the scenery."""

from functools import cache
from pathlib import Path
from zlib import crc32

TILES = Path(__file__).parents[5] / "static" / "tiles"


@cache
def tile(name: str) -> str:
    """It changes with the file, so a browser may keep its copy for good."""
    return f"/static/tiles/{name}?{crc32((TILES / name).read_bytes()):x}"
