"""What fan-made bestiaries often give a creature, beyond the game's own list. Each is a ruling."""

from engine.core.base.text import _
from engine.core.state.abilities.effect import Ignore, Plus, Procedure, on
from engine.core.state.abilities.rows import Row
from engine.savage.abilities.notes import note

# As much as light and smoke can cost together.
WITHOUT_EYES = Ignore(amount=6, penalties=("light", "smoke"))

BESTIARY = {
    "scent": Row(
        _("Scent"),
        _("By smell, Notice ignores light and smoke."),
        [on("roll", WITHOUT_EYES, "trait:notice sight", is_judged=True)],
    ),
    "tremorsense": Row(
        _("Tremorsense"),
        _("Ignores light and smoke, against whatever touches the ground."),
        [on("roll", WITHOUT_EYES, "sight", is_judged=True)],
    ),
    "mindless": Row(
        _("Mindless"),
        _("Immune to Fear, Intimidation and Taunt. The GM says which powers need a mind."),
        [
            on("resisting", Procedure(name="immune"), tags)
            for tags in ("during:fear", "against:intimidation against:taunt")
        ],
    ),
    "natural_swimmer": Row(
        _("Natural Swimmer"),
        _("+2 on Athletics in water."),
        [on("roll", Plus(amount=2), "trait:athletics", is_judged=True)],
    ),
    "extraplanar": note(_("Extraplanar"), _("It is from another world, and can be Banished.")),
    "evil": note(_("Evil"), _("It is supernaturally evil, for whatever asks about that.")),
}
