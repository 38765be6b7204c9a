"""The room's options, each explained in a line."""

from engine.core.base.text import Text, _
from engine.core.ui.room_options import explained
from engine.core.ui.widgets import Field
from engine.mutant.state.conflict import Conflict

OPTIONS: dict[str, tuple[Text, Text, dict[str, Text]]] = {
    "parry_costs_action": (
        _("A parry costs an action"),
        _("As helping does, even if the attack misses."),
        {},
    ),
    "range_modifiers": (_("Range modifiers"), _("Range makes shooting and fleeing harder or easier."), {}),
    "full_stunts": (
        _("The full game's stunts"),
        _("Grappling, initiative and a parry's stunts. Aiming from cover is +2."),
        {},
    ),
}


def options(conflict: Conflict) -> list[Field]:
    return explained(conflict.options, OPTIONS)
