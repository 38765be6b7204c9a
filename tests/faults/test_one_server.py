"""What can go wrong with a real server, and what it must survive."""

import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.kills import kill_again_and_again
from tests.pictures import picture
from tests.seats import ApiSeat, skirmish, turned_down
from tests.servers import Server, pushed, zonedeck

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can cap another process")


@pytest.fixture
def gm(server):
    with server.client() as client:
        yield skirmish(ApiSeat.new_room(client))


def cap(server, limit, most):
    resource = pytest.importorskip("resource")
    resource.prlimit(server.process.pid, getattr(resource, limit), (most, resource.RLIM_INFINITY))


def test_kills_under_load_lose_nothing_and_leave_nothing_half_done(tmp_path):
    assert kill_again_and_again(tmp_path, kills=4) > 16


@on_linux
def test_a_full_disk_gives_a_clear_error_and_loses_nothing(tmp_path):
    with Server(tmp_path) as server, server.client() as client:
        gm = skirmish(ApiSeat.new_room(client))
        before = gm.view()
        cap(server, "RLIMIT_FSIZE", 20_000)
        answer = gm.send("end_turn")
        assert (turned_down(answer), "disk is not full" in answer.text) == ((503, "unavailable"), True)
        assert gm.view() == before
        cap(server, "RLIMIT_FSIZE", -1)
        after = gm.do("end_turn")
        server.restart()
        assert (after["turn"], gm.view()) == (["knight"], after)


@pytest.mark.parametrize("way", ["double tap", "two windows"])
def test_next_turn_pressed_twice_at_once_acts_once(gm, way):
    revision = gm.view()["revision"]
    press = {"key": "tap"} if way == "double tap" else {"revision": revision}
    with ThreadPoolExecutor(2) as pool:
        statuses = sorted(pool.map(lambda _window: gm.send("end_turn", **press).status_code, range(2)))
    assert statuses == ([200, 200] if way == "double tap" else [200, 409])
    assert (gm.view()["turn"], gm.view()["revision"]) == (["knight"], revision + 1)


def test_a_request_resent_after_a_restart_and_a_stale_page_do_nothing(server, gm):
    revision = gm.view()["revision"]
    gm.do("end_turn", key="once")
    server.restart()
    assert gm.do("end_turn", key="once")["turn"] == ["knight"]
    assert turned_down(gm.send("undo", revision=revision)) == (409, "stale")


def test_a_client_that_never_reads_holds_up_nobody(server, gm):
    clogged = socket.socket()
    clogged.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    clogged.connect(("127.0.0.1", server.port))
    gm.do("end_fight")
    gm.do("add", combatant={"name": "Rat"}, count=50)
    with (
        server.page(gm, "gm", sock=clogged, max_queue=1, close_timeout=0),
        server.page(gm.display(), "display") as tv,
    ):
        for number in range(150):  # megabytes, which no buffer holds
            gm.do("edit", who="orc", set={"name": f"Orc {number}"})
            pushed(tv, f"Orc {number}")


def test_backup_and_restore_work_while_the_server_runs(tmp_path):
    with Server(tmp_path) as server, server.client() as client:
        gm, backup = skirmish(ApiSeat.new_room(client)), tmp_path / "backup.sqlite3"
        asked = gm.do("damage", target="ranger", amount=14)
        assert zonedeck(server, "backup", backup).returncode == 0
        assert "already exists" in zonedeck(server, "backup", backup).stderr
        gm.answer("no")
        later, last = ApiSeat.new_room(client), gm.do("edit", who="orc", set={"name": "Ogre"})
        assert "not a Zonedeck backup" in zonedeck(server, "restore", server.log).stderr
        assert gm.view() == last

        with server.page(gm, "gm") as page:
            pushed(page, "Ogre")
            assert zonedeck(server, "restore", backup).returncode == 0
            pushed(page, "Soak for a Benny?")
        assert gm.view() | {"revision": 0} == asked | {"revision": 0}
        assert gm.view()["revision"] > last["revision"]
        assert gm.answer("no")["combatants"]["ranger"]["wounds"] == 2
        assert later.send("start").status_code in (401, 404)
        assert len(list(server.data.glob("before-restore-*.sqlite3"))) == 1


@on_linux
def test_each_limit_is_a_clear_refusal_within_a_cap_on_memory_and_time(tmp_path):
    def sent(path, content):
        return gm.request("POST", path, content=content)

    with Server(tmp_path) as server, server.client() as client:
        gm = skirmish(ApiSeat.new_room(client))
        cap(server, "RLIMIT_DATA", 900 * 2**20)
        cap(server, "RLIMIT_CPU", 40)
        gm.do("end_fight")
        for _group in range(5):
            gm.do("add", combatant={"name": "Rat"}, count=50)
        refusals = {
            "limit is 1 MB": sent("/commands", (b" " * 2**20 for _megabyte in range(3))),
            "limit is 20 MB": sent("/imports", b" " * 21 * 2**20),
            "68 as a PNG": sent("/pictures", picture((9000, 8000), "PNG")),
            "or 52": sent("/pictures", picture((8000, 7000), "JPEG")),
            "at most 20 dice": gm.send(
                "add", combatant={"name": "Gun", "weapons": [{"id": "x", "damage": "99d6"}]}
            ),
            "300 combatants": gm.send("add", combatant={"name": "Rat"}, count=50),
            "100 seats": [sent("/seats", '{"role": "display"}') for _seat in range(100)][-1],
            "not JSON": sent("/commands", b"[" * 500_000),
        }
        assert {words: words in answer.text for words, answer in refusals.items()} == dict.fromkeys(
            refusals, True
        )
        assert len(gm.view()["combatants"]) == 253


def test_no_token_reaches_the_servers_log(server, gm):
    gm.client.get(f"/gm-link/{gm.code}?key={gm.token}")
    gm.client.get(f"/gm-link/XXXXX?key={gm.token}")
    gm.send("dance")
    with server.page(gm, "gm") as page:
        pushed(page, "Ranger")
    assert gm.token not in server.output()
