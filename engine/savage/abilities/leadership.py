"""The Edges that help those in Command Range."""

from engine.core.base.text import _
from engine.core.state.abilities.effect import Plus, on
from engine.core.state.abilities.rows import Row

LEADERSHIP = {
    "command": Row(
        _("Command"),
        _("Allied Extras in the zone are +1 to recover from Shaken or Stunned."),
        [on("roll", Plus(amount=1), "for:shaken for:stunned", reach="led")],
    ),
}
