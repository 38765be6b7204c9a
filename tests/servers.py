"""A real server process on loopback, which a test can kill and start again."""

import os
import socket
import subprocess
import sys
import time
from importlib.metadata import version

import httpx
from fastapi.testclient import TestClient
from websockets.sync.client import connect

LIVE = f"live?release={version('zonedeck')}"
# One of the names that this machine answers to. Nothing looks it up.
TABLE = f"{socket.gethostname().partition('.')[0].lower()}.local"
PATIENCE = 60  # seconds; only a broken server takes this long


def in_process(app, **options):
    return TestClient(app, base_url=f"http://{TABLE}", **options)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """`zonedeck serve`, keeping its port and its data from one start to the next."""

    def __init__(
        self, folder, *, rate_limit=False, program=(sys.executable, "-m", "app.cli"), cwd=None, **settings
    ):
        self.program, self.cwd = program, cwd
        folder.mkdir(exist_ok=True)
        self.settings = {f"ZONEDECK_{name.upper()}": str(value or "") for name, value in settings.items()}
        self.settings["ZONEDECK_RATE_LIMIT"] = str(rate_limit)
        self.port = free_port()
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.url = f"http://127.0.0.1:{self.port}"
        self.table_url = f"http://{TABLE}:{self.port}"  # as a phone sees it: not a secure context
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_error):
        self.kill()

    def start(self):
        command = [*self.program, "serve", "--host", "127.0.0.1", "--port", str(self.port)]
        command += ["--data", str(self.data)]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                command, stdout=log, stderr=log, cwd=self.cwd, env=os.environ | self.settings
            )
        deadline = time.monotonic() + PATIENCE
        with self.client() as client:
            while not is_ready(client):
                if self.process.poll() is not None or time.monotonic() > deadline:
                    self.kill()
                    raise RuntimeError(f"The server did not start:\n{self.output()}")
                time.sleep(0.05)

    def kill(self):
        """As a power cut would: the server gets no chance to tidy up."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def client(self):
        return httpx.Client(base_url=self.url, trust_env=False, timeout=PATIENCE)

    def page(self, seat, role, **options):
        """The socket that this seat's page would hold."""
        address, cookie = socket_of(self.port, seat.code, role, seat.token)
        return connect(address, additional_headers=cookie, proxy=None, max_size=None, **options)

    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")


def socket_of(port, code, role, token):
    path = {"gm": f"gm/{code}", "player": f"play/{code}", "display": f"tv/{code}/table"}[role]
    return f"ws://127.0.0.1:{port}/{path}/{LIVE}", {"Cookie": f"zonedeck-{code}-{role}={token}"}


def pushed(page, words):
    """Read a page's socket until these words come."""
    while words not in page.recv(timeout=PATIENCE):
        pass


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_ready(client):
    try:
        return client.get("/healthz").is_success
    except httpx.TransportError:
        return False


def zonedeck(server, *arguments):
    """Run a command on this server's data."""
    command = [sys.executable, "-m", "app.cli", *map(str, arguments), "--data", str(server.data)]
    return subprocess.run(command, capture_output=True, text=True, check=False)
