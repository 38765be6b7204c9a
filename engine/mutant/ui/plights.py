"""What a hero's own phone says when their turn is not as usual."""

from engine.core.base.text import Text, _
from engine.core.state.abilities.timed import span_of
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.terms import TRAUMA_OF, TRAUMAS
from engine.mutant.state.conflict import Conflict


def plight(conflict: Conflict, who: Combatant) -> Text | None:
    if who.has("dead"):
        return _("You are dead.")
    if rounds := who.rounds_to_live:
        return _("You die in {span}, unless a Heal roll saves you.", span=span_of(rounds))
    if who.has("broken"):
        return _broken(who)
    if who.has("fled"):
        return _("You have fled, and are out of this fight.")
    if again := next((each for each in who.mutations if each.id == who.this_turn.again), None):
        return _("You can use {mutation} again at once, for no action.", mutation=again.label)
    if who.has_the_drop is not None:
        return _("You are unnoticed, and have one free action.")
    if who.has("disoriented") and conflict.in_fight:
        return _("You are disoriented, and miss your turn in round {n}.", n=who.disoriented_until)
    return None


def _broken(who: Combatant) -> Text:
    if not who.broken_in:
        return _("You are Broken until a friend in your zone Heals you.")
    trauma = TRAUMA_OF[who.broken_in[0]]
    if trauma == "damage" and who.healers:
        return _("You are Broken, and the one try to Heal you has failed. The GM says what follows.")
    return _("You are Broken by {trauma} until a friend in your zone Heals you.", trauma=TRAUMAS[trauma])
