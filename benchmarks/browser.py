"""What Chromium sees."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from benchmarks.table import commands, in_words, seat_everyone, serving
from tests.browser.conftest import FLAGS, Screens
from tests.browser.hands import Gm, Player
from tests.seats import ApiSeat

# Both pages read the machine's one clock. The TV's time is taken after the frame that draws the change.
NOTE_THE_TAP = "addEventListener('pointerdown', () => (window.tapped = Date.now()), true)"
NOTE_THE_CHANGE = """
document.addEventListener("live:updated", () =>
  requestAnimationFrame(() => setTimeout(() => (window.changed ??= Date.now()))))
"""
# With no graphics card a beat takes a whole core, which at a table would be the TV's own.
COME_TO_REST = "Promise.allSettled(document.getAnimations().map((each) => each.finished))"
# The same attack each time, whoever has the turn. The page sends it as it does any other button's command.
ADD_A_BUTTON = """(command) => {
  const button = Object.assign(document.createElement("button"), { textContent: "Loose an arrow" });
  Object.assign(button.style, { position: "fixed", top: 0, zIndex: 99 });
  document.body.appendChild(button).dataset.command = JSON.stringify(command);
}"""
ON_THE_WIRE = """() => performance.getEntries()
    .filter((entry) => !entry.name.includes("/static/tiles/"))
    .reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"""


@contextmanager
def _screens() -> Iterator[Screens]:
    with serving() as server, sync_playwright() as playwright:
        yield Screens(
            playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS), server
        )


def tap_to_tv() -> str:
    with _screens() as screens:
        room, laptop, tv = seat_everyone(screens.server)[0][1], screens.laptop(), screens.tv()
        tv.goto(f"/tv/{room.code}")
        gm = Gm(laptop).take_over(room)
        laptop.evaluate(NOTE_THE_TAP)
        tv.evaluate(NOTE_THE_CHANGE)

        def timed(button: str) -> float:
            tv.wait_for_timeout(700)  # the button rests after a press
            tv.evaluate(COME_TO_REST)
            tv.evaluate("window.changed = null")
            gm.press(button)
            tv.wait_for_timeout(300)
            while not (changed := tv.evaluate("changed")):
                tv.wait_for_timeout(100)
            return float(changed - laptop.evaluate("tapped")) / 1000

        turns = [timed("Next turn") for _tap in range(40)]
        laptop.evaluate(ADD_A_BUTTON, next(commands()))
        attacks = [timed("Loose an arrow") for _tap in range(40)]
    return f"a new turn: {in_words(turns)}; an attack: {in_words(attacks)}"


def reconnection() -> str:
    """From the server answering again, after it has been down for a while, to a phone being current."""
    with _screens() as screens, screens.server.client() as client:
        room, phone, taken = ApiSeat.new_room(client, sample=True), screens.phone(), []
        Player(phone).join(room.code, "Knight")
        for seconds in range(1, 9):
            screens.server.kill()
            phone.wait_for_timeout(seconds * 1000)
            screens.server.start()
            start = time.perf_counter()
            room.do("edit", who="knight", set={"name": f"Knight {seconds}"})
            phone.wait_for_function("name => document.title.includes(name)", arg=f"Knight {seconds}")
            taken.append(time.perf_counter() - start)
    return f"at worst {max(taken):.1f} s, of {len(taken)} restarts"


def first_load() -> str:
    """The page that the QR code opens and the playing page with its map, with an empty cache, less tiles."""
    with _screens() as screens, screens.server.client() as client:
        room, phone = ApiSeat.new_room(client, sample=True), screens.phone()
        room.do("start")
        pushed: list[str] = []
        phone.on("websocket", lambda socket: socket.on("framereceived", lambda frame: pushed.append(frame)))
        phone.goto(f"/j/{room.code}", wait_until="networkidle")
        size = phone.evaluate(ON_THE_WIRE)
        Player(phone).press("Mage")
        phone.wait_for_url("**/play/*", wait_until="networkidle")
        phone.wait_for_selector("[data-zone]", state="attached")
        phone.wait_for_timeout(1000)
        size += phone.evaluate(ON_THE_WIRE) + sum(len(frame.encode()) for frame in pushed)
    return f"{size / 1000:.0f} KB"
