"""What monsters and ancestries withstand, and what they do not."""

from collections.abc import Callable

from engine.core.base.text import _
from engine.core.state.abilities.effect import Effect, Ignore, Plus, Procedure, on
from engine.core.state.abilities.rows import Particulars, Row

NO_DAMAGE = Procedure(name="no_damage")
NO_VITALS = on("always", Procedure(name="no_vitals"))
STEADY = on("roll", Plus(amount=2), "for:shaken")
NUMB = on("roll", Ignore(amount=1, penalties=("wounds",)))
BLUNT_WEAPONS = " ".join(
    f"weapon:{name}" for name in ("club", "staff", "mace", "maul", "hammer", "warhammer", "flail", "torch")
)


def _immune_to(*sources: str) -> list[Effect]:
    tags = " ".join(f"source:{each}" for each in sources)
    return [on("damage_taken", NO_DAMAGE, tags), on("resisting", Procedure(name="immune"), tags)]


LIFELESS = _immune_to("poison", "disease", "smoke", "drowning")


def _weakness(particulars: Particulars) -> list[Effect]:
    """It does no more damage than the sheet says: "weakness fire +4" or "weakness silver double"."""
    number, word = particulars.number, particulars.word
    if not (source := word.removesuffix("_double").removeprefix("double_")):
        return []
    tag = "vitals" if source in ("head", "heart") else f"source:{source}"
    return [
        on("damage_taken", Procedure(name="weakness"), tag),
        *([on("damage_taken", Plus(amount=number), tag)] if number and number > 0 else []),
        *([on("damage_taken", Procedure(name="double_damage"), tag)] if source != word else []),
        *([on("always", Procedure(name="has_vitals"))] if tag == "vitals" else []),
    ]


def _invulnerable(particulars: Particulars) -> list[Effect]:
    unwounded = on("wounds_taken", Procedure(name="most_wounds", amount=0), unless="weakness")
    return [unwounded, *_weakness(Particulars(word=particulars.word))]


def _environmental(to_resist: int) -> Callable[[Particulars], list[Effect]]:
    def effects(particulars: Particulars) -> list[Effect]:
        if not particulars.word:
            return []
        tag = f"source:{particulars.word}"
        return [
            on("roll", Plus(amount=to_resist), f"for:resist {tag}"),
            on("damage_taken", Plus(amount=-to_resist), tag),
            *([on("damage_taken", Procedure(name="weakness"), tag)] if to_resist < 0 else []),
        ]

    return effects


def _regeneration(particulars: Particulars) -> list[Effect]:
    bane = f"source:{particulars.word}" if particulars.word else "weakness"
    return [on("always", Procedure(name="regenerates")), on("wounds_taken", Procedure(name="bane"), bane)]


DEFENCES = {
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
        _(
            "+2 to recover from Shaken, ignores 1 of the Wound penalty, and has no vitals. "
            "Immune to poison and disease, and needs no air."
        ),
        [STEADY, NUMB, NO_VITALS, *LIFELESS],
    ),
    "construct": Row(
        _("Construct"),
        _(
            "+2 to recover from Shaken, and ignores 1 of the Wound penalty. Immune to poison and disease, "
            "and needs no air. Only Repair mends it."
        ),
        [STEADY, NUMB, *LIFELESS, on("always", Procedure(name="mended"))],
    ),
    "elemental": Row(
        _("Elemental"),
        _(
            "Ignores 1 of the Wound penalty, and has no vitals. "
            "Immune to poison and disease, and needs no air."
        ),
        [NUMB, NO_VITALS, *LIFELESS],
    ),
    "swarm": Row(
        _("Swarm"),
        _(
            "+2 to recover from Shaken. Of weapons, only area attacks, blunt ones, fire and a stamp harm it. "
            "Its melee weapon hits all in its area with no roll, on the least armored part."
        ),
        [
            STEADY,
            on("always", Procedure(name="swarms")),
            on(
                "damage_taken",
                NO_DAMAGE,
                "armed",
                unless=f"area unarmed source:blunt source:fire {BLUNT_WEAPONS}",
            ),
        ],
    ),
    "gargantuan": Row(
        _("Gargantuan"),
        _(
            "Only Heavy Weapons harm it, and its own attacks are such. "
            "Its stomp is Athletics against each victim's Agility, for Strength damage."
        ),
        [on("always", Procedure(name="heavy")), on("always", Procedure(name="stomps"))],
    ),
    "no_vital_organs": Row(_("No Vital Organs"), _("Called shots add no damage."), [NO_VITALS]),
    "no_breath": Row(
        _("Does Not Breathe"),
        _("Cannot drown, and ignores what is inhaled."),
        _immune_to("smoke", "drowning"),
    ),
    "ethereal": Row(
        _("Ethereal"),
        _("Only powers, damage whose source is magic, and its weakness harm it."),
        [on("damage_taken", NO_DAMAGE, unless="source:magic weakness")],
    ),
    "invulnerable": Row(
        _("Invulnerable"), _("Can be Shaken and Stunned, but only its weakness Wounds it."), _invulnerable
    ),
    "unstoppable": Row(
        _("Unstoppable"),
        _("At most one Wound a hit, after the Soak, except from a Joker's holder or its weakness."),
        [on("wounds_taken", Procedure(name="most_wounds", amount=1), unless="attacker_joker weakness")],
    ),
    "immunity": Row(
        _("Immunity"),
        _("Takes no harm from the source that is named, as in “Immunity (fire)”."),
        lambda particulars: _immune_to(particulars.word) if particulars.word else [],
    ),
    "weakness": Row(
        _("Weakness"),
        _(
            "The source that is named gets past its defences. It does more damage if the name says so, "
            "as in “Weakness (fire +4)” or “Weakness (silver double)”."
        ),
        _weakness,
    ),
    "environmental_resistance": Row(
        _("Environmental Resistance"),
        _("+4 to resist the source that is named, and 4 less damage from it."),
        _environmental(4),
    ),
    "environmental_weakness": Row(
        _("Environmental Weakness"),
        _("−4 to resist the source that is named, and 4 more damage from it."),
        _environmental(-4),
    ),
    "fearless": Row(
        _("Fearless"),
        _("Immune to Fear and Intimidation, but not to Taunt."),
        [on("resisting", Procedure(name="immune"), tag) for tag in ("during:fear", "against:intimidation")],
    ),
    "fast_regeneration": Row(
        _("Fast Regeneration"),
        _(
            "A Vigor roll each round heals a Wound, or two with a raise, even while Incapacitated. "
            "Not those from the source that is named, or else from its weakness."
        ),
        _regeneration,
    ),
    "slow_regeneration": Row(
        _("Slow Regeneration"), _("Natural healing is rolled every day."), [on("rest_days", Plus(amount=-4))]
    ),
}
