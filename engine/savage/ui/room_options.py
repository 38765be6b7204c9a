"""The room's options, each explained in a line."""

from engine.core.base.text import Text, _
from engine.core.ui.room_options import explained
from engine.core.ui.widgets import Field
from engine.savage.state.fight import Fight

PRESETS = {
    "campaign": (
        _("Campaign rules"),
        _("A 1 on a failed roll is a Critical Failure, and any Joker pays the players."),
    ),
    "published": (_("Published rules"), _("A Critical Failure takes two 1s, and a Joker pays its own side.")),
}

# An option's label, its line of help, and its values unless it is on or off.
OPTIONS: dict[str, tuple[Text, Text, dict[str, Text]]] = {
    "cards": (
        _("Cards"),
        _("With a real pack, each draw is picked on screen."),
        {"dealt": _("Zonedeck deals"), "typed": _("Real cards")},
    ),
    "mode": (
        _("Distances"),
        _("A fight uses zones or the tape measure, never both."),
        {"zones": _("Zones"), "exact": _("Tape measure")},
    ),
    "unit": (
        _("The tape shows"),
        _("An inch is two metres."),
        {"inches": _("Inches"), "metres": _("Metres")},
    ),
    "preset": (
        _("Rules"),
        _("This sets the next sixteen at once. Each can then be changed by itself."),
        {"campaign": _("Campaign"), "published": _("Published")},
    ),
    "incapacitation": (
        _("Incapacitation"),
        _("Published: an injury is rolled, and one failed Dying roll kills."),
        {"campaign": _("Campaign"), "published": _("Published")},
    ),
    "fatigue_limit": (
        _("Fatigue"),
        _("The level that Incapacitates."),
        {"2": _("The second"), "3": _("The third")},
    ),
    "soak_wound_penalty": (_("Wounds hinder a Soak"), _("Older Wounds count, and never this hit's."), {}),
    "evasion_modifier": (
        _("Evasion"),
        _("The Agility roll against an area."),
        {"0": _("No penalty"), "-2": _("At −2")},
    ),
    "shooting_in_melee": (
        _("Shots in melee"),
        _("Campaign: −2. Published: Parry for one's own opponent, and Vulnerable for shooting past it."),
        {"campaign": _("Campaign"), "published": _("Published")},
    ),
    "prone_attacker_bonus": (
        _("Melee on the prone"),
        _("On top of their −2 Parry."),
        {"2": _("+2 to hit"), "0": _("No bonus")},
    ),
    "armor_bypass": (
        _("Unarmored spot"),
        _("When a called shot there leaves the armor out."),
        {"raise": _("On a raise"), "hit": _("On any hit")},
    ),
    "running_penalty": (
        _("Running"),
        _("What its −2 applies to."),
        {"round": _("Every roll that round"), "actions": _("That turn's actions")},
    ),
    "aim_bonus": (_("Aim can give +2"), _("Instead of ignoring penalties, when that is better."), {}),
    "escape": (
        _("Escape"),
        _("Campaign: Strength or Agility. Published: Athletics, or Strength at −2."),
        {"campaign": _("Campaign"), "published": _("Published")},
    ),
    "area_raise_die": (_("A raise die for areas"), _("A raise adds a d6 to area damage too."), {}),
    "free_attack_limit": (_("One free attack a round"), _("Otherwise every withdrawal gives one."), {}),
    "critical_failure": (
        _("Critical Failure"),
        _("What the dice must show."),
        {"unsaved_one": _("A 1 on the trait die of a failure"), "double_one": _("Two 1s")},
    ),
    "raise_die": (
        _("The raise die"),
        _("Who adds a d6 to damage after a raise."),
        {"wild_cards": _("Wild Cards"), "everyone": _("Everyone")},
    ),
    "joker_bennies": (
        _("A Joker pays"),
        _("Who gains Bennies when it is drawn."),
        {"players": _("Always the players"), "own_side": _("Its own side")},
    ),
    "stunned_stands": (_("The Stunned get up"), _("Recovering from Stunned ends Prone too."), {}),
    "ask_extras": (_("Offer Extras rerolls"), _("The GM is asked each time, as for a Wild Card."), {}),
    "wound_cap": (_("Wound cap"), _("At most four Wounds a hit, before the Soak."), {}),
    "smoke_chokes": (
        _("Thick smoke chokes"),
        _("A turn that starts in it takes Vigor, or Fatigue. Leave it off for fog."),
        {},
    ),
}


def options(fight: Fight) -> list[Field]:
    return explained(
        fight.options, {k: row for k, row in OPTIONS.items() if k != "unit" or not fight.uses_zones}
    )
