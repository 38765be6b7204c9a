"""The library and prepared scenes keep what the GM has made."""

import pytest

from tests.seats import ApiSeat, turned_down


def own_foes(gm):
    library = gm.request("GET", "/library").json()
    return {
        key: (each["sheet"]["name"], each["sheet"]["pace"]) for key, each in library.items() if "grue" in key
    }


def prepare(gm, title="Crypt", **how):
    earlier = gm.view()["scenes"]
    (code,) = gm.do("new_scene", title=title, **how)["scenes"].keys() - earlier.keys()
    return ApiSeat(gm.client, code, gm.token)


def test_foes_of_one_name_are_all_saved_and_the_very_same_one_only_once(gm):
    gm.do("shelve", combatants=[{"name": "Grue", "pace": pace} for pace in (4, 5, 4)])
    gm.do("shelve", combatant={"name": "GRUE", "pace": 6})
    saved = {"foes/grue": ("Grue", 4), "foes/grue (2)": ("Grue", 5), "foes/grue (3)": ("GRUE", 6)}
    assert own_foes(gm) == saved

    other, file = ApiSeat.new_room(gm.client), gm.request("GET", "/exports/library").content
    for _time in range(2):
        assert other.request("POST", "/files", content=file).is_success
    assert own_foes(other) == saved


def test_a_foe_replaces_its_namesake_only_on_request(gm):
    gm.do("shelve", combatant={"name": "Grue", "pace": 4})
    gm.do("shelve", combatant={"name": "Grue", "pace": 5}, replace=True)
    assert own_foes(gm) == {"foes/grue": ("Grue", 5)}


def test_a_charmed_hero_comes_along_and_a_scenes_ally_stays_behind(fight):
    fight.player(claims=["ranger"])
    fight.do("edit", who="ranger", set={"side": "foes"})
    inn, road = prepare(fight, "Inn"), prepare(fight, "Road")
    inn.do("add", combatant={"id": "barkeep", "name": "Barkeep", "side": "heroes"})
    assert list(fight.do("bring_on", scene=inn.code)["combatants"]) == ["ranger", "knight", "barkeep"]
    assert list(fight.do("bring_on", scene=road.code)["combatants"]) == ["ranger", "knight"]


def test_an_ally_who_is_taken_along_once_has_joined_the_party(fight):
    inn, road = prepare(fight, "Inn"), prepare(fight, "Road")
    inn.do("add", combatant={"id": "barkeep", "name": "Barkeep", "side": "heroes"})
    fight.do("bring_on", scene=inn.code)
    fight.do("bring_on", scene=road.code, keep=["ranger", "barkeep"])
    assert list(fight.do("bring_on", scene=road.code)["combatants"]) == ["ranger", "barkeep"]


@pytest.mark.parametrize(
    ("game", "harm"),
    [
        ("savage", {"wounds": 2, "fatigue": 1, "conditions": ["shaken"]}),
        ("mutant", {"trauma": {"damage": 9}, "conditions": ["broken"]}),
    ],
)
def test_a_copied_scene_has_its_foes_unhurt(client, game, harm):
    gm = ApiSeat.new_room(client, game)
    sheet = {"wild_card": True} if game == "savage" else {"attributes": {"strength": 3}}
    fresh = gm.do("add", combatant={"id": "boss", "name": "Boss"} | sheet)["combatants"]["boss"]
    gm.do("edit", who="boss", set=harm)
    assert prepare(gm, from_table=True).view()["combatants"]["boss"] == fresh


def test_a_scene_is_renamed_and_the_campaign_keeps_its_name(gm):
    gm.do("set_title", title="The Long Road")
    crypt = prepare(gm)
    crypt.do("set_title", title="Tomb")
    assert gm.view()["scenes"] == {crypt.code: "Tomb"}
    assert gm.request("GET", "/exports/room").json()["title"] == "The Long Road"
    assert crypt.request("GET", "/exports/room").json()["scenes"][0]["title"] == "Tomb"
    assert turned_down(crypt.send("set_title", title="")) == (409, "refused")


def test_what_would_do_nothing_in_a_prepared_scene_is_refused(gm):
    crypt = prepare(gm)
    assert turned_down(crypt.send("new_night")) == (409, "refused")
    assert turned_down(crypt.send("set_options", set={"dice": "typed"})) == (409, "refused")


def test_a_map_that_is_saved_late_makes_only_its_own_changes(fight):
    was = {part: fight.view()[part] for part in ("zones", "links")}
    fight.do("set_zone", zone="hall", hidden=True, smoke=2)
    fight.do("set_link", between=["yard", "gate"], kind="closed")
    zones = [zone | {"name": zone["name"].upper(), "smoke": 2} for zone in was["zones"]]
    view = fight.do("set_map", zones=zones, links=was["links"], was=was)
    assert [(zone["name"], zone["hidden"], zone["smoke"]) for zone in view["zones"]] == [
        ("YARD", False, 2),
        ("GATE", False, 2),
        ("HALL", True, 2),
    ]
    assert [link["kind"] for link in view["links"]] == ["closed", "normal"]


def test_a_map_that_is_saved_after_another_scene_has_come_on_is_refused(fight):
    drawn = {part: fight.view()[part] for part in ("zones", "links")}
    fight.do("bring_on", scene=prepare(fight).code)
    assert turned_down(fight.send("set_map", staging="", **drawn)) == (409, "refused")
    fight.do("undo")
    fight.do("set_map", staging="", **drawn)


def test_undo_and_redo_leave_the_notes_alone_until_they_cross_to_another_scene(fight):
    def notes():
        return fight.request("GET", "/exports/room").json()["snapshot"]["scene"].get("notes", "")

    crypt = prepare(fight)
    crypt.do("set_notes", notes="Cold")
    fight.do("edit", who="ranger", set={"wounds": 1})
    fight.do("set_notes", notes="A trap")
    assert (fight.do("undo")["combatants"]["ranger"]["wounds"], notes()) == (0, "A trap")
    assert (fight.do("redo")["combatants"]["ranger"]["wounds"], notes()) == (1, "A trap")
    fight.do("bring_on", scene=crypt.code)
    assert [(fight.do(do), notes())[1] for do in ("undo", "redo")] == ["A trap", "Cold"]
    fight.do("set_notes", notes="Cold\nA long plot")
    assert [(fight.do(do), notes())[1] for do in ("undo", "redo")] == [
        "A trap\nA long plot",
        "Cold\nA long plot",
    ]


def test_notes_on_a_scene_that_has_gone_off_are_refused(fight):
    fight.do("set_notes", notes="A trap", staging="")
    fight.do("bring_on", scene=prepare(fight).code)
    assert "Another scene is on the table" in fight.send("set_notes", notes="A key", staging="").text


def test_an_amendment_leaves_the_notes_alone(fight):
    fight.do("damage", target="orc", amount=3)
    fight.do("set_notes", notes="A trap")
    fight.do("amend", set={"amount": 7})
    assert fight.request("GET", "/exports/room").json()["snapshot"]["scene"]["notes"] == "A trap"


def test_a_hero_who_stays_behind_is_saved_in_the_library_as_they_are(fight):
    fight.do("edit", who="knight", set={"wounds": 2, "fatigue": 1, "side": "foes"})
    fight.do("bring_on", scene=prepare(fight).code, keep=["ranger"])
    _ranger, knight = fight.do("from_library", item="foes/knight")["combatants"].values()
    assert (knight["side"], knight["wounds"], knight["fatigue"]) == ("heroes", 2, 1)


def test_a_scenes_ally_is_saved_with_what_they_gained_at_the_table(fight):
    crypt = prepare(fight)
    crypt.do("add", combatant={"id": "guide", "name": "Guide", "side": "heroes", "wild_card": True})
    assert fight.view()["gm_bennies"] == fight.do("bring_on", scene=crypt.code)["gm_bennies"]
    fight.do("edit", who="guide", set={"notes": "Has the key"})
    fight.do("bring_on", scene=prepare(fight, "Road").code)
    assert fight.request("GET", "/library").json()["foes/guide"]["sheet"]["notes"] == "Has the key"


@pytest.mark.parametrize("in_a_fight", [True, False])
def test_a_charmed_hero_with_no_phone_still_comes_along(fight, in_a_fight):
    if not in_a_fight:
        fight.do("end_fight")
    fight.do("edit", who="knight", set={"side": "foes"})
    assert list(fight.do("bring_on", scene=prepare(fight).code)["combatants"]) == ["ranger", "knight"]


def test_the_old_table_is_saved_each_time_under_a_name_of_its_own(fight):
    crypt = prepare(fight)
    for _time in range(2):
        scenes = fight.do("bring_on", scene=crypt.code, save_as="Before")["scenes"]
    assert list(scenes.values()) == ["Before", "Before (2)", "Crypt"]


def test_a_hero_who_is_left_behind_again_has_the_plain_name_in_the_library(fight):
    crypt = prepare(fight)
    for wounds in (1, 2):
        *_others, knight = (key for key, who in fight.view()["combatants"].items() if who["name"] == "Knight")
        fight.do("edit", who=knight, set={"wounds": wounds})
        fight.do("bring_on", scene=crypt.code, keep=["ranger"])
        fight.do("from_library", item="foes/knight")
    library = fight.request("GET", "/library").json()
    assert [library[key]["sheet"]["wounds"] for key in ("foes/knight", "foes/knight (2)")] == [2, 1]


def test_a_table_that_is_kept_has_its_foes_as_they_were_left(fight):
    fight.do("edit", who="orc", set={"conditions": ["incapacitated"]})
    scenes = fight.do("bring_on", scene=prepare(fight).code, save_as="Before")["scenes"]
    assert fight.do("bring_on", scene=next(iter(scenes)))["combatants"]["orc"]["conditions"] == [
        "incapacitated"
    ]


def test_taking_back_a_new_scene_brings_the_notes_back(fight):
    fight.do("set_notes", notes="A trap")
    fight.do("take_back", entry=fight.do("bring_on", scene=prepare(fight).code)["log"][-1]["id"])
    assert fight.request("GET", "/exports/room").json()["snapshot"]["scene"]["notes"] == "A trap"


def test_a_renamed_scene_never_has_anothers_title(fight):
    prepare(fight)
    prepare(fight, "Road").do("set_title", title="Crypt")
    assert list(fight.view()["scenes"].values()) == ["Crypt", "Crypt (2)"]
