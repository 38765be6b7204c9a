"""The dialogs that the GM's page and a phone both have."""

from app.rooms import library
from app.rooms.room import Room
from app.rooms.seats import Seat
from app.web.focus import Focus
from engine.core import desk
from engine.core.model import Json


def rules(room: Room, focus: Focus) -> Json:
    """The dialog's `subject` has the ids to explain first, with spaces between."""
    asked, others = desk.reference(room.game, room.snapshot, focus.get("subject").split())
    return {"asked": asked, "others": others}


def shelves(room: Room, seat: Seat, focus: Focus, who: str) -> Json:
    rights, draft, home = room.rights(seat), focus.draft("library"), room.home.saved
    kinds = {
        kind: shelf.label for kind, shelf in room.game.shelves.items() if rights.is_gm or kind != library.FOES
    }
    kind = str(draft.get("_kind")) if str(draft.get("_kind")) in kinds else next(iter(kinds))
    words = str(draft.get("_words", ""))[:80]
    carried = getattr(room.snapshot.scene.combatants.get(who), kind, []) if rights.is_gm else []
    return {
        "kinds": kinds,
        "kind": kind,
        "words": words,
        "draft": draft,
        "found": library.search(home, rights, kind, words),
        "carried": {f"{kind}/{each.id}": each.name for each in carried},
    }
