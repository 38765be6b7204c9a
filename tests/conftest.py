import sys

import pytest

from app.server import create_app
from app.settings import Settings
from tests.seats import ApiSeat
from tests.seeded import seed_the_dice
from tests.servers import Server, in_process

AT_THE_TABLE = ("192.168.1.20", 50000)  # only a label on in-process requests: nothing is sent there


@pytest.fixture(autouse=True)
def _seeded_dice(monkeypatch):
    seed_the_dice(monkeypatch)


@pytest.fixture
def database_url():
    """None is SQLite."""


@pytest.fixture
def settings(tmp_path, database_url):
    return Settings(host="127.0.0.1", data=tmp_path / "data", database_url=database_url, rate_limit=False)


@pytest.fixture
def client(settings):
    """The whole app in this process, called from the table's own network. It keeps cookies."""
    with in_process(create_app(settings), client=AT_THE_TABLE) as client:
        yield client


@pytest.fixture
def gm(client):
    """The GM of an empty room, through the JSON API."""
    return ApiSeat.new_room(client)


@pytest.fixture(scope="session")
def _shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), program=(sys.executable, "-m", "tests.seeded")) as server:
        yield server


@pytest.fixture
def server(_shared_server):
    """A real server, shared between tests. A test may kill it, and fails if it logs a traceback."""
    if _shared_server.process.poll() is not None:
        _shared_server.start()
    earlier = len(_shared_server.output())
    yield _shared_server
    logged = _shared_server.output()[earlier:]
    assert "Traceback" not in logged, logged
