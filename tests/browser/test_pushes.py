"""The real live.js, sent a random fight's pushes, must end up with what a fresh page would have."""

import pytest
from playwright.sync_api import expect
from pydantic_core import to_json

from app.server import STATIC
from app.web.rendering.render import environment
from tests.mirrors import ENGLISH, SEATS, Page, fresh, random_fight, screen

# The parts and the socket, without the screens' own scripts, which add to what the server sent.
BARE_PAGE = """
{% extends "base.html" %}
{% block body %}
{% include "parts/live.html" %}
{% for name in parts %}<div id="{{ name }}"></div>{% endfor %}
{% endblock %}
"""
# Keeps the HTML that live.js has put together for each part, on its way to be morphed in.
OVERHEAR = """() => {
  const swap = htmx.swap.bind(htmx);
  window.overheard = {};
  htmx.swap = (order) => ((overheard[order.target.id] = order.text), swap(order));
}"""
# Each part that differs from a new one, beside that new one. What its controls hold counts too.
COMPARE = """(fresh) => {
  const described = (node) => node.nodeType !== Node.ELEMENT_NODE ? node.data : [
    node.tagName,
    // A morph may put attributes in another order, and htmx drops an empty class.
    [...node.attributes].map(({ name, value }) => `${name}=${value}`).filter((a) => a !== "class=").sort(),
    node.matches("input, select, textarea") && [node.value, node.checked],
    [...(node.content ?? node).childNodes].map(described),
  ];
  return Object.entries(fresh).map(([id, innerHTML]) => {
    const parsed = Object.assign(document.createElement("div"), { id, innerHTML });
    return [document.getElementById(id), parsed].map((part) => JSON.stringify(described(part)));
  }).filter(([shown, wanted]) => shown !== wanted);
}"""


class LivePage:
    """A page whose socket ends in the test, which lets a seed decide the whole fight."""

    def __init__(self, page, parts):
        self.page, self.revision = page, 0
        bare = environment(ENGLISH).from_string(BARE_PAGE)
        html = bare.render(parts=parts, path="/bare", release="", revision=0)
        page.route("**/bare", lambda route: route.fulfill(body=html, content_type="text/html"))
        page.route("**/static/**", _from_the_disk)
        page.route_web_socket("**/bare/live*", self._accept)
        page.goto("/bare")
        expect(page.locator("#live")).not_to_have_attribute("aria-busy", "true")
        page.evaluate(OVERHEAR)

    def _accept(self, socket):
        self.socket = socket
        socket.on_message(lambda _heartbeat: socket.send("{}"))
        self._send({})

    def _send(self, updates):
        self.socket.send(to_json({"parts": updates, "revision": self.revision, "serial": 0}).decode())

    def push(self, updates):
        self.revision += 1
        self.page.evaluate(
            "() => { drawn = new Promise((wake) => document.addEventListener('live:updated', wake)) }"
        )
        self._send(updates)
        self.page.evaluate("drawn")


def _from_the_disk(route):
    route.fulfill(path=STATIC / route.request.url.partition("/static/")[2].partition("?")[0])


@pytest.mark.parametrize("role", SEATS)
@pytest.mark.parametrize("game", ["savage", "mutant"])
def test_every_pushed_page_is_as_a_fresh_one_would_be(laptop, game, role):
    stand_in, live = Page(), None
    for room, focus in random_fight(game, seed=0):
        parts = screen(role, room, focus)
        live = live or LivePage(laptop, parts)
        live.push(stand_in.show(parts))
        wanted = fresh(parts)
        assert laptop.evaluate("overheard") == stand_in.html == wanted
        for shown, new in laptop.evaluate(COMPARE, wanted):
            assert shown == new
