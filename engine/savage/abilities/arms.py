"""The Edges of bearing arms and armour."""

from engine.core.base.text import _
from engine.core.state.abilities.effect import Ignore, Limit, Plus, Reroll, on
from engine.core.state.abilities.rows import Row

ARMS = {
    "brawny": Row(
        _("Brawny"),
        _("Strength is a die higher for minimum Strength. Its Size belongs on the sheet."),
        [on("min_strength", Plus(amount=1))],
    ),
    "soldier": Row(
        _("Soldier"),
        _("Strength is a die higher for minimum Strength. A free reroll of Vigor against hazards."),
        [
            on("min_strength", Plus(amount=1)),
            on("roll", Reroll(), "trait:vigor for:resist source:poison source:disease source:cold"),
            on("roll", Reroll(), "trait:vigor for:free", is_judged=True),
        ],
    ),
    "double_tap": Row(
        _("Double Tap"),
        _("A gun's single shot can be +1 to hit and damage, for twice the rounds."),
        [
            on("roll", Plus(amount=1), "for:attack single_shot", is_judged=True),
            on("damage", Plus(amount=1), "single_shot", is_judged=True),
            on("ammunition", Plus(amount=1), "single_shot", unless="burst", is_judged=True),
            on("ammunition", Plus(amount=3), "single_shot burst", is_judged=True),
        ],
    ),
    "rapid_fire": Row(
        _("Rapid Fire"),
        _("Rate of Fire is 1 higher for one attack a turn."),
        [on("rate_of_fire", Plus(amount=1), uses=Limit(per="turn"))],
    ),
    "improved_rapid_fire": Row(
        _("Improved Rapid Fire"),
        _("Rate of Fire is 1 higher for two attacks a turn."),
        [on("rate_of_fire", Plus(amount=1), uses=Limit(per="turn", times=2))],
        replaces="rapid_fire",
    ),
    "improvisational_fighter": Row(
        _("Improvisational Fighter"),
        _("No penalty for an improvised weapon."),
        [on("roll", Ignore(amount=2, penalties=("improvised",)))],
    ),
    "ballistic_armor": Row(
        _("Ballistic Armor"),
        _("4 less damage from a weapon whose source is “bullet”."),
        [on("damage_taken", Plus(amount=-4), "source:bullet")],
    ),
}
