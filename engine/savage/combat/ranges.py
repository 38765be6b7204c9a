"""How far away a target is, for a weapon: in links, or on the tape measure."""

from bisect import bisect_left
from typing import Annotated

from pydantic import Field

from engine.core.base.errors import Refusal
from engine.core.base.model import Model
from engine.core.base.text import _
from engine.core.state.dice import Modifier, modifier
from engine.savage.sheet.combatant import Combatant
from engine.savage.sheet.weapon import Profile, Weapon
from engine.savage.state.fight import Fight

SHORT, MEDIUM, LONG, EXTREME = range(4)
SHORT_RANGE_LINKS: dict[Profile, int] = {"close": 0, "standard": 1, "long": 2}
BANDS = (_("Short range"), _("Medium range"), _("Long range"), _("Extreme range"))
PENALTIES = (0, -2, -4, -8)
METRES_AN_INCH = 2

Length = Annotated[float, Field(ge=0, le=100_000)]


class Measured(Model):
    """A distance that the table has measured, in either unit."""

    inches: Length | None = None
    metres: Length | None = None

    @property
    def distance(self) -> float | None:
        """In inches."""
        return self.inches if self.metres is None else self.metres / METRES_AN_INCH

    def check_measured(self) -> float:
        if self.distance is None or (self.inches is not None and self.metres is not None):
            raise Refusal(_("Measure the distance, and give it in either inches or metres."))
        return self.distance


def band(fight: Fight, start: str | None, weapon: Weapon, zone: str | None, tape: Measured) -> int | None:
    """None if there is no shot."""
    if not fight.uses_zones:
        reach = bisect_left([*weapon.inches, 4 * weapon.inches[LONG]], tape.distance or 0)
        return reach if reach <= (LONG if weapon.kind == "thrown" else EXTREME) else None
    links = fight.map.distance(start, zone)
    if links is None:
        return None
    beyond_short = max(0, links - SHORT_RANGE_LINKS[weapon.zone_profile])
    return beyond_short if beyond_short <= LONG else None


def check_line(fight: Fight, who: Combatant, zone: str | None) -> int:
    """Return the links to the zone."""
    if (links := fight.map.distance(who.zone, zone)) is None:
        raise Refusal(_("There is no line of sight to {zone}.", zone=fight.map[zone]))
    return links


def check_range(
    fight: Fight, who: Combatant, weapon: Weapon, zone: str | None, tape: Measured, is_aimed: bool = False
) -> None:
    check_line(fight, who, zone)
    if not fight.uses_zones:
        tape.check_measured()
    reach = band(fight, who.zone, weapon, zone, tape)
    if reach is None:
        raise Refusal(
            _("{zone} is beyond long range.", zone=fight.map[zone]) if zone else _("That is out of range.")
        )
    if reach == EXTREME and not is_aimed:
        raise Refusal(_("That is extreme range, which needs a turn of Aim first."))


def range_penalty(who: Combatant, reach: int | None) -> list[Modifier]:
    """A shot that the GM forces is at long range."""
    reach = LONG if reach is None else reach
    penalty = PENALTIES[reach]
    return modifier(
        "range", penalty // 2 if penalty and who.knacks("halves_range") else penalty, BANDS[reach]
    )
