"""Seeded play through the real pages. Each must draw after every step, and all that it offers must work."""

import json
import os
import random
from collections import Counter

import pytest

from app.rooms.randomness import CHANCE
from tests.engine.kit import Seeded
from tests.engine.monkey import OPTIONS, outfit
from tests.seats import ApiSeat
from tests.tabs import Tab, is_enabled, pick, submits

SEEDS = range(int(os.environ.get("ZONEDECK_TEST_SEEDS", 4)))
STRETCH, MOST_STRETCHES = 25, 60
LEAST_PRESSES = 60
MUST_PRESS = {"set_zone", "set_map", "bring_on", "take_back", "amend"}
# Whatever would end the game night, or take its heroes off the phones.
NEVER = ("release", "delete_scene", "unshelve")


class Party:
    """A GM, two phones and a TV."""

    def __init__(self, client, game, seed):
        self.random, self.pressed = random.Random(seed), Counter()
        options = OPTIONS[game][seed % len(OPTIONS[game])] | {"dice": self.random.choice(["rolled", "typed"])}
        gm = ApiSeat.new_room(client, game, sample=True)
        gm.do("new_scene", title="The second wave", from_table=True)
        gm.do("set_options", set=options)
        for who in gm.view()["combatants"] if game == "savage" else []:
            gm.do("edit", who=who, set=outfit(self.random))
        gm.do("add", combatant={"name": "Rat"}, count=2)
        first, second, third, *_rest = gm.view()["combatants"]
        self.gm, self.tv = Tab(gm), Tab(gm.display())
        self.phones = [Tab(gm.player(claims=[first])), Tab(gm.player(claims=[second, third]))]

    def step(self):
        ways = [self.act] * 6 + [self.go_on] * 4 + [self.phone_acts] * 5 + [self.correct] * 3
        ways += [self.take_back, self.amend, self.phone_thinks_again, self.change_a_zone, self.edit_the_map]
        ways += [self.remind, self.header, self.phone_moves]
        ways += [self.bring_on] * (self.random.random() < 0.3)
        ways += [self.amend] * 6 * ("amend" not in self.pressed)
        is_asking = self.gm.room.snapshot.prompts and self.random.random() < 0.7
        (self.answer if is_asking else self.random.choice(ways))()
        for tab in (self.gm, self.tv, *self.phones):
            tab.draw()

    def press_one(self, tab, page, selector="button"):
        buttons = [each for each in page.select(selector) if is_enabled(each) and _sends(each)]
        if not buttons:
            return
        button = self.random.choice(buttons)
        form = button.find_parent("form") if submits(button) and not button.has_attr("data-command") else None
        for blank in form.select("input[required]") if form else []:
            blank["value"] = blank.get("value") or ("1" if blank.get("type") == "number" else "Something")
        for unasked in form.select("select[required]") if form else []:
            pick(unasked, self.random.choice(unasked.find_all("option")[1:]))
        self.pressed[json.loads((form or button)["data-command"]).get("do")] += 1
        tab.press(button)

    def meddle(self, tab, part, times, selector="input[type=radio], input[type=checkbox], select"):
        """Change some choices of a form, which is drawn again after each."""
        for _time in range(times):
            forms = tab.look(part).select("form[data-draft]")
            controls = [each for form in forms for each in form.select(selector) if is_enabled(each)]
            if control := controls and self.random.choice(controls):
                options = [each for each in control.find_all("option") if is_enabled(each)]
                if options or control.name != "select":
                    pick(control, self.random.choice(options) if options else None)
                    tab.keep_draft(control.find_parent("form"))

    def select(self):
        turn = self.gm.look("order").select_one("#order-rows")["data-turn"]
        others = [who.id for who in self.gm.room.snapshot.scene.cast]
        self.gm.choose(turn=turn, selected=self.random.choice(others) if self.random.random() < 0.4 else None)

    def use_panel(self, tab, part):
        self.meddle(tab, part, self.random.randrange(2), "input[name=do]")
        self.meddle(
            tab, part, self.random.randrange(3), "[type=radio]:not([name=do]), [type=checkbox], select"
        )
        self.meddle(tab, part, self.random.randrange(2), "[name='use[]']")
        self.press_one(tab, tab.look(part), "button.submit" if self.random.random() < 0.6 else "button")

    def act(self):
        self.select()
        self.use_panel(self.gm, "selected")

    def phone(self, tab):
        phone = self.random.choice(self.phones)
        hero = self.random.choice([None, *phone.room.claims_of(phone.seat)])
        phone.choose(tab=tab, dialog=None, plan=hero)
        return phone

    def phone_acts(self):
        self.use_panel(self.phone("act"), "tab")

    def phone_moves(self):
        phone = self.phone("move")
        self.press_one(phone, phone.look("tab"))

    def phone_thinks_again(self):
        phone = self.phone("log")
        self.press_one(phone, phone.look("tab"))
        self.use_dialog(phone, "amend", meddles=2)

    def answer(self):
        tab, part = self.random.choice([(self.gm, "bar"), *((each, "asked") for each in self.phones)])
        self.press_one(tab, tab.look(part))

    def go_on(self):
        self.press_one(self.gm, self.gm.look("turn"), "#next")
        if self.random.random() < 0.05:
            self.press_one(self.gm, self.gm.look("fight"))

    def correct(self):
        self.select()
        self.press_one(
            self.gm, self.gm.look(self.random.choice(["corrections", "corrections", "order", "stats"]))
        )

    def remind(self):
        self.press_one(self.gm, self.gm.look("reminders"))

    def header(self):
        self.press_one(self.gm, self.gm.look("header"))

    def take_back(self):
        log = self.gm.look("log")
        if log.select(".offer") and self.random.random() < 0.5:
            self.press_one(self.gm, log, ".offer")
        elif arrows := log.select(".take-back"):
            preview = self.gm.load(self.random.choice(arrows))
            for box in (each for each in preview.select("[type=checkbox]") if self.random.random() < 0.5):
                pick(box)
            self.press_one(self.gm, preview)

    def use_dialog(self, tab, dialog, subject=None, meddles=0):
        tab.choose(dialog=dialog, subject=subject)
        self.meddle(tab, "dialog", meddles)
        self.press_one(tab, tab.look("dialog"))
        tab.choose(dialog=None)
        tab.focus.drafts.pop(dialog, None)

    def amend(self):
        self.use_dialog(self.gm, "amend", meddles=2)

    def change_a_zone(self):
        if zones := self.gm.room.snapshot.scene.map.zones:
            self.gm.choose(dialog="zone", subject=self.random.choice(zones).id)
            within = self.random.choice(["#zone-secrecy"] * 3 + [".terrains"])
            self.press_one(self.gm, self.gm.look("dialog"), f"{within} button")
            self.gm.choose(dialog=None)

    def edit_the_map(self):
        if self.gm.room.snapshot.scene.uses_zones:
            self.gm.choose(dialog="map")
            shaping = [each for each in self.gm.look("dialog").select("button[name]") if is_enabled(each)]
            self.gm.press(self.random.choice(shaping))
            self.use_dialog(self.gm, "map", meddles=2)

    def bring_on(self):
        self.gm.choose(dialog="scenes")
        for asking in self.gm.look("dialog").select("button.primary[data-focus]")[:1]:
            self.gm.press(asking)
        self.press_one(self.gm, self.gm.look("dialog"), "button.primary")
        self.gm.choose(dialog=None)

    def check_the_gm_can_go_on(self):
        """Every question can be answered, and then the big button works, unless nobody is left to fight."""
        for _answer in range(500):
            if not self.gm.room.snapshot.is_busy:
                break
            self.press_one(self.gm, self.gm.look("bar"))
        button, scene = self.gm.look("turn").select_one("#next"), self.gm.room.snapshot.scene
        assert is_enabled(button) or not (scene.in_fight or any(who.is_fighting for who in scene.cast))


def _sends(button):
    """The box for a number above the grid's is left out, as no one number suits every roll."""
    if button.has_attr("data-command"):
        return not button.has_attr("data-post") and json.loads(button["data-command"])["do"] not in NEVER
    return submits(button) and "higher" not in button.find_parent("form").get("class", [])


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", ["savage", "mutant"])
def test_whatever_a_page_offers_works(client, monkeypatch, game, seed):
    seeded = Seeded(seed)
    monkeypatch.setattr(CHANCE, "below", seeded.below)
    monkeypatch.setattr(CHANCE, "token", seeded.token)
    party = Party(client, game, seed)
    for _stretch in range(MOST_STRETCHES):
        for _step in range(STRETCH):
            party.step()
        party.check_the_gm_can_go_on()
        if party.pressed.total() > LEAST_PRESSES and party.pressed.keys() >= MUST_PRESS:
            return
    pytest.fail(f"Too little could be pressed: {party.pressed}")
