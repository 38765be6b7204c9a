"""A page that is sent only what it lacks must end up with what a fresh page would have."""

import pytest

from app.storage.records import StoredEntry
from app.web.push.focus import Focus
from app.web.push.mirror import AS_LOADED, Mirror
from app.web.rendering.language import language
from app.web.rendering.render import TEMPLATES, Part, SharedPart, digest
from engine.core.base.text import verbatim
from engine.core.play.log import Entry, Line
from tests.mirrors import ENGLISH, SEATS, Page, fresh, random_fight, screen


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", ["savage", "mutant"])
def test_every_page_stays_as_a_fresh_one_would_be(game, seed):
    pages = {role: Page() for role in SEATS}
    for room, focus in random_fight(game, seed):
        for role, page in pages.items():
            parts = screen(role, room, focus)
            page.show(parts)
            assert page.html == fresh(parts)
            assert page.show(screen(role, room, focus)) == {}


def log_of(*entries):
    return {"log": Part("gm/log.html", faces={}, offers=[], entries=entries, here="KQTRM", has_older=False)}


def entry(words):
    return StoredEntry(Entry(id=words, lines=[Line(text=verbatim(words))]), False).told()


def test_a_log_that_grows_is_sent_only_its_new_entry():
    page, first, second = Page(), entry("First"), entry("Second")
    page.show(log_of(first, second))
    newest, *others = page.show(log_of(first, second, entry("Third")))["log"].pieces
    assert "Third" in newest
    assert others == [0, 1]


def test_words_that_look_like_a_gap_stay_words():
    page, parts = Page(), log_of(entry("First"), entry("<!--0-->"))
    page.show(parts)
    assert page.html["log"] == parts["log"].render(ENGLISH)
    assert "<!--" not in page.html["log"]


@pytest.mark.parametrize("role", SEATS)
@pytest.mark.parametrize("game", ["savage", "mutant"])
def test_the_ground_is_sent_again_only_when_the_map_has_changed(game, role):
    page, on_the_map, drawn, spared = Page(), Focus(choices={"tab": "move"}), None, 0
    for room, _focus in random_fight(game, seed=0):
        sent = str(page.show(screen(role, room, on_the_map)))
        has_ground = "data-zone=" in "".join(page.html.values())
        shown = room.look(SEATS[role]).zone_map if has_ground else None
        if shown and shown == drawn:
            assert "data-zone=" not in sent
            spared += 1
        drawn = shown
    assert spared > 20


@pytest.mark.parametrize("is_current", [True, False])
def test_a_ground_that_came_with_the_page_is_sent_only_if_it_has_changed_since(is_current):
    room, focus = next(random_fight("savage", seed=0))
    parts = screen("player", room, focus)
    loaded = digest(fresh(parts)["ground"] if is_current else "another map")
    sent = Mirror(ENGLISH, [f"ground:{loaded}"]).show(parts)["ground"]
    assert (sent == AS_LOADED, "data-zone=" in str(sent)) == (is_current, not is_current)


def test_the_tokens_are_rendered_once_for_all_the_phones_of_a_language(monkeypatch):
    room, focus = next(random_fight("savage", seed=1))
    rendered, render = [], Part.render
    monkeypatch.setattr(Part, "render", lambda part, into: rendered.append(into.code) or render(part, into))
    english, swedish = ([Mirror(language(code)) for _phone in range(3)] for code in ("en", "sv"))
    cast = {
        "new": next(iter(screen("player", room, focus)["tokens"].context["cast"].values()))._replace(id="new")
    }
    places = room.look(SEATS["player"]).zone_map
    sent = [
        phone.show({"tokens": SharedPart("player/tokens.html", places=places, cast=dict(cast))})
        for phone in (*english, *swedish)
    ]
    assert rendered == ["en", "sv"]
    assert sent[0] == sent[1] == sent[2] != sent[3] == sent[4] == sent[5]


@pytest.mark.parametrize("role", SEATS)
def test_a_part_that_commands_change_defines_no_macro(role):
    """One would be made anew at each rendering: its pieces never reused, and its garbage a cycle."""
    before, changing = None, set()
    for room, _focus in random_fight("savage", seed=0):
        parts = screen(role, room, Focus())
        changing |= {part.template for name, part in parts.items() if before and part != before[name]}
        before = parts
    sources = {name: (TEMPLATES / name).read_text(encoding="utf-8") for name in changing}
    assert sources
    assert [name for name, source in sources.items() if "endmacro" in source] == []
