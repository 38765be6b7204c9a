from random import Random

import pytest
from sqlalchemy import event
from sqlmodel import Session, select

from app.rooms.commands import history
from app.server import create_app, open_store
from app.storage import store
from app.storage.database import open_database
from app.storage.formats.versions import SNAPSHOTS, Format
from app.storage.tables import StepRow
from tests.databases import only_sqlite
from tests.seats import ApiSeat, turned_down
from tests.servers import in_process


@pytest.fixture
def sql(settings, client):
    database = open_store(settings).database

    def execute(statement):
        with database.begin() as connection:
            result = connection.exec_driver_sql(statement)
            return result.all() if result.returns_rows else None

    yield execute
    database.dispose()


@pytest.fixture
def reopened(settings):
    """The same seat, on a server that has nothing in memory."""
    with in_process(create_app(settings)) as client:
        yield lambda seat: ApiSeat(client, seat.code, seat.token)


def test_every_seat_finds_the_room_as_it_left_it(fight, reopened):
    ada = fight.player(claims=["ranger"])
    fight.do("add", combatant={"name": "Lurker", "hidden": True})
    fight.answer("2C")
    ada.do("move", by="ranger", to="gate")
    ada.do("undo")
    for seat in (fight, ada):
        assert reopened(seat).view() == seat.view()


def test_steps_that_undo_cannot_reach_are_dropped_but_their_log_is_kept(gm, sql, monkeypatch):
    monkeypatch.setattr(history, "UNDO_STEPS", 3)
    for _ in range(6):
        gm.do("add", combatant={"name": "Orc"})
    assert sql("SELECT number FROM step") == [(3,), (4,), (5,), (6,)]
    assert sql("SELECT count(*) FROM entry") == [(6,)]


@only_sqlite
def test_no_token_is_stored(gm, settings):
    tokens = [gm.token, gm.player().token]
    stored = b"".join(path.read_bytes() for path in settings.data.iterdir())
    assert gm.code.encode() in stored
    assert not any(token.encode() in stored for token in tokens)


def test_an_older_snapshot_is_upgraded_as_it_is_read(gm, reopened, monkeypatch):
    def rename(snapshot):
        snapshot["scene"]["combatants"]["orc"]["name"] = "Upgraded"
        return snapshot

    gm.do("add", combatant={"id": "orc", "name": "Orc"})
    monkeypatch.setattr(store, "SNAPSHOTS", Format([*SNAPSHOTS.upgrades, rename]))
    assert reopened(gm).view()["combatants"]["orc"]["name"] == "Upgraded"


@pytest.mark.parametrize("newer", ["UPDATE step SET version = 999", "UPDATE room SET game = 'chess'"])
def test_a_room_from_a_newer_release_is_refused(gm, sql, reopened, newer):
    sql(newer)
    assert turned_down(reopened(gm).request("GET")) == (409, "newer_data")


@only_sqlite
def test_an_open_action_that_no_longer_replays_is_cancelled_and_the_gm_is_told(fight, settings, reopened):
    fight.do("damage", target="ranger", amount=14)
    with Session(open_database(settings.data)) as session, session.begin():
        for step in session.exec(select(StepRow)):
            step.snapshot = step.snapshot.replace('"amount":14', '"amount":1')
    view = reopened(fight).view()
    assert view["prompts"] == []
    assert "The rules changed" in view["log"][-1]["lines"][0]["text"]


@only_sqlite
def test_a_full_disk_gives_a_clear_error_and_changes_nothing(settings):
    database = open_database(settings.data)
    with in_process(create_app(settings, store.Store(database))) as client:
        gm = ApiSeat.new_room(client)
        before, big = gm.view(), {"name": "Orc", "notes": Random(0).randbytes(5_000).hex()}

        def allow_no_more_pages(connection, *_):
            connection.execute("PRAGMA max_page_count=1")

        event.listen(database, "checkout", allow_no_more_pages)
        assert turned_down(gm.send("add", combatant=big)) == (503, "unavailable")
        assert gm.view() == before

        event.remove(database, "checkout", allow_no_more_pages)
        database.dispose()
        assert gm.do("add", combatant=big)["revision"] == before["revision"] + 1
