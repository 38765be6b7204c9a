"""What can come of winning a Test: Bolster and Provoke."""

from engine.core.base.text import _
from engine.core.play.condition_log import log_lost
from engine.core.state.abilities.effect import Procedure
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.terms import CONDITIONS, Condition
from engine.savage.state.fight import Table

BOLSTERED: tuple[Condition, ...] = ("distracted", "vulnerable")


def bolster(table: Table, deed: Procedure, bearer: Combatant, who: Combatant) -> None:
    """A closed foe helps the first who needs it, as a question would show the Edge."""
    allies = (
        each for each in table.scene.in_sight if each.is_ally_of(who) and each is not who and not each.is_down
    )
    needs = {
        f"{ally.id} {each}": (ally, each) for ally in allies for each in BOLSTERED if each in ally.conditions
    }
    if not needs:
        return
    chosen = next(iter(needs))
    if len(needs) > 1 and not table.scene.is_closed(who):
        choices = {
            key: _("{what}: {who}.", what=CONDITIONS[each].label, who=ally)
            for key, (ally, each) in needs.items()
        }
        chosen = table.choose(who, "bolster", _("What does {who} put an end to?", who=who), choices)
    ally, condition = needs[chosen]
    ally.lose(condition)
    log_lost(table, ally, CONDITIONS[condition])


def provoke(table: Table, deed: Procedure, bearer: Combatant, who: Combatant) -> None:
    who.provoked_by = bearer.id
    table.outcome(_("{who} is provoked by {foe}.", who=who, foe=bearer), _("Provoked"))
