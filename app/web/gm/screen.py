"""What the GM's page shows, part by part."""

from app.rooms import seating
from app.rooms.room import Room
from app.rooms.seats import SeatRecord
from app.rooms.viewpoint import Viewpoint
from app.storage.records import RECENT_ENTRIES
from app.web.gm.dialogs import dialog
from app.web.push.focus import Focus
from app.web.rendering.render import Part
from app.web.shared.faces import faces_in, faces_on
from engine.core.views.view import Token, View


def screen(room: Room, seat: SeatRecord, focus: Focus) -> dict[str, Part]:
    view, seen = room.look(seat), Viewpoint(room, seat)
    guests = [each for each in seating.roster(room.home, seat) if each.id != seat.id]
    table = seen.corrections(None)
    in_header = [stepper.label for stepper in table.steppers] if table else []
    token = _selected(view, focus)
    who = token.id if token else ""
    panel = seen.panel(who, focus.draft(f"act:{who}"))
    heroes = seen.heroes()
    log = room.log(seat)
    return {
        "header": Part(
            "gm/header.html",
            round=view.round,
            uses_zones=view.uses_zones,
            code=room.home.code,
            here=room.code,
            title=seen.title(),
            guests=guests,
            corrections=table,
            held_up=view.held_up,
            can_undo=room.can_undo(seat),
            can_redo=room.can_redo(seat),
        ),
        "quick-add": Part("gm/quick_add.html", sides=view.sides, zones=view.zones, entrance=view.entrance),
        "order": Part("gm/order.html", view=view, selected=who, turn=_turn(view)),
        "reminders": Part("gm/reminders.html", reminders=view.reminders),
        "turn": Part(
            "gm/turn.html",
            view=view,
            can_start=bool(view.round) or seen.can_start(),
            tallies=[t for t in view.tallies if t.label not in in_header],
            code=room.home.code,
            here=room.code,
        ),
        "ground": Part("gm/ground.html", places=view.zone_map),
        "tokens": Part("gm/tokens.html", places=view.zone_map, cast=view.tokens, selected=who),
        "first-steps": Part("gm/first_steps.html", is_empty=not view.tokens, has_map=bool(view.zones)),
        "corrections": Part("gm/corrections.html", token=token, corrections=seen.corrections(who)),
        "selected": Part(
            "gm/selected.html",
            token=token,
            place=view.zone_name(token.zone) if token else "",
            zones=view.zones,
            can_give_turn=bool(token and view.round and not (token.acting or token.down or view.held_up)),
            panel=panel,
            faces=faces_on(panel.form if panel else None, view.tokens),
            notes=seen.notes(who),
            moves=seen.moves(who),
            here=room.code,
        ),
        "log": Part(
            "gm/log.html",
            entries=log,
            faces=faces_in(log, view.tokens),
            offers=view.offers,
            here=room.code,
            has_older=len(log) == RECENT_ENTRIES,
        ),
        "bar": Part(
            "gm/bar.html",
            questions=view.questions,
            can_amend=view.can_amend,
            code=room.home.code,
            guests=guests,
            heroes=heroes,
        ),
        "news": Part(
            "gm/news.html",
            round=view.round,
            acting=[row.name for row in view.order if row.progress == "now"],
            questions=view.questions,
            code=room.home.code,
        ),
        "dialog": dialog(room, seat, view, focus, token),
        "seats": Part(
            "gm/seats.html", heroes=heroes, code=room.home.code, guests=guests, locked=room.home.locked
        ),
    }


def _turn(view: View) -> str:
    return " ".join([str(view.round), *view.turn[:1]])


def _selected(view: View, focus: Focus) -> Token | None:
    """The GM's choice holds for the turn in which it was made. Then the selection follows the turn."""
    chosen = [focus.get("selected")] if focus.get("turn") == _turn(view) else []
    standing = [each for each in view.turn if not view.tokens[each].down]
    return next((view.tokens[each] for each in [*chosen, *standing, *view.turn] if each in view.tokens), None)
