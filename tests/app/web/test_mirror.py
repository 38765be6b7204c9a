"""A page that is sent only what it lacks must end up with what a fresh page would have."""

import random
import re

import pytest

from app.rooms.room import Room
from app.rooms.seats import Seat
from app.storage.records import Logged, Position, Saved
from app.web import gm_screen, player, tv
from app.web.focus import Focus
from app.web.language import language
from app.web.mirror import Mirror
from app.web.render import Part
from engine.core.log import Entry, Line
from engine.core.text import verbatim
from tests.engine.monkey import Monkey

ENGLISH = language("en")
SCREENS = {"gm": gm_screen.screen, "player": player.screen, "display": tv.screen}
SEATS = {role: Seat(role, role, "", True, "") for role in SCREENS}
GM_DIALOGS = ("", "", "add", "edit", "amend", "map", "options", "library")


class Page:
    """Does what live.js does."""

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
    log = [told.setdefault(id(each), (each, Logged(each, False).told()))[1] for each in entries]
    claims = {who.id: "player" for who in played.scene.cast[:2] if who.is_hero}
    saved = Saved(played.game, Position(), played.snapshot, False, SEATS, claims, dict(enumerate(log)), None)
    return Room(None, "KQTRM", saved)


def any_focus(chance, room):
    who = chance.choice(room.snapshot.scene.cast).id
    choices = {"tab": chance.choice(player.TABS), "dialog": chance.choice(GM_DIALOGS), "subject": who}
    return Focus(choices=choices if chance.random() < 0.5 else {})


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", ["savage", "mutant"])
def test_every_page_stays_as_a_fresh_one_would_be(game, seed):
    monkey, chance, told = Monkey(game, seed), random.Random(seed), {}
    pages, focus = {role: Page() for role in SCREENS}, Focus()
    for step in range(60):
        monkey.play()
        room = as_room(monkey.room, told)
        focus = focus if step % 4 else any_focus(chance, room)
        for role, page in pages.items():
            parts = SCREENS[role](room, SEATS[role], focus)
            page.show(parts)
            assert page.html == {name: part.render(ENGLISH) for name, part in parts.items()}
            assert page.show(SCREENS[role](room, SEATS[role], focus)) == {}


def log_of(*entries):
    return {"log": Part("gm/log.html", offers=[], entries=entries, here="KQTRM", has_older=False)}


def entry(words):
    return Logged(Entry(id=words, lines=[Line(text=verbatim(words))]), False).told()


def test_a_log_that_grows_is_sent_only_its_new_entry():
    page, first, second = Page(), entry("First"), entry("Second")
    page.show(log_of(first, second))
    newest, *others = page.show(log_of(first, second, entry("Third")))["log"].pieces
    assert "Third" in newest
    assert others == [0, 1]


def test_words_that_look_like_a_gap_stay_words():
    page, parts = Page(), log_of(entry("First"), entry("<!--0-->"))
    page.show(parts)
    assert page.html["log"] == parts["log"].render(ENGLISH)
    assert "<!--" not in page.html["log"]
