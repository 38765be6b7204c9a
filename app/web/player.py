"""A player's phone: one of their characters at a time, and whatever they are being asked."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.rooms.room import Room
from app.rooms.seats import Seat
from app.rooms.viewpoint import Viewpoint
from app.storage.records import Told
from app.web import access, dialogs, joining, live
from app.web.focus import Focus
from app.web.places import Place, Wait, places_of, wait_of
from app.web.render import Part
from engine.core.view import Question, Token, View

TABS = ("act", "move", "sheet", "log")
NOTHING = Part("player/nothing.html")

router = APIRouter()
router.include_router(joining.router)


@dataclass(frozen=True)
class Hand:
    """The characters on one phone. `me` is on the screen, and `called` is being asked or has the turn."""

    all: list[Token]
    me: Token
    places: tuple[Place, ...]
    place: Place | None
    wait: Wait | None
    called: Token | None
    question: Question | None

    def find(self, who: str) -> Token | None:
        return next((token for token in self.all if token.id == who), None)


@router.get("/play/{code}")
async def player_page(request: Request, code: str) -> Response:
    room = await access.open_room(request, code)
    seat = await access.page_seat(request, room, "player")
    if seat is None:
        return RedirectResponse(f"/j/{room.code}", 303)
    was_taken = "taken" in request.query_params and not room.claims_of(seat)
    return await live.first_load(request, "player/page.html", room, seat, screen, was_taken=was_taken)


def screen(room: Room, seat: Seat, focus: Focus) -> dict[str, Part]:
    if not seat.admitted:
        return {"screen": Part("player/waiting.html", code=room.code), "asked": NOTHING, "dialog": NOTHING}
    view = room.look(seat)
    hand = _hand(view, room.claims_of(seat), focus.get("who"))
    if hand is None:
        playing = Part("player/choose.html", view=view, code=room.code, **_others(room, seat, view))
    else:
        playing = _playing(room, seat, focus, view, hand)
    return {
        "screen": playing,
        "asked": Part("player/asked.html", view=view, hand=hand) if hand and hand.question else NOTHING,
        "dialog": _dialog(room, seat, focus, view, hand),
    }


def _others(room: Room, seat: Seat, view: View) -> dict[str, object]:
    """The heroes that this phone can take, and those that it can ask for."""
    held = joining.held_heroes(room, view, but=room.claims_of(seat))
    is_asking = Viewpoint(room, seat).has_proposal(None)
    return {
        "free": joining.free_heroes(room, view),
        "held": held,
        "wants": seat.wants,
        "is_asking": is_asking,
    }


def _hand(view: View, claims: list[str], chosen: str) -> Hand | None:
    mine = {who: view.tokens[who] for who in claims}
    if not mine:
        return None
    question = next((each for each in view.questions if each.mine), None)
    acting = next((token for token in mine.values() if token.acting), None)
    called = mine.get(question.who or "") if question else acting
    me = mine.get(chosen) or called or mine[claims[0]]
    places = places_of(view.order)
    place = next((each for each in places if me.id in each.ids), None)
    return Hand(list(mine.values()), me, places, place, wait_of(places, mine), called, question)


def _playing(room: Room, seat: Seat, focus: Focus, view: View, hand: Hand) -> Part:
    tab = focus.get("tab") if focus.get("tab") in TABS else TABS[0]
    seen, who = Viewpoint(room, seat), hand.me.id
    shown: dict[str, object]
    match tab:
        case "act":
            actions = seen.panel(who, focus.draft(f"act:{who}"))
            shown = {"actions": actions, "latest": _latest(room.log(seat)), "countdowns": view.countdowns}
        case "move":
            shown = {"view": view, "moves": seen.moves(who)}
        case "sheet":
            shown = {
                "game_id": view.game,
                "sheet": seen.sheet(who),
                "dice_mode": seen.dice_mode(who),
                "is_with_the_gm": seen.has_proposal(who),
                "code": room.code,
            }
        case _:
            shown = {
                "entries": room.log(seat),
                "offers": view.offers,
                "can_amend": view.can_amend,
                "can_undo": room.can_undo(seat),
                "can_redo": room.can_redo(seat),
            }
    return Part(
        "player/playing.html",
        hand=hand,
        tab=tab,
        round=view.round,
        waiting=view.waiting,
        held_up=view.turn_held_up,
        **shown,
    )


def _latest(log: list[Told]) -> Told | None:
    """An outcome stays in sight until the next one, however many moves and turns follow it."""
    standing = [each for each in reversed(log) if not each.undone]
    return next((each for each in standing if each.has_outcome), standing[0] if standing else None)


def _dialog(room: Room, seat: Seat, focus: Focus, view: View, hand: Hand | None) -> Part:
    seen = Viewpoint(room, seat)
    # An editor stays on the hero that it was opened for, whoever the phone turns to.
    subject = hand and hand.find(focus.get("subject") or hand.me.id)
    match focus.get("dialog"):
        case "new":
            return Part("player/dialogs/sheet.html", view=view, me=None, sheet=seen.sheet(None))
        case "edit" if subject:
            sheet = seen.sheet(subject.id)
            return Part("player/dialogs/sheet.html", view=view, me=subject, sheet=sheet)
        case "marks" if hand:
            return Part("player/dialogs/marks.html", me=hand.me)
        case "characters" if hand:
            others = _others(room, seat, view)
            return Part("player/dialogs/characters.html", view=view, hand=hand, code=room.code, **others)
        case "rules":
            return Part("player/dialogs/rules.html", **dialogs.rules(seen, focus))
        case "library" if subject:
            shelves = dialogs.shelves(room, seat, focus, subject.id)
            return Part("player/dialogs/library.html", me=subject, **shelves)
        case "amend":
            amendment = seen.amendment(focus.draft("amend").get("set", {}))
            return Part("player/dialogs/amend.html", amendment=amendment)
    return NOTHING


live.add_routes(router, "/play/{code}", "player", screen)
