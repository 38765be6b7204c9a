import json

from app.storage.records import RECENT_ENTRIES

LURKER = {"id": "lurker", "name": "Lurker", "hidden": True}


def seen_by(seat):
    return seat.view() | {"revision": None}


def test_a_hidden_foe_comes_and_goes_without_a_trace(fight):
    watchers = [fight.player(claims=["ranger"]), fight.display()]
    before = [seen_by(seat) for seat in watchers]
    fight.do("add", combatant=LURKER)
    assert [seen_by(seat) for seat in watchers] == before
    fight.answer("2C")
    fight.do("edit", who="lurker", set={"zone": "hall"})
    fight.do("undo")
    assert [seen_by(seat) for seat in watchers] == before
    assert "Lurker" in json.dumps(fight.view()["log"])


def test_secret_entries_push_nothing_out_of_the_players_log(gm):
    gm.do("add", combatant={"name": "Ranger", "side": "heroes"})
    tv = gm.display()
    before = tv.view()["log"]
    for _ in range(RECENT_ENTRIES + 1):
        gm.do("add", combatant={"name": "Lurker", "hidden": True})
    assert len(before) == 1
    assert tv.view()["log"] == before


def test_players_get_no_notes_true_name_or_numbers_of_a_foe(gm):
    sheet = {
        "id": "foe",
        "name": "Count Orlok",
        "public_name": "Stranger",
        "notes": "fears garlic",
        "toughness": 9,
    }
    gm.do("add", combatant=sheet)
    for seat in (gm.player(), gm.display()):
        view = seat.view()
        assert view["combatants"]["foe"]["name"] == "Stranger"
        assert "toughness" not in view["combatants"]["foe"]
        assert "gm_bennies" not in view
        assert "Orlok" not in json.dumps(view)
        assert "garlic" not in json.dumps(view)


def test_claiming_someone_hidden_is_refused_in_the_same_words_as_claiming_nobody(gm):
    ada = gm.player()
    nobody = ada.send("claim", who="lurker")
    gm.do("add", combatant=LURKER | {"side": "heroes"})
    hidden = ada.send("claim", who="lurker")
    assert (hidden.status_code, hidden.text) == (409, nobody.text)
