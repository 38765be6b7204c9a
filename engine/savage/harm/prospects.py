"""What damage would do if it stood, and whether more of it could matter."""

from engine.core.base.text import Text, _, ngettext
from engine.savage.harm.wounds import WOUND_CAP, is_taken_out, severity, toughness_against, wounds_from
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.terms import CONDITIONS
from engine.savage.state.fight import Fight


def prospect(fight: Fight, target: Combatant, damage: int, ap: int) -> tuple[Text, ...]:
    """In the words that would be stamped on the target, before any Soak."""
    wounds = severity(fight, target, damage, ap)
    if wounds < 0 or _is_past_harm(target) or (target.is_down and not wounds):
        return (_("Unharmed"),)
    if target.object:
        return (CONDITIONS["broken"].label,)
    if is_taken_out(target, wounds):
        return (_("Out"),)
    return (*[ngettext("{n} Wound", "{n} Wounds", wounds)] * bool(wounds), CONDITIONS["shaken"].label)


def harm_done(fight: Fight, target: Combatant, damage: int, ap: int) -> int:
    """Higher for whatever is worse for the target. Wounds past the last count while they could be Soaked."""
    over, wounds = damage - toughness_against(fight, target, ap), severity(fight, target, damage, ap)
    if over < 0 or _is_past_harm(target):
        return -1
    if target.object:
        return 0
    if target.is_down and not wounds:
        return -1
    if may_soak(target):
        return wounds_from(fight, target, over)
    return min(wounds, 1) if target.is_wounded_out else wounds


def could_be_worse(fight: Fight, target: Combatant, damage: int, most: int, ap: int) -> bool:
    """Whether damage up to `most` could do more. For closed numbers, no more is told than by the outcome."""
    if harm_done(fight, target, most, ap) > harm_done(fight, target, damage, ap):
        return True
    if not fight.is_closed(target) or _is_past_harm(target):
        return False
    wounds = severity(fight, target, damage, ap)
    # It would tell that the Toughness is out of reach, or that the cap was reached past the last Wound.
    return wounds < 0 or (may_soak(target) and wounds < WOUND_CAP)


def may_soak(target: Combatant) -> bool:
    """As far as players know, who cannot count a foe's Bennies."""
    return target.wild_card and not target.object and bool(target.bennies or not target.is_hero)


def _is_past_harm(target: Combatant) -> bool:
    return target.has("dead") or target.has("broken") or (target.is_wounded_out and not target.wild_card)
