"""Getting rid of a hold, a fire, acid or venom, and letting go."""

from dataclasses import replace
from typing import Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId, ItemId
from engine.core.base.text import _
from engine.core.play.command import Command
from engine.core.state.dice import modifier
from engine.core.state.items import find
from engine.mutant.actions.action import ToolRoll, check_action, check_has_action
from engine.mutant.harm.afflictions import relieve
from engine.mutant.rolls.pool import Pool
from engine.mutant.rolls.rolling import oppose, roll_skill
from engine.mutant.sheet.ailments import Affliction
from engine.mutant.state.conflict import Conflict, Table


class BreakFree(ToolRoll):
    """The roll that ends an affliction: one's own, or that of a `target` in the zone."""

    do: Literal["break_free"] = "break_free"
    affliction: ItemId
    target: CombatantId | None = None

    def _affliction(self, conflict: Conflict) -> Affliction:
        victim = conflict[self.target or self.by]
        return find(victim.afflictions, self.affliction, victim)

    def pool(self, conflict: Conflict) -> Pool:
        affliction, is_own = self._affliction(conflict), self.target in (None, self.by)
        modifiers = [
            *modifier("break_free", affliction.modifier, affliction.title),
            *modifier("on_oneself", affliction.on_oneself, _("On oneself"), is_own),
        ]
        return replace(self.pool_of(conflict, affliction.skill, modifiers), has_stunts=affliction.pins)

    def check_time(self, conflict: Conflict) -> None:
        is_own_grapple = self._affliction(conflict).pins and self.target in (None, self.by)
        (check_has_action if is_own_grapple else check_action)(conflict, conflict[self.by])

    def check_aim(self, conflict: Conflict) -> None:
        conflict[self.by].check_beside(conflict[self.target or self.by])

    def resolve(self, table: Table) -> None:
        conflict, affliction = table.scene, self._affliction(table.scene)
        who, victim = conflict[self.by], conflict[self.target or self.by]
        if who is victim:
            said = _("{who} tries to be rid of it: {what}.", who=who, what=affliction.title)
        else:
            said = _(
                "{who} tries to rid {target} of it: {what}.", who=who, target=victim, what=affliction.title
            )
        table.log(said, part="deed")
        successes = roll_skill(table, self.pool(conflict))
        if affliction.pins and affliction.of in conflict.combatants:
            successes = oppose(table, successes, conflict[affliction.of], "fight", "resist")
        if successes:
            relieve(table, victim, affliction.id)


class LetGo(Command[Conflict]):
    """It is free, at any time."""

    do: Literal["let_go"] = "let_go"
    by: CombatantId

    def check(self, scene: Conflict) -> None:
        if not scene.held_by(scene[self.by]):
            raise Refusal(_("{who} holds nobody.", who=scene[self.by]))

    def run(self, table: Table) -> None:
        for victim in table.scene.held_by(table.scene[self.by]):
            for hold in [each for each in victim.afflictions if each.of == self.by]:
                relieve(table, victim, hold.id)
