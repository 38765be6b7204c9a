"""Reading and writing rooms. Each method is one transaction, and blocks until that is on the disk."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, fields
from datetime import UTC
from typing import Any, cast

from sqlalchemy import Engine
from sqlalchemy.exc import OperationalError
from sqlmodel import Session, col, delete, func, select, update

from app.storage import log
from app.storage.errors import NewerData, Overtaken, Unavailable
from app.storage.formats import SNAPSHOTS
from app.storage.records import Change, Listing, Logged, Position, Receipt, Saved, Seat
from app.storage.tables import ClaimRow, ReceiptRow, RoomRow, SeatRow, StepRow, now
from engine.core.game import Game
from engine.core.seat import Role
from engine.core.snapshot import Snapshot
from engine.core.text import _
from engine.games import GAMES

# A receipt is kept until its seat sends another, this many revisions later.
RECEIPT_LIFE = 5000

logger = logging.getLogger(__name__)


class Store:
    def __init__(self, database: Engine) -> None:
        self._database = database

    def close(self) -> None:
        self._database.dispose()

    def rooms(self) -> list[Listing]:
        with self._transaction() as session:
            rows = session.exec(select(RoomRow).order_by(col(RoomRow.played).desc()))
            return [Listing(row.code, row.game, row.played.replace(tzinfo=UTC)) for row in rows]

    def count_rooms(self) -> int:
        with self._transaction() as session:
            return session.exec(select(func.count()).select_from(RoomRow)).one()

    def create(self, code: str, game: Game[Any], change: Change, gm: Seat) -> bool:
        """Store a new room, unless its code is taken."""
        with self._transaction() as session:
            if session.get(RoomRow, code):
                return False
            session.add(RoomRow(code=code, game=game.id, **asdict(change.position)))
            session.flush()
            session.add(SeatRow(room=code, **asdict(gm)))
            _write_steps(session, code, change)
            log.write(session, code, change)
            return True

    def load(self, code: str) -> Saved | None:
        with self._transaction() as session:
            room = session.get(RoomRow, code)
            if room is None:
                return None
            if room.game not in GAMES:
                raise NewerData(_("This room is for a game that needs a newer Zonedeck."))
            game = GAMES[room.game]
            ahead = (
                _read_step(session, code, game, room.head_step + 1)
                if room.head_step < room.last_step
                else None
            )
            claims = session.exec(select(ClaimRow).where(ClaimRow.room == code)).all()
            return Saved(
                game=game,
                position=Position(**{each.name: getattr(room, each.name) for each in fields(Position)}),
                head=_read_step(session, code, game, room.head_step),
                locked=room.locked,
                seats=_read_seats(session, code),
                claims={claim.who: claim.seat for claim in claims},
                log=log.read_recent(session, code),
                redoable_by=ahead.undoable_by if ahead else None,
            )

    def step(self, code: str, game: Game[Any], number: int) -> Snapshot[Any]:
        with self._transaction() as session:
            return _read_step(session, code, game, number)

    def commit(self, code: str, change: Change, receipt: Receipt | None = None) -> dict[int, Logged]:
        """Store a change on top of the revision before it, and return the log entries that it touched."""
        revision = change.position.revision
        unchanged = update(RoomRow).filter_by(code=code, revision=revision - 1)
        with self._transaction() as session:
            if not session.exec(unchanged.values(played=now(), **asdict(change.position))).rowcount:
                raise Overtaken
            _write_steps(session, code, change)
            _write_claims(session, code, change.claims)
            if receipt:
                expired = col(ReceiptRow.revision) < revision - RECEIPT_LIFE
                session.exec(delete(ReceiptRow).filter_by(seat=receipt.seat).where(expired))
                session.add(ReceiptRow(revision=revision, **asdict(receipt)))
            return log.write(session, code, change)

    def receipt(self, seat_id: str, key: str) -> Receipt | None:
        with self._transaction() as session:
            row = session.get(ReceiptRow, (seat_id, key))
            return Receipt(row.seat, row.key, row.command_hash) if row else None

    def seats(self, code: str) -> dict[str, Seat]:
        with self._transaction() as session:
            return _read_seats(session, code)

    def save_seat(self, code: str, seat: Seat) -> None:
        with self._transaction() as session:
            row = session.get(SeatRow, seat.id) or SeatRow(room=code, **asdict(seat))
            session.add(row.sqlmodel_update(asdict(seat)))

    def remove_seat(self, seat_id: str) -> None:
        """Its claims and receipts go with it."""
        with self._transaction() as session:
            session.exec(delete(SeatRow).filter_by(id=seat_id))

    def set_locked(self, code: str, locked: bool) -> None:
        with self._transaction() as session:
            session.exec(update(RoomRow).filter_by(code=code).values(locked=locked))

    @contextmanager
    def _transaction(self) -> Iterator[Session]:
        try:
            with Session(self._database) as session, session.begin():
                yield session
        except OperationalError as error:
            logger.error("The database failed: %s", error.orig)
            raise Unavailable(
                _("The server cannot save, so nothing has changed. Check that its disk is not full.")
            ) from error


def _read_step(session: Session, code: str, game: Game[Any], number: int) -> Snapshot[Any]:
    row = session.get(StepRow, (code, number))
    if row is None:
        raise Overtaken
    return SNAPSHOTS.read(game.snapshot, row.version, row.snapshot)


def _write_steps(session: Session, code: str, change: Change) -> None:
    if not change.steps:
        return
    steps, number = delete(StepRow).filter_by(room=code), col(StepRow.number)
    session.exec(steps.where(number < change.position.first_step))
    session.exec(steps.where(number >= min(change.steps)))
    session.add_all(
        StepRow(room=code, number=each, version=SNAPSHOTS.version, snapshot=snapshot.model_dump_json())
        for each, snapshot in change.steps.items()
    )


def _write_claims(session: Session, code: str, claims: dict[str, str | None]) -> None:
    if claims:
        session.exec(delete(ClaimRow).filter_by(room=code).where(col(ClaimRow.who).in_(claims)))
        session.add_all(ClaimRow(room=code, who=who, seat=seat) for who, seat in claims.items() if seat)


def _read_seats(session: Session, code: str) -> dict[str, Seat]:
    rows = session.exec(select(SeatRow).where(SeatRow.room == code).order_by(col(SeatRow.joined)))
    return {
        row.id: Seat(row.id, cast(Role, row.role), row.name, row.admitted, row.token_hash) for row in rows
    }
