import shutil
import sqlite3
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import psycopg
import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import NullPool, create_engine, delete, insert, inspect, make_url, text
from sqlmodel import Session, SQLModel, select

from app.storage import database, tables
from app.storage.database import FILE_NAME, NewerDatabase, open_database, open_postgresql
from app.storage.records import Position
from tests.databases import POSTGRES, only_postgresql, only_sqlite

MIGRATION = """
from alembic import op
revision, down_revision = "next", "{head}"
def upgrade():
    {body}
"""


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Adds a migration, with the given body, after the real ones."""

    def release(body):
        config = database.migrations()
        scripts = ScriptDirectory.from_config(config)
        head, copy = scripts.get_current_head(), Path(shutil.copytree(scripts.dir, tmp_path / "migrations"))
        (copy / "versions" / "next.py").write_text(MIGRATION.format(head=head, body=body))
        config.set_main_option("script_location", str(copy))
        monkeypatch.setattr(database, "migrations", lambda: config)

    return release


def test_the_migrations_make_exactly_the_tables_of_the_models(tmp_path):
    with open_database(tmp_path).connect() as connection:
        assert tables.RoomRow.__tablename__ in inspect(connection).get_table_names()
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


def test_a_commit_waits_for_the_disk(tmp_path):
    with open_database(tmp_path).connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


@only_sqlite
def test_the_data_is_backed_up_before_a_migration(gm, settings, next_release):
    next_release("op.execute('UPDATE room SET locked = 1')")
    open_database(settings.data).dispose()
    [backup] = settings.data.glob("backup-*.sqlite3")
    assert query(backup, "SELECT code, locked FROM room") == [(gm.code, 0)]
    assert query(settings.data / FILE_NAME, "SELECT code, locked FROM room") == [(gm.code, 1)]


@only_sqlite
def test_a_migration_that_fails_halfway_changes_nothing(gm, settings, next_release):
    next_release("op.drop_table('seat'); raise RuntimeError")
    with pytest.raises(RuntimeError):
        open_database(settings.data)
    assert query(settings.data / FILE_NAME, "SELECT role FROM seat") == [("gm",)]


def test_a_database_from_a_newer_release_is_refused(tmp_path):
    open_database(tmp_path).dispose()
    query(tmp_path / FILE_NAME, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(NewerDatabase, match="Upgrade Zonedeck"):
        open_database(tmp_path)


def test_the_undo_steps_of_the_first_release_are_packed_whole(tmp_path, database_url):
    snapshots = {number: f'{{"notes": "Åsa × {number}"}}' for number in range(3)}
    url = make_url(database_url).set(drivername="postgresql+psycopg") if database_url else None
    with create_engine(url or f"sqlite:///{tmp_path / FILE_NAME}", poolclass=NullPool).begin() as connection:
        config = database.migrations()
        config.attributes["connection"] = connection
        command.upgrade(config, "0001")
        connection.execute(insert(tables.RoomRow).values(code="KQTRM", game="savage", **asdict(Position())))
        for number, snapshot in snapshots.items():
            step = text("INSERT INTO step VALUES ('KQTRM', :number, 1, :snapshot)")
            connection.execute(step, {"number": number, "snapshot": snapshot})

    with Session(open_postgresql(database_url) if database_url else open_database(tmp_path)) as session:
        assert {step.number: step.snapshot for step in session.exec(select(tables.StepRow))} == snapshots
        session.exec(delete(tables.RoomRow))
        assert session.exec(select(tables.StepRow)).all() == []


def test_the_nameless_seats_of_an_older_release_are_numbered_as_they_joined(tmp_path, database_url):
    seats = [
        ("d", "gm", ""),
        ("c", "player", ""),
        ("b", "player", "Ada"),
        ("e", "display", ""),
        ("a", "player", ""),
    ]
    url = make_url(database_url).set(drivername="postgresql+psycopg") if database_url else None
    with create_engine(url or f"sqlite:///{tmp_path / FILE_NAME}", poolclass=NullPool).begin() as connection:
        config = database.migrations()
        config.attributes["connection"] = connection
        command.upgrade(config, "0003")
        connection.execute(insert(tables.RoomRow).values(code="KQTRM", game="savage", **asdict(Position())))
        for day, (seat, role, name) in enumerate(seats, start=1):
            row = text(
                "INSERT INTO seat (id, room, role, name, token_hash, admitted, joined) "
                f"VALUES (:seat, 'KQTRM', :role, :name, '', true, '2026-01-0{day} 12:00:00')"
            )
            connection.execute(row, {"seat": seat, "role": role, "name": name})

    with Session(open_postgresql(database_url) if database_url else open_database(tmp_path)) as session:
        numbers = {seat.id: seat.number for seat in session.exec(select(tables.SeatRow))}
        assert numbers == {"d": 0, "c": 1, "b": 0, "e": 1, "a": 2}


def test_a_nul_is_never_a_server_error(gm):
    room = gm.request("GET", "/exports/room").json()
    room["log"] = [{"entry": {"id": "a\0b"}}]
    answers = [
        gm.send("unshelve", item="foes/a\0b"),
        gm.send("shelve", combatant={"name": "a\0b"}),
        gm.send("set_title", title="a\0b"),
        gm.send("set_notes", notes="a\0b"),
        gm.request("POST", "/seats", json={"role": "player", "name": "a\0b"}),
        gm.request("POST", "/imports", content="Og\0re\nAttributes: Agility d6, Vigor d8\nPace: 6; Parry: 5"),
        gm.request("PUT", "/claims/a%00b", json={"seat": None}),
        gm.request("DELETE", "/seats/a%00b"),
        gm.client.post("/api/room-files", json=room),
    ]
    assert [each.request.url for each in answers if each.is_server_error] == []


@only_postgresql
def test_postgresql_going_down_is_said_by_commands_and_by_the_health_check(gm, database_url):
    name = make_url(database_url).database
    with psycopg.connect(POSTGRES, autocommit=True) as server:
        server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        server.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", [name])
        for answer in (gm.send("new_night"), gm.client.get("/healthz")):
            assert (answer.status_code, "PostgreSQL is down" in answer.text) == (503, True)
        server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    assert gm.client.get("/healthz").is_success
