"""The abilities of monsters and ancestries."""

from engine.core.base.text import _
from engine.core.state.abilities.effect import Ignore, Plus, Procedure, on
from engine.core.state.abilities.rows import Row

MONSTERS = {
    "hardy": Row(_("Hardy"), _("Shaken on Shaken is no Wound."), [on("always", Procedure(name="hardy"))]),
    "resilient": Row(
        _("Resilient"),
        _("An Extra that takes one Wound and stays up."),
        [on("wound_limit", Plus(amount=1), unless="wild_card")],
    ),
    "very_resilient": Row(
        _("Very Resilient"),
        _("An Extra that takes two Wounds and stays up."),
        [on("wound_limit", Plus(amount=2), unless="wild_card")],
        replaces="resilient",
    ),
    "undead": Row(
        _("Undead"),
        _("+2 to recover from Shaken, ignores 1 of the Wound penalty, and has no vitals."),
        [
            on("roll", Plus(amount=2), "for:shaken"),
            on("roll", Ignore(amount=1, penalties=("wounds",))),
            on("always", Procedure(name="no_vitals")),
        ],
    ),
    "construct": Row(
        _("Construct"),
        _("+2 to recover from Shaken, and ignores 1 of the Wound penalty."),
        [on("roll", Plus(amount=2), "for:shaken"), on("roll", Ignore(amount=1, penalties=("wounds",)))],
    ),
    "low_light_vision": Row(
        _("Low Light Vision"),
        _("Ignores dim light and darkness."),
        [on("roll", Ignore(amount=4, penalties=("light",)), unless="light:pitch")],
    ),
    "infravision": Row(
        _("Infravision"),
        _("Halves the penalty for light."),
        [
            on("roll", Ignore(amount=1, penalties=("light",)), "light:dim"),
            on("roll", Ignore(amount=2, penalties=("light",)), "light:dark"),
            on("roll", Ignore(amount=3, penalties=("light",)), "light:pitch"),
        ],
    ),
    "fast_regeneration": Row(
        _("Fast Regeneration"),
        _("A Vigor roll each round heals a Wound, or two with a raise, even while Incapacitated."),
        [on("always", Procedure(name="regenerates"))],
    ),
}
