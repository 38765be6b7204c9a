"""A press counts once, whether it bounces or its answer is lost. A second one that is meant counts too."""

import pytest
from playwright.sync_api import expect

from tests.browser.audits import settle
from tests.browser.hands import Gm, Player
from tests.seats import ApiSeat, skirmish


@pytest.fixture
def room(server):
    """Ranger, Knight and an Orc act in that order."""
    with server.client() as client:
        yield skirmish(ApiSeat.new_room(client))


class Line:
    """A page's connection, on which commands arrive and their answers are lost until it is mended."""

    def __init__(self, screens, page, loss):
        self.keys = []
        self.is_mended = False
        self._screens, self._loss = screens, loss
        screens.allowed += ["net::ERR_FAILED", f"status of {loss}"]
        page.route("**/command", self._carry)

    def _carry(self, route):
        request, server = route.request, self._screens.server
        headers = request.all_headers()
        self.keys.append(headers["idempotency-key"])
        if self.is_mended:
            return route.continue_()
        with server.client() as client:
            passed_on = {name: headers[name] for name in ("cookie", "idempotency-key")}
            path = request.url.removeprefix(server.table_url)
            client.post(path, content=request.post_data, headers=passed_on).raise_for_status()
        if self._loss == "cut":
            route.abort()
        elif self._loss != "silence":
            route.fulfill(status=self._loss, body="<h1>Gateway</h1>")
        return None


def stop_the_clock(page):
    """From now on the page's time passes only when the test says so."""
    settle(page)
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def answered(page):
    expect(page.locator("[aria-busy=true]:not(.odds)")).to_have_count(0)


def bennies(room):
    return room.view()["combatants"]["ranger"]["bennies"]


@pytest.mark.parametrize("loss", ["cut", "silence", 502, 504])
def test_a_tap_whose_answer_is_lost_spends_one_benny(room, screens, phone, loss):
    room.do("edit", who="ranger", set={"bennies": 3, "conditions": ["shaken"]})
    ranger = Player(phone).join(room.code, "Ranger")
    line, spend = Line(screens, phone, loss), ranger.button("Benny: end Shaken")
    spend.tap()
    expect(phone.locator("#status")).not_to_contain_text("Shaken")
    expect(phone.get_by_text("Still sending")).to_be_visible()

    room.do("edit", who="ranger", set={"conditions": ["shaken"]})
    spend.tap()
    expect(spend).to_have_attribute("aria-busy", "true")
    line.is_mended = True
    expect(phone.get_by_text("Still sending")).to_be_hidden()
    expect(phone.locator("#refusal")).to_be_hidden()
    assert bennies(room) == 2
    assert len(line.keys) > len(set(line.keys)) == 1


def test_a_press_is_marked_until_its_answer_and_the_next_one_counts(room, screens, laptop):
    gm, before = Gm(laptop).take_over(room), bennies(room)
    line = Line(screens, laptop, "cut")
    more = gm.region("Corrections").get_by_role("group", name="Bennies").get_by_role("button").last
    more.click()
    expect(gm.region("Corrections").get_by_role("group", name="Bennies")).to_contain_text(str(before + 1))
    expect(more).to_have_attribute("aria-busy", "true")
    more.click()
    line.is_mended = True
    answered(laptop)
    assert bennies(room) == before + 1

    stop_the_clock(laptop)
    for given in (2, 3):
        more.click()
        expect(gm.region("Corrections").get_by_role("group", name="Bennies")).to_contain_text(
            str(before + given)
        )
        answered(laptop)
    assert bennies(room) == before + 3


@pytest.mark.parametrize("by", ["mouse", "key"])
def test_a_slow_double_press_passes_one_turn_and_a_press_a_second_passes_each(room, laptop, by):
    gm = Gm(laptop).take_over(room)
    spot = middle_of(gm.button("Next turn"))
    press = {"mouse": lambda: laptop.mouse.click(*spot), "key": lambda: laptop.keyboard.press("n")}[by]
    stop_the_clock(laptop)
    press()
    gm.sees_selected("Knight")
    answered(laptop)
    for wait in (410, 190):
        laptop.clock.run_for(wait)
        press()
        answered(laptop)
        assert room.view()["turn"] == ["knight"]
    expect(laptop.get_by_text("Two quick presses count as one")).to_have_count(int(by == "key"))

    laptop.clock.run_for(200)
    press()
    gm.sees_selected("Orc")


def test_a_double_tap_ends_the_turn_of_only_one_of_two_heroes(room, phone):
    player = Player(phone).join(room.code, "Knight")
    player.take_on("Ranger")
    expect(phone.locator(".settling, [data-resting]")).to_have_count(0)
    spot = middle_of(player.button("End turn"))
    stop_the_clock(phone)
    phone.touchscreen.tap(*spot)
    player.has_the_turn("Knight")
    answered(phone)
    phone.clock.run_for(600)
    phone.touchscreen.tap(*spot)
    answered(phone)
    assert room.view()["turn"] == ["knight"]

    phone.clock.run_for(200)
    phone.touchscreen.tap(*spot)
    expect(phone.locator("#turn")).to_contain_text("Orc is acting")


def test_a_double_click_on_start_fight_skips_nobody(server, laptop):
    with server.client() as client:
        room = ApiSeat.new_room(client)
        for name in ("Orc", "Troll"):
            room.do("add", combatant={"name": name, "traits": {"vigor": "d6"}})
        gm = Gm(laptop).take_over(room)
        spot = middle_of(gm.button("Start fight"))
        stop_the_clock(laptop)
        laptop.mouse.click(*spot)
        expect(gm.button("Next turn")).to_be_visible()
        answered(laptop)
        started = room.view()["revision"]
        laptop.clock.run_for(600)
        laptop.mouse.click(*spot)
        answered(laptop)
        assert room.view()["revision"] == started
