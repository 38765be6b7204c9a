"""Take the README's pictures. From the repository's root: python -m docs.pictures.take"""

import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from httpx import Client
from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

from docs.pictures import scenes
from tests.browser.conftest import FLAGS, Screens
from tests.browser.hands import Gm, Player
from tests.seats import ApiSeat
from tests.servers import Server

HERE = Path(__file__).parent
STILL = {"reduced_motion": "reduce"}


def photograph(page: Page, name: str) -> None:
    page.wait_for_load_state("networkidle")
    expect(page.locator("#offline")).to_be_hidden()
    expect(page.locator(".odds:empty")).to_have_count(0)
    Image.open(BytesIO(page.screenshot(animations="disabled"))).save(HERE / f"{name}.webp", quality=85)


def photograph_all(screens: Screens, client: Client) -> None:
    tv = screens.tv(device_scale_factor=2 / 3, **STILL)

    def watch(room: ApiSeat) -> ApiSeat:
        tv.goto(f"/tv/{room.code}")
        expect(tv.locator("#live")).not_to_have_attribute("aria-busy", "true")
        tv.wait_for_load_state("networkidle")
        return room

    room = watch(scenes.wreckers(client))
    photograph(tv, "tv")
    laptop = screens.laptop(**STILL)
    Gm(laptop).take_over(room).sees_selected("Ranger")
    photograph(laptop, "gm")
    phone = screens.phone(viewport={"width": 390, "height": 844}, device_scale_factor=2, **STILL)
    Player(phone).join(room.code, "Ranger").has_the_turn("Ranger")
    photograph(phone, "phone")

    scenes.attack(room, "Ranger", "Longbow", "Wrecker Queen", [13, 4], [5, 4, 3], "no", "no")
    expect(tv.locator(".tv-stamped")).to_contain_text("Wound")
    photograph(tv, "tv-roll")

    for name, scene in [
        ("mutant", scenes.pumping_station),
        ("crowd", scenes.crowd),
        ("picture", scenes.abbey),
    ]:
        watch(scene(client))
        photograph(tv, f"tv-{name}")


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        server.client() as client,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        screens = Screens(browser, server)
        photograph_all(screens, client)
        screens.close()


if __name__ == "__main__":
    main()
