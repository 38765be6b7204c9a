"""What the TV shows: the players' view of the fight, for a screen that nobody touches."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.rooms.room import Room
from app.rooms.seats import SeatRecord
from app.storage.records import ShownEntry
from app.web.push.focus import Focus
from app.web.rendering.render import Part
from app.web.tv.order import as_face, strip_of
from app.web.tv.party import party_of
from engine.core.base.text import _
from engine.core.play.log import Line
from engine.core.views.view import View

PARTS = ("order", "clocks", "stage", "welcome", "question", "news", "party")
# A log line holds a card only by its name.
JOKERS = {"RJ": _("the red Joker"), "BJ": _("the black Joker")}
BLANK = Part("tv/blank.html")


@dataclass(frozen=True)
class LatestRoll:
    """The last roll, and the latest words since. `key` changes with each roll, so its dice tumble once."""

    key: str
    rolled: Line | None
    since: list[Line]
    is_old: bool


def screen(room: Room, seat: SeatRecord, focus: Focus) -> dict[str, Part]:
    if not seat.admitted:
        return dict.fromkeys(PARTS, BLANK) | {"welcome": Part("tv/waiting.html")}
    view = room.look(seat)
    entries = [each for each in room.log(seat) if not each.undone]
    return {
        "order": Part("tv/order.html", round=view.round, strip=strip_of(view.order if view.round else ())),
        "clocks": Part(
            "tv/clocks.html", countdowns=view.countdowns, waiting=not view.questions and view.waiting
        ),
        "stage": Part("tv/stage.html", view=view),
        "welcome": Part("tv/welcome.html") if _is_gathering(room, view) else BLANK,
        "question": _question(view),
        "news": Part("tv/news.html", news=latest_news(entries)),
        "party": Part("tv/party.html", party=party_of(view.tokens.values())),
    }


def _is_gathering(room: Room, view: View) -> bool:
    """Until the heroes are taken, or a fight begins without them."""
    heroes = [token for token in view.tokens.values() if token.hero]
    leading = [token for token in heroes if token.major] or heroes
    return not view.round and not (leading and all(room.holder_of(token.id) for token in leading))


def _question(view: View) -> Part:
    asked = [(each, view.tokens[each.who]) for each in view.questions if each.who in view.tokens]
    if not asked:
        return BLANK
    question, hero = asked[0]
    return Part(
        "tv/question.html", id=question.id, text=question.text, hero=as_face(hero), more=len(asked) - 1
    )


def latest_news(entries: Sequence[ShownEntry]) -> LatestRoll:
    newest = entries[-1].lines if entries else []
    for entry in reversed(entries):
        if rolls := [index for index, line in enumerate(entry.lines) if line.roll]:
            is_old = entry is not entries[-1]
            since = newest if is_old else newest[rolls[-1] + 1 :]
            return LatestRoll(f"{entry.id}-{rolls[-1]}", entry.lines[rolls[-1]], _gist(since), is_old)
        if entry.has_outcome:
            break
    return LatestRoll("", None, _gist(newest), is_old=False)


def _gist(lines: Sequence[Line]) -> list[Line]:
    """The last two lines. What follows a new round's heading is the deal, which the order shows better."""
    end = next((index + 1 for index, line in enumerate(lines) if line.tone == "round"), len(lines))
    return list(lines[:end][-2:])
