"""Going without what one depends on."""

from engine.core.base.text import _
from engine.savage.harm.ailments import ailment
from engine.savage.harm.weariness import relieve, weary
from engine.savage.sheet.combatant import WEARIES, Combatant
from engine.savage.state.fight import Table

DEPRIVED = _("Deprived")


def crave(table: Table, days: int) -> None:
    """One answer holds for all of these days."""
    help = _("A level of Fatigue that lasts until a day with what they depend on.")
    for who in table.scene.cast if days else []:
        if who.has("dead") or not who.knacks("depends"):
            continue
        if not _goes_without(table, who):
            relieve(table, who, DEPRIVED)
            continue
        for _day in range(min(days, table.scene.options.fatigue_limit)):
            weary(table, who, ailment(DEPRIVED, help, [WEARIES], outlasts_the_fight=True))


def _goes_without(table: Table, who: Combatant) -> bool:
    """A closed foe is not asked about, as the pause would show. The GM can take it up afterwards."""
    return table.confirm(
        who,
        "dependency",
        _("Has {who} gone without what they depend on?", who=who),
        yes=_("Yes"),
        no=_("No"),
        about=who.id,
        ask=not table.scene.is_closed(who),
        afterwards=_("{who} went without", who=who),
    )
