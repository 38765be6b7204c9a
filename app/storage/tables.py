"""The tables. A change here needs a migration in alembic/versions."""

import zlib
from datetime import UTC, datetime

from sqlalchemy import DateTime, Dialect, Index, LargeBinary, TypeDecorator, UniqueConstraint
from sqlmodel import Field, SQLModel


def now() -> datetime:
    """In UTC, with no zone attached: neither database then converts it."""
    return datetime.now(UTC).replace(tzinfo=None)


class Packed(TypeDecorator[str]):
    """Text that is stored compressed."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> bytes | None:
        return None if value is None else zlib.compress(value.encode(), level=1)

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> str | None:
        return None if value is None else zlib.decompress(value).decode()


class RoomRow(SQLModel, table=True):
    """A prepared scene is a room too, with a `home` and no seats."""

    __tablename__ = "room"

    code: str = Field(primary_key=True)
    game: str
    title: str = ""
    home: str | None = Field(default=None, index=True, foreign_key="room.code", ondelete="CASCADE")
    locked: bool = False
    played: datetime = Field(default_factory=now, sa_type=DateTime)
    revision: int
    turn_revision: int
    first_step: int
    head_step: int
    last_step: int


class StepRow(SQLModel, table=True):
    """A whole snapshot, which undo and redo can reach."""

    __tablename__ = "step"

    room: str = Field(primary_key=True, foreign_key="room.code", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    version: int
    snapshot: str = Field(sa_type=Packed)


class EntryRow(SQLModel, table=True):
    """A log entry. `place` orders the log, and the two flags say who has anything to read in it."""

    __tablename__ = "entry"
    __table_args__ = (
        UniqueConstraint("room", "id", name="uq_entry_id"),
        Index("ix_entry_order", "room", "place"),
    )

    place: int | None = Field(default=None, primary_key=True)
    room: str = Field(foreign_key="room.code", ondelete="CASCADE")
    id: str
    undone: bool = False
    for_gm: bool = False
    for_players: bool = False
    version: int = 0
    entry: str = ""


class SeatRow(SQLModel, table=True):
    __tablename__ = "seat"

    id: str = Field(primary_key=True)
    room: str = Field(index=True, foreign_key="room.code", ondelete="CASCADE")
    role: str
    name: str
    token_hash: str = Field(index=True)
    admitted: bool
    wants: str | None = None
    number: int = Field(default=0, sa_column_kwargs={"server_default": "0"})
    joined: datetime = Field(default_factory=now, sa_type=DateTime)


class ClaimRow(SQLModel, table=True):
    __tablename__ = "claim"

    room: str = Field(primary_key=True, foreign_key="room.code", ondelete="CASCADE")
    who: str = Field(primary_key=True)
    seat: str = Field(foreign_key="seat.id", ondelete="CASCADE")


class ReceiptRow(SQLModel, table=True):
    """Shows that a seat's command with this idempotency key has been carried out."""

    __tablename__ = "receipt"
    __table_args__ = (Index("ix_receipt_age", "seat", "revision"),)

    seat: str = Field(primary_key=True, foreign_key="seat.id", ondelete="CASCADE")
    key: str = Field(primary_key=True)
    command_hash: str
    revision: int


class ShelfRow(SQLModel, table=True):
    """Something in a room's own library."""

    __tablename__ = "shelf"

    room: str = Field(primary_key=True, foreign_key="room.code", ondelete="CASCADE")
    id: str = Field(primary_key=True)
    version: int
    thing: str


class PictureRow(SQLModel, table=True):
    """`id` is a hash of the picture. For a map, `webp` holds a JPEG."""

    __tablename__ = "picture"

    id: str = Field(primary_key=True)
    room: str = Field(primary_key=True, index=True, foreign_key="room.code", ondelete="CASCADE")
    webp: bytes
