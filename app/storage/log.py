"""The log's rows. An entry keeps its place when it is written again, and is never deleted."""

from sqlmodel import Session, col, select

from app.storage.formats import ENTRIES
from app.storage.records import RECENT_ENTRIES, Change, Logged
from app.storage.tables import EntryRow
from engine.core.log import Entry


def read_recent(session: Session, code: str) -> dict[int, Logged]:
    """The GM's latest entries and the players' latest, which reach further back past the secret ones."""
    latest = select(EntryRow).where(EntryRow.room == code).order_by(col(EntryRow.place).desc())
    return _by_place(
        [
            *session.exec(latest.where(EntryRow.for_gm).limit(RECENT_ENTRIES)),
            *session.exec(latest.where(EntryRow.for_players).limit(RECENT_ENTRIES)),
        ]
    )


def write(session: Session, code: str, change: Change) -> dict[int, Logged]:
    """Store a change's entries and strike-outs, and return those entries as they now stand."""
    ids = [*change.undone, *(entry.id for entry in change.entries)]
    stored = session.exec(select(EntryRow).where(EntryRow.room == code, col(EntryRow.id).in_(ids)))
    rows = {row.id: row for row in stored}
    for entry in change.entries:
        row = rows.setdefault(entry.id, EntryRow(room=code, id=entry.id))
        row.version, row.entry = ENTRIES.version, entry.model_dump_json()
        row.for_gm, row.for_players = bool(entry.lines), bool(entry.for_players().lines)
        session.add(row)
    for entry_id in change.undone.keys() & rows.keys():
        rows[entry_id].undone = change.undone[entry_id]
    session.flush()
    return _by_place(list(rows.values()))


def _by_place(rows: list[EntryRow]) -> dict[int, Logged]:
    return {
        row.place: Logged(ENTRIES.read(Entry, row.version, row.entry), row.undone)
        for row in rows
        if row.place is not None
    }
