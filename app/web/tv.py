"""The TV: the players' view of the fight, for a screen that nobody touches."""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.rooms.room import Room
from app.rooms.seats import Seat
from app.storage.records import Told
from app.web import access, addresses, cookies, live
from app.web.errors import status_of
from app.web.focus import Focus
from app.web.places import Place, places_of
from app.web.render import Part, page
from engine.core.errors import Forbidden, Rejection
from engine.core.log import Line
from engine.core.text import Text, _

MOST_PLACES = 30
MOST_EVENTS = 3
# A log line holds a card only by its name.
JOKERS = {"RJ": _("the red Joker"), "BJ": _("the black Joker")}
BLANK = Part("tv/blank.html")

# Only a browser that brings this back gets a seat. Another site's image, or a link preview, does not.
KNOCK = "zonedeck-knock"

router = APIRouter()


@dataclass(frozen=True)
class News:
    """The last roll, and the latest words since. `key` changes with each roll, so its dice tumble once."""

    key: str
    rolled: Line | None
    since: list[Line]
    is_old: bool


@router.get("/tv")
async def ask_for_code(request: Request, code: str = "") -> Response:
    letters = "".join(filter(str.isalnum, code))
    return RedirectResponse(f"/tv/{quote(letters)}", 303) if letters else _code_form(request)


@router.get("/tv/{code}")
async def take_seat(request: Request, code: str, knocked: bool = False) -> Response:
    """Apart from the page itself, so that a TV which the GM removes does not come back by reloading."""
    try:
        room = await access.open_room(request, code)
        response = RedirectResponse(f"/tv/{room.code}/table", 303)
        if await access.page_seat(request, room, "display"):
            return response
        if KNOCK in request.cookies:
            cookies.remember(request, response, room, "display", await access.join(request, room, "display"))
            response.delete_cookie(KNOCK, "/tv")
        elif knocked:
            raise Forbidden(
                _("This browser keeps no cookies, so it cannot keep a seat. Allow them, and try again.")
            )
        else:
            response = RedirectResponse(f"/tv/{room.code}?knocked=1", 303)
            response.set_cookie(KNOCK, "1", 60, path="/tv", httponly=True, samesite="lax")
    except Rejection as rejection:
        return _code_form(request, code, rejection.text, status_of(rejection))
    return response


@router.get("/tv/{code}/table")
async def show_table(request: Request, code: str) -> Response:
    room = await access.open_room(request, code)
    seat = await access.page_seat(request, room, "display")
    if seat is None:
        return _code_form(request, room.code, _("This screen is not in the room. Enter the code to join."))
    address = addresses.table_url(request)
    return await live.first_load(request, "tv/page.html", room, seat, screen, address=address)


def screen(room: Room, seat: Seat, focus: Focus) -> dict[str, Part]:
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


def places_shown(order: Sequence[Place]) -> Sequence[Place]:
    """As much of the order as fits along the edge. Those who have had their turn drop off first."""
    now = next((index for index, row in enumerate(order) if row.progress in ("now", "next")), 0)
    start = max(0, min(now, len(order) - MOST_PLACES))
    return order[start : start + MOST_PLACES]


def latest_news(entries: Sequence[Told]) -> News:
    newest = entries[-1].lines if entries else []
    for entry in reversed(entries):
        if rolls := [index for index, line in enumerate(entry.lines) if line.roll]:
            is_old = entry is not entries[-1]
            since = newest if is_old else newest[rolls[-1] + 1 :]
            return News(f"{entry.id}-{rolls[-1]}", entry.lines[rolls[-1]], _gist(since), is_old)
        if entry.has_outcome:
            break
    return News("", None, _gist(newest), is_old=False)


def _gist(lines: Sequence[Line]) -> list[Line]:
    """The last two lines. What follows a new round's heading is the deal, which the order shows better."""
    end = next((index + 1 for index, line in enumerate(lines) if line.tone == "round"), len(lines))
    return list(lines[:end][-2:])


def _code_form(request: Request, code: str = "", problem: Text | None = None, status: int = 200) -> Response:
    return page(request, "tv/code.html", status, code=code, problem=problem)


live.add_routes(router, "/tv/{code}/table", "display", screen)
