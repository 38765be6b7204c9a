"""A real server's workers: when they start and end, and under a cap on memory."""

import os
import re
import signal
import sys

import pytest

from tests.heavy import BURST, SHOT, blank, lengthened, longest, shooting_range, status, workers_of
from tests.seats import ApiSeat, accepted, turned_down
from tests.servers import Server, until, zonedeck

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="processes are found through /proc")

MEGABYTE = 2**20


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as server:
        yield server


@pytest.fixture
def gm(server):
    with server.client() as client:
        yield shooting_range(client)


def is_gone(pid):
    return status(pid, "State") in (None, "Z")


def test_a_worker_starts_when_needed_and_is_replaced_when_killed(server, gm):
    accepted(gm.request("POST", "/odds", json=SHOT))
    assert workers_of(server) == []
    estimate = accepted(gm.request("POST", "/odds", json=BURST))
    [worker] = workers_of(server)
    os.kill(worker, signal.SIGKILL)
    until(lambda: is_gone(worker) and status(worker, "Threads") in (None, "1"))
    assert accepted(gm.request("POST", "/odds", json=BURST)) == estimate


def test_workers_die_with_a_killed_server_even_at_work(server, gm):
    accepted(gm.request("GET", "/exports/room"))
    cookie = {"Cookie": f"zonedeck-{gm.code}-gm={gm.token}"}
    with gm.client.stream("GET", f"/gm/{gm.code}/rehearsal", headers=cookie) as stream:
        figures = stream.iter_lines()
        assert any("The heroes win" in line for line in figures)
        workers = workers_of(server)
        server.kill()
    assert len(workers) == 2
    until(lambda: all(map(is_gone, workers)))


def test_under_a_cap_on_memory_the_largest_room_opens_and_a_larger_one_is_refused(server, gm):
    resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (1024 * MEGABYTE,) * 2)
    room = accepted(gm.request("GET", "/exports/room"))
    accepted(gm.client.post("/api/room-files", content=longest(room)))
    assert turned_down(gm.client.post("/api/room-files", content=b" " * 97 * MEGABYTE)) == (413, "too_large")
    assert "17 megapixels" in gm.request("POST", "/pictures", content=blank(49, "WEBP", method=0)).text


def test_a_room_too_large_for_a_request_opens_from_the_command_line(server, gm, tmp_path):
    file = tmp_path / "long.room.json"
    file.write_bytes(lengthened(accepted(gm.request("GET", "/exports/room")), 21 * MEGABYTE))
    link = zonedeck(server, "import", file).stdout
    [(code, token)] = re.findall(r"/gm-link/(\w+)\?key=(\S+)", link)
    assert ApiSeat(gm.client, code, token).request("GET", "/exports/room").content == file.read_bytes()
