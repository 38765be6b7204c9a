"""Taking back an older action, and keeping what has happened since."""

import pytest

from engine.core.base.errors import Malformed, Refusal
from engine.core.commands import take_back
from engine.core.play.change_words import described
from engine.core.play.log import for_players
from tests.engine.mutant import kit as mutant
from tests.engine.savage.kit import BOW, MAP, deal, hero, orc, skirmish, table


def preview(room, entry):
    return worded(room, take_back.preview(room.game, room.scene, room.reversal(entry), room.chance))


def choices(room, entry):
    return worded(room, [each.change.opposite for each in room.sort_out(entry)[1]])


def worded(room, changes, lines=()):
    return [line.worded() for line in described(room.game.words, room.scene, changes, lines)]


def test_a_hit_is_taken_back_and_a_later_one_stays():
    room = skirmish(orc(weapons=[BOW | {"shots": 6}]), hero())
    shot = room.do("attack", by="orc", weapon="bow", target="ranger").dice(4).dice(5, 4).last_entry
    room.do("damage", target="ranger", amount=13).do("edit", who="ranger", set={"zone": "gate"})
    assert preview(room, shot) == ["Orc, Bow, Shots left: 5 → 6", "Ranger, Wounds: 3 → 2"]
    assert choices(room, shot) == ["Ranger loses Shaken"]
    assert room.take_back(shot)["ranger"].has("shaken")
    assert (room["ranger"].wounds, room["ranger"].zone, room["orc"].weapons[0].ammo) == (2, "gate", 6)


def test_the_fallen_get_up_again():
    room = skirmish(hero(), orc()).do("damage", target="orc", amount=20)
    assert not room.take_back(room.last_entry)["orc"].is_down


def test_nothing_is_taken_back_twice_unless_that_was_undone():
    room = table(hero(bennies=1)).do("benny", who="ranger", change=2)
    gift = room.last_entry
    with pytest.raises(Refusal, match="already"):
        room.take_back(gift).take_back(gift)
    assert room.do("undo").take_back(gift)["ranger"].bennies == 1


def test_a_move_that_was_followed_by_another_is_left_alone():
    room = table(hero()).do("move", by="ranger", to="gate")
    first = room.last_entry
    with pytest.raises(Refusal, match="Nothing is left"):
        room.do("move", by="ranger", to="roof").take_back(first)


def test_a_side_change_is_no_part_of_the_action_that_it_came_in():
    room = table(hero(bennies=1)).do("damage", target="ranger", amount=9)
    hit = room.snapshot.entry_id
    room.do("benny", who="ranger", change=3).answer("soak", "yes").dice(2, 2).answer("reroll", "no")
    assert (room.take_back(room.entries[hit])["ranger"].bennies, room["ranger"].wounds) == (4, 0)


def test_adding_and_removing_are_taken_back():
    room = table(hero(wounds=1), orc())
    added, removed = room.last_entry, room.do("remove", who="ranger").last_entry
    room.take_back(added).take_back(removed)
    assert [(who.id, who.wounds) for who in room.scene.cast] == [("ranger", 1)]


def test_a_changed_link_is_taken_back():
    room = table(hero()).do("set_link", between=["yard", "gate"], kind="closed")
    assert room.take_back(room.last_entry).scene.map.links[0].kind == "normal"


def test_a_push_is_taken_back_with_its_trauma_points_and_wear():
    room = mutant.table(mutant.mutant()).do("roll", by="ash", skill="fight", gear="club")
    push = room.dice(1, 1, 1, 1).answer("push", "yes").last_entry
    ash = room.do("trauma", target="ash", kind="doubt", amount=1).take_back(push)["ash"]
    assert (ash.conditions, ash.trauma["damage"], ash.trauma["doubt"], ash.mp) == ([], 0, 1, 0)
    assert (ash.weapons[0].bonus, ash.weapons[0].broken) == (1, False)


def hit(room, amount):
    return room.do("damage", target="ranger", amount=amount).last_entry


def test_the_gm_can_take_back_what_a_later_hit_also_did():
    room = table(hero())
    first, _second = hit(room, 9), hit(room, 9)
    ranger = room.take_back(first, even=["combatants/ranger/conditions/shaken"])["ranger"]
    assert (ranger.wounds, ranger.conditions) == (1, [])


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (0, 2, 1), (1, 0, 2)])
def test_shaken_goes_with_the_last_of_its_causes_in_whatever_order(order):
    room = table(hero())
    hits = [hit(room, 9) for _hit in order]
    left = [(room.take_back(hits[n])["ranger"].wounds, room["ranger"].has("shaken")) for n in order]
    assert left == [(2, True), (1, True), (0, False)]


def test_a_condition_that_was_only_renewed_stays():
    room = table(hero())
    first = room.do("stun", target="ranger").last_entry
    assert room.do("stun", target="ranger").take_back(first)["ranger"].conditions == ["stunned", "prone"]


def test_a_hero_who_is_dying_from_a_later_four_wounds_stays_so():
    room = table(hero())
    first = hit(room, 9)
    room.do("damage", target="ranger", amount=21).dice(5, 2)
    assert choices(room, first) == ["Ranger, Wounds: 1 → 0"]
    assert (room.take_back(first)["ranger"].wounds, room["ranger"].has("dying")) == (3, True)


def test_where_the_later_hit_alone_would_not_have_felled_the_gm_chooses():
    room = table(hero())
    first = hit(room, 13)
    room.do("damage", target="ranger", amount=13).dice(5, 2)
    assert preview(room, first) == ["Ranger, Wounds: 3 → 2"]
    assert choices(room, first)[1:] == ["Ranger loses Incapacitated", "Ranger loses Dying"]
    assert room.take_back(first)["ranger"].has("dying")
    even = [f"combatants/ranger/conditions/{each}" for each in ("incapacitated", "dying")]
    assert not room.do("undo").take_back(first, even)["ranger"].is_down


def test_a_wound_that_was_healed_is_not_taken_off_a_later_one():
    room = table(hero())
    first = hit(room, 9)
    room.do("edit", who="ranger", set={"wounds": 0})
    hit(room, 9)
    assert room.take_back(first)["ranger"].wounds == 1


def test_trauma_that_was_lost_past_zero_takes_the_place_of_what_is_taken_back():
    room = mutant.table(mutant.mutant(attributes={"strength": 4, "agility": 4, "wits": 2, "empathy": 2}))
    first = room.do("trauma", target="ash", kind="stress", amount=2).last_entry
    ash = room.do("trauma", target="ash", kind="stress", amount=3).take_back(first)["ash"]
    assert (ash.trauma["stress"], ash.conditions) == (3, [])


def test_taking_back_a_take_back_makes_the_entry_stand_again():
    room = table(hero())
    first = hit(room, 9)
    room.take_back(room.take_back(first).last_entry)
    assert (room["ranger"].wounds, first.id in room.scene.taken_back) == (1, False)


def test_an_action_that_was_taken_back_cannot_be_amended():
    room = skirmish(hero(), orc())
    with pytest.raises(Refusal, match="no action"):
        room.take_back(hit(room, 9)).do("amend", set={"amount": 13})


def with_a_cellar(room):
    links = [*MAP["links"], {"between": ["field", "cellar"]}]
    return room.do(
        "set_map", zones=[*MAP["zones"], {"id": "cellar", "name": "Cellar"}], links=links
    ).last_entry


def test_a_zone_that_is_taken_back_takes_its_links_along_and_leaves_the_others():
    room = table(hero())
    added = with_a_cellar(room)
    room.do("set_link", between=["yard", "gate"], kind="closed").do(
        "move", by="ranger", to="cellar", force=True
    )
    room.do("set_link", between=["cellar", "yard"], kind="difficult").take_back(added)
    assert [link.kind for link in room.scene.map.links] == ["closed", "normal", "normal"]
    assert (len(room.scene.map.zones), room["ranger"].zone) == (4, "yard")


def test_a_take_back_never_leaves_a_map_too_small():
    room = table()
    drawn = room.last_entry
    with_a_cellar(room)
    with pytest.raises(Refusal, match="3 to 7 zones"):
        room.take_back(drawn)


@pytest.mark.parametrize(
    ("path", "before", "after"),
    [
        ([], None, None),
        (["round"], 5, None),
        (["map"], 1, None),
        (["combatants"], None, {}),
        (["combatants", "x"], 5, None),
        (["combatants", "x"], {"name": "X", "id": "y"}, None),
        (["combatants", "ranger", "traits"], 5, {"fighting": "d8", "shooting": "d8", "athletics": "d8"}),
        (["map", "zones", "x"], 5, None),
        (["map", "links", "a b"], 5, None),
        (["markers"], 5, []),
    ],
)
def test_changes_that_make_no_sense_are_turned_down(path, before, after):
    with pytest.raises((Malformed, Refusal)):
        table(hero()).do("reverse", entry="e", changes=[{"path": path, "before": before, "after": after}])


def test_revealing_a_zone_again_after_taking_that_back_shows_its_foes():
    room = table(hero(), orc(zone="field")).do("set_zone", zone="field", hidden=True)
    assert room.take_back(room.do("set_zone", zone="field", hidden=False).last_entry)["orc"].hidden
    assert not room.do("set_zone", zone="field", hidden=False)["orc"].hidden


def test_a_zone_that_was_removed_is_named():
    room = table(hero(zone="field"))
    room.do("set_map", zones=MAP["zones"][:3], links=MAP["links"][:2])
    assert worded(room, room.last_entry.changes) == [
        "The map loses Field",
        "The map loses the way between Roof and Field",
        "Ranger, Zone: Field → Yard",
    ]
    assert "Ranger, Zone: Yard → Field" in preview(room, room.last_entry)


def test_zones_of_two_maps_that_share_ids_each_keep_their_name():
    room = table(hero(zone="field"))
    zones = [{"id": zone["id"], "name": f"New {zone['id']}"} for zone in MAP["zones"][:3]]
    room.do("set_map", zones=zones, links=[])
    assert "Ranger, Zone: New yard → Field" in preview(room, room.last_entry)


def test_a_hit_on_someone_who_has_left_names_them():
    room = skirmish(hero(), orc()).do("damage", target="orc", amount=7)
    hit = room.last_entry
    assert worded(room.do("remove", who="orc"), hit.changes, hit.lines) == ["Orc gains Shaken"]


def test_taking_back_an_engagement_speaks_of_no_sheet():
    room = skirmish(hero(), orc()).do("engage", by="ranger", target="orc")
    room.take_back(room.last_entry)
    assert [line.text.worded() for line in room.last_entry.lines] == ["The GM takes back an earlier action."]


def test_a_toughness_that_was_asked_for_holds_for_the_group_and_is_not_taken_back():
    room = table().do("add", combatant={"id": "rat", "name": "Rat"}, count=2)
    room.do("damage", target="rat1", amount=6).answer("toughness", "6")
    room.take_back(room.last_entry).do("damage", target="rat2", amount=6)
    assert room.asked == []
    assert [(rat.toughness, rat.conditions) for rat in room.scene.cast] == [(6, []), (6, ["shaken"])]


def test_an_attribute_that_was_asked_for_holds_for_those_of_the_group_whom_it_would_not_break():
    room = mutant.table().do("add", combatant={"id": "rat", "name": "Rat"}, count=3)
    room.do("trauma", target="rat3", kind="damage", amount=3)
    room.do("roll", by="rat1", skill="force").answer("strength", "3")
    assert [rat.attributes["strength"] for rat in room.scene.cast] == [3, 3, 0]


def test_a_hold_that_a_hit_ended_does_not_come_back_as_another_turn():
    room = skirmish(hero(), orc()).do("hold", by="ranger").do("damage", target="ranger", amount=9)
    room.take_back(room.last_entry)
    assert (room["ranger"].wounds, room["ranger"].conditions) == (0, [])


def test_opponents_who_were_moved_together_go_back_still_engaged():
    room = skirmish(hero(zone="field"), orc(zone="field")).do("engage", by="ranger", target="orc")
    room.do("set_map", zones=MAP["zones"][:3], links=MAP["links"][:2])
    room.take_back(room.last_entry)
    assert [(who.zone, who.engaged) for who in room.scene.cast] == [("field", ["orc"]), ("field", ["ranger"])]


def heard_of_taking_back(room, entry):
    lines = room.take_back(entry).last_entry.lines
    return [line.text.worded() for line in for_players(lines, room.scene.masks)]


def test_players_hear_nothing_of_taking_back_a_hit_on_a_foe_who_was_hidden_then():
    room = skirmish(hero(), orc(wild_card=True, bennies=0)).do("edit", who="orc", set={"hidden": True})
    hit = room.do("damage", target="orc", amount=11).last_entry
    room.do("edit", who="orc", set={"hidden": False})
    assert heard_of_taking_back(room, hit) == []
    assert (room["orc"].wounds, "Orc is no longer Shaken." in room.said()) == (0, True)
    assert heard_of_taking_back(room, room.last_entry) == []


def test_nor_of_trauma_that_a_foe_took_in_hiding():
    room = mutant.conflict(mutant.mutant(), mutant.ghoul()).do("edit", who="ghoul", set={"hidden": True})
    hit = room.do("trauma", target="ghoul", kind="doubt", amount=3).last_entry
    assert heard_of_taking_back(room.do("edit", who="ghoul", set={"hidden": False}), hit) == []
    assert not room["ghoul"].has("broken")


def test_of_an_action_that_was_partly_secret_players_hear_only_the_rest_taken_back():
    room = skirmish(hero(), orc(), orc("spy", hidden=True))
    room.do("edit", who="spy", set={"conditions": ["distracted"]})
    room.do("edit", who="orc", set={"conditions": ["distracted"]})
    room.do("edit", who="ranger", set={"conditions": ["distracted"]})
    ended = room.do("end_fight").last_entry
    room.do("start")
    deal(room).do("edit", who="spy", set={"hidden": False})
    heard = heard_of_taking_back(deal(room), ended)
    assert heard[:2] == ["The GM takes back an earlier action.", "Ranger is Distracted."]
    assert room["spy"].has("distracted")
    assert "Spy" not in str(heard)


def test_players_hear_nothing_of_taking_back_a_secret_mark_on_a_hero():
    room = skirmish(hero(), orc()).do("mark", who="ranger", name="Cursed", secret=True)
    assert heard_of_taking_back(room, room.last_entry) == []


def test_players_hear_of_taking_back_what_they_saw_and_of_whoever_it_shows():
    room = skirmish(hero(), orc()).do("damage", target="orc", amount=7)
    assert heard_of_taking_back(room, room.last_entry)[1:] == ["Orc is no longer Shaken."]
    room.do("edit", who="orc", set={"hidden": True})
    assert heard_of_taking_back(room, room.last_entry)[1:] == ["Orc appears."]
