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


def button(room: Room) -> dict[str, object]:
    """A scene is brought on at the table itself, even from a prepared scene's page."""
    home = room.home
    scene, coming = home.snapshot.scene, party(home.saved, home.snapshot.scene)
    left_behind = (who for who in scene.cast if who.id not in coming)
    return {
        "code": home.code,
        "here": room.code,
        "table_held_up": held_up(home.snapshot, GM._replace(claimed=frozenset(home.saved.claims))),
        "asks_first": scene.in_fight or any(who.is_fighting or who.side != FOES for who in left_behind),
    }


def dialog(room: Room, code: str) -> Part:
    home = room.home
    scene, coming = home.snapshot.scene, party(home.saved, home.snapshot.scene)
    in_order = sorted(scene.cast, key=lambda who: (who.id not in coming, who.side == FOES))
    cast = [Traveller(who.id, who.name, scene.side_name(who.side), who.id in coming) for who in in_order]
    about = {"scene": code, "title": home.saved.scenes[code], "in_fight": scene.in_fight, "cast": cast}
    return Part("gm/dialogs/bring_on.html", **about, **button(room))
