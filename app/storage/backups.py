"""Backing up and restoring SQLite data, even while a server is running on it."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from app.storage.database import FILE_NAME, copy_database, open_database


class BadBackup(Exception):
    """Nothing has been changed."""


def back_up(folder: Path, copy: Path) -> None:
    if not (folder / FILE_NAME).is_file():
        raise BadBackup(f"There is no Zonedeck data in {folder}.")
    if copy.exists():
        raise BadBackup(f"{copy} already exists. Choose another name.")
    copy.touch(mode=0o600)
    copy_database(folder / FILE_NAME, copy)


def restore(folder: Path, backup: Path) -> Path:
    """Replace every room with the backup's, and return a copy of what was replaced."""
    _check(backup)
    open_database(folder).dispose()
    with TemporaryDirectory() as scratch:
        staged = Path(scratch) / FILE_NAME
        copy_database(backup, staged)
        open_database(staged.parent).dispose()
        replaced = folder / f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}.sqlite3"
        back_up(folder, replaced)
        _raise_revisions(staged, past=replaced)
        copy_database(staged, folder / FILE_NAME)
    return replaced


def _check(backup: Path) -> None:
    try:
        with closing(sqlite3.connect(f"{backup.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            connection.execute("SELECT version_num FROM alembic_version, room, step LIMIT 1")
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        raise BadBackup(f"{backup} is not a Zonedeck backup: {error}.") from None
    if verdict != "ok":
        raise BadBackup(f"{backup} is damaged: {verdict}.")


def _raise_revisions(staged: Path, past: Path) -> None:
    """A revision only rises, so that no open page's command lands on a state that it has not seen."""
    with closing(sqlite3.connect(past)) as before:
        (highest,) = before.execute("SELECT coalesce(max(revision), 0) + 1000 FROM room").fetchone()
    with closing(sqlite3.connect(staged)) as connection, connection:
        connection.execute(
            "UPDATE room SET revision = revision + :n, turn_revision = revision + :n", {"n": highest}
        )
