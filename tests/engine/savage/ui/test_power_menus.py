"""The editor of powers, filled in as its page would."""

import json
import random

import pytest

from app.web.push.forms import as_command
from engine.core.state.seat import GM
from engine.core.views import controls
from engine.savage.content.powers import STARTING_POWERS
from engine.savage.powers.shaping import shaped
from engine.savage.sheet.power import Power
from tests.engine.savage.kit import hero, table


class Desk:
    def __init__(self, *powers, item=None, shelved=None):
        self.room, self.shelved = table(hero(powers=list(powers))), shelved
        self.item = item or f"own/powers/{self.room['ranger'].powers[0].id}"
        self.draw({})

    def draw(self, draft):
        at = self.room.game, self.room.snapshot, GM
        self.editor = controls.ability_editor(*at, "ranger", self.item, self.shelved, draft)

    @property
    def blanks(self):
        parts = self.editor.card.parts
        phrases = [e for one in parts for part in [one, *one.sentences] for e in part.phrases]
        return {each.name.removeprefix("_ability."): each for phrase in phrases for each in phrase.blanks}

    def fill(self, *changes, **own):
        fields = {name: each.value for name, each in self.blanks.items()}
        fields |= {"name": self.editor.name.worded(), "text": self.editor.text, "gives": "on"}
        sent = [(f"_ability.{name}:text", each) for name, each in (fields | dict(changes) | own).items()]
        sent += [(f"_ability.{name}:json", json.dumps(each)) for name, each in self.editor.card.kept.items()]
        self.draw(as_command({}, sent))
        return self

    def save(self):
        return self.room.do("edit", who="ranger", set=self.editor.sets)["ranger"].powers


def built_in(name):
    return Power.model_validate({"name": name}).model_dump(mode="json")


def test_every_mode_of_every_built_in_power_comes_through_the_menus_unchanged():
    for power in STARTING_POWERS:
        sheet = power.model_dump(mode="json")
        desk = Desk(item="powers/any", shelved=sheet)
        for place in range(len(power.modes) + 1):
            desk.fill(open=str(place)).fill(shelves="on")
            assert (desk.editor.card.open_tab, desk.editor.to_shelve) == (place, sheet), power.name


def test_a_renamed_copy_keeps_its_workings_and_modes():
    (copy,) = Desk(item="powers/summon ally", shelved=built_in("Summon Ally")).fill(name="Call").save()
    assert copy == Power.model_validate(built_in("Summon Ally") | {"id": "call", "name": "Call"})


def test_a_copy_takes_the_place_of_an_unchanged_namesake():
    desk = Desk({"name": "Bolt"}, item="powers/bolt", shelved=built_in("Bolt")).fill(cost="4")
    assert [(each.id, each.cost) for each in desk.save()] == [("bolt", 4)]


def test_a_new_power_is_built_from_menus_and_said_back():
    desk = Desk(item="powers/").fill(("effect.deed", "condition"), name="Trip", cost="2")
    desk.fill(("effect.condition", "prone"), ("effect.deed", "resist")).fill(("effect.resist", "strength"))
    assert {label.worded(): each.worded() for label, each in desk.editor.card.words}["Effect"] == (
        "Prone, resisted by Strength"
    )
    (power,) = desk.fill(("effect.resist", "")).save()
    assert power == Power(id="trip", name="Trip", cost=2, effect={"condition": "prone"})


def test_the_same_sentences_build_what_it_grants_and_a_raise_begins_as_the_plain_line():
    desk = Desk({"name": "Ward", "rounds": 5, "effect": {"heal": 1}}).fill(("effect.more", "on"))
    desk.fill(("effect.sentences.0.on", "parry")).fill(has_a_raise="on")
    (power,) = desk.fill(("on_raise.sentences.0.add.amount", "4")).save()
    lines = [(line.heal, e.on, e.do.amount) for line in (power.effect, power.on_raise) for e in line.grants]
    assert lines == [(1, "parry", 2), (1, "parry", 4)]


def test_each_mode_has_its_own_name_cost_and_sentences():
    desk = Desk({"name": "Sloth/Speed"}).fill(mode_name="Haste", open="1")
    desk.fill(("effect.sentences.0.on", "armor"), mode_name="Mire", cost="7").fill(open="0")
    (power,), was = desk.save(), Power.model_validate({"name": "Sloth/Speed"})
    modes = {key: (each.mode_name.worded(), each.cost) for key, each in power.all_modes.items()}
    assert modes == {"speed": ("Haste", was.cost), "sloth": ("Mire", 7)}
    assert (power.effect, power.modes[0].effect.grants[0].on) == (was.effect, "armor")


def test_a_mode_is_added_and_removed():
    desk = Desk({"name": "Bolt"}).fill(new_tab="on").fill(("effect.damage", "4d6"), mode_name="Lance")
    assert [(e.name, e.links, e.effect.damage) for e in desk.save()[0].modes] == [("Lance", 2, "4d6")]
    assert desk.fill(remove_tab="on").save() == [Power.model_validate({"id": "bolt", "name": "Bolt"})]


def test_a_priced_modifier_is_added_changed_and_removed():
    desk = Desk({"name": "Healing"}).fill(remove_modifier="0").fill(("modifiers.0.cost_1", "6"))
    desk.fill(new_modifier="on")
    assert (desk.editor.sets, desk.editor.why_not.worded()) == (None, "Type the name that is missing.")
    desk.fill(("modifiers.2.name", "Deep"), ("modifiers.2.deed", "heal"), ("modifiers.2.times", "2"))
    (power,) = desk.fill(("modifiers.2.cost_2", "5")).save()
    assert [(each.id, each.costs, each.effect.works) for each in power.modifiers] == [
        ("any_wound", (6,), ("any_wound",)),
        ("injury", (20,), ("mend",)),
        ("deep", (1, 5), ()),
    ]
    card = shaped(power, {"deep": 2}).card
    assert (card.cost, card.effect.heal) == (8, 3)


def test_a_mode_with_a_fault_stays_open_with_what_was_typed():
    desk = Desk({"name": "Relief"}).fill(("effect.damage", "a lot"), open="1")
    assert (desk.editor.card.open_tab, desk.blanks["effect.damage"].value) == (0, "a lot")
    assert desk.editor.why_not
    assert desk.editor.sets is None


@pytest.mark.parametrize("seed", range(3))
def test_whatever_the_menus_offer_can_be_played(seed):
    picker, desk = random.Random(seed), Desk({"name": "Blind"})
    for _choice in range(80):
        name, menu = picker.choice([each for each in desk.blanks.items() if each[1].sections])
        desk.fill((name, picker.choice([value for each in menu.sections for value in each.options])))
        desk.fill(*((n, "fire") for n, e in desk.blanks.items() if n.endswith("word") and not e.value))
        assert desk.editor.sets, desk.editor.why_not


@pytest.mark.parametrize(
    "nonsense", [{"kept": 7, "tab": 9}, {"tab": [], "effect": 3, "modifiers": 1, "open": "x", "cost": "x"}]
)
def test_nonsense_in_a_draft_is_ignored(nonsense):
    desk = Desk({"name": "Bolt"})
    desk.draw({"_ability": nonsense})
    assert (desk.editor.card.open_tab, desk.editor.card.sheet["cost"]) == (0, 1)
