"""What the GM is asked before a prepared scene takes the table's place."""

from app.rooms.room import Room
from app.rooms.seats import Seat
from app.rooms.viewpoint import Viewpoint, departure
from app.web.render import Part


def dialog(room: Room, gm: Seat, code: str) -> Part:
    """A scene is brought on at the table itself, even from a prepared scene's page."""
    scenes = Viewpoint(room, gm).scenes()
    return Part(
        "gm/dialogs/bring_on.html",
        code=room.home.code,
        here=room.code,
        scene=code,
        title=scenes[code],
        table=departure(room, gm),
    )
