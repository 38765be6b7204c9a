"""A device is a browser of its own, with its own home folder and its own X screen."""

import os
import signal
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from tests.other_browsers.window import Window
from tests.servers import PATIENCE, TABLE, free_port, until

WITHOUT_A_DESKTOP = {
    "GTK_THEME": "Adwaita:dark",
    "LIBGL_ALWAYS_SOFTWARE": "1",
    "NO_AT_BRIDGE": "1",
    "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
}


def firefox(home):
    """The driver's command, and what to ask it for. Unstyled, either window is wider than a phone."""
    write(
        home / "profile/chrome/userChrome.css", ":root { min-width: 0 !important } toolbox { display: none }"
    )
    prefs = {
        "toolkit.legacyUserProfileCustomizations.stylesheets": True,
        "dom.ipc.processPrelaunch.enabled": False,
        # It looks up no name but the table's, and so cannot call its makers.
        "network.dns.disabled": True,
        "network.dns.localDomains": TABLE,
        "network.proxy.type": 0,
    }
    options = {"args": ["-profile", str(home / "profile")], "prefs": prefs}
    return ["geckodriver"], {"moz:firefoxOptions": options}


def webkit(home):
    write(home / ".config/gtk-3.0/gtk.css", "button, entry { min-width: 0; padding: 0; }")
    [program] = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
    options = {"binary": str(program), "args": ["--automation"]}
    return ["dbus-run-session", "--", "WebKitWebDriver"], {"webkitgtk:browserOptions": options}


@contextmanager
def device(browser, home, width, height):
    command, capabilities = browser(home)
    port = free_port()
    # It reaches the server by the machine's name, as phones reach a laptop, so no page is a secure context.
    write(home / "hosts", f"127.0.0.1 {TABLE} localhost\n")
    own = {"HOME": str(home), "LD_PRELOAD": "libnss_wrapper.so", "NSS_WRAPPER_HOSTS": str(home / "hosts")}
    with (
        x_screen() as display,
        running(
            [*command, "--host=127.0.0.1", f"--port={port}"],
            env={"PATH": os.environ["PATH"], "DISPLAY": display} | WITHOUT_A_DESKTOP | own,
        ),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE) as driver,
    ):
        until(lambda: is_listening(driver))
        with Window(driver, capabilities, display) as window:
            window.resize(width, height)
            yield window


@contextmanager
def x_screen():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "2000x1300x24"]
    with running(command, stdout=subprocess.PIPE) as xvfb:
        yield f":{int(xvfb.stdout.readline())}"


@contextmanager
def running(command, **options):
    """A program, which ends together with all that it has started."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def is_listening(driver):
    try:
        return driver.get("/status").is_success
    except httpx.TransportError:
        return False


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
