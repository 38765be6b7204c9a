"""Sneak attacks and ambushes: one free action, before anyone rolls initiative."""

from typing import Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId, CombatantIds
from engine.core.base.text import _, ngettext
from engine.core.state.dice import modifier
from engine.core.state.seat import Seat
from engine.mutant.actions.action import ToolRoll, check_action
from engine.mutant.combat.movement import check_mobile, close_with, go_to
from engine.mutant.defence.reactions import cancel_successes
from engine.mutant.rolls.pool import Pool
from engine.mutant.rolls.rolling import oppose, roll_skill
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.terms import RANGES, Range
from engine.mutant.state.conflict import Conflict, Table
from engine.mutant.state.ranges import DISTANT, check_within, named, steps

SNEAKING_TO: dict[Range, int] = {"arms_length": -2, "near": -1, "short": 0, "long": 1, "distant": 2}


class SneakAttack(ToolRoll):
    """Sneak against the target's Scout, `to` a nearer range or from where they are. `others` go along."""

    reveals = False

    do: Literal["sneak_attack"] = "sneak_attack"
    target: CombatantId
    to: Literal["arms_length", "near"] | None = None
    ambush: bool = False
    others: CombatantIds = []

    def is_for(self, seat: Seat, scene: Conflict) -> bool:
        return super().is_for(seat, scene) and all(scene[each].is_hero for each in self.others)

    def party(self, conflict: Conflict) -> list[Combatant]:
        return [conflict[each] for each in dict.fromkeys([self.by, *self.others])]

    def pool(self, conflict: Conflict) -> Pool:
        target = conflict[self.target]
        distance = steps(conflict, conflict[self.by], target)
        band = self.to or named(DISTANT if distance is None else distance)
        modifiers = [
            *modifier("range", SNEAKING_TO[band], RANGES[band]),
            *modifier("ambush", 2, _("Ambush"), self.ambush),
        ]
        return self.pool_of(conflict, "sneak", modifiers, other=target)

    def check_aim(self, conflict: Conflict) -> None:
        target = conflict[self.target]
        if conflict.in_fight:
            raise Refusal(_("A sneak attack comes before the conflict."))
        if target in (party := self.party(conflict)):
            raise Refusal(_("Choose someone else as the target."))
        for who in party:
            check_action(conflict, who)
            check_within(conflict, who, target, "distant")
            if who.has_the_drop is not None:
                raise Refusal(_("{who} has already sneaked up.", who=who))
            if self.to:
                check_mobile(who)

    def resolve(self, table: Table) -> None:
        conflict, target = table.scene, table.scene[self.target]
        party = self.party(conflict)
        said = ngettext("{who} sneaks up on {target}.", "{who} sneak up on {target}.", party, target=target)
        table.log(said, part="deed")
        rolled = {who.id: n for who, n in table.each(party, lambda who: self._sneak(table, who))}
        least = min(rolled.values(), default=0)
        # One roll to notice them meets the clumsiest, and takes as much from each.
        left = oppose(table, least, target, "scout", "sneak_attack")
        left = cancel_successes(table, target, "senses", _("Something is not right."), left)
        party = [who for who in party if who.id in rolled]
        if not left:
            for who in party:
                table.reveal(who)
            table.outcome(ngettext("{who} is seen.", "{who} are seen.", party), _("Seen"))
            return
        for who in party:
            who.has_the_drop = rolled[who.id] - (least - left) - 1
            self._creep_up(conflict, who, target)
        said = ngettext("{who} has one free action.", "{who} have one free action each.", party)
        table.outcome(said, _("Unnoticed"), tone="good")

    def _sneak(self, table: Table, who: Combatant) -> int:
        """Help, chips and struck modifiers are the leader's."""
        own = {} if who.id == self.by else {"by": who.id, "helpers": [], "use": [], "strike": []}
        return roll_skill(table, self.model_copy(update=own).pool(table.scene))

    def _creep_up(self, conflict: Conflict, who: Combatant, target: Combatant) -> None:
        if self.to == "arms_length":
            close_with(conflict, who, target)
        elif self.to and target.zone and target.zone != who.zone:
            go_to(conflict, who, target.zone)
