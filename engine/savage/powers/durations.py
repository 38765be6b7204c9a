"""Powers that last: being renewed, and ending early."""

from engine.core.base.text import _
from engine.core.commands.clocks import borne, end
from engine.core.state.abilities.timed import Timed
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Table


def offer_renewals(table: Table, caster: Combatant) -> None:
    """As the caster's turn ends, before the clock counts it. One point a target renews a power."""
    fight = table.scene
    for who, power in borne(fight):
        if (
            who
            and power.caster == caster.id
            and power.renewal
            and power.rounds == 1
            and power.counted != fight.round
        ):
            _offer_renewal(table, caster, fight[who.id], power)


def end_powers(table: Table, caster: Combatant | None = None) -> None:
    """All of one caster's, or else all that end with the fight."""
    fight = table.scene
    for who in fight.cast:
        for power in who.effects[:]:
            if power.caster == caster.id if caster else not power.outlasts_the_fight:
                end(table, who, power)
    for lamp in reversed([each for each in fight.lamps if not caster or each.caster == caster.id]):
        fight.lamps.remove(lamp)
        fight.map = fight.map.with_zone(lamp.zone, light=lamp.was)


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
    for running in (each for each in who.effects if each.id == power.id):
        running.rounds = 1 + (power.renewal or 0)
    text = _("{caster} renews {power} on {who}.", caster=caster, power=power.name, who=who)
    table.log(text, secret=table.scene.is_closed(caster))
