"""What every command writes. These statements are plain SQL, as the ORM took longer than the disk."""

from dataclasses import asdict

from sqlalchemy import Connection, DateTime, bindparam, text

from app.storage.errors import Overtaken
from app.storage.formats.versions import SNAPSHOTS
from app.storage.records import Receipt, RoomChange
from app.storage.tables import Packed, now

# In revisions: how long a receipt is kept at least, and how often a seat's older ones are dropped.
RECEIPT_LIFE = 5000
SWEEP_EVERY = 50

ADVANCE = text("""
    UPDATE room SET played = :played, revision = :revision, turn_revision = :turn_revision,
        first_step = :first_step, head_step = :head_step, last_step = :last_step
    WHERE code = :code AND revision = :revision - 1
""").bindparams(bindparam("played", type_=DateTime))
DROP_STEPS = text("""
    DELETE FROM step WHERE (room = :room AND number < :first) OR (room = :room AND number > :last)
""")
PUT_STEP = text("""
    INSERT INTO step (room, number, version, snapshot) VALUES (:room, :number, :version, :snapshot)
    ON CONFLICT (room, number) DO UPDATE SET version = excluded.version, snapshot = excluded.snapshot
""").bindparams(bindparam("snapshot", type_=Packed))
DROP_CLAIM = text("DELETE FROM claim WHERE room = :room AND who = :who")
ADD_CLAIM = text("INSERT INTO claim (room, who, seat) VALUES (:room, :who, :seat)")
FIND_RECEIPT = text("SELECT command_hash FROM receipt WHERE seat = :seat AND key = :key")
DROP_RECEIPTS = text("DELETE FROM receipt WHERE seat = :seat AND revision < :oldest")
ADD_RECEIPT = text("""
    INSERT INTO receipt (seat, key, command_hash, revision) VALUES (:seat, :key, :command_hash, :revision)
""")


def advance(connection: Connection, code: str, change: RoomChange) -> None:
    """The revision guards every write, whichever process makes it."""
    if not connection.execute(ADVANCE, {"code": code, "played": now(), **vars(change.position)}).rowcount:
        raise Overtaken


def write_steps(connection: Connection, code: str, change: RoomChange) -> None:
    if change.steps:
        kept = {"room": code, "first": change.position.first_step, "last": change.position.last_step}
        connection.execute(DROP_STEPS, kept)
    for number, snapshot in change.steps.items():
        stored = {"version": SNAPSHOTS.version, "snapshot": snapshot.model_dump_json()}
        connection.execute(PUT_STEP, {"room": code, "number": number, **stored})


def write_claims(connection: Connection, code: str, claims: dict[str, str | None]) -> None:
    for who, seat in claims.items():
        connection.execute(DROP_CLAIM, {"room": code, "who": who})
        if seat:
            connection.execute(ADD_CLAIM, {"room": code, "who": who, "seat": seat})


def write_receipt(connection: Connection, receipt: Receipt, revision: int) -> None:
    if revision % SWEEP_EVERY == 0:
        connection.execute(DROP_RECEIPTS, {"seat": receipt.seat, "oldest": revision - RECEIPT_LIFE})
    connection.execute(ADD_RECEIPT, {"revision": revision, **asdict(receipt)})


def read_receipt(connection: Connection, seat: str, key: str) -> Receipt | None:
    command_hash = connection.execute(FIND_RECEIPT, {"seat": seat, "key": key}).scalar()
    return Receipt(seat, key, command_hash) if command_hash else None
