"""What the editor of abilities is told of this game: its words, its rows, and what its powers grant."""

from typing import Self

from pydantic import model_validator

from engine.core.base.model import Json
from engine.core.base.text import Text, _
from engine.core.state.abilities.ability import Ability
from engine.core.ui.abilities.listing import AbilityBook, Granting
from engine.savage.abilities.built_in import ROWS
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.power import Power
from engine.savage.sheet.vocabulary import VOCABULARY, check_playable

LINES = {"effect": _("What it grants"), "on_raise": _("What a raise grants")}


class PlayableAbility(Ability):
    """One that is on no sheet yet, and so must check itself."""

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        check_playable(self.name, self.effects)
        return self


def granting_lines(power: Power) -> dict[str, Text]:
    """By the editor's item for each: the line, the power, and the place of the mode."""
    return {
        f"{field}/{power.id}/{place}": _("{power}: {what}", power=mode.mode_name, what=label)
        if power.modes
        else label
        for place, mode in enumerate([power.first_mode, *power.modes])
        for field, label in LINES.items()
    }


def _granting(who: Combatant, item: str) -> Granting | None:
    """A mode with no raise line gets one that begins as its plain line."""
    power = next((each for each in who.powers if item in granting_lines(each)), None)
    if power is None:
        return None
    field, _power, number = item.split("/")
    place = int(number)
    mode = [power.first_mode, *power.modes][place]
    line = mode.effect_of(is_raise=field == "on_raise")

    def sets(grants: list[Json]) -> Json:
        card = power.model_dump(mode="json")
        [card, *card["modes"]][place][field] = line.model_dump(mode="json") | {"grants": grants}
        return {"powers": [card if each is power else each.model_dump(mode="json") for each in who.powers]}

    return Granting(_("{power}: {what}", power=mode.mode_name, what=LINES[field]), line.grants, sets)


BOOK = AbilityBook(VOCABULARY, ROWS, PlayableAbility, _granting, names_field="edges")
