"""The five ranges, on the zone map."""

from engine.core.base.errors import Refusal
from engine.core.base.text import _
from engine.core.state.dice import Modifier, modifier
from engine.mutant.sheet.combatant import Combatant
from engine.mutant.sheet.terms import NEAREST_FIRST, RANGES, Range
from engine.mutant.state.conflict import Conflict

ARMS_LENGTH, NEAR, SHORT, LONG, DISTANT = range(5)


def steps(conflict: Conflict, who: Combatant, other: Combatant, zone: str | None = None) -> int | None:
    """Steps from Arm's Length, on past Distant, or None with no line. `zone` is where `who` would be."""
    if other.id in who.engaged and not zone:
        return ARMS_LENGTH
    links = conflict.map.distance(zone or who.zone, other.zone)
    return None if links is None else NEAR + links


def named(distance: int) -> Range:
    return NEAREST_FIRST[min(distance, DISTANT)]


def standing_enemies(conflict: Conflict, who: Combatant) -> list[Combatant]:
    """The hidden hold nobody back: a refusal would give them away."""
    return [each for each in conflict.enemies_of(who) if not (each.is_down or each.hidden)]


def nearest_enemy(conflict: Conflict, who: Combatant, zone: str | None = None) -> int | None:
    distances = (steps(conflict, who, each, zone) for each in standing_enemies(conflict, who))
    return min((each for each in distances if each is not None), default=None)


def check_within(conflict: Conflict, who: Combatant, target: Combatant, reach: Range) -> None:
    if target.has("fled"):
        raise Refusal(_("{target} has fled.", target=target))
    distance = steps(conflict, who, target)
    if distance is None:
        raise Refusal(_("There is no line of sight to {zone}.", zone=conflict.map[target.zone]))
    if min(distance, DISTANT) <= NEAREST_FIRST.index(reach) or target is who:
        return
    if distance == NEAR:
        raise Refusal(_("Step up to Arm's Length first."))
    raise Refusal(_("Out of reach, at {range} range.", range=RANGES[named(distance)]))


def range_modifier(conflict: Conflict, distance: int | None, values: dict[Range, int]) -> list[Modifier]:
    band = named(DISTANT if distance is None else distance)
    return modifier("range", values[band], RANGES[band], conflict.options.range_modifiers)
