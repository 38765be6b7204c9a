"""Chromium, and the three screens. They reach the server by the machine's name, as phones reach a laptop."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.seats import ApiSeat
from tests.servers import TABLE

FLAGS = [
    f"--host-resolver-rules=MAP {TABLE} 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TV = {"viewport": {"width": 1920, "height": 1080}}
PATIENCE = 15_000  # milliseconds

# Chromium itself reports a command that is refused, which is no fault.
EXPECTED_NOISE = ("status of 403", "status of 409", "status of 422")
# Which of these a killed server gives depends on how far a request had come.
OUTAGE_NOISE = (
    "htmx:ws:error",
    "net::ERR_CONNECTION_REFUSED",
    "net::ERR_CONNECTION_RESET",
    "net::ERR_CONNECTION_CLOSED",
    "net::ERR_SOCKET_NOT_CONNECTED",
    "net::ERR_EMPTY_RESPONSE",
    "net::ERR_CONTENT_LENGTH_MISMATCH",
    "net::ERR_INCOMPLETE_CHUNKED_ENCODING",
)


class Screens:
    """Opens pages, each on a device of its own, and gathers what goes wrong on them."""

    def __init__(self, browser, server):
        self.browser = browser
        self.server = server
        self.devices = []
        self.errors = []
        self.allowed = list(EXPECTED_NOISE)

    def laptop(self, **options):
        return self._open(LAPTOP | options)

    def phone(self, **options):
        return self._open(PHONE | options)

    def tv(self, **options):
        return self._open(TV | options)

    def expect_an_outage(self):
        """For a test that kills the server. Any other fails on a lost connection."""
        self.allowed += OUTAGE_NOISE

    def _open(self, options):
        device = self.browser.new_context(
            **{"base_url": self.server.table_url, "color_scheme": "dark"} | options
        )
        device.set_default_timeout(PATIENCE)
        device.on("console", self._note)  # breaches of the Content-Security-Policy arrive here too
        device.on("weberror", lambda thrown: self.errors.append(str(thrown.error)))
        self.devices.append(device)
        return device.new_page()

    def _note(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def close(self):
        faults = [error for error in self.errors if not any(text in error for text in self.allowed)]
        for device in self.devices:
            device.close()
        assert not faults, "\n".join(faults)


@pytest.fixture(scope="module")
def browser():
    """The Chromium on PATH, or else Playwright's own, which `python run.py test` installs."""
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)


@pytest.fixture
def screens(browser, server):
    screens = Screens(browser, server)
    yield screens
    screens.close()


@pytest.fixture
def laptop(screens):
    return screens.laptop()


@pytest.fixture
def phone(screens):
    return screens.phone()


@pytest.fixture
def tv(screens):
    return screens.tv()


@pytest.fixture
def room(server):
    """The sample fight, not yet started, set up through the API."""
    with server.client() as client:
        yield ApiSeat.new_room(client, sample=True)


@pytest.fixture
def new_room(server):
    with server.client() as client:
        yield lambda **how: ApiSeat.new_room(client, **how)
