"""What damage would do if it stood, and whether more of it could matter."""

from engine.core.base.text import Text, _, ngettext
from engine.savage.harm.impact import WOUND_CAP, Impact
from engine.savage.harm.wounds import is_taken_out
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.terms import CONDITIONS


def prospect(impact: Impact, damage: int) -> tuple[Text, ...]:
    """In the words that would be stamped on the target, before any Soak."""
    target, wounds = impact.target, impact.severity(damage)
    if wounds < 0 or _is_past_harm(target) or (target.is_down and not wounds):
        return (_("Unharmed"),)
    if target.object:
        return (CONDITIONS["broken"].label,)
    if is_taken_out(target, wounds):
        return (_("Out"),)
    return (*[ngettext("{n} Wound", "{n} Wounds", wounds)] * bool(wounds), CONDITIONS["shaken"].label)


def harm_done(impact: Impact, damage: int) -> int:
    """Higher for whatever is worse for the target. Wounds past the last count while they could be Soaked."""
    target, wounds = impact.target, impact.severity(damage)
    if wounds < 0 or _is_past_harm(target):
        return -1
    if target.object:
        return 0
    if target.is_down and not wounds:
        return -1
    if may_soak(target):
        return impact.wounds(damage)
    return min(wounds, 1) if target.is_wounded_out else wounds


def could_be_worse(impact: Impact, damage: int, most: int) -> bool:
    """Whether damage up to `most` could do more. For closed numbers, no more is told than by the outcome."""
    target = impact.target
    if harm_done(impact, most) > harm_done(impact, damage):
        return True
    if not impact.fight.is_closed(target) or _is_past_harm(target):
        return False
    wounds = impact.severity(damage)
    if impact.wound_limit is not None and not (target.object or is_taken_out(target, wounds)):
        return True
    # It would tell that the Toughness is out of reach, or that the cap was reached past the last Wound.
    return wounds < 0 or (may_soak(target) and wounds < WOUND_CAP)


def may_soak(target: Combatant) -> bool:
    """As far as players know, who cannot count a foe's Bennies."""
    return target.wild_card and not target.object and bool(target.bennies or not target.is_hero)


def _is_past_harm(target: Combatant) -> bool:
    return target.has("dead") or target.has("broken") or (target.is_wounded_out and not target.wild_card)
