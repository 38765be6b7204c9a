"""Deleting a room a little at a time, so that other rooms' commands get in between.

Meanwhile it is its own `home`, as one that is being imported is. No list shows it, and no code opens it.
"""

from datetime import timedelta

from sqlalchemy.orm import Mapped
from sqlmodel import col, delete, select, update

from app.storage import news
from app.storage.store import Store
from app.storage.tables import EntryRow, PictureRow, RoomRow, SeatRow, ShelfRow, StepRow, now

ABANDONED_AFTER = timedelta(hours=1)
# The tables that can hold much of a room, each with its key there and the rows that go at once.
BULK: list[tuple[type[EntryRow | StepRow | ShelfRow | PictureRow], Mapped[object], int]] = [
    (EntryRow, col(EntryRow.place), 500),
    (StepRow, col(StepRow.number), 100),
    (ShelfRow, col(ShelfRow.id), 500),
    (PictureRow, col(PictureRow.id), 10),
]


def withdraw(store: Store, code: str) -> None:
    """From here on it is gone for everyone, and its rows wait for a sweep."""
    with store.transaction() as connection:
        connection.execute(delete(SeatRow).filter_by(room=code))
        abandoned = update(RoomRow).values(home=code, played=now() - ABANDONED_AFTER)
        connection.execute(abandoned.filter_by(code=code))
        news.tell(connection, code)


def sweep(store: Store) -> None:
    """Withdrawn rooms, and what a killed import has left. A younger import may still be under way."""
    hidden = select(RoomRow.code).where(RoomRow.home == RoomRow.code)
    with store.transaction() as connection:
        codes = connection.scalars(hidden.where(RoomRow.played <= now() - ABANDONED_AFTER)).all()
    for code in codes:
        discard(store, code)


def discard(store: Store, code: str) -> None:
    with store.transaction() as connection:
        scenes = connection.scalars(select(RoomRow.code).filter_by(home=code).where(RoomRow.code != code))
        rooms = [*scenes, code]
    for room in rooms:
        for table, key, most in BULK:
            some = select(key).where(table.room == room).limit(most)
            gone = most
            while gone == most:
                with store.briefly() as connection:
                    gone = connection.execute(
                        delete(table).filter_by(room=room).where(key.in_(some))
                    ).rowcount
        with store.briefly() as connection:
            connection.execute(delete(RoomRow).filter_by(code=room))
