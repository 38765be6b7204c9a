"""The library, prepared scenes, pictures and files of a room."""

import json
from io import BytesIO

import pytest
from PIL import Image

from app.server import create_app
from app.storage.rows import picture_rows
from tests.pictures import picture
from tests.seats import ApiSeat, accepted, turned_down
from tests.servers import in_process

CRYPT = {"zones": [{"id": zone, "name": zone.title()} for zone in ("stairs", "crypt", "well")], "links": []}


def names(seat):
    return [each["name"] for each in seat.view()["combatants"].values()]


def prepare(gm, title="Crypt", **more):
    """The GM's seat at a new prepared scene."""
    codes = gm.view()["scenes"].keys()
    (code,) = gm.do("new_scene", title=title, **more)["scenes"].keys() - codes
    return ApiSeat(gm.client, code, gm.token)


def upload(seat, content, **query):
    return seat.request("POST", "/pictures", content=content, params=query)


@pytest.fixture
def elsewhere(settings, tmp_path):
    with in_process(
        create_app(settings.model_copy(update={"data": tmp_path / "other", "database_url": None}))
    ) as client:
        yield client


def test_five_of_a_library_foe_come_as_a_group(fight):
    fight.do("end_fight")
    view = fight.do("from_library", item="foes/moor wolf", count=5, zone="hall")
    wolves = [each for each in view["combatants"].values() if each["name"].startswith("Moor wolf")]
    assert (len(wolves), len({each["group"] for each in wolves}), wolves[0]["zone"]) == (5, 1, "hall")


def test_a_foe_is_saved_fresh_and_only_the_gm_sees_it(fight):
    fight.do("edit", who="orc", set={"conditions": ["shaken"], "notes": "A traitor."})
    fight.do("shelve", who="orc")
    saved = accepted(fight.request("GET", "/library"))["foes/orc"]["sheet"]
    assert (saved["toughness"], saved["notes"], saved.keys() & {"conditions", "zone", "card"}) == (
        7,
        "A traitor.",
        set(),
    )
    ada = fight.player(claims=["ranger"])
    assert not any(key.startswith("foes") for key in accepted(ada.request("GET", "/library")))
    assert ada.send("from_library", item="foes/orc").text == ada.send("from_library", item="foes/none").text
    fight.do("unshelve", item="foes/orc")
    assert "foes/orc" not in accepted(fight.request("GET", "/library"))


def test_a_player_takes_a_starting_power_between_fights(fight):
    ada, bolt = fight.player(claims=["ranger"]), {"item": "powers/bolt", "who": "ranger"}
    assert turned_down(ada.send("from_library", **bolt)) == (403, "forbidden")
    fight.do("end_fight")
    assert ada.do("from_library", **bolt)["combatants"]["ranger"]["powers"][0]["id"] == "bolt"


def test_a_scene_is_prepared_in_private_and_brought_on_with_the_heroes_as_they_are(fight):
    tv, crypt = fight.display(), prepare(fight)
    fight.do("edit", who="ranger", set={"wounds": 2})
    shown = tv.view()
    crypt.do("set_map", **CRYPT)
    crypt.do("add", combatant={"name": "Lich", "public_name": "Old man", "zone": "crypt"})
    crypt.do("add", combatant={"name": "Ghost", "lurks": True})
    assert tv.view() == shown

    view = fight.do("bring_on", scene=crypt.code)
    assert (view["round"], view["combatants"]["ranger"]["wounds"], view["combatants"]["ranger"]["zone"]) == (
        0,
        2,
        "stairs",
    )
    assert (names(tv), names(crypt)) == (["Ranger", "Knight", "Old man"], ["Lich", "Ghost"])
    assert fight.do("undo")["round"] == 1


def test_the_present_scene_is_copied_without_its_heroes_or_its_fight(fight):
    copy = prepare(fight, from_table=True).view()
    assert (list(copy["combatants"]), copy["round"], copy["combatants"]["orc"]["card"]) == (["orc"], 0, None)


def test_to_all_but_its_gm_a_prepared_scene_does_not_exist(client, gm):
    crypt, other = prepare(gm), ApiSeat.new_room(client)
    for token in (gm.player().token, gm.display().token, other.token):
        assert turned_down(ApiSeat(client, crypt.code, token).request("GET")) == (404, "no_such_room")
    assert client.get(f"/j/{crypt.code}").status_code == 404
    assert turned_down(other.send("bring_on", scene=crypt.code)) == (409, "refused")
    other.send("delete_scene", scene=crypt.code)
    assert crypt.view()["title"] == "Crypt"
    gm.do("delete_scene", scene=crypt.code)
    assert crypt.request("GET").status_code == 404


def test_a_picture_is_drawn_anew_without_what_was_hidden_in_it(client, gm):
    photo = picture(comment=b"home address") + b"<script>"
    stored = client.get(f"/pictures/{accepted(upload(gm, photo))['id']}")
    assert (Image.open(BytesIO(stored.content)).size, stored.headers["Content-Type"]) == (
        (256, 256),
        "image/webp",
    )
    assert b"home address" not in stored.content and b"<script>" not in stored.content


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"<svg onload='x()'/>", "not a JPEG"),
        (picture()[:900], "cut off"),
        (picture(form="BMP"), "not a JPEG"),
    ],
    ids=range(4),
)
def test_what_is_no_whole_picture_is_refused(gm, content, cause):
    assert cause in upload(gm, content).json()["error"]["message"]


def test_a_full_room_lets_go_of_unused_pictures_before_it_refuses(gm, monkeypatch):
    monkeypatch.setattr(picture_rows, "MOST_PICTURES", 1)
    upload(gm, picture((90, 30)))
    gm.do("add", combatant={"name": "Orc", "portrait": accepted(upload(gm, picture((30, 90))))["id"]})
    assert turned_down(upload(gm, picture())) == (409, "refused")


def test_export_import_and_export_again_gives_the_same_room(fight, elsewhere):
    portrait, floor = (accepted(upload(fight, picture(), portrait=each))["id"] for each in (True, False))
    ada, crypt = fight.player(claims=["ranger"]), prepare(fight)
    crypt.do("set_map", zones=[zone | {"picture": floor} for zone in CRYPT["zones"]])
    fight.do("edit", who="orc", set={"portrait": portrait})
    fight.do("shelve", who="orc")
    fight.do("set_title", title="Fen of Ő")
    fight.do("end_turn")
    fight.do("undo")
    ada.do("roll", by="ranger", trait="vigor")

    file = fight.request("GET", "/exports/room")
    made = accepted(elsewhere.post("/api/room-files", content=file.content))
    moved = ApiSeat(elsewhere, made["code"], made["token"])
    assert moved.request("GET", "/exports/room").content == file.content
    assert file.json()["pictures"].keys() == {portrait, floor}
    assert elsewhere.get(f"/pictures/{floor}").content == fight.client.get(f"/pictures/{floor}").content
    assert not any(
        secret in file.text for seat in (fight, ada) for secret in (seat.token, seat.view()["seat"]["id"])
    )
    assert moved.view()["log"] == fight.view()["log"]
    assert moved.answer(7)["prompts"] == []


def test_a_sheet_a_scene_and_a_library_move_to_another_server(fight, elsewhere):
    other = ApiSeat.new_room(elsewhere)
    fight.do("edit", who="ranger", set={"wounds": 1, "portrait": accepted(upload(fight, picture()))["id"]})
    fight.do("shelve", who="orc")
    for file in (
        prepare(fight, from_table=True).request("GET", "/exports/room"),
        fight.request("GET", "/exports/library"),
    ):
        assert other.request("POST", "/files", content=file.content).status_code == 204
    file = fight.request("GET", "/exports/sheet?who=ranger")
    (sheet,) = accepted(other.request("POST", "/imports", content=file.content))["combatants"]
    other.do("add", combatant=sheet | {"id": "ranger"})
    assert other.request("GET", "/exports/sheet?who=ranger").content == file.content
    other.do("bring_on", scene=next(iter(other.view()["scenes"])))
    assert (names(other), "foes/orc" in accepted(other.request("GET", "/library"))) == (
        ["Ranger", "Orc"],
        True,
    )


@pytest.mark.parametrize(
    ("damage", "status", "cause"),
    [
        (lambda file: file.update(zonedeck=99), 409, "newer Zonedeck"),
        (lambda file: file.update(kind="sheet"), 422, "not a whole room"),
        (lambda file: file["snapshot"]["scene"].update(order=["nobody"]), 422, "damaged"),
        (lambda file: file["snapshot"]["scene"].update(sides={}), 422, "damaged"),
        (lambda file: file.update(pictures={"abc": "AAAA"}), 422, "picture"),
    ],
)
def test_a_damaged_room_file_is_refused_and_makes_no_room(fight, elsewhere, damage, status, cause):
    file = fight.request("GET", "/exports/room").json()
    damage(file)
    answer = elsewhere.post("/api/room-files", content=json.dumps(file))
    assert (answer.status_code, cause in answer.text) == (status, True)
    assert elsewhere.app.state.host.lobby.store.rooms() == []


def test_the_log_exports_as_markdown_in_which_names_stay_text(fight):
    fight.do("set_title", title='a"\u202e; b/../[x](y)')
    fight.do("edit", who="ranger", set={"name": "<b>*Bold*</b>"})
    fight.do("damage", target="orc", amount=3)
    whole, public = (fight.request("GET", f"/exports/{each}") for each in ("log", "public-log"))
    assert "\\<b\\>\\*Bold\\*" in whole.text and "## Round 1" in public.text
    assert "- Orc takes 3 damage · Unharmed\n  - Orc takes 3 damage.\n" in public.text
    assert "Toughness 7" in whole.text and "Toughness" not in public.text
    assert whole.headers["Content-Disposition"].endswith(
        "''a%22%E2%80%AE%3B%20b%2F..%2F%5Bx%5D%28y%29.secret-log.md"
    )


def test_an_entry_long_gone_from_the_screens_is_taken_back(fight):
    entry = fight.do("benny", who="ranger", change=5)["log"][-1]["id"]
    for _change in range(65):
        fight.do("benny", who="knight")
    assert fight.do("take_back", entry=entry)["combatants"]["ranger"]["bennies"] == 3


def test_a_deleted_room_is_gone_with_all_that_it_held(client, fight):
    crypt, portrait = prepare(fight), accepted(upload(fight, picture((33, 77))))["id"]
    assert fight.request("DELETE").status_code == 204
    assert [
        each.status_code
        for each in (fight.request("GET"), crypt.request("GET"), client.get(f"/pictures/{portrait}"))
    ] == [404] * 3


def test_the_front_page_lists_this_browsers_rooms_and_no_others(client, gm):
    gm.do("set_title", title="Fen Tales")
    client.cookies.set(f"zonedeck-{gm.code}-gm", "a guess")
    assert gm.code not in client.get("/").text
    client.cookies.set(f"zonedeck-{gm.code}-gm", gm.token)
    assert "Fen Tales" in client.get("/").text


def test_a_rehearsal_never_touches_the_room(client):
    gm = ApiSeat.new_room(client)
    gm.do(
        "add",
        combatant={"name": "Giant", "side": "heroes", "traits": {"fighting": "d12+4", "strength": "d12+8"}},
    )
    crypt = prepare(gm)
    assert "needs a hero and a foe" in crypt.request("POST", "/rehearsal").text
    before = gm.view(), crypt.do("add", combatant={"name": "Rat"})
    forecast = accepted(crypt.request("POST", "/rehearsal"))
    assert (forecast["fights"], forecast["victory"] > 0.9, (gm.view(), crypt.view())) == (500, True, before)
    for foes, why in [("0 Rat", "needs a hero and a foe"), ("99 Rat", "at most 60"), ("Rat", "3 Goblin")]:
        assert why in crypt.request("POST", "/rehearsal", params={"foes": foes}).text


@pytest.mark.parametrize("version", [1, 2])
def test_a_scene_file_with_a_link_to_nowhere_is_never_stored_so(gm, version):
    zones = [{"id": each, "name": each} for each in "abc"]
    scene = {"map": {"zones": zones, "links": [{"between": ["a", "b"]}, {"between": ["a", "gone"]}]}}
    file = {
        "zonedeck": version,
        "kind": "scene",
        "game": "savage",
        "scenes": [{"title": "Cave", "scene": scene}],
    }
    response = gm.request("POST", "/files", json=file)
    if version == 2:
        assert (turned_down(response), gm.view()["scenes"]) == ((422, "malformed"), {})
    else:  # 0.2.0 could write such a file itself
        (code,) = gm.view()["scenes"]
        assert len(gm.do("bring_on", scene=code)["links"]) == 1
