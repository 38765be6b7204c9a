"""What a phone shows: one of its heroes at a time, and whatever they are being asked."""

from app.rooms.room import Room
from app.rooms.seats import SeatRecord
from app.rooms.viewpoint import Viewpoint
from app.storage.records import ShownEntry
from app.web.player.dialogs import NOTHING, dialog
from app.web.player.heroes import OwnHeroes, other_heroes, own_heroes
from app.web.push.focus import Focus
from app.web.rendering.render import Part
from app.web.shared.faces import faces_in, faces_on
from engine.core.views.view import View

TABS = ("act", "move", "sheet", "log")


def screen(room: Room, seat: SeatRecord, focus: Focus) -> dict[str, Part]:
    if not seat.admitted:
        return {"screen": Part("player/waiting.html", code=room.code), "asked": NOTHING, "dialog": NOTHING}
    view = room.look(seat)
    hand = own_heroes(view, room.claims_of(seat), focus.get("who"))
    if hand is None:
        playing = Part("player/choose.html", view=view, code=room.code, **other_heroes(room, seat, view))
    else:
        playing = _playing(room, seat, focus, view, hand)
    return {
        "screen": playing,
        "asked": Part("player/asked.html", view=view, hand=hand) if hand and hand.question else NOTHING,
        "dialog": dialog(room, seat, focus, view, hand),
    }


def _playing(room: Room, seat: SeatRecord, focus: Focus, view: View, hand: OwnHeroes) -> Part:
    tab = focus.get("tab") if focus.get("tab") in TABS else TABS[0]
    seen, who = Viewpoint(room, seat), hand.me.id
    shown: dict[str, object]
    match tab:
        case "act":
            actions = seen.panel(who, focus.draft(f"act:{who}"))
            shown = {"actions": actions, "latest": _latest(room.log(seat)), "countdowns": view.countdowns}
            shown["faces"] = faces_on(actions.form if actions else None, view.tokens)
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
                "faces": faces_in(room.log(seat), view.tokens),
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


def _latest(log: list[ShownEntry]) -> ShownEntry | None:
    """An outcome stays in sight until the next one, however many moves and turns follow it."""
    standing = [each for each in reversed(log) if not each.undone]
    return next((each for each in standing if each.story.has_outcome), standing[0] if standing else None)
