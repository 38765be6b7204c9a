"""What the editor of abilities is told of this game: its words, its rows, and the menus of a mutation."""

from typing import Self

from pydantic import model_validator

from engine.core.base.text import _
from engine.core.state.abilities.ability import Ability
from engine.core.ui.abilities.listing import AbilityBook, CardKind
from engine.mutant.abilities.built_in import ROWS
from engine.mutant.sheet.vocabulary import VOCABULARY, check_playable
from engine.mutant.ui.mutation_menus import mutation_card


class PlayableAbility(Ability):
    """One that is on no sheet yet, and so must check itself."""

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        check_playable(self.name, self.effects)
        return self


MUTATION = CardKind("mutations", _("Mutation"), "note", mutation_card)
BOOK = AbilityBook(VOCABULARY, ROWS, PlayableAbility, MUTATION, names_field="talents")
