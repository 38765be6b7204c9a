"""The TV in a set's own browser. `.ci/old-tv` installs Chromium 69, and names it in ZONEDECK_TEST_QT."""

import os

import pytest

from tests.old_tv.old_browser import OldBrowser
from tests.seats import ApiSeat, skirmish

QT = os.environ.get("ZONEDECK_TEST_QT")
pytestmark = pytest.mark.skipif(not QT, reason="Run .ci/old-tv")


def one(selector):
    return f"document.querySelector('{selector}')"


def shown(selector, words=""):
    """It takes room, all that it lies in has faded in, and it has these words."""
    return f"""[...document.querySelectorAll('{selector}')].some((element) => {{
      for (let outer = element; outer; outer = outer.parentElement) {{
        if (getComputedStyle(outer).opacity < 1) return false;
      }}
      return element.getBoundingClientRect().width > 10 && element.textContent.includes('{words}');
    }})"""


@pytest.fixture
def tv():
    with OldBrowser(QT) as browser:
        yield browser


def test_a_round_is_pushed_and_told(server, tv):
    with server.client() as client:
        gm = skirmish(ApiSeat.new_room(client))
        axe = {"id": "axe", "name": "Axe", "kind": "melee", "damage": "2d6"}
        gm.do("edit", who="ranger", set={"weapons": [axe], "traits": {"fighting": "d8"}, "bennies": 0})

        tv.goto(f"{server.url}/tv")
        tv.wait_for(shown(".tv-knock button"))
        tv.evaluate(f"{one('#code')}.value = '{gm.code}'; {one('.tv-knock button')}.click()")
        tv.wait_for(f"!{one('#live')}.hasAttribute('aria-busy')")
        assert not tv.evaluate(shown("#too-old"))
        assert tv.evaluate(f"{one('#map')}.offsetWidth") == 1920
        tv.wait_for(shown(".tv-now", "Ranger"))
        tv.evaluate(f"window.ranger = {one('[data-token=ranger]')}; null")

        gm.do("attack", by="ranger", target="orc", weapon="axe")
        gm.answer([11, 2])
        gm.answer([5, 4, 3])
        tv.wait_for(shown(".tv-stamped .tv-stamp"))
        assert tv.evaluate(shown(".tv-throw.ace", "8"))
        assert tv.evaluate(shown(".tv-arc"))

        gm.do("move", by="ranger", to="gate")
        tv.wait_for(f"""{one("[data-zone=gate] path")}.isPointInFill(
          ranger.ownerSVGElement.createSVGPoint().matrixTransform(ranger.transform.baseVal.getItem(0).matrix)
        ) && ranger.isConnected""")

        server.kill()
        tv.wait_for(shown("#offline"))
        server.start()
        while gm.view()["round"] == 1 and not gm.view()["prompts"]:
            gm.do("end_turn")
        for card in ("2S", "KH"):
            gm.answer(card)
        tv.wait_for(shown(".tv-round", "Round 2"))
        tv.wait_for(shown(".tv-now", "Knight"))
        assert not tv.evaluate(shown("#offline"))
        tv.wait_for(f"!{shown('.tv-back')} && {shown('.now .tv-dealt > .card', 'K')}")
        # A suit and a silhouette come from files of their own.
        tv.wait_for(f"{shown('.now .tv-dealt > .card use')} && {shown('.now .avatar use')}")
    assert [error for error in tv.errors() if "ERR_CONNECTION" not in error] == []
