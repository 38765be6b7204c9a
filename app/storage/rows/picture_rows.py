"""A room's pictures, and the blacked-out copies of its map's."""

from collections.abc import Iterable, Set

from sqlmodel import Session, col, delete, select

from app.storage.tables import EntryRow, PictureRow, RoomRow, ShelfRow, StepRow
from engine.core.base.errors import Refusal
from engine.core.base.text import _

MOST_PICTURES = 200
# How the id of a copy begins. Copies can be made again, so they are neither counted nor exported.
COPY = "copy-"


def make_room(session: Session, home: str, ids: Set[str]) -> Set[str]:
    """Returns those that it lacks. A full room first lets go of the pictures that nothing uses any more.

    The last to go are those that an undo or a take-back could bring back.
    """
    kept = {each for each in _ids(session, home) if not each.startswith(COPY)}
    for spares_the_log in (True, False):
        if len(kept.union(ids)) > MOST_PICTURES:
            unused = _unmentioned(kept.difference(ids), _present(session, home))
            unused = _unmentioned(unused, _past(session, home)) if spares_the_log else unused
            _delete(session, home, unused)
            kept -= unused
    if len(kept.union(ids)) > MOST_PICTURES:
        raise Refusal(_("A room holds at most {limit} pictures. Remove one first.", limit=MOST_PICTURES))
    return ids - kept


def add_copy(session: Session, home: str, copy_id: str, copy: bytes, others: Set[str]) -> None:
    """Of the room's earlier copies, only the `others` stay."""
    # Another server may be adding the same, or deleting the room.
    if session.exec(select(RoomRow.code).filter_by(code=home).with_for_update()).first():
        stored = {each for each in _ids(session, home) if each.startswith(COPY)}
        _delete(session, home, stored - {copy_id, *others})
        if copy_id not in stored:
            session.add(PictureRow(id=copy_id, room=home, webp=copy))


def _ids(session: Session, home: str) -> Iterable[str]:
    return session.exec(select(PictureRow.id).where(PictureRow.room == home))


def _delete(session: Session, home: str, ids: Set[str]) -> None:
    session.exec(delete(PictureRow).filter_by(room=home).where(col(PictureRow.id).in_(ids)))


def _unmentioned(ids: set[str], texts: list[str]) -> set[str]:
    return {key for key in ids if not any(key in text for text in texts)}


def _present(session: Session, home: str) -> list[str]:
    heads = select(StepRow.snapshot).join(RoomRow).where(StepRow.number == RoomRow.head_step)
    return [
        *session.exec(heads.where((col(RoomRow.code) == home) | (col(RoomRow.home) == home))),
        *session.exec(select(ShelfRow.thing).where(ShelfRow.room == home)),
    ]


def _past(session: Session, home: str) -> list[str]:
    entries = select(EntryRow.entry).join(RoomRow).where(col(EntryRow.entry).contains('["map","picture"]'))
    return list(session.exec(entries.where((col(RoomRow.code) == home) | (col(RoomRow.home) == home))))
