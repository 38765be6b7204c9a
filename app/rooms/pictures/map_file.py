"""The file that a GM gives for a map: a picture, or a Universal VTT file."""

from pathlib import Path

from app.rooms.pictures import universal_vtt, walls
from app.rooms.pictures.decoding import decoded
from app.rooms.pictures.stored import MAP_SIDE, as_jpeg, id_of
from engine.core.state.zones import MapPicture


def read(path: Path) -> tuple[MapPicture, bytes]:
    """It comes by way of the disk, so that the server holds none of it."""
    lines = _unwrap(path)
    with path.open("rb") as upload:
        picture = decoded(upload, MAP_SIDE)
    jpeg = as_jpeg(picture, comment=walls.as_comment(picture.size, lines))
    return MapPicture(id=id_of(jpeg), width=picture.width, height=picture.height), jpeg


def _unwrap(path: Path) -> list[tuple[walls.GridSquare, walls.WallLine]]:
    """Gives a VTT file's walls, and leaves only its picture on the disk. Decoding needs all the memory."""
    upload = path.read_bytes()
    if not universal_vtt.is_json(upload):
        return []
    picture, lines = universal_vtt.read(upload)
    path.unlink()  # ext4 flushes a file that is written over, and every commit would wait for that
    path.write_bytes(picture)
    return lines
