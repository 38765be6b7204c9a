"""A damaged database, a full disk, and a server that is stopped without ceremony."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from app.storage import backups, database, store
from app.storage.database import FILE_NAME
from tests.seats import ApiSeat, skirmish
from tests.servers import PATIENCE, Server, is_ready, zonedeck

EVENING = datetime(2030, 1, 1, 19)
DAMAGES = {
    "overwritten": lambda whole: b"x" * len(whole),
    "cut short": lambda whole: whole[: len(whole) // 2],
    "a hole in the middle": lambda whole: whole[:8192] + b"\xff" * (len(whole) - 8192),
    "emptied": lambda whole: b"",
}


def codes_in(path):
    try:
        with closing(sqlite3.connect(path)) as connection:
            return [code for (code,) in connection.execute("SELECT code FROM room")]
    except sqlite3.Error:
        return []


def comes_true(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.1)
    return condition()


def fill_the_disk(monkeypatch):
    def copy_until_full(_database, copy):
        copy.write_bytes(b"half of it")
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(database, "copy_database", copy_until_full)


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_database_is_restored_from_the_backup_that_the_start_took(tmp_path, damage):
    with Server(tmp_path) as server, server.client() as client:
        gm = skirmish(ApiSeat.new_room(client))
        before = gm.view()
        server.restart()
        server.process.terminate()
        server.process.wait()
        live, (backup,) = server.data / FILE_NAME, backups.automatic(server.data)
        live.write_bytes(damaged := DAMAGES[damage](live.read_bytes()))

        restored = zonedeck(server, "restore", backup)
        assert (restored.returncode, restored.stderr) == (0, "")
        assert [each.read_bytes() for each in server.data.glob("before-restore-*.sqlite3")] == [damaged]
        server.start()
        assert gm.view() | {"revision": 0} == before | {"revision": 0}


@pytest.mark.parametrize("damage", ["overwritten", "cut short", "a hole in the middle"])
def test_a_database_that_cannot_be_opened_names_the_way_back(gm, settings, damage):
    backups.back_up_automatically(settings.data, EVENING)
    ruined = Path(shutil.copytree(settings.data / "backups", settings.data / "ruined" / "backups")).parent
    (ruined / FILE_NAME).write_bytes(DAMAGES[damage](backups.automatic(ruined)[0].read_bytes()))
    said = zonedeck(settings.model_copy(update={"data": ruined}), "rooms").stderr
    assert "Traceback" not in said
    assert f"restore {backups.automatic(ruined)[0]}" in said


def test_a_backup_is_restored_into_a_folder_that_is_not_there_yet(gm, settings, tmp_path):
    backups.back_up(settings.data, tmp_path / "copy")
    assert backups.restore(tmp_path / "new" / "laptop", tmp_path / "copy") is None
    assert codes_in(tmp_path / "new" / "laptop" / FILE_NAME) == [gm.code]


def test_five_automatic_backups_are_kept_at_least_an_hour_apart(gm, settings):
    for minutes in range(0, 8 * 60, 20):
        backups.back_up_automatically(settings.data, EVENING + timedelta(minutes=minutes))
    kept = backups.automatic(settings.data)
    assert [each.stem[-6:] for each in kept] == ["020000", "010000", "000000", "230000", "220000"]
    assert [codes_in(each) for each in kept] == [[gm.code]] * 5
    assert sorted(kept[0].parent.iterdir(), reverse=True) == kept


def test_a_damaged_database_pushes_out_no_good_backup(gm, settings, tmp_path):
    folder = tmp_path / "other"
    folder.mkdir()
    backups.back_up(settings.data, folder / FILE_NAME)
    backups.back_up_automatically(folder, EVENING)
    good = backups.automatic(folder)
    (folder / FILE_NAME).write_bytes(DAMAGES["a hole in the middle"]((folder / FILE_NAME).read_bytes()))
    with pytest.raises(backups.BadBackup, match="damaged"):
        backups.back_up_automatically(folder, EVENING + timedelta(days=1))
    assert backups.automatic(folder) == good


def test_a_backup_that_fails_leaves_no_file(gm, settings, tmp_path, monkeypatch):
    (stick := tmp_path / "stick").mkdir()
    fill_the_disk(monkeypatch)
    with pytest.raises(backups.BadBackup, match="disk is not full"):
        backups.back_up(settings.data, stick / "copy")
    assert list(stick.iterdir()) == []


def test_an_upgrade_with_no_room_for_its_copy_says_so_and_changes_nothing(
    gm, settings, tmp_path, monkeypatch
):
    (folder := tmp_path / "older").mkdir()
    backups.back_up(settings.data, folder / FILE_NAME)
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '0001'")
    fill_the_disk(monkeypatch)
    with pytest.raises(database.CannotUpgrade, match="Make 1 MB free"):
        database.open_database(folder)
    assert codes_in(folder / FILE_NAME) == [gm.code]
    assert all(each.name.startswith(FILE_NAME) for each in folder.iterdir())


def test_the_health_check_tells_of_a_full_disk(client, monkeypatch):
    assert client.get("/healthz").json() == {"status": "ok"}
    monkeypatch.setattr(store, "disk_usage", lambda folder: shutil.disk_usage(folder)._replace(free=4096))
    health = client.get("/healthz")
    assert (health.status_code, "disk" in health.json()["message"]) == (503, True)


def test_after_a_pause_the_one_file_holds_everything(tmp_path):
    def alone():
        return codes_in(shutil.copy(server.data / FILE_NAME, tmp_path / "alone.sqlite3"))

    with Server(tmp_path) as server, server.client() as client:
        gm = skirmish(ApiSeat.new_room(client))
        assert comes_true(lambda: alone() == [gm.code])


def test_settling_does_not_wait_for_a_command_that_is_being_stored(tmp_path):
    with closing(store.Store(database.open_database(tmp_path))) as opened, opened.transaction():
        opened.settle()
        assert codes_in(shutil.copy(tmp_path / FILE_NAME, tmp_path / "alone.sqlite3")) == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to pass on")
def test_stopping_run_py_stops_the_server(tmp_path):
    passing_on = "import run, sys; run.PROGRAMS = run.Path(sys.executable).parent; run.call(*sys.argv[1:])"
    program = (sys.executable, "-c", passing_on, Path(sys.executable).name, "-m", "app.cli")
    with (
        Server(tmp_path, program=program, cwd=Path(__file__).parents[2]) as server,
        server.client() as client,
    ):
        server.process.terminate()
        server.process.wait()
        assert not is_ready(client)


def test_postgresql_being_down_at_the_start_is_said_plainly(tmp_path):
    nowhere = {"ZONEDECK_DATABASE_URL": f"postgresql://zonedeck@/zonedeck?host={tmp_path}"}
    command = [sys.executable, "-m", "app.cli", "rooms"]
    said = subprocess.run(
        command, env=os.environ | nowhere, capture_output=True, text=True, check=False
    ).stderr
    assert said.startswith("Cannot use PostgreSQL. Check that it is running")
