"""A round on all three pages. `.ci/firefox-and-webkit` installs both, and sets ZONEDECK_TEST_BROWSERS."""

import os
import sys

import pytest

from engine.savage.content.sample import SHINGLE
from tests.other_browsers.devices import device, firefox, webkit
from tests.other_browsers.table import Table, command
from tests.servers import Server

pytestmark = [
    pytest.mark.skipif(not os.environ.get("ZONEDECK_TEST_BROWSERS"), reason="Run .ci/firefox-and-webkit"),
    pytest.mark.parametrize("browser", [firefox, webkit]),
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    program = (sys.executable, "-m", "tests.other_browsers.watched")
    with Server(tmp_path_factory.mktemp("server"), program=program) as server:
        yield server
    assert "Traceback" not in server.output(), server.output()


@pytest.fixture
def table(browser, server, tmp_path):
    with (
        device(browser, tmp_path / "laptop", 1366, 768) as laptop,
        device(browser, tmp_path / "phone", 360, 640) as phone,
        device(browser, tmp_path / "tv", 1920, 1080) as tv,
        server.client() as client,
    ):
        yield Table(server.table_url, client, laptop, phone, tv)
        for name, window in {"laptop": laptop, "phone": phone, "tv": tv}.items():
            window.screenshot(tmp_path / f"{name}.png")


def aimed_at(window):
    return window.wait_for("isAtRest() && document.querySelector('form.act [name=target]:checked')?.value")


def the_queen_shoots_at_whom_the_gm_clicks(table):
    table.laptop.click("form.act label", "Horse pistol")
    target = "knight" if aimed_at(table.laptop) == "duellist" else "duellist"
    table.laptop.click(f"#board [data-token={target}]")
    table.press(table.laptop, "form.act button.submit", "Attack")
    table.answer_all()
    table.phone.sees("#latest", table.reads(f"Wrecker Queen (hits|misses) {target.title()}"))


def ranger_moves_and_shoots(table):
    table.phone.click("nav button", "Move")
    table.press(table.phone, command(do="move", to=SHINGLE))
    table.reads("Ranger .* Shingle")
    for window in (table.laptop, table.tv):
        window.wait_for(f"standsIn('ranger', '{SHINGLE}')")

    target = aimed_at(table.phone)
    table.press(table.phone, "form.act button.submit", "Attack")
    table.phone.sees(".question", "Ranger rolls")
    table.tv.sees("#question", "Ranger")
    table.press(table.phone, command(do="answer", value=17))
    table.phone.sees(".question", "damage")
    table.press(table.phone, command(do="answer", value=15))
    table.answer_all()
    table.phone.sees("#latest", table.reads("Ranger hits Lookout"))
    for window in (table.laptop, table.tv):
        window.sees(f".down[data-token='{target}']")


def menus_are_as_tall_as_fields(laptop):
    laptop.click("header button", "Map")
    laptop.sees("[data-zone-row] > select")
    controls = "shown('[data-zone-row] > :is(select, input)', '')"
    assert len(set(laptop.evaluate(f"{controls}.map((control) => control.offsetHeight)"))) == 1
    laptop.click("dialog[open] button", "Close")
    laptop.wait_for("!document.querySelector('dialog[open]')")


def test_a_round_is_played_on_all_three_pages(table):
    table.sit_down()
    assert not table.phone.evaluate("isSecureContext")
    table.room.do("edit", who="ranger", set={"dice": "typed"})  # so that the phone is sure to be asked
    table.press(table.laptop, command(do="start"))

    deeds = {"Wrecker": the_queen_shoots_at_whom_the_gm_clicks, "Ranger": ranger_moves_and_shoots}
    while table.room.view()["round"] == 1:
        name = table.acting()
        if name in deeds:
            deeds.pop(name)(table)
        if name == "Ranger":
            table.press(table.phone, command(do="end_turn"), "End turn")
        else:
            table.press(table.laptop, command(do="end_turn"), "Next turn")
        table.answer_all()

    assert not deeds
    table.acting()
    table.laptop.sees("header", "Round 2")
    table.tv.sees(".tv-round", "Round 2")
    menus_are_as_tall_as_fields(table.laptop)
    for window in (table.laptop, table.phone, table.tv):
        assert window.errors() == []
        assert window.evaluate("document.documentElement.scrollWidth <= innerWidth")

    # That there were none means something only if faults are noticed.
    table.phone.run("/tests/faults.js")
    for fault in ("thrown", "rejected", "logged", "style-src"):
        table.phone.wait_for(f"sessionStorage.errors?.includes('{fault}')")
