"""Keeping powers up: renewal, disruption, and ending them early."""

from contextlib import nullcontext
from typing import Literal

from engine.core.base.errors import Refusal
from engine.core.base.model import CombatantId, ItemId
from engine.core.base.text import _
from engine.core.commands.clocks import end
from engine.core.play.command import Command
from engine.core.state.abilities.timed import Timed
from engine.savage.powers.lamps import put_out, spent_lamps
from engine.savage.powers.running import end_power, is_instant, kept_up_by, powers_on, with_riders
from engine.savage.powers.walls import keep_walls
from engine.savage.rolls.trait_roll import roll_trait
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Fight, Table


def offer_renewals(table: Table, caster: Combatant) -> None:
    """As the caster's turn ends, before the clock counts it. One point a target renews a power."""
    for who, power in kept_up_by(table.scene, caster):
        if power.renewal and power.rounds == 1 and power.counted != table.scene.round:
            _offer_renewal(table, caster, who, power)


def end_powers(table: Table, caster: Combatant | None = None) -> None:
    """All that one caster keeps up, or else all that end with the fight."""
    fight = table.scene
    if caster:
        for who, power in kept_up_by(fight, caster):
            end_power(table, who, power)
    else:
        for who, power in _borne(fight):
            if not power.outlasts_the_fight:
                end(table, who, power)
    put_out(fight, [e for e in fight.lamps if not e.power and (not caster or e.caster == caster.id)])


def wear_off(table: Table) -> None:
    """Given time, every victim is rid of an instant power."""
    for who, power in _borne(table.scene):
        if power.caster and is_instant(power):
            end_power(table, who, power)


def _borne(fight: Fight) -> list[tuple[Combatant, Timed]]:
    return [(who, each) for who in fight.cast for each in who.effects]


def keep_up(table: Table) -> None:
    """After each action. A caster who has been hurt rolls to keep their powers, and the fallen lose them."""
    fight = table.scene
    casters = {each.caster for who in fight.combatants.values() for each in who.effects}
    for who in [each for each in fight.combatants.values() if each.is_disrupted or each.id in casters]:
        was_disrupted, who.is_disrupted = who.is_disrupted, False
        is_at_risk = (was_disrupted or who.is_down) and kept_up_by(fight, who)
        if is_at_risk and (who.is_down or not _concentrates(table, who)):
            end_powers(table, who)
    put_out(fight, spent_lamps(fight))
    keep_walls(table)


def _concentrates(table: Table, who: Combatant) -> bool:
    """The roll alone would tell players that a closed foe has a power running."""
    is_closed, first = table.scene.is_closed(who), len(table.lines)
    try:
        with table.unseen() if is_closed else nullcontext():
            table.log(_("{who} struggles to keep their powers up.", who=who), part="cause")
            return bool(roll_trait(table, who, "smarts", "free", tags=["during:disruption"]).successes)
    finally:
        for line in table.lines[first:] if is_closed else []:
            line.secret = True


class EndPower(Command[Fight]):
    """A caster lets a running power go, at any time. `power` is its id among the target's effects."""

    do: Literal["end_power"] = "end_power"
    by: CombatantId
    target: CombatantId
    power: ItemId

    def running(self, fight: Fight) -> Timed:
        own = (each for each in powers_on(fight[self.target]) if each.caster == self.by)
        if not (found := next((each for each in own if each.id == self.power), None)):
            raise Refusal(_("{who} has no such power running.", who=fight[self.by]))
        return found

    def check(self, scene: Fight) -> None:
        self.running(scene)

    def run(self, table: Table) -> None:
        end_power(table, table.scene[self.target], self.running(table.scene))


def _offer_renewal(table: Table, caster: Combatant, who: Combatant, power: Timed) -> None:
    if not table.confirm(
        caster,
        "renew",
        _("{power} on {who} runs out. Renew it for a Power Point?", power=power.name, who=who),
        yes=_("Renew"),
        no=_("Let it end"),
        about=f"{who.id} {power.id}",
        possible=lambda: caster.power_points > 0 and not caster.is_down,
    ):
        return
    caster.power_points -= 1
    # A correction made while the question was open may have put a copy in its place.
    for running in with_riders(who, power):
        running.rounds = 1 + (power.renewal or 0)
    text = _("{caster} renews {power} on {who}.", caster=caster, power=power.name, who=who)
    table.log(text, secret=table.scene.is_closed(caster))
