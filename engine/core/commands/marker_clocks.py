"""Counting down the rounds of the GM's marks."""

from typing import Any

from engine.core.base.text import _, verbatim
from engine.core.play.table import Table
from engine.core.state.combatant import Combatant
from engine.core.state.items import Marker, on_whom
from engine.core.state.scene import Scene


def count_turn(table: Table[Any], who: Combatant) -> None:
    for marker in who.markers[:]:
        _count(table, who, marker)


def count_round(table: Table[Any]) -> None:
    """For the table's own countdowns, and whoever had no turn. The round they were set in is free."""
    for who in [None, *table.scene.cast]:
        for marker in (who or table.scene).markers[:]:
            if marker.since != table.scene.round:
                _count(table, who, marker)


def restart_counts(scene: Scene[Any]) -> None:
    """Round numbers begin again with each fight."""
    for bearer in [scene, *scene.cast]:
        for marker in bearer.markers:
            marker.counted = marker.since = 0


def _count(table: Table[Any], who: Combatant | None, marker: Marker) -> None:
    if marker.rounds is None or marker.counted == table.scene.round:
        return
    if marker.rounds > 1:
        marker.rounds, marker.counted = marker.rounds - 1, table.scene.round
        return
    (who or table.scene).markers.remove(marker)
    what = on_whom(verbatim(marker.name), who)
    table.log(_("Time is up for {what}.", what=what), tone="event", secret=marker.secret)
