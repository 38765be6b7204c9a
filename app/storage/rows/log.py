"""The log's rows. An entry keeps its place when it is written again, and is never deleted."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from sqlalchemy import Connection, ScalarSelect, text
from sqlmodel import Session, col, or_, select

from app.storage.formats.versions import ENTRIES
from app.storage.records import KEPT_FOR_PLAYERS, RECENT_ENTRIES, Columns, RoomChange, ShownEntry, StoredEntry
from app.storage.tables import EntryRow
from engine.core.play.log import Entry

WRITE = text("""
    INSERT INTO entry (room, id, undone, for_gm, for_players, version, entry)
    VALUES (:room, :id, false, :for_gm, :for_players, :version, :entry)
    ON CONFLICT (room, id) DO UPDATE SET
        for_gm = excluded.for_gm, for_players = excluded.for_players,
        version = excluded.version, entry = excluded.entry
    RETURNING place, undone
""")
STRIKE = text(
    "UPDATE entry SET undone = :undone WHERE room = :room AND id = :id RETURNING place, version, entry"
)


def read_recent(session: Session, code: str) -> dict[int, ShownEntry]:
    """The GM's latest entries and the players' latest, which reach further back past the secret ones."""
    latest = select(EntryRow).where(EntryRow.room == code).order_by(col(EntryRow.place).desc())
    for_gm = session.exec(latest.where(EntryRow.for_gm).limit(RECENT_ENTRIES))
    heard = latest.where(EntryRow.for_players, ~col(EntryRow.undone))
    for_players = session.exec(heard.limit(KEPT_FOR_PLAYERS))
    return {place: each.told() for place, each in _by_place([*for_gm, *for_players]).items()}


def read(session: Session, code: str, before: str | None, most: int | None) -> list[StoredEntry]:
    """The latest entries before one, the oldest first."""
    wanted = select(EntryRow).where(EntryRow.room == code, EntryRow.for_gm)
    if before:
        wanted = wanted.where(col(EntryRow.place) < _place(code, before))
    return [*_by_place(session.exec(wanted.order_by(col(EntryRow.place).desc()).limit(most))).values()][::-1]


def read_all(session: Session, code: str) -> Iterator[StoredEntry]:
    """The oldest first, with only a few in memory at once."""
    wanted = select(EntryRow.version, EntryRow.entry, EntryRow.undone).filter_by(room=code, for_gm=True)
    in_order = wanted.order_by(col(EntryRow.place)).execution_options(yield_per=200)
    for version, body, undone in session.exec(in_order):
        yield StoredEntry(ENTRIES.read(Entry, version, body), undone)


def find(session: Session, code: str, entry_id: str) -> StoredEntry | None:
    rows = session.exec(select(EntryRow).where(EntryRow.room == code, EntryRow.id == entry_id))
    return next(iter(_by_place(rows).values()), None)


def read_after(session: Session, code: str, entry_id: str, about: Collection[str]) -> list[Entry]:
    """The later entries that stand, the oldest first. Only those that mention any of these keys are read."""
    mentions = or_(False, *(col(EntryRow.entry).contains(f'"{key}"', autoescape=True) for key in about))
    later = select(EntryRow).where(EntryRow.room == code, col(EntryRow.place) > _place(code, entry_id))
    rows = session.exec(later.where(mentions, ~col(EntryRow.undone)).order_by(col(EntryRow.place)))
    return [each.entry for each in _by_place(rows).values()]


def write(connection: Connection, code: str, change: RoomChange) -> dict[int, ShownEntry]:
    """Store a change's entries and strike-outs, and return those entries as they now stand."""
    written = {}
    for entry in change.entries:
        told = StoredEntry(entry, undone=False).told()
        place, undone = connection.execute(WRITE, {"room": code, **_row(entry, told)}).one()
        written[place] = replace(told, undone=True) if undone else told
    for entry_id, undone in change.undone.items():
        for place, version, body in connection.execute(
            STRIKE, {"room": code, "id": entry_id, "undone": undone}
        ):
            written[place] = StoredEntry(ENTRIES.read(Entry, version, body), undone).told()
    return written


def as_row(entry: Entry, undone: bool) -> Columns:
    return _row(entry, StoredEntry(entry, undone=False).told()) | {"undone": undone}


def _row(entry: Entry, told: ShownEntry) -> Columns:
    return {
        "id": entry.id,
        "for_gm": bool(entry.lines),
        "for_players": bool(told.as_heard.lines),
        "version": ENTRIES.version,
        "entry": entry.model_dump_json(exclude_defaults=True),
    }


def _place(code: str, entry_id: str) -> ScalarSelect[int | None]:
    return select(EntryRow.place).where(EntryRow.room == code, EntryRow.id == entry_id).scalar_subquery()


def _by_place(rows: Iterable[EntryRow]) -> dict[int, StoredEntry]:
    return {
        row.place: StoredEntry(ENTRIES.read(Entry, row.version, row.entry), row.undone)
        for row in rows
        if row.place is not None
    }
