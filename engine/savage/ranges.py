"""How far away a target is, for a weapon."""

from engine.core.dice import Modifier, modifier
from engine.core.errors import Refusal
from engine.core.text import _
from engine.savage.fight import Fight
from engine.savage.sheet import Combatant
from engine.savage.weapons import Profile, Weapon

SHORT, MEDIUM, LONG, EXTREME = range(4)

SHORT_RANGE_LINKS: dict[Profile, int] = {"close": 0, "standard": 1, "long": 2}
PENALTIES = {MEDIUM: (-2, _("Medium range")), LONG: (-4, _("Long range")), EXTREME: (-8, _("Extreme range"))}


def band(fight: Fight, who: Combatant, weapon: Weapon, zone: str | None) -> int | None:
    """None if there is no shot."""
    links = fight.map.distance(who.zone, zone)
    if links is None:
        return None
    beyond_short = max(0, links - SHORT_RANGE_LINKS[weapon.zone_profile])
    return beyond_short if beyond_short <= LONG else None


def check_range(fight: Fight, who: Combatant, weapon: Weapon, zone: str | None) -> None:
    if fight.map.distance(who.zone, zone) is None:
        raise Refusal(_("There is no line to {zone}.", zone=fight.map[zone].name))
    if band(fight, who, weapon, zone) is None:
        raise Refusal(_("{zone} is beyond long range.", zone=fight.map[zone].name))


def range_penalty(reach: int | None) -> list[Modifier]:
    """A shot that the GM forces is at long range."""
    return [] if reach == SHORT else modifier("range", *PENALTIES[LONG if reach is None else reach])
