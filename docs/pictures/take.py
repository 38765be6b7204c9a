"""Take the README's pictures of the sample fight. From the repository's root: python -m docs.pictures.take"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.browser.conftest import FLAGS, Screens
from tests.browser.hands import Gm, Player
from tests.seats import ApiSeat
from tests.servers import Server

HERE = Path(__file__).parent
CARDS = ["9H", "QS", "7C", "4D", "KD", "6S", "3C"]


def stage(room: ApiSeat) -> None:
    """The Queen shoots and the Knight charges. Dice and cards are typed, so it always goes this way."""
    sheets = room.view()["combatants"]
    ids = {sheet["name"]: who for who, sheet in sheets.items()}

    def attack(by: str, weapon: str, target: str, *answers: object) -> None:
        held = next(each["id"] for each in sheets[ids[by]]["weapons"] if each["name"] == weapon)
        room.do("attack", by=ids[by], weapon=held, target=ids[target])
        for answer in answers:
            room.answer(answer)

    room.do("set_options", set={"dice": "typed", "cards": "typed"})
    room.do("start")
    for card in CARDS:
        room.answer(card)
    attack("Wrecker Queen", "Horse pistol", "Duellist", [7, 3], [5, 4], "no", "no")
    room.do("end_turn", by=ids["Wrecker Queen"])
    room.do("move", by="knight", to="boathouse")
    attack("Knight", "Sword", "Cutthroat 1", [7, 2], [4, 3], "no")
    room.do("end_turn", by="knight")


def photograph(screens: Screens, room: ApiSeat) -> None:
    still = {"reduced_motion": "reduce"}
    pages = {
        "gm": screens.laptop(device_scale_factor=0.85, **still),
        "phone": screens.phone(viewport={"width": 390, "height": 780}, device_scale_factor=2, **still),
        "tv": screens.tv(device_scale_factor=2 / 3, **still),
    }
    pages["tv"].goto(f"/tv/{room.code}")
    Player(pages["phone"]).join(room.code, "Ranger").has_the_turn("Ranger")
    Gm(pages["gm"]).take_over(room).sees_selected("Ranger")
    for name, page in pages.items():
        expect(page.locator("#offline")).to_be_hidden()
        expect(page.locator(".odds:empty")).to_have_count(0)
        page.screenshot(path=HERE / f"{name}.png", animations="disabled")


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        server.client() as client,
        sync_playwright() as playwright,
    ):
        room = ApiSeat.new_room(client, sample=True)
        stage(room)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        screens = Screens(browser, server)
        photograph(screens, room)
        screens.close()


if __name__ == "__main__":
    main()
