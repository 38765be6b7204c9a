"""How monsters and ancestries sense, move and attack."""

import re

from engine.core.base.text import _
from engine.core.state.abilities.effect import Effect, Gain, Harm, Ignore, Limit, Plus, Procedure, Resist, on
from engine.core.state.abilities.rows import Particulars, Row

POISON_TYPES = ("mild", "knockout", "paralysing", "lethal")
USUAL_BREATH = "3d6"
DICE = re.compile(r"(?<![^\W_])[1-9]d(?:4|6|8|10|12)(?![^\W_])")

NEVER_UNARMED = on("always", Procedure(name="never_unarmed"))
GRIPS = on("roll", Plus(amount=2), "trait:athletics trait:strength during:grapple during:escape")
HORNS = "weapon:horns weapon:horn weapon:gore weapon:antlers weapon:tusks"


def _flight(particulars: Particulars) -> list[Effect]:
    own_pace = on("always", Procedure(name="own_pace", amount=particulars.number or 0))
    return [own_pace, on("difficult", Plus(amount=-1))]


def _fear(particulars: Particulars) -> list[Effect]:
    kind = "nausea" if particulars.word == "nausea" else "terror"
    return [on("always", Procedure(name=kind, amount=particulars.number or 0))]


def _after_a_telling_hit(deed: Procedure | Resist) -> list[Effect]:
    return [on("shakes", deed, unless="power", reach="opponent")]


def _poison(particulars: Particulars) -> list[Effect]:
    kind = particulars.word if particulars.word in POISON_TYPES else "mild"
    return _after_a_telling_hit(Procedure(name=f"{kind}_poison", amount=particulars.number or 0))


def _stun(particulars: Particulars) -> list[Effect]:
    stunned = (Gain(condition="stunned"),)
    return _after_a_telling_hit(Resist(trait="vigor", modifier=particulars.number or 0, or_else=stunned))


def _infection(particulars: Particulars) -> list[Effect]:
    return _after_a_telling_hit(Procedure(name="infects", amount=particulars.number or 0))


def _breath(particulars: Particulars) -> list[Effect]:
    """As in "breath 2d10 cold". A number adds to the dice."""
    dice, source = DICE.search(particulars.word), DICE.sub("", particulars.word).strip("_")
    amount = f"{dice[0]}{particulars.number:+d}" if dice and particulars.number else dice and dice[0]
    harm = Harm(of="damage", amount=amount or USUAL_BREATH, source=source or None)
    return [on("breath", harm, reach="opponent")]


def _swat(particulars: Particulars) -> list[Effect]:
    attack = f"weapon:{particulars.word}" if particulars.word else "melee"
    return [on("roll", Ignore(amount=4, penalties=("scale",)), attack)]


def _tentacles(particulars: Particulars) -> list[Effect]:
    """A turn has three actions at most, so more tentacles than that give no more."""
    further = min(3, particulars.number or 1) - 1
    if further < 1:
        return [GRIPS]
    as_one = Ignore(amount=2 * further, penalties=("actions",))
    return [GRIPS, on("roll", as_one, "weapon:tentacle weapon:tentacles")]


MONSTERS = {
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
    "night_vision": Row(
        _("Night Vision"),
        _("Ignores all penalties for light, but not for smoke."),
        [on("roll", Ignore(amount=6, penalties=("light",)))],
    ),
    "flight": Row(
        _("Flight"), _("Flies at the Pace that is named. A Difficult link counts as one."), _flight
    ),
    "aquatic": Row(_("Aquatic"), _("Cannot drown, and swims at full Pace."), is_a_note=True),
    "semi_aquatic": Row(_("Semi-Aquatic"), _("Holds its breath for 15 minutes."), is_a_note=True),
    "wall_walker": Row(_("Wall Walker"), _("Walks on walls and ceilings."), is_a_note=True),
    "burrow": Row(
        _("Burrow"),
        _("Surfacing is Stealth opposed by Notice. A win is +2 to attack, and a raise gives The Drop."),
        [on("roll", Plus(amount=2), "for:attack", unless="drop target:vulnerable", is_judged=True)],
    ),
    "natural_weapons": Row(
        _("Natural Weapons"),
        _("A bite, claws or the like, listed with the weapons. It is never an unarmed defender."),
        [NEVER_UNARMED],
    ),
    "horns": Row(
        _("Horns"),
        _("+4 damage on one hit with the horns, in a turn in which it runs."),
        [NEVER_UNARMED, on("damage", Plus(amount=4), f"ran {HORNS}", uses=Limit(per="turn"))],
    ),
    "pounce": Row(
        _("Pounce"), _("A Wild Attack's damage is +4, not +2."), [on("damage", Plus(amount=2), "wild")]
    ),
    "leaper": Row(
        _("Leaper"),
        _("When it leaps, a Wild Attack's damage is +4, not +2."),
        [on("damage", Plus(amount=2), "wild", is_judged=True)],
    ),
    "go_for_the_throat": Row(
        _("Go for the Throat"),
        _("A raise strikes the least armored part, unless the shot is called."),
        [on("always", Procedure(name="finds_least_armor"))],
    ),
    "constrict": Row(_("Constrict"), _("+2 to Athletics and Strength in a grapple."), [GRIPS]),
    "tentacles": Row(
        _("Tentacles"),
        _("+2 in a grapple. As many tentacle attacks as are named, up to three, count as one action."),
        _tentacles,
    ),
    "web": Row(
        _("Web"),
        _("Shooting at a small area within 6″, or a link. Those in it are Entangled, or Bound on a raise."),
        [
            on("web", Gain(condition="entangled"), unless="raise", reach="opponent"),
            on("web", Gain(condition="bound"), "raise", reach="opponent"),
        ],
    ),
    "breath": Row(
        _("Breath"),
        _("A cone that takes the whole turn, and can be evaded. Name its damage, as in “Breath (3d6 fire)”."),
        _breath,
    ),
    "reach": Row(
        _("Reach"),
        _("It strikes anyone in the zone without engaging, and nobody in another."),
        [on("always", Procedure(name="reach"))],
    ),
    "swat": Row(_("Swat"), _("Ignores up to 4 of the Scale penalty, with the weapon that is named."), _swat),
    "additional_action": Row(
        _("Additional Action"),
        _("Ignores 2 of the penalty for several actions."),
        [on("roll", Ignore(amount=2, penalties=("actions",)))],
    ),
    "fear": Row(
        _("Fear"), _("Those who first see it roll Spirit against terror, at the number that is named."), _fear
    ),
    "poison": Row(
        _("Poison"),
        _(
            "A hit that at least Shakes calls for Vigor, at the number that is named. "
            "It is mild, unless it is named knockout, paralysing or lethal."
        ),
        _poison,
    ),
    "stun": Row(_("Stun"), _("A hit that at least Shakes calls for Vigor, or the victim is Stunned."), _stun),
    "infection": Row(
        _("Infection"),
        _("A hit that at least Shakes calls for Vigor, or the victim is infected."),
        _infection,
    ),
    "dependency": Row(
        _("Dependency"),
        _("A level of Fatigue for each day without an hour of what it needs. Pass time asks."),
        [on("always", Procedure(name="depends"))],
    ),
    "big": Row(
        _("Big"), _("−2 with gear that was not made for it."), [on("roll", Plus(amount=-2), is_judged=True)]
    ),
}
