"""Universal VTT files (.dd2vtt, .uvtt, .df2vtt): JSON with a picture in it, and walls measured in squares."""

import binascii
import re
from codecs import BOM_UTF8
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import from_json

from app.rooms.pictures.walls import GridSquare, WallLine
from engine.core.base.errors import Malformed
from engine.core.base.text import _

# Of all but the picture. Parsed, it takes some thirty times as much.
MOST_MEGABYTES = 5
OPENING = re.compile(rb"(\xef\xbb\xbf)?\s*\{")
IMAGE = re.compile(rb'"image"\s*:\s*"(?:data:[^",]{0,80},)?([^"]*)')
CUT_OFF = _("That file is cut off. Export it again.")

Squares = Annotated[float, Field(ge=-100_000, le=100_000)]


class VttPoint(BaseModel):
    x: Squares
    y: Squares


class Size(BaseModel):
    x: Annotated[Squares, Field(ge=0.1)]
    y: Annotated[Squares, Field(ge=0.1)]


class Resolution(BaseModel):
    """`map_origin` is where the picture's top left corner lies, as it may be a part of a larger map."""

    map_origin: VttPoint = VttPoint(x=0, y=0)
    map_size: Size


class Portal(BaseModel):
    bounds: list[VttPoint]
    closed: bool = True


class VttLayout(BaseModel):
    """`objects_line_of_sight` is left out: pillars and furniture part no zones."""

    resolution: Resolution
    line_of_sight: list[list[VttPoint]] | None = None
    portals: list[Portal] | None = None

    def lines(self) -> list[tuple[GridSquare, WallLine]]:
        """Doors come last, as some programs leave no gap in the wall for them."""
        walls = [(GridSquare.WALL, wall) for wall in self.line_of_sight or []]
        doors = [
            (GridSquare.CLOSED_DOOR if door.closed else GridSquare.OPEN_DOOR, door.bounds)
            for door in self.portals or []
        ]
        origin, size = self.resolution.map_origin, self.resolution.map_size
        return [
            (cell, [((each.x - origin.x) / size.x, (each.y - origin.y) / size.y) for each in points])
            for cell, points in walls + doors
        ]


def is_json(upload: bytes) -> bool:
    return bool(OPENING.match(upload))


def read(upload: bytes) -> tuple[bytes, list[tuple[GridSquare, WallLine]]]:
    """The picture, and the walls and doors. The picture is cut out first, so that no parser copies it."""
    start, end = found.span(1) if (found := IMAGE.search(upload)) else (0, 0)
    if len(upload) - (end - start) > MOST_MEGABYTES * 2**20:
        raise Malformed(_("That file has over {limit} MB besides its picture.", limit=MOST_MEGABYTES))
    lines = _layout((upload[:start] + upload[end:]).removeprefix(BOM_UTF8)).lines()
    if start == end:
        raise Malformed(_("That VTT file has no picture in it. Export it again, with its picture."))
    try:
        return binascii.a2b_base64(_unescaped(upload[start:end])), lines
    except ValueError:
        raise Malformed(_("That picture is cut off or damaged. Save it again.")) from None


def _unescaped(text: bytes) -> bytes:
    """Some writers of JSON escape a slash or a plus, and some break their lines."""
    return str(from_json(b'"%b"' % text)).encode() if b"\\" in text else text


def _layout(text: bytes) -> VttLayout:
    try:
        return VttLayout.model_validate_json(text)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
    if first["type"] == "json_invalid":
        problem = first["ctx"]["error"]
        raise Malformed(
            CUT_OFF if "EOF" in problem else _("That file is not valid JSON: {problem}.", problem=problem)
        )
    if first["loc"] == ("resolution",):
        raise Malformed(_("That is neither a picture nor a Universal VTT file."))
    raise Malformed(_("That VTT file is damaged at “{field}”.", field=".".join(map(str, first["loc"]))))
