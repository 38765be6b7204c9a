"""Scripts that measure a page. Each waits until the page has settled."""

from pathlib import Path

from tests.browser.conftest import PATIENCE


def settle(page):
    page.evaluate(_script("settled"), PATIENCE)


def layout_flaws(page):
    settle(page)
    return page.evaluate(_script("layout"))


def flaws_in_hand(phone):
    return _once_unguarded(phone, "in_hand")


def desk_flaws(page):
    return _once_unguarded(page, "desk")


def legibility_flaws(page, least):
    settle(page)
    return page.evaluate(_script("legibility"), least)


def covered_by_notes(page):
    settle(page)
    return page.evaluate(_script("covered"))


def covered_by_chances(page):
    settle(page)
    return page.evaluate(_script("chances"))


def _once_unguarded(page, script):
    """What ignores the pointer for a moment would seem to be covered."""
    settle(page)
    page.wait_for_function("() => !document.querySelector('.settling, [data-resting]')")
    return page.evaluate(_script(script))


def _script(name):
    return Path(__file__).with_name(f"{name}.js").read_text(encoding="utf-8")
