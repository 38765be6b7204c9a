"""The three screens of one room. All is played on the pages, and the API tells what they should show."""

import json
import re

from tests.seats import ApiSeat
from tests.servers import until


def command(**fields):
    """A selector for the button that sends these."""
    return "".join(f"[data-command*='{json.dumps({name: value})[1:-1]}']" for name, value in fields.items())


class Table:
    def __init__(self, url, client, laptop, phone, tv):
        self.url, self.client = url, client
        self.laptop, self.phone, self.tv = laptop, phone, tv
        self.room = None

    def sit_down(self):
        self.laptop.goto(self.url)
        self.laptop.click("button", "Sample fight")
        self.laptop.sees(command(do="start"))
        code = self.laptop.evaluate("location.pathname").rpartition("/")[2]
        self.room = ApiSeat(self.client, code, self.laptop.cookie(f"zonedeck-{code}-gm"))
        self.tv.goto(f"{self.url}/tv/{code}")
        self.tv.sees(".tv-code", code)
        self.tv.sees("[data-token] use")  # a silhouette comes from a file of its own
        self.phone.goto(f"{self.url}/j/{code}")
        self.phone.click("button", "Ranger")
        self.phone.sees("#status", "Ranger")

    def press(self, window, selector, words=""):
        """Click a button, and wait until the server has obeyed it."""
        before = self.room.view()["revision"]
        window.click(selector, words)
        until(lambda: self.room.view()["revision"] > before)

    def answer_all(self):
        while prompts := self.room.view()["prompts"]:
            asked = prompts[0]
            window = self.phone if asked["for"] == "ranger" else self.laptop
            self.press(window, command(prompt=asked["id"], value=asked["default"]))

    def acting(self):
        """Whose turn it is, once all three pages say so."""
        view = self.room.view()
        sheet = view["combatants"][view["turn"][0]]
        name = sheet["name"].split()[0]  # a phone shortens it, and a group has no number
        self.laptop.sees("[aria-label=Order] [aria-current=step]", name)
        self.phone.sees("#turn", "Your turn" if name == "Ranger" else name)
        self.tv.sees(".tv-now", name)
        return name

    def reads(self, words):
        """The last action has these words, and the GM's log and the TV tell of it. Returns who did what."""
        headline = self.room.view()["log"][-1]["headline"]
        assert re.search(words, headline), headline
        self.laptop.sees("[aria-label=Log] .log-entry", headline)
        deed = headline.partition(" · ")[0]  # the rest may hold the GM's secrets
        self.tv.sees(".tv-line", deed)
        return deed
