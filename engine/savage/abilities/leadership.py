"""The Edges that help those in Command Range."""

from engine.core.base.text import _
from engine.core.state.abilities.effect import Plus, Procedure, on
from engine.core.state.abilities.rows import Row

LEADERSHIP = {
    "command": Row(
        _("Command"),
        _("Extras in Command Range are +1 to recover from Shaken or Stunned."),
        [on("roll", Plus(amount=1), "for:shaken for:stunned", reach="led")],
    ),
    "command_presence": Row(
        _("Command Presence"), _("Command Range reaches one link."), [on("command_range", Plus(amount=1))]
    ),
    "natural_leader": Row(
        _("Natural Leader"),
        _("Their leadership helps Wild Cards too."),
        [on("always", Procedure(name="leads_wild_cards"))],
    ),
    "fervor": Row(
        _("Fervor"),
        _("Extras in Command Range do +1 damage in melee."),
        [on("damage", Plus(amount=1), "melee", reach="led")],
    ),
    "hold_the_line": Row(
        _("Hold the Line"),
        _("Extras in Command Range have +1 Toughness."),
        [on("toughness", Plus(amount=1), reach="led")],
    ),
    "inspire": Row(
        _("Inspire"),
        _("One Battle roll Supports one trait for all Extras in Command Range."),
        [on("always", Procedure(name="inspires"))],
    ),
    "tactician": Row(
        _("Tactician"),
        _("Draws one more card a round, for an Extra or a group in Command Range."),
        [on("spare_cards", Plus(amount=1))],
    ),
    "master_tactician": Row(
        _("Master Tactician"),
        _("Draws two more cards a round, for Extras or groups in Command Range."),
        [on("spare_cards", Plus(amount=2))],
        replaces="tactician",
    ),
}
