"""Every page and dialog fits its screen, and axe-core finds no serious fault in it."""

from itertools import pairwise

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from engine.games import GAMES
from tests.browser.audits import desk_flaws, flaws_in_hand, layout_flaws
from tests.browser.conftest import PHONE
from tests.browser.hands import Gm, Player
from tests.browser.staging import give_turn, id_of, sheet_of
from tests.characters import MARSH_REEVE, ZONE_FOLK
from tests.seats import ApiSeat

HERO = {"savage": "Mage", "mutant": "Fuse"}
HURT = {
    "savage": {"wounds": 2, "fatigue": 1, "conditions": ["shaken", "distracted", "vulnerable", "prone"]},
    "mutant": {"trauma": {"damage": 1, "doubt": 1}, "conditions": ["prone"]},
}
ROLL = {"savage": {"trait": "vigor"}, "mutant": {"skill": "force"}}
LONG = "Countess Wilhelmina Throckmorton-Vasquez the Elder"
LOOKS = pytest.mark.parametrize(
    ("game", "theme", "locale", "size"),
    [
        ("savage", "dark", "en", "sample"),
        ("mutant", "light", "en", "sample"),
        ("savage", "light", "hu", "crowd"),
        ("mutant", "dark", "sv", "crowd"),
        ("savage", "dark", "sv", "skirmish"),
        ("mutant", "light", "hu", "skirmish"),
    ],
)


@pytest.fixture
def room(server, game, size):
    with server.client() as client:
        room = ApiSeat.new_room(client, game, sample=True)
        if size == "crowd":
            crowd(room)
        elif size == "skirmish":
            skirmish(room, HERO[game])
        yield room


def crowd(room):
    """Seven zones and thirty combatants, with long names."""
    ids = [*(zone["id"] for zone in room.view()["zones"]), "a", "b", "c"][:7]
    lay_out(room, ids)
    for number in range(30 - len(room.view()["combatants"])):
        room.do("add", combatant={"name": f"{LONG} {number}", "zone": ids[number % 7]})


def skirmish(room, hero):
    """Three zones and four combatants, with long names."""
    view = room.view()
    ids = [zone["id"] for zone in view["zones"][:3]]
    for who, combatant in view["combatants"].items():
        if combatant["name"] == hero:
            room.do("move", by=who, to=ids[0], force=True)
        else:
            room.do("remove", who=who)
    lay_out(room, ids)
    for number, zone in enumerate(ids):
        room.do("add", combatant={"name": f"{LONG} {number}", "zone": zone})


def lay_out(room, ids):
    zones = [{"id": each, "name": f"The Upper Gallery of the Drowned {each}"} for each in ids]
    room.do("set_map", zones=zones, links=[{"between": pair} for pair in pairwise(ids)])


def faults_of(page, what, audit=True):
    faults = layout_flaws(page)
    if audit:
        for found in Axe().run(page).response["violations"]:
            if found["impact"] in {"serious", "critical"}:
                faults.append(f"{found['id']}: {[node['html'][:120] for node in found['nodes'][:3]]}")
    return [f"{what}: {fault}" for fault in faults]


def faults_of_dialog(page, name, subject=None, opener=None):
    if opener:
        page.locator(opener).first.click()
    else:
        page.evaluate("focus => live.focus(focus)", {"dialog": name, "subject": subject})
    expect(page.locator("dialog[open]")).to_be_visible()
    faults = faults_of(page, name)
    page.keyboard.press("Escape")
    expect(page.locator("dialog[data-modal]")).to_have_count(0)
    return faults


def faults_of_forms(page):
    faults = []
    for tab in page.locator(".act-tabs input").evaluate_all("tabs => tabs.map((tab) => tab.value)"):
        radio = page.locator(f'.act-tabs input[value="{tab}"]')
        radio.dispatch_event("click")
        expect(radio).to_have_attribute("checked", "")
        faults += faults_of(page, tab, audit=tab in {"attack", "cast", "manipulate"})
    return faults


def faults_of_desk(page, what):
    """At each size of laptop, and it is left at the smallest."""
    faults = []
    for width, height in [(1920, 1080), (1366, 768), (1280, 720)]:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{what} at {width}: {flaw}" for flaw in desk_flaws(page)]
        faults += faults_of(page, f"{what} at {width}", audit=width == 1280)
    return faults


@LOOKS
def test_the_gms_page(room, screens, game, theme, locale, size):
    laptop = screens.laptop(color_scheme=theme, locale=locale)
    gm = Gm(laptop).take_over(room)
    faults = faults_of_desk(laptop, "before the fight")
    for do in GAMES[game].interludes:
        faults += faults_of_dialog(laptop, "interlude", do)
    give_turn(room, HERO[game])
    expect(laptop.locator("#heading h2")).to_have_text(HERO[game])
    faults += faults_of_desk(laptop, "a form") + faults_of_forms(laptop)
    for name in ("edit", "map", "options", "rules", "library", "scenes", "sides", "room"):
        faults += faults_of_dialog(laptop, name, room.view()["turn"][0])
    faults += faults_of_dialog(laptop, "table", opener="[data-opens=dialog-table]")
    laptop.locator("[data-opens=dialog-import]").click()
    laptop.locator("#import-form textarea").fill(MARSH_REEVE if game == "savage" else ZONE_FOLK)
    expect(laptop.locator("form.imported").first).to_be_visible()
    faults += faults_of(laptop, "import")
    laptop.keyboard.press("Escape")

    foe = next(each["name"] for each in room.view()["combatants"].values() if each["side"] == "foes")
    gm.page.locator("#order").get_by_role("button", name=foe, exact=True).click()
    expect(laptop.locator("#heading h2")).to_have_text(foe)
    faults += faults_of_desk(laptop, "a foe's card")

    room.do("set_options", set={"dice": "typed"})
    room.do("roll", by=room.view()["turn"][0], **ROLL[game])
    expect(gm.question()).to_be_visible()
    assert faults + faults_of_desk(laptop, "a question") == []


def faults_in_hand(phone, what, audit=True):
    """On the smallest phone, and on a tall one."""
    faults = faults_of(phone, what, audit) + [f"{what}: {fault}" for fault in flaws_in_hand(phone)]
    phone.set_viewport_size({"width": 390, "height": 844})
    faults += [f"{what}, tall: {fault}" for fault in layout_flaws(phone) + flaws_in_hand(phone)]
    phone.set_viewport_size(PHONE["viewport"])
    return faults


def faults_of_tab(phone, tab, when):
    phone.locator(f"#tab-bar [data-focus*={tab}]").click()
    expect(phone.locator(f"#tab-{tab}")).to_be_visible()
    return faults_in_hand(phone, f"{tab} {when}")


def hurt_while_a_foe_acts(room, game):
    """The longest header and the fullest last roll."""
    hero = id_of(room, HERO[game])
    foe = [who for who, each in room.view()["combatants"].items() if each["side"] != "heroes"][-1]
    room.do("give_turn", who=foe)
    weapon = sheet_of(room, HERO[game])["weapons"][0]["id"]
    room.do("attack", by=hero, target=foe, weapon=weapon, modifier=8, force=True)
    while prompts := room.view()["prompts"]:
        room.answer("no" if "no" in prompts[0]["choices"] else prompts[0]["default"])
    room.do("edit", who=hero, set=HURT[game] | {"name": LONG})


@LOOKS
def test_the_phone_the_tv_and_the_front_page(room, screens, game, theme, locale, size):
    phone, tv = (screen(color_scheme=theme, locale=locale) for screen in (screens.phone, screens.tv))
    faults = []
    for page, path in [(phone, "/"), (phone, f"/j/{room.code}"), (tv, "/tv"), (tv, f"/tv/{room.code}")]:
        page.goto(path)
        faults += faults_of(page, path)
    give_turn(room, HERO[game])
    Player(phone).join(room.code, HERO[game])
    faults += faults_of(tv, "tv") + faults_in_hand(phone, "turn", audit=False) + faults_of_forms(phone)
    for name in ("characters", "edit", "library", "rules", "order"):
        faults += faults_of_dialog(phone, name)
    for tab in ("move", "sheet", "log"):
        faults += faults_of_tab(phone, tab, "on the turn")
    hurt_while_a_foe_acts(room, game)
    expect(phone.locator("#status")).to_contain_text(LONG)
    assert faults + faults_of_tab(phone, "act", "while waiting") == []
