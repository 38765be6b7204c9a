"""The file that a GM gives for a map: a picture, or a Universal VTT file."""

from pathlib import Path

from app.rooms.pictures import universal_vtt, walls
from app.rooms.pictures.decoding import decoded
from app.rooms.pictures.stored import MAP_SIDE, as_jpeg, id_of
from engine.core.state.zones import MapPicture


def read(path: Path) -> tuple[MapPicture, bytes]:
    """It comes by way of the disk, so that the server holds none of it."""
    upload = path.read_bytes()
    upload, lines = universal_vtt.read(upload) if universal_vtt.is_json(upload) else (upload, [])
    picture = decoded(upload, MAP_SIDE)
    jpeg = as_jpeg(picture, comment=walls.as_comment(picture.size, lines))
    return MapPicture(id=id_of(jpeg), width=picture.width, height=picture.height), jpeg
