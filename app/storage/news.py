"""Hearing of what another process has written: another server on PostgreSQL, or a command on SQLite."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from threading import Event

from sqlalchemy import Connection, Engine, text

CHANNEL = "zonedeck"
PAUSE = 0.5  # seconds between looks at SQLite, and between tries at reconnecting
NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', :news)")

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Notice:
    """Without a `revision` the room must be read again, and without a `code` every room must."""

    code: str | None = None
    revision: int | None = None


def tell(connection: Connection, code: str, revision: int | None = None) -> None:
    """It is sent when the transaction commits, and not at all if that fails."""
    if connection.dialect.name == "postgresql":
        connection.execute(NOTIFY, {"news": f"{code} {revision or ''}"})


def listen(database: Engine, hear: Callable[[Notice], object], stop: Event) -> None:
    """Blocks until `stop` is set."""
    while not stop.is_set():
        try:
            (_listen_to_postgresql if database.dialect.name == "postgresql" else _watch_sqlite)(
                database, hear, stop
            )
        except Exception as error:  # whatever broke the connection, the answer is a new one
            logger.warning("Lost the database's news, and will listen again: %s", type(error).__name__)
            stop.wait(PAUSE)


def _listen_to_postgresql(database: Engine, hear: Callable[[Notice], object], stop: Event) -> None:
    import psycopg  # an extra

    url = database.url.set(drivername="postgresql").render_as_string(hide_password=False)
    # Keepalives find a connection that has died without a word.
    with psycopg.connect(
        url, autocommit=True, application_name="zonedeck listener", keepalives_idle=5, keepalives_interval=2
    ) as connection:
        connection.execute(f"LISTEN {CHANNEL}")
        hear(Notice())  # whatever was said while nobody listened
        while not stop.is_set():
            for notice in connection.notifies(timeout=PAUSE):
                code, _space, revision = notice.payload.partition(" ")
                hear(Notice(code, int(revision) if revision else None))


def _watch_sqlite(database: Engine, hear: Callable[[Notice], object], stop: Event) -> None:
    """The server has one connection, and this number changes only when another one writes."""
    known = None
    while not stop.is_set():
        with database.connect() as connection:
            version = connection.exec_driver_sql("PRAGMA data_version").scalar()
        if version != known:
            hear(Notice())
        known = version
        stop.wait(PAUSE)
