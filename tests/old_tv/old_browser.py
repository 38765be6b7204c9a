"""A Chromium that is too old for Playwright, driven through window.py."""

import json
import os
import subprocess
import time
from pathlib import Path

from tests.servers import PATIENCE

WITHOUT_A_SCREEN = {
    "QT_QPA_PLATFORM": "offscreen",
    "QT_QUICK_BACKEND": "software",
    "QTWEBENGINE_CHROMIUM_FLAGS": "--disable-gpu --no-proxy-server",
    "QTWEBENGINE_DISABLE_SANDBOX": "1",  # an old sandbox kills a process that calls a new C library
}


class OldBrowser:
    def __init__(self, python):
        """`python` is one that has PyQtWebEngine."""
        self.process = subprocess.Popen(
            [python, "-I", Path(__file__).with_name("window.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | WITHOUT_A_SCREEN,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.process.kill()
        self.process.communicate()

    def goto(self, url):
        self._ask("goto", url)

    def evaluate(self, script):
        return self._ask("evaluate", script)

    def screenshot(self, path):
        assert self._ask("screenshot", str(path))

    def errors(self):
        return self._ask("errors")

    def wait_for(self, condition):
        """Until a JavaScript expression is true. It may throw meanwhile."""
        deadline = time.monotonic() + PATIENCE
        while not self.evaluate(f"try {{ Boolean({condition}) }} catch (error) {{ false }}"):
            assert time.monotonic() < deadline, f"Never true: {condition}. Errors: {self.errors()}"
            time.sleep(0.05)

    def _ask(self, *order):
        print(json.dumps(order), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())
