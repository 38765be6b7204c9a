"""The editor of abilities, filled in as its page would."""

import random

import pytest

from app.web.push.forms import as_command
from engine.core.state.abilities.ability import Ability
from engine.core.state.abilities.rows import Particulars
from engine.core.state.seat import GM
from engine.core.views import controls
from engine.savage.ui.ability_book import BOOK
from tests.engine.kit import player
from tests.engine.savage.kit import hero, table


class Desk:
    def __init__(self, room, item="new", shelved=None):
        self.room, self.item, self.shelved = room, item, shelved
        self.draw({})

    def draw(self, draft):
        at = self.room.game, self.room.snapshot, GM
        self.editor = controls.ability_editor(*at, "ranger", self.item, self.shelved, draft)

    @property
    def blanks(self):
        phrases = (phrase for sentence in self.editor.sentences for phrase in sentence.phrases)
        return {
            each.name.removeprefix("_ability.sentences."): each
            for phrase in phrases
            for each in phrase.blanks
        }

    def offers(self, name):
        return {value for section in self.blanks[name].sections for value in section.options}

    def fill(self, *changes, **own):
        editor = self.editor
        fields = {f"sentences.{name}": each.value for name, each in self.blanks.items()}
        fields |= {f"sentences.{name}": value for name, value in changes}
        fields |= {"name": editor.name.worded() if editor.name else "", "text": editor.text, "gives": "on"}
        fields |= (
            {"original": editor.original[0], "replaces": "on" * editor.replaces} if editor.original else {}
        )
        self.draw(as_command({}, [(f"_ability.{name}:text", each) for name, each in (fields | own).items()]))
        return self

    def save(self):
        return self.room.do("edit", who="ranger", set=self.editor.sets)["ranger"]

    @property
    def words(self):
        return [each.words.worded() for each in self.editor.sentences]


@pytest.mark.parametrize("particulars", [Particulars(), Particulars(-2, "major")])
def test_every_built_in_row_comes_through_the_menus_unchanged(particulars):
    room = table(hero())
    for key, row in BOOK.rows.items():
        effects = list(row.effects_for(particulars))
        desk = Desk(room, shelved=Ability(name="A copy", effects=effects).model_dump(mode="json")).fill()
        assert [each.effect for each in desk.editor.sentences] == effects, key


@pytest.mark.parametrize("seed", range(3))
def test_whatever_the_menus_offer_can_be_played(seed):
    picker, desk = random.Random(seed), Desk(table(hero())).fill(name="Odd")
    for _choice in range(150):
        menu = picker.choice([name for name, each in desk.blanks.items() if each.sections])
        desk.fill((menu, picker.choice(sorted(desk.offers(menu)))))
        desk.fill(
            *((name, "fire") for name, each in desk.blanks.items() if each.kind == "text" and not each.value)
        )
        assert desk.editor.sets, desk.words


def test_menus_offer_only_what_the_rules_look_at_there():
    desk = Desk(table(hero()))
    assert {"trait:notice", "weapon:sword", "light:dark"} <= desk.offers("0.when.0.tag")
    assert "resist" not in desk.offers("0.choice")
    desk.fill(("0.when.0.tag", "trait:notice"), ("0.reach", "zone"), ("0.is_judged", "on")).fill(
        ("0.on", "cards")
    )
    assert desk.words == ["For the cards that they draw, to keep one: +2."]
    assert not {"trait:notice", "light:dark"} & desk.offers("0.when.0.tag")
    assert not {"0.reach", "0.uses", "0.is_judged"} & desk.blanks.keys()


def test_a_fault_is_told_at_its_sentence_and_nothing_typed_is_lost():
    desk = Desk(table(hero())).fill(("0.on", "hits"), name="Spines").fill(("0.choice", "harm:damage"))
    desk.fill(("0.harm_damage.amount", "a lot"))
    assert desk.editor.why_not == desk.editor.sentences[0].words
    assert (desk.editor.sets, desk.blanks["0.harm_damage.amount"].value) == (None, "a lot")


def test_a_changed_copy_takes_the_place_of_its_row():
    room = table(hero(edges=["Alertness"]))
    who = Desk(room, "named/Alertness").fill(("0.add.amount", "3")).save()
    assert [each.replaces for each in who.abilities] == ["alertness"]
    assert {each.effect.do.amount for each in who.grants("roll")} == {3}
    assert [each.item for each in BOOK.listed(who)] == ["own/alertness"]


def test_a_row_that_only_gets_a_text_stays_that_row():
    who = Desk(table(hero(edges=["Alertness"])), "named/Alertness").fill(text="Born so.").save()
    assert who.abilities == (Ability(id="alertness", name="Alertness", text="Born so."),)
    assert [(each.text, each.handling) for each in BOOK.listed(who)] == [("Born so.", "applied")]


def test_sentences_are_added_and_removed_and_an_ability_is_changed_in_place():
    room = table(hero(abilities=[{"name": "Odd"}, {"name": "Other"}]))
    desk = (
        Desk(room, "own/odd")
        .fill(more="on")
        .fill(more="on")
        .fill(("1.on", "parry"))
        .fill(remove="0", name="Wary")
    )
    assert desk.words == ["For Parry: +2."]
    assert [(each.id, each.name) for each in desk.save().abilities] == [("odd", "Wary"), ("other", "Other")]


@pytest.mark.parametrize(
    "nonsense", [7, {"sentences": 7}, {"sentences": [3, {"on": [], "when": [{"tag": ":"}], "do": 1}]}]
)
def test_nonsense_in_a_draft_is_ignored(nonsense):
    desk = Desk(table(hero()))
    desk.draw({"_ability": nonsense})
    assert set(desk.words) <= {"On a trait roll: +2."}


def test_players_have_no_editor():
    room = table(hero())
    assert (
        controls.ability_editor(room.game, room.snapshot, player("ranger"), "ranger", "new", None, {}) is None
    )


OLD, NEW = "Poison (-2, paralysing)", "Poison (-4, lethal)"


@pytest.mark.parametrize(
    "sheet",
    [{"edges": [OLD]}, {"abilities": [{"name": OLD}]}, {"edges": [OLD], "abilities": [{"name": OLD}]}],
)
def test_one_that_is_only_renamed_goes_by_its_new_name(sheet):
    def renamed(name):
        room = table(hero(**sheet))
        (listed,) = BOOK.listed(room["ranger"])
        return Desk(room, listed.item).fill(name=name).save()

    who = renamed(NEW)
    assert [(each.name, each.effects) for each in who.abilities] == [(NEW, ())]
    assert (OLD in who.edges, len(BOOK.listed(who))) == (False, 1)
    assert renamed("Widow's kiss").abilities[0].effects
