"""A game's built-in abilities, and finding them by the names on a sheet."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.core.base.text import Text, as_key
from engine.core.state.abilities.ability import Ability, Grant
from engine.core.state.abilities.effect import Effect

# A better form with no row of its own does what the plain one does.
BETTER = ("improved_", "very_")
NUMBER = re.compile(r"(?<!\w)[-−–+]?[0-9]{1,2}(?!\w)")
# It applies by itself, or when it is tapped, or has no effect on a roll, or is left to the table.
Handling = Literal["applied", "chip", "note", "by_hand"]


class Particulars(NamedTuple):
    """What follows a name on a sheet, as in "poison -2 mild"."""

    number: int | None = None
    word: str = ""


@dataclass(frozen=True)
class Row:
    """Its effects are a function where the sheet gives it a number or a word of its own."""

    name: Text
    help: Text
    effects: Sequence[Effect] | Callable[[Particulars], Sequence[Effect]] = ()
    # The plainer row, whose place it takes on a sheet that has both.
    replaces: str | None = None
    # Whether it has no effect on a roll. Any other row without effects is for the table to apply.
    is_a_note: bool = False

    def effects_for(self, particulars: Particulars) -> Sequence[Effect]:
        return self.effects(particulars) if callable(self.effects) else self.effects


class NamedRow(NamedTuple):
    id: str
    row: Row
    particulars: Particulars


class Rows(dict[str, Row]):
    def __init__(self, rows: Mapping[str, Row]) -> None:
        super().__init__(rows)
        self.grants = lru_cache(maxsize=2048)(self._grants)

    def recognise(self, written: str) -> NamedRow | None:
        """By the longest name that it begins with. Only a row with particulars may have more after it."""
        number = NUMBER.search(written)
        amount = max(-30, min(30, int(re.sub("[−–]", "-", number[0])))) if number else None
        words = as_key(NUMBER.sub(" ", written)).split("_")
        for length in range(len(words), 0, -1):
            key, word = self._id_of("_".join(words[:length])), "_".join(words[length:])[:64]
            if key and (not word or callable(self[key].effects)):
                return NamedRow(key, self[key], Particulars(amount, word))
        return None

    def handling(self, ability: Ability | str) -> Handling:
        """What becomes of a sheet's own ability, or of a name as it is written."""
        if isinstance(ability, Ability):
            return _handling_of(ability.effects) if ability.effects else self.handling(ability.name)
        if not (found := self.recognise(ability)):
            return "by_hand"
        return "note" if found.row.is_a_note else _handling_of(found.row.effects_for(found.particulars))

    def _id_of(self, key: str) -> str | None:
        return next((each for each in (key, *map(key.removeprefix, BETTER)) if each in self), None)

    def _grants(self, names: tuple[str, ...]) -> Mapping[str, Sequence[Grant]]:
        """What these names give, by point."""
        found = [each for name in names if (each := self.recognise(name))]
        replaced = {plainer for each in found for plainer in self._plainer_than(each.id)}
        grants: dict[str, list[Grant]] = {}
        for key, row, particulars in (each for each in found if each.id not in replaced):
            for effect in row.effects_for(particulars):
                grants.setdefault(effect.on, []).append(Grant(key, row.name, effect, key))
        return grants

    def _plainer_than(self, key: str) -> list[str]:
        plainer = self[key].replaces
        return [plainer, *self._plainer_than(plainer)] if plainer else []


def _handling_of(effects: Sequence[Effect]) -> Handling:
    if not effects:
        return "by_hand"
    return "chip" if all(each.is_a_chip for each in effects) else "applied"
