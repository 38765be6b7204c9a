"""One room's heavy work leaves the server's process, its connection and its threads to the others."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from itertools import pairwise

import pytest
from PIL import Image
from sqlalchemy import event, text

from app.importers import jobs, recognise
from app.rooms.files import imports
from app.rooms.lobby import found_from
from app.rooms.workers.processes import DICE_WORKER, FILE_WORKER
from app.server import create_app
from app.storage.bulk import deleting, importing
from app.storage.bulk.archive import open_archive
from app.storage.errors import Unavailable
from app.storage.store import DISK_TROUBLE
from app.web.http.guards import MEGABYTE
from app.web.rendering.render import Part
from engine.core.odds import explore
from tests.characters import MARSH_REEVE
from tests.databases import only_sqlite
from tests.heavy import BURST, SHOT, blank, lengthened, shooting_range
from tests.pictures import picture
from tests.seats import ApiSeat, accepted, turned_down
from tests.servers import in_process, until


@pytest.fixture
def host(client):
    return client.app.state.host


@pytest.fixture
def store(host):
    return host.lobby.store


@pytest.fixture
def long_room(fight):
    fight.do("new_scene", title="Crypt")
    fight.do("shelve", who="orc")
    return lengthened(accepted(fight.request("GET", "/exports/room")), 500_000)


@contextmanager
def held_up(worker):
    """The worker is as if at an endless job. Gives threads for the requests that will wait for it."""
    with ThreadPoolExecutor(40) as threads, worker._lock:
        yield threads


def ask(seat, command):
    return seat.request("POST", "/odds", json=command)


def count(store, table):
    with store.transaction() as connection:
        return connection.scalar(text(f"SELECT count(*) FROM {table}"))


def test_commands_and_exact_odds_pass_a_full_queue_of_estimates(client, host):
    queue = host.oddsmaker._estimates
    *askers, gm = (shooting_range(client) for _room in range(4))
    queue.most = len(askers)
    with held_up(DICE_WORKER) as threads:
        waiting = [threads.submit(ask, each, BURST) for each in askers]
        until(lambda: len(queue._places) == len(askers))
        assert accepted(ask(gm, SHOT))["estimate"] is False
        assert turned_down(ask(gm, BURST)) == (503, "busy")
        gm.do("end_turn")
    assert all(accepted(each.result())["estimate"] for each in waiting)


def test_a_seats_newer_estimate_cancels_its_older(client, host):
    gm, places = shooting_range(client), host.oddsmaker._estimates._places
    with held_up(DICE_WORKER) as threads:
        first = threads.submit(ask, gm, BURST)
        until(lambda: len(places) == 1)
        older = threads.submit(ask, gm, BURST)
        until(lambda: len(places) == 2)
        newer = threads.submit(ask, gm, BURST)
        assert turned_down(older.result()) == (409, "stale")
    assert accepted(newer.result()) == accepted(first.result())


def test_exact_odds_with_many_cases_stay_exact(client, monkeypatch):
    gm = shooting_range(client)
    quick = accepted(ask(gm, SHOT))
    monkeypatch.setattr(explore, "QUICK_RUNS", 2)
    assert accepted(ask(gm, SHOT)) == quick


def test_commands_and_estimates_pass_a_full_queue_of_files(client, host):
    gm = shooting_range(client)
    with held_up(FILE_WORKER) as threads:
        waiting = [threads.submit(gm.request, "GET", "/exports/log") for _each in range(host.files.most)]
        until(lambda: len(host.files._places) == host.files.most)
        refused = client.post("/api/room-files", content=b"{}")
        assert (turned_down(refused), "16" in refused.text) == ((503, "busy"), True)
        assert accepted(ask(gm, BURST))["estimate"]
        gm.do("end_turn")
    assert all(each.result().is_success for each in waiting)


def test_the_server_itself_parses_no_file_and_decodes_no_picture(gm, long_room, monkeypatch):
    photo = picture()
    monkeypatch.delattr(recognise, "as_text")
    monkeypatch.delattr(Image, "open")
    accepted(gm.client.post("/api/room-files", content=long_room))
    accepted(gm.request("POST", "/imports", content=MARSH_REEVE))
    accepted(gm.request("POST", "/pictures", content=photo))


@pytest.mark.parametrize("what", ["room", "library", "log", "public-log", "sheet?who=orc"])
def test_an_export_never_takes_the_servers_connection(fight, store, what):
    statements = []
    event.listen(store.database, "before_cursor_execute", lambda *given: statements.append(given[2]))
    assert fight.request("GET", f"/exports/{what}").is_success
    assert [each for each in statements if "FROM entry" in each or "FROM picture" in each] == []


def test_an_export_reads_one_revision_while_the_room_plays_on(fight, store):
    with open_archive(store.database.url) as archive:
        before = archive.room(fight.code).position, [*archive.entries(fight.code)]
        fight.do("end_turn")
        assert (archive.room(fight.code).position, [*archive.entries(fight.code)]) == before


def test_a_file_that_is_written_in_pieces_is_the_models_own_json(fight):
    portrait = accepted(fight.request("POST", "/pictures", content=picture()))["id"]
    fight.do("edit", who="orc", set={"portrait": portrait, "name": 'Ő "orc"'})
    fight.do("shelve", who="orc")
    fight.do("new_scene", title="Crypt")
    for what in ("room", "library", "sheet?who=orc"):
        written = fight.request("GET", f"/exports/{what}").content
        file = imports.File.model_validate_json(written)
        assert (file.as_bytes(), [*file.pictures]) == (written, [portrait])


def test_the_two_logs_are_saved_under_different_names(gm):
    gm.do("set_title", title="Fen")
    saved = [gm.request("GET", f"/exports/{each}") for each in ("log", "public-log")]
    names = [each.headers["Content-Disposition"].partition("''")[2] for each in saved]
    assert names == ["Fen.secret-log.md", "Fen.log.md"]


def test_a_room_is_stored_between_others_commands_and_shows_only_when_whole(
    fight, store, long_room, monkeypatch
):
    stored, briefly = [count(store, "entry")], store.briefly

    @contextmanager
    def watched():
        with briefly() as connection:
            yield connection
            code = connection.scalar(text("SELECT code FROM room WHERE home = code"))
        fight.do("set_title", title=f"Round {len(stored)}")
        stored.append(count(store, "entry"))
        assert [each.code for each in store.rooms()] == [fight.code]
        assert fight.client.post(f"/api/rooms/{code}/seats", json={"role": "display"}).status_code == 404

    monkeypatch.setattr(store, "briefly", watched)
    moved = ApiSeat(fight.client, *found_from(store, jobs.room(long_room)))
    assert len(stored) > 5
    assert max(after - before for before, after in pairwise(stored)) <= importing.BATCH_ROWS
    assert accepted(moved.request("GET", "/exports/room")) == json.loads(long_room)


@pytest.mark.parametrize("is_killed", [False, True])
def test_an_import_that_breaks_off_leaves_nothing(store, long_room, monkeypatch, is_killed):
    def sizes():
        return [count(store, table) for table in ("room", "entry", "step", "shelf")]

    def fill_and_fail(*given, fill=importing._fill):
        fill(*given)
        raise Unavailable(DISK_TROUBLE)

    before = sizes()
    with monkeypatch.context() as broken, pytest.raises(Unavailable):
        broken.setattr(importing, "_fill", fill_and_fail)
        if is_killed:
            broken.setattr(importing, "discard", lambda *_given: None)
        found_from(store, jobs.room(long_room))
    assert (sizes() != before, len(store.rooms())) == (is_killed, 1)

    monkeypatch.setattr(deleting, "ABANDONED_AFTER", timedelta(0))
    code, _token = found_from(store, jobs.room(long_room))
    deleting.discard(store, code)
    assert sizes() == before


def test_a_long_room_is_gone_at_once_and_deleted_between_others_commands(
    fight, store, long_room, monkeypatch
):
    before, briefly = count(store, "entry"), store.briefly
    doomed = ApiSeat(fight.client, *found_from(store, jobs.room(long_room)))
    left = [count(store, "entry")]

    @contextmanager
    def watched():
        with briefly() as connection:
            yield connection
        fight.do("set_title", title=f"Round {len(left)}")
        left.append(count(store, "entry"))
        assert ([each.code for each in store.rooms()], doomed.request("GET").status_code) == (
            [fight.code],
            404,
        )

    monkeypatch.setattr(store, "briefly", watched)
    assert doomed.request("DELETE").status_code == 204
    assert max(more - fewer for more, fewer in pairwise(left)) == 500
    assert (left[-1], count(store, "room")) == (before, 2)


def test_a_deletion_that_breaks_off_is_finished_at_the_next_start(fight, store, settings):
    fight.do("new_scene", title="Crypt")
    deleting.withdraw(store, fight.code)
    assert count(store, "room") == 2
    with in_process(create_app(settings)):
        assert [count(store, table) for table in ("room", "entry", "step", "seat")] == [0] * 4


@pytest.mark.parametrize(
    ("make", "status", "limit"),
    [(lambda: b" " * (20 * MEGABYTE + 1), 413, "20 MB"), (lambda: b"[" + b"{}," * 2_000_000, 422, "2800000")],
)
def test_a_room_too_large_for_a_request_is_told_the_limit_and_the_way_out(client, make, status, limit):
    answer = client.post("/api/room-files", content=make())
    assert (answer.status_code, limit in answer.text, " import FILE" in answer.text) == (status, True, True)


def test_a_scenes_file_holds_one_scene(gm):
    file = {"zonedeck": 2, "kind": "scene", "game": "savage", "scenes": [{"title": "Cave", "scene": {}}] * 2}
    assert "only one scene" in gm.request("POST", "/files", json=file).text


@only_sqlite
@pytest.mark.parametrize(
    ("megapixels", "form", "mode", "status"),
    [
        (52, "JPEG", "L", 201),
        (53, "JPEG", "L", 422),
        (18, "JPEG", "CMYK", 422),
        (68, "PNG", "L", 201),
        (69, "PNG", "L", 422),
        (18, "WEBP", "RGB", 422),
    ],
)
def test_only_a_jpeg_or_a_png_may_have_fifty_megapixels(gm, megapixels, form, mode, status):
    answer = gm.request("POST", "/pictures", content=blank(megapixels, form, mode, method=0))
    assert (answer.status_code, "17 megapixels, or 52" in answer.text) == (status, status == 422)


def test_each_of_several_dropped_files_has_its_own_outcome_and_limit(fight):
    fight.do("shelve", who="orc")
    fight.client.cookies.set(f"zonedeck-{fight.code}-gm", fight.token)
    dropped = {
        "huge.json": b" " * (20 * MEGABYTE + 1),
        "foes.json": fight.request("GET", "/exports/library").content,
        "reeve.txt": MARSH_REEVE,
    }
    page = fight.client.post(f"/gm/{fight.code}/files", files=[("upload", each) for each in dropped.items()])
    assert "huge.json: That is too large. The limit is 20 MB." in page.text
    assert "foes.json: Added to the library." in page.text
    assert 'aria-label="Marsh Reeve"' in page.text


@only_sqlite
@pytest.mark.parametrize(("subsampling", "status"), [("4:2:0", 201), ("4:4:4", 422)])
def test_a_progressive_jpeg_in_full_colour_has_a_lower_limit(gm, subsampling, status):
    answer = gm.request(
        "POST", "/pictures", content=blank(50, "JPEG", progressive=True, subsampling=subsampling)
    )
    assert (answer.status_code, "44 megapixels" in answer.text) == (status, status == 422)


def test_a_long_preview_is_drawn_by_the_worker_in_the_readers_language(gm, monkeypatch):
    many = jobs.MOST_PREVIEWED + 1
    gm.client.cookies.set(f"zonedeck-{gm.code}-gm", gm.token)
    monkeypatch.delattr(Part, "render")
    upload = {"upload": ("foes.txt", "\n\n".join([MARSH_REEVE] * many))}
    page = gm.client.post(f"/gm/{gm.code}/files", files=upload, headers={"Accept-Language": "sv"})
    assert page.text.count('aria-label="Marsh Reeve"') == many
    assert f"Spara alla {many}" in page.text
