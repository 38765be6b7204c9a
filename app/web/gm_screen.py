"""What the GM's page shows, part by part."""

from app.rooms import seating
from app.rooms.room import Room
from app.rooms.seats import Seat
from app.rooms.viewpoint import Viewpoint
from app.storage.records import RECENT_ENTRIES
from app.web import bringing_on, dialogs, map_editor
from app.web.focus import Focus
from app.web.render import Part
from engine.core.scene import COLOURS
from engine.core.view import Token, View
from engine.core.zones import LIGHTS, SMOKES


def screen(room: Room, seat: Seat, focus: Focus) -> dict[str, Part]:
    view, seen = room.look(seat), Viewpoint(room, seat)
    guests = [each for each in seating.roster(room.home, seat) if each.id != seat.id]
    table = seen.corrections(None)
    in_header = [stepper.label for stepper in table.steppers] if table else []
    token = _selected(view, focus)
    who = token.id if token else ""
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
        "board": Part("gm/board.html", view=view, selected=who),
        "corrections": Part("gm/corrections.html", token=token, corrections=seen.corrections(who)),
        "selected": Part(
            "gm/selected.html",
            token=token,
            place=view.zone_name(token.zone) if token else "",
            zones=view.zones,
            can_give_turn=bool(token and view.round and not (token.acting or token.down or view.held_up)),
            panel=seen.panel(who, focus.draft(f"act:{who}")),
            notes=seen.notes(who),
            moves=seen.moves(who),
            here=room.code,
        ),
        "log": Part(
            "gm/log.html",
            entries=log,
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
        "dialog": _dialog(room, seat, view, focus, token),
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


def _dialog(room: Room, seat: Seat, view: View, focus: Focus, selected: Token | None) -> Part:
    """A dialog is about its `subject` and not the selection, which may move on while the GM types."""
    seen, subject = Viewpoint(room, seat), focus.get("subject")
    match focus.get("dialog"):
        case "add":
            return Part("gm/dialogs/sheet.html", view=view, token=None, sheet=seen.sheet(None))
        case "edit" if token := view.tokens.get(subject):
            return Part("gm/dialogs/sheet.html", view=view, token=token, sheet=seen.sheet(subject))
        case "edit":
            return Part("gm/dialogs/sheet_of_the_departed.html")
        case "amend" if form := seen.amendment(focus.draft("amend").get("set", {})):
            return Part("gm/dialogs/amend.html", amendment=form)
        case "map":
            return Part(
                "gm/dialogs/map.html",
                plan=map_editor.plan(view, focus.draft("map")),
                with_heroes=_with_heroes(view),
            )
        case "link" if links := [link for link in view.links if " ".join(link.between) == subject]:
            return Part("gm/dialogs/link.html", view=view, link=links[0])
        case "zone" if zones := [zone for zone in view.zones if zone.id == subject]:
            has_a_hero = subject in _with_heroes(view)
            return Part(
                "gm/dialogs/zone.html", zone=zones[0], has_a_hero=has_a_hero, lights=LIGHTS, smokes=SMOKES
            )
        case "rules":
            return Part("gm/dialogs/rules.html", **dialogs.rules(seen, focus))
        case "library":
            shelves = dialogs.shelves(room, seat, focus, selected.id if selected else "")
            return Part("gm/dialogs/library.html", view=view, token=selected, here=room.code, **shelves)
        case "scenes":
            scenes, notes = seen.scenes(), seen.notes(None)
            return Part(
                "gm/dialogs/scenes.html", scenes=scenes, notes=notes, code=room.home.code, here=room.code
            )
        case "bring_on" if subject in seen.scenes():
            return bringing_on.dialog(room, seat, subject)
        case "room":
            return Part("gm/dialogs/room.html", title=seen.title(), code=room.home.code, here=room.code)
        case "sides":
            return Part("gm/dialogs/sides.html", sides=view.sides, colours=COLOURS)
        case "options":
            return Part("gm/dialogs/options.html", options=seen.options())
    return Part("gm/dialogs/none.html")


def _with_heroes(view: View) -> set[str | None]:
    return {each.zone for each in view.tokens.values() if each.hero}
