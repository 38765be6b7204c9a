"""Reading a whole room at one revision, on a connection of its own that holds up no command."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from sqlalchemy import URL, NullPool, create_engine
from sqlalchemy.exc import OperationalError
from sqlmodel import Session, col, select

from app.storage.errors import Unavailable
from app.storage.records import RoomState, StoredEntry
from app.storage.rows import campaign_rows, log
from app.storage.store import read_room
from app.storage.tables import PictureRow, RoomRow
from engine.core.base.errors import Refusal
from engine.core.base.text import _


class Archive:
    def __init__(self, session: Session) -> None:
        self._session = session

    def room(self, code: str) -> RoomState:
        if row := self._session.get(RoomRow, code):
            library = campaign_rows.as_library(campaign_rows.read_shelves(self._session, code))
            return replace(read_room(self._session, row), library=library)
        raise Refusal(_("That room has just been deleted."))

    def entries(self, code: str) -> Iterator[StoredEntry]:
        return log.read_all(self._session, code)

    def picture_ids(self, code: str) -> list[str]:
        return list(self._session.exec(select(PictureRow.id).where(col(PictureRow.room) == code)))

    def picture(self, code: str, picture_id: str) -> bytes:
        return self._session.get_one(PictureRow, (picture_id, code)).webp


@contextmanager
def open_archive(database: URL) -> Iterator[Archive]:
    engine = create_engine(database, poolclass=NullPool, hide_parameters=True)
    try:
        with engine.connect() as connection:
            connection.exec_driver_sql(
                "BEGIN"
                if engine.dialect.name == "sqlite"
                else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
            )
            with Session(connection) as session:
                yield Archive(session)
    except OperationalError as error:
        raise Unavailable(_("The server cannot read its database. Tell whoever runs it.")) from error
