"""Opening the database: durable settings, a backup, then migrations."""

import sqlite3
from contextlib import closing
from importlib import import_module
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url

FILE_NAME = "zonedeck.sqlite3"
# In pages. Past this, a commit stops for a checkpoint. The server's own nearly always come first.
LONGEST_JOURNAL = 10_000


class CannotUpgrade(Exception):
    """The data has not been touched."""


class NewerDatabase(CannotUpgrade):
    """The data folder was last used by a later release."""


def open_database(folder: Path) -> Engine:
    """Open the database in a data folder, making it or bringing it up to date first."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    url = URL.create("sqlite", database=str(folder.absolute() / FILE_NAME))
    # SQLite has one writer. Threads that queue for one connection wait less than threads that poll its lock.
    engine = create_engine(url, pool_size=1, max_overflow=0, hide_parameters=True)
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    with engine.begin() as connection:
        _migrate(connection, folder)
    return engine


def open_postgresql(url: str) -> Engine:
    """Connect, and bring the tables up to date. Of several servers that start together, one does that."""
    address = make_url(url).set(drivername="postgresql+psycopg")
    engine = create_engine(address, pool_size=10, pool_pre_ping=True, hide_parameters=True)
    with engine.begin() as connection:
        connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('zonedeck migrations'))")
        _migrate(connection, None)
    return engine


def migrations() -> Config:
    """By their folder, as Alembic's own `package:.` fails from Python 3.12 on."""
    folder = import_module("zonedeck_migrations").__path__[0]
    config = Config()
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # left to itself, the driver runs migrations outside any transaction
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA fullfsync=ON")  # or macOS leaves a commit in the drive's own cache
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute(f"PRAGMA wal_autocheckpoint={LONGEST_JOURNAL}")


def checkpoint(database: Path) -> None:
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=rw", uri=True)) as connection:
        _configure(connection, None)
        connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


def _begin(connection: Connection) -> None:
    # A transaction that reads first and writes later would fail, rather than wait, behind another writer.
    connection.exec_driver_sql("BEGIN IMMEDIATE")


def _migrate(connection: Connection, folder: Path | None) -> None:
    config = migrations()
    scripts = ScriptDirectory.from_config(config)
    stored = MigrationContext.configure(connection).get_current_revision()
    if stored == scripts.get_current_head():
        return
    if stored is not None:
        if stored not in {script.revision for script in scripts.walk_revisions()}:
            raise NewerDatabase(
                f"The data in {folder or 'the database'} was written by a newer Zonedeck, and has not been "
                "touched. Upgrade Zonedeck, or choose another folder with --data."
            )
        if folder:
            _copy_before_upgrading(folder, stored)
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def _copy_before_upgrading(folder: Path, stored: str) -> None:
    try:
        write_copy(folder / FILE_NAME, folder / f"backup-at-{stored}.sqlite3")
    except (OSError, sqlite3.OperationalError) as error:
        megabytes = ceil(2 * (folder / FILE_NAME).stat().st_size / 2**20)
        raise CannotUpgrade(
            f"This release copies your rooms before it upgrades them, and could not: {error}. "
            f"They have not been touched. Make {megabytes} MB free for {folder}, and start again."
        ) from error


def write_copy(database: Path, copy: Path) -> None:
    """A single file that is whole, or else none."""
    with TemporaryDirectory(prefix=".copying-", dir=copy.parent) as scratch:
        partial = Path(scratch) / FILE_NAME
        partial.touch(mode=0o600)
        copy_database(database, partial)
        with closing(sqlite3.connect(partial)) as connection:
            connection.execute("PRAGMA journal_mode=DELETE")  # or reading it leaves two files beside it
        partial.replace(copy)


def copy_database(database: Path, copy: Path) -> None:
    """Safe while a server is using either file."""
    with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
