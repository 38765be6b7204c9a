"""What the TV shows: the players' view of the fight, for a screen that nobody touches."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.rooms.room import Room
from app.rooms.seats import SeatRecord
from app.storage.records import ShownEntry
from app.web.push.focus import Focus
from app.web.rendering.render import Part
from app.web.shared.turn_order import OrderLine, places_of
from engine.core.base.text import _
from engine.core.play.log import Line

MOST_PLACES = 30
MOST_EVENTS = 3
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
        blank = dict.fromkeys(("order", "news", "question", "event"), BLANK)
        return blank | {"stage": Part("tv/waiting.html")}
    view = room.look(seat)
    entries = [each for each in room.log(seat) if not each.undone]
    events = [line for entry in entries[-1:] for line in entry.lines if line.tone == "event"]
    order = places_of(view.order)
    is_asking = view.questions or view.waiting or view.countdowns
    return {
        "order": Part("tv/order.html", round=view.round, order=order, places=places_shown(order)),
        "stage": Part("tv/stage.html", view=view),
        "news": Part("tv/news.html", news=latest_news(entries)),
        "question": Part("tv/question.html", view=view) if is_asking else BLANK,
        "event": _herald(entries[-1].id, events) if events else BLANK,
    }


def _herald(entry: str, events: Sequence[Line]) -> Part:
    """The latest events of an entry, with the Jokers that they name."""
    lines = events[-MOST_EVENTS:]
    named = [line.text.values.get("card") for line in lines]
    jokers = [card for card, name in JOKERS.items() if name in named]
    return Part("tv/event.html", key=f"{entry}-{len(events)}", lines=lines, jokers=jokers)


def places_shown(order: Sequence[OrderLine]) -> Sequence[OrderLine]:
    """As much of the order as fits along the edge. Those who have had their turn drop off first."""
    now = next((index for index, row in enumerate(order) if row.progress in ("now", "next")), 0)
    start = max(0, min(now, len(order) - MOST_PLACES))
    return order[start : start + MOST_PLACES]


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
