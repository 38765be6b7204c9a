"""Those whom a form could be aimed at, and which of them is the likeliest."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

from engine.core.base.text import Name, Text, verbatim
from engine.core.state.combatant import Combatant
from engine.core.state.scene import Scene
from engine.core.state.seat import Seat
from engine.core.ui.widgets import Option, told


class Effort(IntEnum):
    """What it takes to get at someone."""

    NONE = 0
    MOVE = 1
    RUN = 2
    # More than this turn allows. Nothing else is in the way.
    TOO_MUCH = 3


class Prospect(NamedTuple):
    """`chance` is that of the roll, where this seat may know it. `notes` name nobody."""

    who: Combatant
    why_not: Text | None = None
    notes: Sequence[Text] = ()
    chance: float | None = None
    effort: Effort = Effort.NONE
    # Still on the map, but no longer there in the story.
    is_gone: bool = False


def likeliest_foes(actor: Combatant, prospects: Sequence[Prospect]) -> list[Prospect]:
    """Whoever is at hand comes before a better chance elsewhere, and anyone who fights before a door."""
    return sorted(
        prospects,
        key=lambda each: (
            not each.who.is_fighting and each.who.id != actor.last_target,
            each.effort,
            each.who.id != actor.last_target,
            each.who.id not in actor.engaged,
            -(each.chance or 0),
        ),
    )


def listed(
    scene: Scene[Any], seat: Seat, prospects: Sequence[Prospect], is_meant: Callable[[Any], bool]
) -> list[Option]:
    """The usual targets are those who are meant and in reach, or else the first who is meant.

    The rare ones follow. Chances that are all the same help nobody to choose, and are left out.
    """
    meant = {each.who.id for each in prospects if is_meant(each.who) and not each.is_gone}
    ranked = sorted(prospects, key=lambda each: (each.who.id not in meant, bool(each.why_not)))
    chances = [each.chance for each in ranked if each.who.id in meant and not each.why_not]
    with_chances = scene.options.odds and (len(chances) == 1 or len(set(chances)) > 1)
    zones = {zone.id: zone.name for zone in scene.map.zones}
    return [
        Option(
            each.who.id,
            _label(each.who.as_name(), seat.is_gm),
            note=_note(zones.get(each.who.zone or ""), *each.notes),
            why_not=each.why_not and told(seat, each.why_not),
            chance=each.chance if with_chances and each.who.id in meant else None,
            rare=each.who.id not in meant or bool(each.why_not and place),
            is_too_far=each.effort == Effort.TOO_MUCH,
            is_meant=each.who.id in meant,
        )
        for place, each in enumerate(ranked)
    ]


@lru_cache(maxsize=4096)
def _label(name: Name, is_gm: bool) -> Text:
    return verbatim(name) if is_gm else verbatim(name).for_players()


@lru_cache(maxsize=1024)
def _note(zone: str | None, *notes: Text) -> Text | None:
    return verbatim([zone, *notes] if zone else notes) if zone or notes else None
