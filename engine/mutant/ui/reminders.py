"""Reminding the GM of a hero who is dying, and of what no round comes to settle."""

from engine.core.base.text import _
from engine.core.commands.combatants import Edit
from engine.core.state.abilities.timed import span_of
from engine.core.state.seat import GM
from engine.core.ui.widgets import Reminder, button
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.state.conflict import Conflict
from engine.mutant.zone.time import GoOn


def reminders(conflict: Conflict) -> list[Reminder]:
    dying = ((who, rounds) for who in conflict.cast if who.is_hero and (rounds := who.rounds_to_live))
    stricken = (
        who for who in conflict.cast if not conflict.in_fight and any(e.effects for e in who.afflictions)
    )
    return [
        *(_of_the_dying(conflict, who, rounds) for who, rounds in dying),
        *(_of_the_stricken(conflict, who) for who in stricken),
    ]


def _of_the_dying(conflict: Conflict, who: Combatant, rounds: int) -> Reminder:
    treated = [each.duplicate() for each in who.injuries]
    for injury in (each for each in treated if each.is_deadly):
        injury.treat()
    spare = Edit(who=who.id, set={"injuries": [each.model_dump(mode="json") for each in treated]})
    text = _("{who} dies in {span}, unless Healed.", who=who, span=span_of(rounds))
    return Reminder(who.id, text, (button(conflict, GM, _("Save with no roll"), spare),))


def _of_the_stricken(conflict: Conflict, who: Combatant) -> Reminder:
    text = _("{who}: {what}.", who=who, what=[each.title for each in who.afflictions])
    return Reminder(who.id, text, (button(conflict, GM, _("A round goes by"), GoOn(who=who.id)),))
