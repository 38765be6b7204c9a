"""Reminding the GM of what the rules have left to them: recovery, the start of a hidden turn, and Fear."""

from engine.core.base.text import Text, _, signed, verbatim
from engine.core.state.seat import GM
from engine.core.ui.widgets import Button, Reminder, button
from engine.savage.harm.recovery import Recover, owes_recovery
from engine.savage.hazards.fear import FRIGHTS, Fear, fears_due
from engine.savage.rolls.trait_roll import OUTCOMES
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Fight
from engine.savage.turns.aftermath import DyingRoll
from engine.savage.turns.setting_off import SetOff, owes_a_start


def reminders(fight: Fight) -> list[Reminder]:
    frights = [_fright(fight, each) for each in fears_due(fight)]
    if not fight.in_fight:  # no turn comes round to ask for their rolls
        return [*frights, *(_of_the_dying(fight, who) for who in fight.cast if who.has("dying"))]
    acting = [fight[each] for each in [*fight.turn, *fight.unplayed]]
    return [
        *frights,
        *(_reminder(fight, who) for who in acting if owes_recovery(who)),
        *(_of_the_start(fight, who) for who in acting if owes_a_start(fight, who)),
    ]


def _of_the_start(fight: Fight, who: Combatant) -> Reminder:
    text = _("Something happens as {who}’s turn starts.", who=who)
    return Reminder(who.id, text, (button(fight, GM, _("Let it happen"), SetOff(by=who.id)),))


def _fright(fight: Fight, fear: Fear) -> Reminder:
    creature = fight[fear.source or ""]
    what = verbatim([FRIGHTS[fear.kind], signed(fear.modifier)]) if fear.modifier else FRIGHTS[fear.kind]
    taps = ((_("Roll against Fear"), fear), (_("Skip"), Fear(source=fear.source)))
    text = _("{who} is in sight, and causes Fear ({what}).", who=creature, what=what)
    return Reminder(creature.id, text, tuple(button(fight, GM, *tap) for tap in taps))


def _of_the_dying(fight: Fight, who: Combatant) -> Reminder:
    roll = button(fight, GM, _("Dying roll"), DyingRoll(by=who.id), "dying")
    return Reminder(who.id, _("{who} is Dying.", who=who), (roll,))


def _reminder(fight: Fight, who: Combatant) -> Reminder:
    def said(label: Text, successes: int | None) -> Button:
        return button(fight, GM, label, Recover(by=who.id, successes=successes))

    if not who.is_only_a_name:
        return Reminder(who.id, _("{who} can roll to recover.", who=who), (said(_("Roll"), None),))
    outcomes = tuple(said(label, successes) for successes, label in enumerate(OUTCOMES))
    if who.has("dying"):
        return Reminder(who.id, _("{who} is Dying. How does the Vigor roll go?", who=who), outcomes)
    if who.has("stunned"):
        return Reminder(who.id, _("{who} is Stunned. How does the Vigor roll go?", who=who), outcomes)
    return Reminder(who.id, _("Is {who} still Shaken?", who=who), (said(_("Yes"), 0), said(_("No"), 1)))
