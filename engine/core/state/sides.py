"""Who fights with whom."""

from typing import Literal, get_args

from engine.core.base.model import Frozen, Label
from engine.core.base.text import _

HEROES = "heroes"
FOES = "foes"
NEUTRAL = "neutral"
SIDE_NAMES = {HEROES: _("Heroes"), FOES: _("Foes"), NEUTRAL: _("Neutral")}

Allegiance = Literal["hero", "foe", "neutral"]

Colour = Literal["blue", "red", "green", "purple", "orange", "teal", "pink", "grey"]
COLOURS: tuple[Colour, ...] = get_args(Colour)


class Side(Frozen):
    name: Label | None = None
    colour: Colour
    # Nobody's enemy.
    neutral: bool = False


# A scene has it from when someone joins it.
READY_MADE = {NEUTRAL: Side(colour="green", neutral=True)}
