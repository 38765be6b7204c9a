"""Powers that last: running out, being renewed, and ending early."""

from engine.core.base.text import _
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.power import RunningPower
from engine.savage.state.fight import Table


def run_out(table: Table, caster: Combatant) -> None:
    """At the end of the caster's turn. One point a target renews a power."""
    for who, effect in _due(table):
        if effect.caster == caster.id and not _renew(table, caster, who, effect):
            _end(table, who, effect)


def lapse(table: Table) -> None:
    """At the end of a round, for casters who had no turn in it and are not waiting for one."""
    for who, effect in _due(table):
        caster = table.scene.combatants.get(effect.caster)
        if not (caster and caster.has("holding")):
            _end(table, who, effect)


def end_powers(table: Table, caster: Combatant | None = None) -> None:
    """All of one caster's, or everyone's."""
    fight = table.scene
    for who in fight.cast:
        for effect in [each for each in who.effects if not caster or each.caster == caster.id]:
            _end(table, who, effect)
    for lamp in reversed([each for each in fight.lamps if not caster or each.caster == caster.id]):
        fight.lamps.remove(lamp)
        fight.map = fight.map.with_zone(lamp.zone, light=lamp.was)


def skip_rounds(table: Table, rounds: int) -> None:
    """Time goes by with no turns in it, so nobody is asked to renew."""
    now = max(1, table.scene.round)
    for who in table.scene.cast:
        for effect in who.effects[:]:
            if effect.until:
                effect.until -= rounds
                if effect.until < now:
                    _end(table, who, effect)


def _due(table: Table) -> list[tuple[Combatant, RunningPower]]:
    running = ((who, effect) for who in table.scene.cast for effect in who.effects)
    return [(who, effect) for who, effect in running if effect.until and effect.until <= table.scene.round]


def _renew(table: Table, caster: Combatant, who: Combatant, effect: RunningPower) -> bool:
    if not table.confirm(
        caster,
        "renew",
        _("{power} on {who} runs out. Renew it for a Power Point?", power=effect.name, who=who),
        yes=_("Renew"),
        no=_("Let it end"),
        about=f"{who.id} {effect.id}",
        possible=lambda: caster.power_points > 0 and not caster.is_down,
    ):
        return False
    caster.power_points -= 1
    for running in (each for each in who.effects if each.id == effect.id):
        running.until = table.scene.round + (effect.rounds or 0)
    text = _("{caster} renews {power} on {who}.", caster=caster, power=effect.name, who=who)
    table.log(text, secret=table.scene.is_closed(caster))
    return True


def _end(table: Table, who: Combatant, effect: RunningPower) -> None:
    who.effects = [each for each in who.effects if each.id != effect.id]
    table.log(
        _("{power} on {who} ends.", power=effect.name, who=who), secret=not table.scene.is_known(who, effect)
    )
