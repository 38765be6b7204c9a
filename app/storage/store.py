"""Reading and writing rooms. Each method is one transaction, and blocks until that is on the disk."""

import logging
import sqlite3
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, fields, replace
from datetime import UTC
from pathlib import Path
from shutil import disk_usage
from typing import Any, cast

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DatabaseError, DataError, IntegrityError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlmodel import Session, col, delete, func, select, update

from app.storage import news
from app.storage.database import checkpoint
from app.storage.errors import NewerData, Overtaken, Unavailable
from app.storage.formats.versions import SNAPSHOTS
from app.storage.records import (
    Listing,
    Position,
    Receipt,
    RoomChange,
    RoomState,
    SeatRecord,
    ShownEntry,
    StoredEntry,
)
from app.storage.rows import campaign_rows, log, picture_rows, steps
from app.storage.tables import ClaimRow, PictureRow, RoomRow, SeatRow, StepRow
from engine.core.base.errors import Malformed
from engine.core.base.text import _
from engine.core.game import Game
from engine.core.play.log import Entry
from engine.core.play.snapshot import Snapshot
from engine.core.state.seat import Role
from engine.games import GAMES

LEAST_FREE = 2**20  # bytes
PAUSE = 0.01  # seconds between a long job's transactions, as another process can only poll for SQLite's lock
DISK_TROUBLE = _("The server cannot save, so nothing has changed. Check that its disk is not full.")
DAMAGED = _("The server's database is damaged. Its host can restore a backup.")
POSTGRESQL_TROUBLE = _(
    "PostgreSQL is down or cannot save, so nothing has changed. Tell whoever runs this server."
)

logger = logging.getLogger(__name__)


class Store:
    def __init__(self, database: Engine) -> None:
        self.database = database
        self.transactions = 0

    @property
    def is_shared(self) -> bool:
        """Whether other servers may be writing the same rooms."""
        return self.database.dialect.name == "postgresql"

    def close(self) -> None:
        self.database.dispose()

    def check_health(self) -> None:
        """Raise Unavailable if a command could not be stored now."""
        with self.transaction() as connection:
            connection.execute(select(RoomRow.code).limit(1))
        if not self.is_shared and disk_usage(Path(str(self.database.url.database)).parent).free < LEAST_FREE:
            raise Unavailable(DISK_TROUBLE)

    def settle(self) -> None:
        """Move what SQLite's journal holds into the database's own file, so that it alone has everything.

        That waits for the disk, so it has a connection of its own, and commands go on meanwhile.
        """
        if not self.is_shared:
            with suppress(sqlite3.Error):
                checkpoint(Path(str(self.database.url.database)))

    # Rooms

    def rooms(self) -> list[Listing]:
        with self._session() as session:
            rows = session.exec(select(RoomRow).filter_by(home=None).order_by(col(RoomRow.played).desc()))
            return [_listing(row, "gm") for row in rows]

    def rooms_of(self, token_hashes: Collection[str]) -> list[Listing]:
        seated = select(RoomRow, SeatRow.role).join(SeatRow).where(col(SeatRow.token_hash).in_(token_hashes))
        with self._session() as session:
            return [
                _listing(*row)
                for row in session.exec(seated.where(SeatRow.admitted).order_by(col(RoomRow.played).desc()))
            ]

    def count_rooms(self) -> int:
        with self._session() as session:
            return session.exec(select(func.count()).select_from(RoomRow).filter_by(home=None)).one()

    def create(self, code: str, game: Game[Any], change: RoomChange, gm: SeatRecord) -> bool:
        """Store a new room, unless its code is taken."""
        with self._session() as session:
            if session.get(RoomRow, code):
                return False
            session.add(RoomRow(code=code, game=game.id, **asdict(change.position)))
            session.flush()
            session.add(SeatRow(room=code, **asdict(gm)))
            steps.write_steps(session.connection(), code, change)
            log.write(session.connection(), code, change)
            return True

    def revision(self, code: str) -> int | None:
        with self._session() as session:
            return session.exec(select(RoomRow.revision).where(RoomRow.code == code)).first()

    def load(self, code: str) -> RoomState | None:
        with self._session() as session:
            # The lock holds off other servers' commands, so that all this is read at one revision.
            room = session.get(RoomRow, code, with_for_update={"read": True})
            # One that is its own home is being imported or deleted.
            if room is None or room.home == code:
                return None
            state, shelves = read_room(session, room), campaign_rows.read_shelves(session, code)
        return replace(state, library=campaign_rows.as_library(shelves))  # too slow to do with the connection

    # Playing

    def step(self, code: str, game: Game[Any], number: int) -> Snapshot[Any]:
        with self._session() as session:
            return _read_step(session, code, game, number)

    def commit(self, code: str, change: RoomChange, receipt: Receipt | None = None) -> dict[int, ShownEntry]:
        """Store a change on top of the revision before it, and return the log entries that it touched."""
        shelved = campaign_rows.shelf_rows(change.campaign) if change.campaign else []
        with self.transaction() as connection:
            steps.advance(connection, code, change)
            steps.write_steps(connection, code, change)
            steps.write_claims(connection, code, change.claims)
            if receipt:
                steps.write_receipt(connection, receipt, change.position.revision)
            if change.campaign:
                with Session(connection) as session:
                    room = session.get_one(RoomRow, code)
                    campaign_rows.write(session, room.home or code, room.game, change.campaign, shelved)
                    session.flush()
                    for changed in [room.home or code, *change.campaign.scenes]:
                        news.tell(connection, changed)
            news.tell(connection, code, change.position.revision)
            return log.write(connection, code, change)

    def receipt(self, seat_id: str, key: str) -> Receipt | None:
        with self.transaction() as connection:
            return steps.read_receipt(connection, seat_id, key)

    def entries(self, code: str, before: str | None = None, most: int | None = None) -> list[StoredEntry]:
        with self._session() as session:
            return log.read(session, code, before, most)

    def entry(self, code: str, entry_id: str) -> StoredEntry | None:
        with self._session() as session:
            return log.find(session, code, entry_id)

    def entries_after(self, code: str, entry_id: str, about: Collection[str]) -> list[Entry]:
        with self._session() as session:
            return log.read_after(session, code, entry_id, about)

    # Pictures

    def add_pictures(self, code: str, pictures: Mapping[str, bytes]) -> None:
        """A transaction for each, as together they can be many megabytes."""
        with self._session() as session:
            lacking = picture_rows.make_room(session, code, pictures.keys())
        for key in lacking:
            with self._session() as session:
                if picture_rows.make_room(session, code, {key}):  # another server may add some too
                    session.add(PictureRow(id=key, room=code, webp=pictures[key]))

    def add_copy(self, code: str, copy_id: str, copy: bytes, others: set[str]) -> None:
        with self._session() as session:
            picture_rows.add_copy(session, code, copy_id, copy, others)

    def picture(self, picture_id: str) -> bytes | None:
        with self._session() as session:
            return session.exec(select(PictureRow.webp).where(PictureRow.id == picture_id).limit(1)).first()

    # Seats

    def seats(self, code: str) -> dict[str, SeatRecord]:
        with self._session() as session:
            return _read_seats(session, code)

    def save_seat(self, code: str, seat: SeatRecord) -> None:
        with self._session(telling=code) as session:
            row = session.get(SeatRow, seat.id) or SeatRow(room=code, **asdict(seat))
            session.add(row.sqlmodel_update(asdict(seat)))

    def remove_seat(self, code: str, seat_id: str) -> None:
        """Its claims and receipts go with it."""
        with self._session(telling=code) as session:
            session.exec(delete(SeatRow).filter_by(id=seat_id))

    def set_locked(self, code: str, locked: bool) -> None:
        with self._session(telling=code) as session:
            session.exec(update(RoomRow).filter_by(code=code).values(locked=locked))

    @contextmanager
    def _session(self, telling: str | None = None) -> Iterator[Session]:
        """`telling` is a room that other servers must read again afterwards."""
        with self.transaction() as connection, Session(connection) as session:
            yield session
            session.flush()
            if telling:
                news.tell(connection, telling)

    @contextmanager
    def briefly(self) -> Iterator[Connection]:
        """One of many transactions in a row."""
        with self.transaction() as connection:
            yield connection
        time.sleep(PAUSE)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self.database.begin() as connection:
                yield connection
            self.transactions += 1
        except IntegrityError as error:  # another server has removed the room or the seat
            raise Overtaken from error
        except DataError as error:  # PostgreSQL takes no NUL
            raise Malformed(_("That holds a character or a number that cannot be stored.")) from error
        except (OperationalError, PoolTimeout) as error:
            logger.error("The database failed: %s", getattr(error, "orig", error))
            raise Unavailable(POSTGRESQL_TROUBLE if self.is_shared else DISK_TROUBLE) from error
        except DatabaseError as error:
            if type(error.orig) is not sqlite3.DatabaseError:  # its kinds are our own bugs
                raise
            logger.error("The database is damaged: %s", error.orig)
            raise Unavailable(DAMAGED) from error


def read_room(session: Session, room: RoomRow) -> RoomState:
    """All but its library."""
    code = room.code
    if room.game not in GAMES:
        raise NewerData(_("This room is for a game that needs a newer Zonedeck."))
    game = GAMES[room.game]
    ahead = _read_step(session, code, game, room.head_step + 1) if room.head_step < room.last_step else None
    claims = session.exec(select(ClaimRow).where(ClaimRow.room == code)).all()
    return RoomState(
        game=game,
        position=Position(**{each.name: getattr(room, each.name) for each in fields(Position)}),
        head=_read_step(session, code, game, room.head_step),
        locked=room.locked,
        seats=_read_seats(session, code),
        claims={claim.who: claim.seat for claim in claims},
        log=log.read_recent(session, code),
        redoable_by=ahead.undoable_by if ahead else None,
        title=room.title,
        scenes=campaign_rows.read_scenes(session, code),
    )


def _listing(room: RoomRow, role: str) -> Listing:
    return Listing(room.code, room.game, room.title, room.played.replace(tzinfo=UTC), role)


def _read_step(session: Session, code: str, game: Game[Any], number: int) -> Snapshot[Any]:
    row = session.get(StepRow, (code, number))
    if row is None:
        raise Overtaken
    snapshot = SNAPSHOTS.read(game.snapshot, row.version, row.snapshot)
    snapshot.compact()
    return snapshot


def _read_seats(session: Session, code: str) -> dict[str, SeatRecord]:
    rows = session.exec(select(SeatRow).where(SeatRow.room == code).order_by(col(SeatRow.joined)))
    return {
        row.id: SeatRecord(
            row.id, cast(Role, row.role), row.name, row.admitted, row.token_hash, row.wants, row.number
        )
        for row in rows
    }
