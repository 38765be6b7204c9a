"""Opening the database: durable settings, a backup, then migrations."""

import sqlite3
from contextlib import closing
from importlib import import_module
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url

FILE_NAME = "zonedeck.sqlite3"


class NewerDatabase(Exception):
    """The data folder was last used by a later release."""


def open_database(folder: Path) -> Engine:
    """Open the database in a data folder, making it or bringing it up to date first."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    url = URL.create("sqlite", database=str(folder / FILE_NAME))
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
    connection.execute("PRAGMA foreign_keys=ON")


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
            copy_database(folder / FILE_NAME, folder / f"backup-at-{stored}.sqlite3")
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def copy_database(database: Path, copy: Path) -> None:
    """Safe while a server is using either file."""
    with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
