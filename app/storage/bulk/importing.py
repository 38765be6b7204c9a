"""Storing an imported room a little at a time, so that other rooms' commands get in between.

Until its last row is there, the room is its own `home`. No list shows such a room, and no code opens it.
"""

import pickle
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Connection
from sqlmodel import SQLModel, insert, select, update

from app.storage.bulk.deleting import discard, sweep
from app.storage.errors import Unavailable
from app.storage.formats.versions import SNAPSHOTS
from app.storage.records import Columns, Position, SeatRecord
from app.storage.store import Store
from app.storage.tables import EntryRow, PictureRow, RoomRow, SeatRow, ShelfRow, StepRow, now
from engine.core.play.snapshot import Snapshot

BATCH_ROWS = 200
BATCH_BYTES = 256 * 1024


@dataclass(frozen=True)
class StoredScene:
    """The room's own table, or a prepared scene."""

    title: str
    snapshot: str

    @classmethod
    def of(cls, title: str, snapshot: Snapshot[Any]) -> "StoredScene":
        return cls(title, snapshot.model_dump_json())


@dataclass(frozen=True)
class ImportedRoom:
    """A room that is checked and ready to store. Its scenes are by what their codes add to the room's."""

    game: str
    table: StoredScene
    scenes: Mapping[str, StoredScene]
    entries: list[bytes]
    shelves: list[bytes]
    pictures: list[bytes]


def packed(rows: Iterable[Columns]) -> list[bytes]:
    """A transaction's rows in each. Unpacked all at once, they would leave the server larger for good."""
    return [zlib.compress(pickle.dumps(batch), level=1) for batch in _batches(rows)]


def store_arrival(store: Store, arrival: ImportedRoom, code: str, gm: SeatRecord) -> bool:
    """Unless its code is taken."""
    sweep(store)
    with store.transaction() as connection:
        if connection.scalar(select(RoomRow.code).filter_by(code=code)):
            return False
        _add_stage(connection, code, code, arrival.game, arrival.table)
    try:
        _fill(store, arrival, code)
        with store.transaction() as connection:
            connection.execute(insert(SeatRow).values(room=code, joined=now(), **asdict(gm)))
            connection.execute(update(RoomRow).filter_by(code=code).values(home=None))
    except BaseException:
        with suppress(Unavailable):  # then it is left for a later sweep
            discard(store, code)
        raise
    return True


def _fill(store: Store, arrival: ImportedRoom, code: str) -> None:
    for ending, scene in arrival.scenes.items():
        with store.briefly() as connection:
            _add_stage(connection, code + ending, code, arrival.game, scene)
    tables: dict[type[SQLModel], list[bytes]] = {
        EntryRow: arrival.entries,
        ShelfRow: arrival.shelves,
        PictureRow: arrival.pictures,
    }
    for table, batches in tables.items():
        for batch in batches:
            rows = pickle.loads(zlib.decompress(batch))
            with store.briefly() as connection:
                connection.execute(insert(table).values(room=code), rows)


def _add_stage(connection: Connection, code: str, home: str, game: str, stage: StoredScene) -> None:
    room = {"code": code, "home": home, "game": game, "title": stage.title, "played": now()}
    connection.execute(insert(RoomRow), room | asdict(Position()))
    step = {"room": code, "number": 0, "version": SNAPSHOTS.version, "snapshot": stage.snapshot}
    connection.execute(insert(StepRow), step)


def _batches(rows: Iterable[Columns]) -> Iterator[list[Columns]]:
    batch: list[Columns] = []
    size = 0
    for row in rows:
        batch.append(row)
        size += sum(len(value) for value in row.values() if isinstance(value, str | bytes))
        if len(batch) == BATCH_ROWS or size >= BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
