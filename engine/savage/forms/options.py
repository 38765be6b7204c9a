"""The room's options, each explained in a line."""

from engine.core.controls import Field
from engine.core.draft import explained
from engine.core.text import Text, _
from engine.savage.fight import Fight

# An option's label, its line of help, and its values unless it is on or off.
OPTIONS: dict[str, tuple[Text, Text, dict[str, Text]]] = {
    "cards": (
        _("Cards"),
        _("With a real pack, each draw is picked on screen."),
        {"dealt": _("Zonedeck deals"), "typed": _("Real cards")},
    ),
    "ask_extras": (_("Offer Extras rerolls"), _("The GM is asked each time, as for a Wild Card."), {}),
}


def options(fight: Fight) -> list[Field]:
    return explained(fight.options, OPTIONS)
