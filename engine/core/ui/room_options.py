"""The options that every game's room has, and how any option is shown."""

from collections.abc import Mapping
from typing import Literal

from engine.core.base.text import Text, _
from engine.core.state.scene import Options
from engine.core.ui.form_builder import DICE
from engine.core.ui.widgets import Field, Option

SHARED_OPTIONS: dict[str, tuple[Text, Text, Mapping[str, Text]]] = {
    "dice": (_("Dice"), _("A sheet can choose for itself."), DICE),
    "odds": (_("Show the odds"), _("Players get only those that give nothing away."), {}),
    "open_numbers": (
        _("Open the foes' numbers"),
        _("Players then see the foes' dice, and what they must beat."),
        {},
    ),
}


def explained(options: Options, rows: Mapping[str, tuple[Text, Text, Mapping[str, Text]]]) -> list[Field]:
    """A room's options as fields. A row has a label, a line of help, and values unless it is on or off."""
    fields = []
    for name, (label, line, values) in {**SHARED_OPTIONS, **rows}.items():
        value = getattr(options, name)
        choices = tuple(Option(each, text, each == str(value)) for each, text in values.items())
        kind: Literal["chips", "toggle"] = "chips" if values else "toggle"
        fields.append(Field(name, kind, label, choices, str(value) if values else value, line))
    return fields
