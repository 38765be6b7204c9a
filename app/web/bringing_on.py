"""What the GM is asked before a prepared scene takes the table's place."""

from typing import NamedTuple

from app.rooms.keeping import party
from app.rooms.room import Room
from app.web.render import Part
from engine.core.scene import FOES
from engine.core.seat import GM
from engine.core.text import Text
from engine.core.waiting import held_up


class Traveller(NamedTuple):
    id: str
    name: str
    side: Text
    comes: bool


def dialog(room: Room, code: str) -> Part:
    """A scene is brought on at the table itself, even from a prepared scene's page."""
    home = room.home
    scene, coming = home.snapshot.scene, party(home.saved, home.snapshot.scene)
    in_order = sorted(scene.cast, key=lambda who: (who.id not in coming, who.side == FOES))
    return Part(
        "gm/dialogs/bring_on.html",
        code=home.code,
        here=room.code,
        scene=code,
        title=home.saved.scenes[code],
        titles=list(home.saved.scenes.values()),
        in_fight=scene.in_fight,
        has_a_setting=bool(scene.map.zones or scene.notes),
        cast=[Traveller(who.id, who.name, scene.side_name(who.side), who.id in coming) for who in in_order],
        table_held_up=held_up(home.snapshot, GM._replace(claimed=frozenset(home.saved.claims))),
    )
