"""No ability is silent: it is a named modifier, a chip to tap, or a reminder on its bearer's turn."""

import pytest

from engine.core.base.errors import Refusal
from engine.core.state.seat import GM
from engine.core.views import controls
from tests.engine.kit import TV, field, player
from tests.engine.savage.kit import deal, hero, orc, skirmish, table

ADA = player("ranger")
BOLT = {"name": "Zap", "cost": 0, "effect": {"damage": "2d6"}}
BOMB = {"id": "bomb", "kind": "thrown", "damage": "2d6", "area": True, "profile": "standard"}


def ability(name, point, *when, do=None, **more):
    return {
        "name": name,
        "effects": [{"on": point, "when": when, "do": do or {"kind": "add", "amount": 2}} | more],
    }


def chips(form):
    return [(e.label.worded(), e.note.worded()) for f in form.fields if f.name == "use[]" for e in f.options]


def modifiers(listed):
    return [(each.reason.worded(), each.value) for each in listed]


def test_a_chip_is_offered_only_on_the_rolls_that_it_could_touch():
    room = skirmish(hero(abilities=[ability("Nosy", "roll", "trait:notice", is_judged=True)]), orc())
    assert chips(room.panel("ranger", ADA, do="roll", trait="notice").form) == [("Nosy", "+2")]
    assert chips(room.panel("ranger", ADA, do="roll", trait="stealth").form) == []
    assert "use" not in room.panel("ranger", ADA, do="attack", use=["nosy"]).form.odds_of


def test_a_tapped_chip_counts_in_the_form_its_odds_and_each_targets_chance():
    room = skirmish(hero(abilities=[ability("Grudge", "roll", is_judged=True)]), orc())
    plain, tapped = (room.panel("ranger", do="attack", use=use).form for use in ([], ["grudge"]))
    assert (modifiers(plain.modifiers), modifiers(tapped.modifiers)) == ([], [("Grudge", 2)])
    assert room.odds(**tapped.odds_of)["hit"] > room.odds(**plain.odds_of)["hit"]
    assert field(tapped, "target").options[0].chance == pytest.approx(room.odds(**tapped.odds_of)["hit"])


@pytest.mark.parametrize("do", ["attack", "cast"])
def test_a_chip_on_damage_is_paid_for_and_named_in_the_log(do):
    smite = ability("Wrath", "damage", cost={"of": "power_points", "amount": 1})
    room = skirmish(hero(abilities=[smite], powers=[BOLT], power_points=1), orc())
    form = room.panel("ranger", ADA, do=do, use=["wrath"]).form
    assert chips(form) == [("Wrath", "+2 damage (costs Power Points: 1)")]
    assert ("Wrath, on damage", 2) in modifiers(form.modifiers)
    room.send(form.odds_of, ADA).dice(7, 1).dice(1, 1)
    assert ("Wrath", 2) in modifiers([line.roll for line in room.last_entry.lines if line.roll][-1].modifiers)
    assert room["ranger"].power_points == 0


def test_every_form_that_rolls_has_the_chips():
    sheet = hero(abilities=[ability("Grit", "roll", is_judged=True)], powers=[BOLT], weapons=[BOMB], wounds=1)
    room = skirmish(sheet, orc())
    panel = room.panel("ranger")
    forms = [room.panel("ranger", do=each.value).form for each in [*panel.tabs, *panel.more_tabs]]
    rolling = {form.fixed["do"]: chips(form) for form in forms if form.odds_of}
    assert rolling.keys() >= {"attack", "area", "cast", "test", "grapple", "roll"}
    assert rolling == {do: [("Grit", "+2")] for do in rolling}


def test_a_chip_counts_for_a_power_over_an_area():
    wrath, blast = ability("Wrath", "damage", is_judged=True), BOLT | {"area": True}
    room = skirmish(hero(abilities=[wrath], powers=[blast]), orc(zone="gate"))
    room.send(room.panel("ranger", do="cast", use=["wrath"]).form.odds_of).dice(7, 1).dice(1, 1)
    assert ("Wrath", 2) in modifiers([line.roll for line in room.last_entry.lines if line.roll][-1].modifiers)


def test_a_group_taps_a_chip_together():
    sheet = orc(abilities=[ability("Pack", "roll", is_judged=True)])
    room = table(hero()).do("add", combatant=sheet, count=2).do("start")
    deal(room).do("give_turn", who="orc1")
    form = room.panel("orc1", do="group_attack", use=["pack"]).form
    assert chips(form) == [("Pack", "+2")]
    room.send(form.fixed | {"weapon": "sword", "use": ["pack"]}).dice(2)
    assert ("Pack", 2) in modifiers(next(line.roll for line in room.last_entry.lines if line.roll).modifiers)


def test_a_further_die_of_damage_is_named():
    room = skirmish(hero(abilities=[ability("Flames", "damage", do={"kind": "die", "sides": 4})]), orc())
    assert room.panel("ranger", ADA).form.summary.worded().endswith("Flames: one more d4 of damage")


def test_an_ability_that_is_struck_out_has_one_tick_to_bring_it_back():
    both = {"name": "Fury", "effects": [*ability("", "roll")["effects"], *ability("", "damage")["effects"]]}
    form = skirmish(hero(abilities=[both]), orc()).panel("ranger", do="attack", strike=["fury"]).form
    assert (modifiers(form.modifiers), modifiers(form.struck)) == ([], [("Fury", 2)])


def test_a_closed_foes_chip_and_its_rule_are_the_gms_alone():
    soft = ability("Soft belly", "roll", reach="opponent", is_judged=True) | {"text": "From below."}
    room = skirmish(hero(), orc(abilities=[soft]))

    def known_to(seat):
        asked, others = controls.reference(room.game, room.snapshot, ["soft_belly"], seat)
        lines = [each.line.worded() for each in [*asked, *others] if each.ids == "soft_belly"]
        return chips(room.panel("ranger", seat, do="attack").form), lines

    line = "On a trait roll, for whoever targets them: +2 (the table judges). From below."
    assert known_to(GM) == ([("Soft belly", "+2")], [line])
    assert known_to(ADA) == ([], [])


def test_what_cannot_be_applied_is_shown_on_its_bearers_turn_to_those_who_play_it():
    odd = {"abilities": [{"name": "Zorbling", "text": "It zorbles."}], "edges": ["Quick"]}
    room = skirmish(hero(**odd), hero("knight"), orc(**odd))

    def shown(seat):
        return [(key, e.text) for key, token in room.look(seat).tokens.items() for e in token.by_hand]

    assert shown(GM) == shown(ADA) == [("ranger", "It zorbles.")]
    assert shown(TV) == shown(player("knight")) == []
    room.do("give_turn", who="orc")
    assert (shown(GM), shown(ADA)) == ([("orc", "It zorbles.")], [])


def test_a_condition_that_a_hit_can_leave_has_its_own_odds():
    """Vigor d6 at -2 fails five times in six."""
    stun = {
        "kind": "resist",
        "trait": "vigor",
        "modifier": -2,
        "or_else": [{"kind": "gain", "condition": "stunned"}],
    }
    venom = ability("Venom", "hits", "weapon:sword", do=stun, reach="opponent")
    room = skirmish(hero(abilities=[venom]), orc(toughness=99))
    sword, bow = (room.odds("attack", by="ranger", target="orc", weapon=each) for each in ("sword", "bow"))
    assert sword["stunned"] == pytest.approx(sword["hit"] * 5 / 6)
    assert "stunned" not in bow


@pytest.mark.parametrize("point", ["roll", "damage", "parry", "toughness"])
def test_a_closed_foes_aura_moves_none_of_the_numbers_that_players_are_shown(point):
    def shown(seat, *abilities):
        room = skirmish(hero(), orc(open_numbers=True), orc("chief", abilities=abilities))
        panel, sheet = room.panel("ranger", seat), controls.sheet(room.game, room.snapshot, seat, "ranger")
        return panel, sheet, room.odds("attack", seat, by="ranger", weapon="sword", target="orc")

    aura = ability("Dread", point, reach="zone")
    assert shown(ADA, aura) == shown(ADA)
    assert shown(GM, aura) != shown(GM)


@pytest.mark.parametrize("ask", ["do", "odds"])
@pytest.mark.parametrize("bears_it", [True, False])
def test_a_player_who_guesses_a_closed_foes_chip_learns_nothing(ask, bears_it):
    soft = ability("Soft belly", "roll", reach="opponent", is_judged=True)
    room = skirmish(hero(), orc(abilities=[soft] * bears_it))
    with pytest.raises(Refusal, match="no such ability"):
        getattr(room, ask)("attack", ADA, by="ranger", weapon="sword", target="orc", use=["soft_belly"])


def test_a_player_taps_an_open_foes_chip():
    soft = ability("Soft belly", "roll", reach="opponent", is_judged=True)
    room = skirmish(hero(), orc(abilities=[soft], open_numbers=True))
    order = {"by": "ranger", "weapon": "sword", "target": "orc"}
    assert (
        room.odds("attack", ADA, **order, use=["soft_belly"])["hit"]
        > room.odds("attack", ADA, **order)["hit"]
    )
