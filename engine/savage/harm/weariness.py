"""Levels of Fatigue that rest does not lift. Each is an ailment, with its own cause and clock."""

from itertools import count

from engine.core.base.text import Text
from engine.core.state.abilities.timed import Timed
from engine.savage.harm.ailments import suffer
from engine.savage.harm.fatigue import tire
from engine.savage.sheet.combatant import Combatant
from engine.savage.state.fight import Table


def weary(table: Table, who: Combatant, level: Timed) -> None:
    """`level` is an ailment with the effect `WEARIES`."""
    if who.fatigue < table.scene.options.fatigue_limit:
        ids = (f"{level.id}_{n}" for n in count(1))
        level.id = next(each for each in ids if all(each != borne.id for borne in who.effects))
        tire(table, who, 1)
        suffer(table, who, level)


def relieve(table: Table, who: Combatant, cause: Text, most: int | None = None) -> None:
    """The latest levels go first."""
    if levels := [each for each in reversed(who.weariness) if each.name == cause.key][:most]:
        who.effects = [each for each in who.effects if each not in levels]
        tire(table, who, -len(levels))
