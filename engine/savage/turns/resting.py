"""What hours of rest give back."""

from engine.core.base.text import ngettext
from engine.core.state.abilities.timed import HOUR
from engine.savage.harm.fatigue import tire
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Table

POINTS_AN_HOUR = 5


def rest(table: Table, minutes: int) -> None:
    """Minutes that are left over count next time, unless a fight comes between."""
    fight = table.scene
    hours, fight.minutes_rested = divmod(fight.minutes_rested + minutes, HOUR)
    for who in fight.cast if hours else []:
        if not (who.has("dead") or who.has("dying")):
            _recharge(table, who, hours)
            lasting = who.amount("lasting_fatigue") + len(who.weariness)
            if (levels := min(hours, who.fatigue - lasting)) > 0:
                tire(table, who, -levels)


def _recharge(table: Table, who: Combatant, hours: int) -> None:
    regained = hours * (POINTS_AN_HOUR + who.amount("recharge"))
    if (points := min(who.full_power_points, who.power_points + regained)) > who.power_points:
        who.power_points = points
        said = ngettext(
            "{who} has {n} Power Point left.", "{who} has {n} Power Points left.", points, who=who
        )
        table.log(said, tone="good", secret=table.scene.is_closed(who))
