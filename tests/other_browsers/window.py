"""A browser's window, worked through WebDriver. Playwright drives only its own builds of these browsers."""

import time
from pathlib import Path

from PIL import ImageGrab

from tests.servers import PATIENCE

EYES = Path(__file__).with_name("eyes.js").read_text(encoding="utf-8")


class Window:
    def __init__(self, driver, capabilities, display):
        self.driver, self.display = driver, display
        self.session = "/session"
        self.session += "/" + self._ask("", capabilities={"alwaysMatch": capabilities})["sessionId"]

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.driver.delete(self.session)

    def resize(self, width, height):
        toolbar = self.evaluate("outerHeight - innerHeight")
        self._ask("/window/rect", x=0, y=0, width=width, height=height + toolbar)
        self.wait_for(f"innerWidth === {width} && innerHeight === {height}")

    def goto(self, url):
        self._ask("/url", url=url)

    def evaluate(self, expression):
        """It may use the functions of eyes.js."""
        return self._ask("/execute/sync", script=f"{EYES}\nreturn {expression}", args=[])

    def run(self, script):
        """Load a script by its address, as the page itself would."""
        self.evaluate(f"document.head.appendChild(document.createElement('script')).src = {script!r}")

    def wait_for(self, expression):
        """Its value, once that is true."""
        deadline = time.monotonic() + PATIENCE
        while not (value := self.evaluate(expression)):
            assert time.monotonic() < deadline, f"Never true: {expression}. Errors: {self.errors()}"
            time.sleep(0.05)
        return value

    def sees(self, selector, words=""):
        self.wait_for(f"shown({selector!r}, {words!r}).length")

    def click(self, selector, words=""):
        """With the pointer, as soon as the page is at rest and nothing covers the element."""
        x, y = self.wait_for(f"spotToClick({selector!r}, {words!r})")
        steps = [
            {"type": "pointerMove", "x": x, "y": y, "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._ask("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def cookie(self, name):
        return self.driver.get(f"{self.session}/cookie/{name}").json()["value"]["value"]

    def errors(self):
        """All that watch.js has noted in this window."""
        return self.evaluate("JSON.parse(sessionStorage.errors ?? '[]')")

    def screenshot(self, path):
        """From the X screen, as WebKit's driver hangs when it is asked for one."""
        box = self.evaluate("[0, outerHeight - innerHeight, innerWidth, outerHeight]")
        ImageGrab.grab(box, xdisplay=self.display).save(path)

    def _ask(self, path, **body):
        response = self.driver.post(self.session + path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]
