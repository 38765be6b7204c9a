"""Setting off the abilities that wait for an event."""

from collections.abc import Collection
from typing import Any

from engine.core.base.text import _
from engine.core.play.table import Table
from engine.core.state.abilities.ability import Grant
from engine.core.state.combatant import Combatant
from engine.core.state.occasion import Occasion


def trigger(
    table: Table[Any], who: Combatant, point: str, tags: Collection[str] = (), other: Combatant | None = None
) -> None:
    """An ability is not set off by its own consequences, so that no two can go on for ever."""
    if not who.grants(point):
        return
    for grant in Occasion(table.scene, who, tags, other).set_off(point):
        under_way, reached = (who.id, grant.id), _reached(table, who, grant, other)
        if under_way in table.under_way or not reached or not _is_wanted(table, who, grant, reached):
            continue
        who.spend(grant)
        table.under_way.add(under_way)
        try:
            table.perform(grant, who, reached)
        finally:
            table.under_way.remove(under_way)


def _reached(table: Table[Any], who: Combatant, grant: Grant, other: Combatant | None) -> list[Combatant]:
    match grant.effect.reach:
        case "self":
            return [who]
        case "opponent":
            return [other] if other else []
    return [each for each in table.scene.cast if table.scene.reaches(who, grant.effect.reach, each)]


def _is_wanted(table: Table[Any], who: Combatant, grant: Grant, reached: list[Combatant]) -> bool:
    """A closed foe's is not asked about, as the pause would show. The GM can take it up afterwards."""
    if not grant.effect.is_a_chip:
        return True
    has_a_cause = table.scene.is_closed(who) or not all(each.hidden for each in reached)
    return has_a_cause and table.confirm(
        who,
        "ability",
        _("Does {who} use {ability}?", who=who, ability=grant.label),
        yes=_("Use it"),
        no=_("Not now"),
        about=grant.id,
        ask=not table.scene.is_closed(who),
        afterwards=_("{who} uses {ability}", who=who, ability=grant.label),
    )
