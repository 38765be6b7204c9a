"""What the start and the end of a turn set off. For the hidden it waits for the GM, as it could show."""

from collections.abc import Sequence
from typing import Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId
from engine.core.base.text import _
from engine.core.play.command import Command
from engine.core.play.triggers import trigger
from engine.core.state.seat import Seat
from engine.savage.hazards.hardships import choke, is_choking
from engine.savage.powers.running import powers_on, procedure, shake_off
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Fight, Table


def set_off_the_start(table: Table, starting: Sequence[Combatant]) -> None:
    for who in starting:
        who.this_turn.to_set_off = False
    if victims := [who for who in starting if not who.is_down and is_choking(table.scene, who)]:
        choke(table, victims)
    for who in (each for each in starting if not each.is_down):
        trigger(table, who, "turn_start")


def set_off_the_end(table: Table, who: Combatant) -> None:
    if who.this_turn.to_set_off:
        set_off_the_start(table, [who])
    if not who.is_down:
        trigger(table, who, "turn_end")
        shake_off(table, who)


def owes_a_start(fight: Fight, who: Combatant) -> bool:
    is_due = who.this_turn.to_set_off and not who.is_down
    return is_due and bool(who.grants("turn_start") or is_choking(fight, who))


def ends_quietly(fight: Fight, who: Combatant) -> bool:
    may_shake_off = any(procedure(each, "shakes_off") for each in powers_on(who))
    return not (owes_a_start(fight, who) or who.grants("turn_end") or may_shake_off)


class SetOff(Command[Fight]):
    """Play the start of a turn that was set aside."""

    do: Literal["set_off"] = "set_off"
    by: CombatantId

    def is_for(self, seat: Seat, scene: Fight) -> bool:
        return False

    def check(self, scene: Fight) -> None:
        if not owes_a_start(scene, scene[self.by]):
            raise Refusal(_("Nothing waits at the start of {who}’s turn.", who=scene[self.by]))

    def run(self, table: Table) -> None:
        set_off_the_start(table, [table.scene[self.by]])
