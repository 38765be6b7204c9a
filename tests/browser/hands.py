"""What people's hands do on the pages, so that a browser test reads like the table."""

import re

from playwright.sync_api import expect

# Counted in the page, so that no helper can slip in a tap of its own. A tab's storage outlives navigation.
COUNTER = """
for (const [event, tally] of [["pointerdown", "taps"], ["keydown", "typing"], ["beforeinput", "typing"]]) {
  addEventListener(event, () => (sessionStorage[tally] = Number(sessionStorage[tally] ?? 0) + 1), true);
}
"""


class Hands:
    """What the GM's page and a phone have in common: the action panel, and questions."""

    def __init__(self, page):
        self.page = page
        page.add_init_script(COUNTER)

    def count(self):
        """The taps since the last count. Typing is never part of a budget, so there must have been none."""
        tallies = self.page.evaluate(
            "() => { const t = {...sessionStorage}; sessionStorage.clear(); return t }"
        )
        assert "typing" not in tallies
        return int(tallies.get("taps", 0))

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def press(self, name, within=None):
        self.button(name, within).click()

    @property
    def panel(self):
        return self.page.locator("form.act")

    def pick(self, field, option):
        """Choose in one field of the open form. An option's name may go on with a note."""
        group = self.panel.get_by_role("group", name=field, exact=True)
        radio = group.get_by_role("radio", name=starting(option), include_hidden=True)
        expect(radio).to_be_attached()
        if radio.is_hidden():
            group.locator("summary").click()
        radio.click()

    def aim(self, name):
        """On the map where that takes one tap, and otherwise in the form's list."""
        drawn(self.page)
        radio = self.panel.locator(".target-row", has=self.page.get_by_text(name, exact=True)).locator(
            "input"
        )
        token = self.page.locator(f'.token[data-aimable][data-tokens="{radio.get_attribute("value")}"]')
        if radio.is_hidden() and token.is_visible():
            token.locator(".disc-rim").click(force=True)
        else:
            self.pick("Target", name)
        expect(radio).to_have_attribute("checked", "")

    @property
    def big_button(self):
        return self.panel.locator("button.submit")

    def send(self, deed):
        """Press the big button, whose words may go on with the target."""
        words = self.big_button.locator(".submit-words")
        expect(words).to_contain_text(re.compile(rf"\b{re.escape(deed)}\b", re.IGNORECASE))
        self.big_button.click()

    def press_rare(self, name):
        self.panel.locator(".act-more summary").click()
        self.press(name, self.panel)

    def open_form(self, name, is_rare=False):
        if is_rare:
            self.panel.locator(".act-more summary").click()
        self.panel.get_by_role("radiogroup").get_by_role("radio", name=name, exact=True).click()

    def attack(self, target, weapon=None):
        if weapon:
            self.pick("Weapon", weapon)
        self.aim(target)
        self.send("Attack")

    def question(self, text=""):
        return self.page.locator(".question", has_text=text).first

    def answer(self, text, *buttons):
        """Answer the question that holds this text, and wait until it has gone."""
        asked = self.page.locator(f'[id="{self.question(text).get_attribute("id")}"]')
        for name in buttons:
            self.press(str(name), asked)
        expect(asked).to_have_count(0)

    def throw(self, text, **counts):
        """Give real dice by their symbols, such as base_success=2."""
        for symbol, count in counts.items():
            kind, shows = symbol.split("_")
            group = self.question(text).get_by_role("radiogroup", name=f"{kind.title()} die: {shows}")
            group.get_by_role("radio", name=str(count), exact=True).click()
        self.answer(text, "Send the dice")

    def draw(self, who, card):
        """Pick a real card, such as "King of Spades"."""
        self.question(who).get_by_role("radio", name=card.split()[-1]).click()
        self.answer(who, card)


class Gm(Hands):
    @property
    def code(self):
        return self.page.url.rpartition("/")[2]

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def open_sample(self, game=None):
        self.page.goto("/")
        if game:
            self.page.get_by_role("radio", name=game).click()
        self.press("Sample fight")
        expect(self.button("Start fight")).to_be_visible()
        self.page.wait_for_load_state()
        return self

    def take_over(self, seat):
        """Open the room of a GM who has so far played through the API."""
        self.page.goto(f"/gm-link/{seat.code}?key={seat.token}")
        return self

    def use_menu(self, item):
        self.page.locator("#room-menu summary").click()
        self.page.locator("#room-menu").get_by_text(item, exact=True).click()

    def set_options(self, *choices):
        self.use_menu("Rules and options")
        dialog = self.page.get_by_role("dialog")
        for choice in choices:
            option = dialog.get_by_role("radio", name=choice, exact=True).first
            option.click()
            expect(option).to_have_attribute("checked", "")
        self.press("Done", dialog)
        expect(dialog).to_be_hidden()

    def select(self, name):
        self.press(name, self.region("Order"))
        self.sees_selected(name)

    def sees_selected(self, name):
        expect(self.region("Selected").get_by_role("heading", level=2)).to_have_text(name)

    def correct(self, name):
        """Press a correction of the selected combatant, through its menu if it is not in sight."""
        corrections = self.region("Corrections")
        if not self.button(name, corrections).is_visible():
            corrections.locator("#condition-menu summary").click()
        self.press(name, corrections)

    def move(self, zone):
        self.region("Selected").locator("summary", has_text="Move").click()
        self.region("Selected").get_by_role("button", name=starting(zone)).click()

    def reads(self, text):
        expect(self.region("Log").locator(".log-entry:not(.undone)", has_text=text).first).to_be_visible()


class Player(Hands):
    def join(self, code, hero):
        self.page.goto(f"/j/{code}")
        self.press(hero)
        self.plays(hero)
        self.page.wait_for_load_state()  # the page is drawn before its scripts have come
        return self

    def take_on(self, hero):
        self.page.get_by_role("button", name="My characters").click()
        self.press(hero, self.page.get_by_role("dialog"))
        self.plays(hero)

    def plays(self, hero):
        expect(self.page.locator("#status .name")).to_have_text(hero)

    def has_the_turn(self, hero):
        self.plays(hero)
        expect(self.page.locator("#turn")).to_contain_text("Your turn")

    def open_form(self, name, is_rare=False):
        """A waiting phone shows the fight, and has its forms behind a button."""
        if self.page.locator("#plan").is_visible():
            self.page.locator("#plan").click()
        super().open_form(name, is_rare)

    def aim(self, name):
        """In the list, whatever the map shows. A swipe to reach it is no tap, but a fold is."""
        drawn(self.page)
        self.pick("Target", name)
        expect(self.panel.locator(".target-row:has([checked]) .name")).to_have_text(name)

    def usual_targets(self):
        drawn(self.page)
        return self.panel.locator(".target-row:not([data-rare]) .name").all_text_contents()

    def open_tab(self, name):
        self.press(name, self.page.get_by_role("navigation"))
        expect(self.page.locator(f"#tab-{name.lower()}")).to_be_visible()

    def move(self, zone):
        self.open_tab("Move")
        self.page.locator("button.move", has=self.page.locator(".name", has_text=zone)).click()
        expect(self.page.locator("#tab-act")).to_be_visible()

    def end_turn(self):
        """The last such button is the one on top: beside an offer, if one is open."""
        self.button("End turn").last.click()

    def reads(self, text):
        expect(self.page.locator("#latest")).to_contain_text(text)


def drawn(page):
    expect(page.locator("#live")).not_to_have_attribute("aria-busy", "true")


def starting(words):
    return re.compile(rf"^{re.escape(words)}(\s|$)")
