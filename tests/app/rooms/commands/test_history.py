from app.rooms.commands import history
from app.storage.records import RECENT_ENTRIES
from tests.seats import turned_down


def zone_of(who, view):
    return view["combatants"][who]["zone"]


def test_undo_takes_back_a_command_with_all_its_answers_and_redo_brings_them_back(fight):
    before = fight.view()
    fight.do("damage", target="ranger", amount=14)
    hurt = fight.answer("no")
    assert hurt["combatants"]["ranger"]["wounds"] == 2

    assert fight.do("undo")["combatants"] == before["combatants"]
    again = fight.do("redo")
    assert again["combatants"] == hurt["combatants"]
    assert again["revision"] == hurt["revision"] + 2


def test_an_undone_entry_stays_in_the_log_struck_out_until_it_is_redone(fight):
    moved = fight.do("move", by="ranger", to="gate")["log"][-1]
    assert not moved["undone"]
    assert fight.do("undo")["log"][-1] == moved | {"undone": True}
    assert fight.do("redo")["log"][-1] == moved


def test_a_new_command_ends_what_could_be_redone_and_leaves_it_struck_out(fight):
    fight.do("move", by="ranger", to="gate")
    fight.do("undo")
    view = fight.do("end_turn", by="ranger")
    assert not view["seat"]["can_redo"]
    assert turned_down(fight.send("redo")) == (409, "refused")
    assert sum(entry["undone"] for entry in view["log"]) == 1


def test_undoing_a_side_change_keeps_the_open_question(fight):
    asked = fight.do("damage", target="ranger", amount=14)["prompts"]
    fight.do("edit", who="orc", set={"zone": "hall"})
    view = fight.do("undo")
    assert (zone_of("orc", view), view["prompts"]) == ("yard", asked)
    fight.answer("no")
    assert turned_down(fight.send("redo")) == (409, "refused")


def test_a_new_room_has_nothing_to_undo(gm):
    assert not gm.view()["seat"]["can_undo"]
    assert turned_down(gm.send("undo")) == (409, "refused")


def test_only_the_latest_steps_can_be_undone(fight, monkeypatch):
    monkeypatch.setattr(history, "UNDO_STEPS", 3)
    for number in range(5):
        fight.do("edit", who="orc", set={"name": f"Orc {number}"})
    for _ in range(3):
        view = fight.do("undo")
    assert view["combatants"]["orc"]["name"] == "Orc 1"
    assert turned_down(fight.send("undo")) == (409, "refused")


def test_undo_strikes_out_an_entry_older_than_those_on_show(gm):
    for number in range(RECENT_ENTRIES + 5):
        gm.do("add", combatant={"name": f"Orc {number}"})
    for _ in range(RECENT_ENTRIES + 5):
        view = gm.do("undo")
    assert view["combatants"] == {}
    assert [entry["undone"] for entry in view["log"]] == [True] * RECENT_ENTRIES


def test_a_player_can_undo_and_redo_their_own_move(fight):
    ada = fight.player(claims=["ranger"])
    assert ada.do("move", by="ranger", to="gate")["seat"]["can_undo"]
    assert zone_of("ranger", ada.do("undo")) == "yard"
    assert turned_down(ada.send("undo")) == (403, "forbidden")
    assert zone_of("ranger", ada.do("redo")) == "gate"


def test_a_player_cannot_undo_a_roll(fight):
    ada = fight.player(claims=["ranger"])
    ada.do("roll", by="ranger", trait="vigor")
    ada.answer([7, 2])
    assert turned_down(ada.send("undo")) == (403, "forbidden")


def test_a_player_cannot_undo_or_redo_what_is_not_their_own_last_command(fight):
    ada, bo = fight.player(claims=["ranger"]), fight.player("Bo", claims=["knight"])
    ada.do("move", by="ranger", to="gate")
    assert turned_down(bo.send("undo")) == (403, "forbidden")
    fight.do("edit", who="orc", set={"zone": "hall"})
    assert turned_down(ada.send("undo")) == (403, "forbidden")
    fight.do("undo")
    assert turned_down(ada.send("redo")) == (403, "forbidden")


def test_next_turn_from_two_windows_ends_one_turn(fight):
    seen = fight.view()["revision"]
    fight.do("end_turn", by="ranger", revision=seen)
    assert turned_down(fight.send("end_turn", by="ranger", revision=seen)) == (409, "stale")
    assert fight.view()["turn"] == ["knight"]


def test_a_turn_can_be_ended_from_a_view_that_missed_only_other_changes(fight):
    seen = fight.view()["revision"]
    fight.do("edit", who="orc", set={"zone": "hall"})
    assert fight.do("end_turn", by="ranger", revision=seen)["turn"] == ["knight"]


def test_a_turn_that_undo_gave_back_is_not_ended_by_a_late_command(fight):
    seen = fight.view()["revision"]
    fight.do("end_turn", by="ranger")
    fight.do("undo")
    assert turned_down(fight.send("end_turn", by="ranger", revision=seen)) == (409, "stale")


def test_undo_redo_and_amend_are_stale_after_any_change(fight):
    seen = fight.view()["revision"]
    now = fight.do("move", by="ranger", to="gate")["revision"]
    for do, fields in {"undo": {}, "redo": {}, "amend": {"set": {"to": "hall"}}}.items():
        assert turned_down(fight.send(do, revision=seen, **fields)) == (409, "stale")
    assert zone_of("ranger", fight.do("undo", revision=now)) == "yard"


def test_a_command_sent_again_with_its_key_acts_once_even_after_an_undo(gm):
    add = {"combatant": {"name": "Orc"}, "key": "tap-1"}
    first = gm.do("add", **add)
    assert gm.do("add", **add) == first
    gm.do("undo")
    assert gm.do("add", **add)["combatants"] == {}


def test_a_resent_command_is_not_called_stale(fight):
    seen = fight.view()["revision"]
    for _ in range(2):
        assert fight.do("end_turn", by="ranger", revision=seen, key="tap-1")["turn"] == ["knight"]


def test_a_key_belongs_to_one_seat_and_one_command(gm):
    gm.do("add", combatant={"name": "Orc"}, key="tap-1")
    assert turned_down(gm.send("add", combatant={"name": "Ogre"}, key="tap-1")) == (422, "malformed")
    view = gm.player().do("add", combatant={"name": "Mage", "side": "heroes"}, key="tap-1")
    assert [each["name"] for each in view["combatants"].values()] == ["Orc", "Mage"]


def test_a_refused_command_does_not_use_up_its_key(fight):
    assert fight.send("end_turn", by="knight", key="tap-1").status_code == 409
    fight.do("end_turn", by="ranger")
    assert fight.do("end_turn", by="knight", key="tap-1")["turn"] == ["orc"]


def test_a_take_back_marks_its_entry_and_leaves_what_a_later_one_also_did(gm):
    gm.do("add", combatant={"id": "ogre", "name": "Ogre", "toughness": 5, "size": 8})
    first, second = (gm.do("damage", target="ogre", amount=9)["log"][-1]["id"] for _hit in range(2))
    view = gm.do("take_back", entry=first)
    assert (view["combatants"]["ogre"]["wounds"], view["combatants"]["ogre"]["conditions"]) == (1, ["shaken"])
    for seat in (gm, gm.display()):
        assert [each["id"] for each in seat.view()["log"] if each["taken_back"]] == [first]
    assert gm.do("take_back", entry=second)["combatants"]["ogre"]["conditions"] == []
