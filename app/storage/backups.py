"""Backing up and restoring SQLite data, even while a server is running on it."""

import sqlite3
from contextlib import closing, suppress
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from app.storage.database import FILE_NAME, copy_database, open_database, write_copy

AUTOMATIC_KEPT = 5
# So that an evening of restarts does not push out the earlier evenings.
AUTOMATIC_APART = timedelta(hours=1)
# More commands than any room has had since its backup.
UNKNOWN_REVISIONS = 1_000_000


class BadBackup(Exception):
    """Nothing has been changed."""


class Replaced(NamedTuple):
    copy: Path
    was_damaged: bool


def back_up(folder: Path, copy: Path) -> None:
    if not (folder / FILE_NAME).is_file():
        raise BadBackup(f"There is no Zonedeck data in {folder}.")
    if copy.exists():
        raise BadBackup(f"{copy} already exists. Choose another name.")
    if not copy.parent.is_dir():
        raise BadBackup(f"There is no folder {copy.parent}.")
    _check(folder / FILE_NAME)
    try:
        write_copy(folder / FILE_NAME, copy)
    except (OSError, sqlite3.Error) as error:
        raise BadBackup(f"Cannot write {copy}: {error}. Check that its disk is not full.") from error


def automatic(folder: Path) -> list[Path]:
    """The newest first."""
    return sorted((folder / "backups").glob("automatic-*.sqlite3"), reverse=True)


def back_up_automatically(folder: Path, now: datetime) -> None:
    """The oldest goes only once the new one is whole, and a damaged database pushes out none."""
    earliest, copy = (_automatic_name(folder, each) for each in (now - AUTOMATIC_APART, now))
    if any(earliest < each <= copy for each in automatic(folder)):
        return
    copy.parent.mkdir(exist_ok=True)
    back_up(folder, copy)
    for old in [each for each in automatic(folder) if each != copy][AUTOMATIC_KEPT - 1 :]:
        old.unlink()


def _automatic_name(folder: Path, time: datetime) -> Path:
    return folder / "backups" / f"automatic-{time:%Y-%m-%d-%H%M%S}.sqlite3"


def restore(folder: Path, backup: Path) -> Replaced | None:
    """Replace every room with the backup's. Whatever was there is kept, even if it cannot be read."""
    _check(backup)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    live = folder / FILE_NAME
    with TemporaryDirectory(prefix=".restoring-", dir=folder) as scratch:
        staged = Path(scratch) / FILE_NAME
        copy_database(backup, staged)
        open_database(staged.parent).dispose()
        replaced = _put_aside(live, folder / f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}.sqlite3")
        _raise_revisions(staged, past=replaced.copy if replaced and not replaced.was_damaged else None)
        copy_database(staged, live)
    return replaced


def _put_aside(live: Path, copy: Path) -> Replaced | None:
    if live.is_file() and not _damage_of(live):
        write_copy(live, copy)
        return Replaced(copy, was_damaged=False)
    # SQLite writes into no file that it cannot read, and would apply the old journal to the new one.
    for ending in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{live}{ending}").rename(f"{copy}{ending}")
    return Replaced(copy, was_damaged=True) if copy.exists() else None


def _check(database: Path) -> None:
    if damage := _damage_of(database):
        raise BadBackup(f"{database} {damage}.")


def _damage_of(database: Path) -> str | None:
    try:
        with closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=rw", uri=True)) as connection:
            connection.execute("SELECT version_num FROM alembic_version, room, step LIMIT 1")
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        return f"is damaged, or is not a Zonedeck backup: {error}"
    return None if verdict == "ok" else f"is damaged: {' '.join(verdict.split())}"


def _raise_revisions(staged: Path, past: Path | None) -> None:
    """A revision only rises, so that no open page's command lands on a state that it has not seen."""
    rise = UNKNOWN_REVISIONS
    if past:
        with closing(sqlite3.connect(past)) as before:
            (rise,) = before.execute("SELECT coalesce(max(revision), 0) + 1000 FROM room").fetchone()
    with closing(sqlite3.connect(staged)) as connection, connection:
        connection.execute(
            "UPDATE room SET revision = revision + :n, turn_revision = revision + :n", {"n": rise}
        )
