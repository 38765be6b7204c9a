"""A random fight as the three screens are shown it, and a page that needs no browser."""

import random
import re

from app.rooms.room import Room
from app.rooms.seats import SeatRecord
from app.storage.records import Position, RoomState, StoredEntry
from app.web.player.tabs import TABS
from app.web.push.focus import Focus
from app.web.push.mirror import Mirror
from app.web.rendering.language import language
from tests.engine.monkey import Monkey
from tests.tabs import SCREENS

ENGLISH = language("en")
SEATS = {role: SeatRecord(role, role, "", True, "") for role in SCREENS}
GM_DIALOGS = ("", "", "add", "edit", "amend", "map", "options", "library")


class Page:
    """Puts pushes together as live.js does. A browser test holds the two to the same HTML."""

    def __init__(self):
        self.mirror, self.html, self.pieces = Mirror(ENGLISH), {}, {}

    def show(self, parts):
        updates = self.mirror.show(parts)
        for name, (frame, sent) in updates.items():
            self.pieces[name] = [self.pieces[name][each] if isinstance(each, int) else each for each in sent]
            self.html[name] = self._filled(frame, self.pieces[name])
        return updates

    @staticmethod
    def _filled(frame, pieces):
        return re.sub(r"<!--(\d+)-->", lambda gap: pieces[int(gap[1])], frame)


def as_room(played, told):
    """`told` keeps each entry's record for as long as it stands, as a real room does."""
    entries = list(played.entries.values())[-30:]
    log = [told.setdefault(id(each), (each, StoredEntry(each, False).told()))[1] for each in entries]
    claims = {who.id: "player" for who in played.scene.cast[:2] if who.is_hero}
    saved = RoomState(
        played.game, Position(), played.snapshot, False, SEATS, claims, dict(enumerate(log)), None
    )
    return Room(None, "KQTRM", saved)


def any_focus(chance, room):
    who = chance.choice(room.snapshot.scene.cast).id
    choices = {"tab": chance.choice(TABS), "dialog": chance.choice(GM_DIALOGS), "subject": who}
    return Focus(choices=choices if chance.random() < 0.5 else {})


def random_fight(game, seed):
    """After each input, the room and what its pages are focused on."""
    monkey, chance, told, focus = Monkey(game, seed), random.Random(seed), {}, Focus()
    for step in range(60):
        monkey.play()
        room = as_room(monkey.room, told)
        focus = focus if step % 4 else any_focus(chance, room)
        yield room, focus


def screen(role, room, focus):
    return SCREENS[role](room, SEATS[role], focus)


def fresh(parts):
    return {name: part.render(ENGLISH) for name, part in parts.items()}
