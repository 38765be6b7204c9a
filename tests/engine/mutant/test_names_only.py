"""Someone added by name alone is never rolled for unasked, and holds nothing up."""

import pytest

from engine.core.base.errors import Refusal
from engine.core.odds.rehearsal import Forecast, check_cast, rehearse
from engine.core.state.seat import GM
from engine.core.views import controls
from tests.engine.kit import TV
from tests.engine.monkey import filled
from tests.engine.mutant.kit import conflict, ghoul, mutant, table, throw

RAT = {"id": "rat", "name": "Rat"}


def ash_and_a_rat():
    return table(RAT, mutant()).do("start").dice(1)


def struck_rat():
    room = ash_and_a_rat().do("engage", by="ash", target="rat")
    return throw(room.do("attack", by="ash", weapon="club", target="rat"), base={6: 1})


@pytest.mark.parametrize("dice", ["rolled", "typed"])
def test_a_conflict_of_names_has_no_dice_and_no_questions(dice):
    room = table(RAT, {"id": "ash", "name": "Ash", "side": "heroes"}, dice=dice).do("start")
    assert (room.scene.order, room.snapshot.action.tape, room.prompts) == (["ash", "rat"], {}, [])
    assert room.do("end_turn").do("end_turn").scene.round == 2


def test_they_go_after_everyone_who_rolls_even_a_latecomer():
    room = ash_and_a_rat().do("add", combatant=ghoul(attributes={"agility": 1})).dice(1)
    assert (room.scene.order, room["rat"].initiative) == (["ash", "ghoul", "rat"], None)
    assert "Rat has no Agility to roll, and goes last until you choose a place." in room.said()
    assert "Agility" not in " ".join(room.said(TV))


def test_one_who_begins_it_is_still_first():
    assert table(RAT, mutant()).do("start", first="rat").dice(6).scene.order == ["rat", "ash"]


def test_one_form_places_a_whole_group_and_the_turn_goes_on():
    room = conflict(mutant(), ghoul()).do("aim", by="ash").do("add", combatant=RAT, count=2)
    assert not room.prompts
    room.send(filled(room.panel("rat2", before="ghoul").form))
    assert (room.scene.order, room.scene.turn) == (["ash", "rat1", "rat2", "ghoul"], ["ash"])
    assert "reorder" not in [tab.value for tab in room.panel("rat1").tabs]
    room.do("add", combatant=ghoul("slow", attributes={"agility": 1})).dice(1)
    assert room.scene.order[-1] == "slow"


def test_a_blow_is_counted_with_no_question_and_breaks_nobody():
    room = struck_rat()
    assert (room.prompts, room["rat"].trauma["damage"], room["rat"].conditions) == ([], 2, [])
    assert room.said()[-1] == "Rat has 2 damage in all. Mark them Broken if that is enough."
    for seat in (GM, TV):
        assert [(each.id, each.value) for each in room.look(seat).tokens["rat"].meters] == [("damage", 2)]


def test_the_gm_can_have_them_parry_after_all():
    room = struck_rat()
    (parry,) = [each for each in room.look().offers if "Parry?" in each.text.worded()]
    throw(room.send(parry.command).answer("strength", "2"), base={6: 1})
    assert (room["rat"].attributes["strength"], room["rat"].trauma["damage"]) == (2, 0)


def test_the_count_is_corrected_in_a_click_and_breaks_once_there_is_a_strength():
    room = struck_rat()
    room.send(controls.corrections(room.game, room.snapshot, GM, "rat").steppers[0].more.command)
    assert room.said()[-1] == "Rat goes from 2 to 3 damage."
    assert room.do("edit", who="rat", set={"current": {"strength": 0}})["rat"].trauma["damage"] == 3
    assert room.do("edit", who="rat", set={"attributes": {"strength": 3}})["rat"].has("broken")


def test_their_own_roll_asks_once_for_the_attribute_and_shows_no_odds():
    room = table(RAT).do("trauma", target="rat", kind="damage", amount=3)
    form = room.panel("rat", do="roll", skill="force").form
    assert form.summary.worded() == "The sheet has no Strength, so the GM is asked for it."
    assert room.odds("roll", by="rat", skill="force") == {}
    assert min(map(int, room.send(filled(form)).prompts[0].choices)) == 4
    assert len(room.answer("strength", "5").prompts[0].dice) == 2
    assert throw(room).send(filled(form)).asked == [("rat", "dice")]


def test_next_turn_drops_that_question_and_the_roll_with_it():
    room = ash_and_a_rat().do("end_turn").do("roll", by="rat", skill="force").do("end_turn", by="rat")
    assert (room.scene.turn, room.prompts, room["rat"].lacks("strength")) == (["ash"], [], True)


def test_moving_their_token_away_begins_no_roll():
    room = ash_and_a_rat().do("end_turn")
    assert controls.moves(room.game, room.snapshot, GM, "rat")["gate"].command["do"] == "move"


def test_a_misfire_takes_its_point_from_a_number_that_the_gm_gives():
    room = table(RAT | {"mp": 1, "mutations": [{"id": "glow"}]}).do(
        "mutation", by="rat", mutation="glow", mp=1
    )
    room.dice(1).dice(1).answer("attribute", "wits").answer("wits", "4")
    assert room["rat"].attributes["wits"] == 3


def test_a_rehearsal_leaves_them_out():
    with pytest.raises(Refusal, match="needs a hero and a foe"):
        check_cast(table(mutant(), RAT).scene)
    room, forecast = table(RAT, mutant(), ghoul(attributes={"strength": 1}, weapons=[])), Forecast()
    for _fight in range(10):
        rehearse(room.game, room.scene, room.chance, forecast)
    assert forecast.victories > 5
    assert not forecast.stalemates


def test_a_correction_leaves_a_roll_waiting_for_its_missing_attribute():
    room = table(mutant("krin", attributes={})).do("roll", by="krin", skill="move")
    assert room.do("set_zone", zone="field", light="dark").asked == [(None, "agility")]
    assert room.answer("agility", "3").asked == [("krin", "dice")]


def test_their_turn_opens_no_form_and_their_trauma_is_for_an_enemy():
    room = ash_and_a_rat().do("end_turn")
    assert room.panel("rat").form is None
    assert filled(room.panel("rat", do="trauma").form)["target"] == "ash"
    assert room.panel("rat", do="reorder").form.submit.worded() == "Set the place"
