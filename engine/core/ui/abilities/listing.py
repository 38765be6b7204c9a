"""A combatant's abilities as a list: each with its owner's text, what it does, and what becomes of it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine.core.base.model import Json
from engine.core.base.text import Text, _, as_key, pgettext, verbatim
from engine.core.state.abilities.ability import Ability
from engine.core.state.abilities.effect import Effect
from engine.core.state.abilities.rows import Handling, Particulars, Rows
from engine.core.state.abilities.vocabulary import Vocabulary
from engine.core.state.combatant import Combatant
from engine.core.ui.abilities.blanks import Blanks, Sentence
from engine.core.ui.abilities.cards import CardDraft
from engine.core.ui.abilities.wording import said
from engine.core.ui.widgets import Rule, Shelf

# The sheet's field, and so the library's shelf.
ABILITIES = "abilities"
# What the editor's `item` begins with, for one of a sheet's own abilities and for a bare name on it.
# A sheet's own card is `own/SHELF/ID`, and a new one is `SHELF/`.
OWN, NAMED = "own/", "named/"
HANDLINGS: dict[Handling, Text] = {
    "applied": _("Applied"),
    "chip": _("Tap to use"),
    "note": _("Note"),
    "by_hand": pgettext("ability", "By hand"),
}


class ListedAbility(NamedTuple):
    """`item` is what the editor opens it by, and `does` is its sentences or its built-in row's help."""

    id: str
    item: str
    name: Text
    text: str
    does: tuple[Text, ...]
    handling: Handling

    @property
    def handled(self) -> Text:
        return HANDLINGS[self.handling]


class Suggestion(NamedTuple):
    """A built-in row, offered while a name is typed."""

    name: Text
    written: str
    help: Text


class CardKind(NamedTuple):
    """Something else on a sheet that the editor writes. `shelf` is also the sheet's field for it."""

    shelf: str
    title: Text
    # The field that has its owner's own words.
    text_field: str
    # From the draft, the thing that it began as, and what makes the sentences at a place in the draft.
    draw: Callable[[Blanks, Json | None, Callable[[Blanks], list[Sentence]]], CardDraft]


@dataclass(frozen=True)
class AbilityBook:
    """All that a game's abilities are made of. `model` refuses one that the game could not play."""

    vocabulary: Vocabulary
    rows: Rows
    model: type[Ability]
    card: CardKind | None = None
    # The sheet's field that holds its `named_abilities`, in a game that has any.
    names_field: str = ""

    @property
    def shelf(self) -> Shelf:
        """It starts with the built-in rows, each of which goes on a sheet by its name."""
        starters = [{"name": self._name_of(key)} for key in self.rows]
        return Shelf(_("Abilities"), self.model, starters, self.gist, self.title, self._meant_by)

    @property
    def shelves(self) -> tuple[str, ...]:
        return (ABILITIES, self.card.shelf) if self.card else (ABILITIES,)

    @cached_property
    def built_in_effects(self) -> list[Effect]:
        """They show what the rules can do at a point, beyond what the vocabulary says."""
        samples = (Particulars(), Particulars(-2, "any"))
        return [effect for row in self.rows.values() for each in samples for effect in row.effects_for(each)]

    @cached_property
    def suggestions(self) -> list[Suggestion]:
        return [Suggestion(row.name, row.name.key, row.help) for row in self.rows.values()]

    def as_written(self, name: str) -> str:
        """A row's id is shown as its name."""
        return row.name.key if (row := self.rows.get(as_key(name))) else name

    def listed(self, who: Combatant) -> list[ListedAbility]:
        """A bare name is left out where one of the sheet's own stands for the same row."""
        own = [self.entry(each) for each in who.abilities]
        replaced, names = (
            {each.replaces for each in who.abilities},
            {as_key(e.name) for e in who.abilities if not e.effects},
        )
        bare = (
            self._by_name(name, NAMED + name) for name in who.named_abilities if as_key(name) not in names
        )
        return [*(each for each in bare if each.id not in replaced), *own]

    def by_hand(self, who: Combatant) -> tuple[ListedAbility, ...]:
        return tuple(each for each in self.listed(who) if each.handling == "by_hand")

    def rules_of(self, cast: Iterable[Combatant]) -> list[Rule]:
        """For the quick reference: each that a sheet has written for itself, once."""
        written = (self.entry(each) for who in cast for each in who.abilities if each.effects)
        rules = (
            Rule(each.id, each.name, run_together((*each.does, verbatim(each.text)))) for each in written
        )
        return list(dict.fromkeys(rules))

    def entry(self, ability: Ability) -> ListedAbility:
        item = OWN + ability.id
        if not ability.effects:
            return self._by_name(ability.name, item)._replace(text=ability.text)
        does = tuple(said(self.vocabulary, each) for each in ability.effects)
        handling = self.rows.handling(ability)
        return ListedAbility(ability.id, item, verbatim(ability.name), ability.text, does, handling)

    def title(self, written: str) -> Text:
        """A built-in row's own name is shown in the reader's language."""
        found = self.rows.recognise(written)
        return (
            found.row.name
            if found and as_key(written) in (found.id, as_key(found.row.name.key))
            else verbatim(written)
        )

    def gist(self, ability: Ability) -> Text:
        return run_together(self.entry(ability).does or (verbatim(ability.text[:200]),))

    def _name_of(self, key: str) -> str:
        """Its English name, unless that means another row."""
        found = self.rows.recognise(name := self.rows[key].name.key)
        return name if found and found.id == key else key

    def _meant_by(self, written: str) -> str | None:
        found = self.rows.recognise(written)
        return self._name_of(found.id) if found else None

    def _by_name(self, written: str, item: str) -> ListedAbility:
        found = self.rows.recognise(written)
        key, does = (found.id, (found.row.help,)) if found else (as_key(written), ())
        return ListedAbility(key, item, self.title(written), "", does, self.rows.handling(written))


def run_together(sentences: tuple[Text, ...]) -> Text:
    blanks = {f"s{number}": each for number, each in enumerate(sentences)}
    return Text(" ".join(f"{{{blank}}}" for blank in blanks), values={**blanks})
