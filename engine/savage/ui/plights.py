"""What a hero's own phone says when they cannot simply wait for their card."""

from engine.core.base.text import Text, _
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Fight


def plight(fight: Fight, who: Combatant) -> Text | None:
    if who.is_down:
        return _fallen(fight, who)
    if not fight.in_fight or fight.is_acting(who):
        return None
    if who.has("holding") and who.id in fight.up_next:
        return _("You come off Hold when this turn ends.")
    if who.has("holding"):
        return _("You are on Hold, and can interrupt or go next.")
    if who.sits_out:
        return _("You sit this fight out.")
    return _("You are Surprised, and get no card this round.") if who.this_round.surprised else None


def _fallen(fight: Fight, who: Combatant) -> Text:
    if who.has("dead"):
        return _("You are dead.")
    if who.has("dying"):
        if who.failed_dying_roll or fight.options.incapacitation == "published":
            return _("You are Dying: one failed Vigor roll is death, unless Healing comes first.")
        return _("You are Dying: roll Vigor each turn, until that or Healing makes you stable.")
    if who.has("unconscious"):
        return _("You are unconscious until a Wound is healed.")
    if who.is_wounded_out:
        return _("You are Incapacitated, and out of the fight until healed.")
    if cause := who.knacks("helpless"):
        return _("You are Incapacitated: {what}.", what=cause[0].reason)
    return _("You are Incapacitated by Fatigue.") if who.exhausted else _("You are out of the fight.")
