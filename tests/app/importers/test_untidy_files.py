"""Files as people really save them, and files that are wrong."""

import json
import random
from contextlib import suppress

import pytest

from app.importers import recognise
from app.web.http.guards import MOST_UPLOAD_BYTES
from engine.core.base.errors import Malformed
from engine.games import GAMES
from tests.characters import EVERY_FORMAT, MARSH_REEVE, ZONE_FOLK, as_file, savaged_us
from tests.seats import ApiSeat, accepted, turned_down

every_format = pytest.mark.parametrize(("game", "text"), EVERY_FORMAT.values(), ids=EVERY_FORMAT)
TEXTS = {name: each for name, each in EVERY_FORMAT.items() if not each[1].startswith("{")}
JUNK = [None, True, -1, 1e300, "", "x" * 500, "\x00", [], [None], {}, {"a": {}}, 10**30]


def sheets(game, upload):
    return [each.sheet(for_gm=True) for each in recognise.read(GAMES[game], upload).characters]


@every_format
def test_any_usual_encoding_and_line_end_gives_the_same_sheets(game, text):
    saved = [text.encode(each) for each in ("utf-8-sig", "utf-16")] + [text.replace("\n", "\r\n").encode()]
    with suppress(UnicodeEncodeError):
        saved.append(text.encode("cp1252"))
    assert all(sheets(game, each) == sheets(game, text) for each in saved)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_few_accents_in_any_kind_of_text_come_through_as_they_were_saved(encoding):
    chance = random.Random(0)
    fillers = [MARSH_REEVE, json.dumps(savaged_us()), "A+/9z" * 500, '{"a":0,"b":null},' * 200]
    for _file in range(60):
        filler = chance.choice(fillers).encode("ascii", "ignore").decode().strip()
        text = " ".join([filler, *chance.choices(["Slåss", "×2", "Überfall", "–1", "é", filler], k=4), "×"])
        assert recognise.as_text(text.encode(encoding)) == text


@pytest.mark.parametrize(("game", "text"), TEXTS.values(), ids=TEXTS)
@pytest.mark.parametrize(
    "retyped",
    [
        str.upper,
        str.lower,
        lambda text: text.replace("\n", "\n\n"),
        lambda text: f"Foes of the Fen\n\n{text}",
    ],
    ids=["upper", "lower", "blank lines", "title"],
)
def test_letter_case_blank_lines_and_a_title_change_nothing(game, text, retyped):
    assert sheets(game, retyped(text).encode()) == sheets(game, text)


@every_format
def test_every_format_comes_through_the_api_and_then_fights(client, game, text):
    gm = ApiSeat.new_room(client, game)
    found = accepted(gm.request("POST", "/imports", content=text.encode()))["combatants"]
    assert gm.view()["revision"] == 0
    for sheet in found:
        gm.do("add", combatant=sheet)
    assert len(gm.do("start")["order"]) == len(found)


def test_a_player_imports_a_hero_that_they_can_add(gm):
    ada = gm.player()
    (sheet,) = accepted(ada.request("POST", "/imports", content=MARSH_REEVE.encode()))["combatants"]
    view = ada.do("add", combatant=sheet)
    assert view["combatants"][view["seat"]["claims"][0]]["bennies"] == 3


@pytest.mark.parametrize(
    ("upload", "cause"),
    [
        (b"", "nothing in it"),
        (bytes(range(256)) * 9, "not a text or JSON file"),
        (b"%PDF-1.7\n\x81\x9d\x00", "not a text or JSON file"),
        (b"Dear diary", "No character was found"),
        (b'{"name": "x"}', "no character from"),
        (b"{'name': 'x'}", "not valid JSON"),
        (b"[{" * 100_000, "not valid JSON"),
        (as_file(savaged_us())[:500], "cut off"),
        (MARSH_REEVE[:130], "Marsh Reeve has no Vigor. Is it cut off"),
        (MARSH_REEVE.replace("Size 2", "Size 99"), "Marsh Reeve: Size: The most is 30"),
        (ZONE_FOLK, "another game"),
        ("Attributes: Agility d6\n" * 2501, "limit is 2500"),
        ("x" * 2_000_001, "at most 2 million"),
    ],
    ids=range(13),
)
def test_a_wrong_file_is_told_why(upload, cause):
    with pytest.raises(Malformed, match=cause):
        sheets("savage", upload)


def test_an_oversized_file_is_refused_before_it_is_read(gm):
    too_much = b" " * (MOST_UPLOAD_BYTES["imports"] + 1)
    assert turned_down(gm.request("POST", "/imports", content=too_much)) == (413, "too_large")


@every_format
def test_no_damage_to_a_file_crashes_its_reader(game, text):
    meddler, read = random.Random(text), 0
    for _try in range(120):
        damaged = (
            as_file(with_junk(json.loads(text), meddler)) if text.startswith("{") else garbled(text, meddler)
        )
        with suppress(Malformed):
            read += bool(sheets(game, damaged))
    assert read > 10


def garbled(text, meddler):
    for _edit in range(2):
        start, end = sorted(meddler.sample(range(len(text)), 2))
        piece = meddler.choice(
            [text[start:end], *"()\n:,;•#İß٣²\x00", "Attributes:", "Strength 3", "d4+", "9" * 50]
        )
        text = text[:start] + piece + text[start + meddler.randrange(9) :]
    return text


def with_junk(value, meddler):
    if meddler.random() < 0.03:
        return meddler.choice(JUNK)
    if isinstance(value, dict):
        return {key: with_junk(each, meddler) for key, each in value.items()}
    return [with_junk(each, meddler) for each in value] if isinstance(value, list) else value
