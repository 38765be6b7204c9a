"""What a form starts with, and which choices outlive a change of tab, power or zone."""

import pytest

from engine.core.state.seat import GM
from engine.core.ui.form_builder import MADE_FOR
from engine.core.views import controls
from tests.engine.monkey import filled
from tests.engine.mutant import kit as mutant
from tests.engine.savage.kit import BOW, SWORD, hero, orc, skirmish
from tests.engine.savage.powers.test_powers import mage

SMG = BOW | {"id": "smg", "rof": 3}
FALLEN = {"conditions": ["incapacitated"]}


def changed(form, **changes):
    """The draft that a page sends once these fields of the form are changed."""
    return filled(form) | {MADE_FOR: form.made_for} | changes


def after(room, who, *steps):
    """What the form would send after each of these changes in turn."""
    form = room.panel(who).form
    for step in steps:
        form = room.panel(who, **changed(form, **step)).form
    return filled(form)


@pytest.fixture
def room():
    foes = [orc(zone="gate"), orc("rat", zone="gate"), orc("bat", zone="gate", **FALLEN)]
    return skirmish(mage(weapons=[SWORD, BOW, SMG]), hero(wounds=1), hero("knight", zone="gate"), *foes)


@pytest.mark.parametrize(
    ("power", "targets"),
    [
        ("protection", ["mage"]),
        ("healing", ["ranger"]),
        ("stun", ["orc"]),
        ("burst", ["orc", "rat", "knight"]),
    ],
)
def test_each_power_starts_with_its_own_targets(room, power, targets):
    sent = after(
        room, "mage", {"do": "cast"}, {"targets": ["rat"], "extra": 2, "drop": True}, {"power": power}
    )
    assert (sent["targets"], sent["extra"], "drop" in sent) == (targets, 0, False)


def test_a_choice_stays_while_its_power_does(room):
    sent = after(room, "mage", {"do": "cast"}, {"targets": ["rat"]}, {"called": "head"}, {"drop": True})
    assert (sent["targets"], sent["called"], sent["drop"]) == (["rat"], "head", True)


def test_only_a_power_with_more_offers_further_targets(room):
    two = {"targets": ["knight", "ranger"]}
    assert after(room, "mage", {"do": "cast"}, two)["targets"] == ["knight"]
    assert after(room, "mage", {"do": "cast"}, {"power": "smite"}, two)["targets"] == ["knight", "ranger"]


def test_suppression_starts_with_the_standing_enemies(room):
    assert after(room, "mage", {"do": "cast"}, {"do": "suppress"})["targets"] == ["orc", "rat"]


def test_nobody_stays_ticked_until_the_zone_changes(room):
    unticked = [{"do": "cast"}, {"power": "blast"}, {"targets": []}, {"modifier": 1}]
    assert after(room, "mage", *unticked)["targets"] == []
    sent = after(room, "mage", *unticked, {"zone": "yard"})
    assert (sent["targets"], sent["modifier"]) == (["ranger", "mage"], 1)


def test_a_tab_keeps_only_what_is_about_the_actor(room):
    attack = {"target": "knight", "modifier": 2, "actions": "2", "dice": "rolled"}
    sent = after(room, "mage", attack, {"do": "test"})
    assert [sent[name] for name in attack] == ["orc", 0, "2", "rolled"]
    assert after(room, "mage", attack, {"do": "support"})["target"] == "ranger"


def test_a_draft_for_a_tab_that_is_gone_does_not_fill_in_another(room):
    draft = changed(room.panel("mage", do="support", target="knight").form)
    form = room.panel("mage", **draft | {"do": "escape"}).form
    assert (form.fixed["do"], filled(form)["targets"]) == ("cast", ["orc"])


def test_harm_never_starts_on_a_friend_nor_help_on_a_foe():
    room = skirmish(mage(), hero()).do("end_fight")
    assert room.panel("mage", do="cast").form.why_not.worded() == "Bolt needs a target."
    room.do("add", combatant=orc(wild_card=True, wounds=1))
    assert "target" not in filled(room.panel("mage", do="heal").form)


def test_an_amendment_keeps_the_choices_that_were_sent(room):
    room.do("cast", by="mage", power="confusion", targets=["ranger"], modifier=1).dice(9, 2)
    form = controls.amendment(room.game, room.snapshot, GM, {})
    draft = {name: value for name, value in changed(form, extra=1).items() if name != "do"}
    sent = filled(controls.amendment(room.game, room.snapshot, GM, draft))
    assert [sent[name] for name in ("zone", "targets", "modifier", "extra")] == ["yard", ["ranger"], 1, 1]


def test_the_other_games_tabs_start_afresh_too():
    room = mutant.conflict(mutant.mutant(), mutant.mutant("birch"), mutant.ghoul())
    assert after(room, "ash", {"target": "birch"})["target"] == "birch"
    assert after(room, "ash", {"target": "birch"}, {"do": "manipulate"})["target"] == "ghoul"
