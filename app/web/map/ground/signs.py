"""What the signs of a link's stairs say. Screens differ in which links need stairs, but never in this."""

from collections import Counter
from collections.abc import Collection
from string import ascii_uppercase

from app.web.map.ground.regions.places import arrivals
from app.web.map.ground.shapes import Pair
from app.web.map.lettering import fit
from engine.core.state.zones import ZoneMap

# A zone with more links might need so many signs that they would leave it no floor.
MOST_SIGNPOSTED = 3
SIGN_EMS = 7


def signs_of(zone_map: ZoneMap, pairs: Collection[Pair]) -> dict[Pair, tuple[str, str]]:
    """At each end, the name of the zone at the other, or else a letter that both ends have.

    The GM reads what players read, wherever they know both ends. Revealing a zone moves no letter of theirs.
    """
    zones, order = zone_map.zones, arrivals(zone_map)
    in_turn = sorted(pairs, key=lambda pair: sorted(map(order.index, pair), reverse=True))
    letters = {pair: (letter, letter) for pair, letter in zip(in_turn, ascii_uppercase, strict=False)}
    names = {number: "" if zone.is_nameless else zone.name for number, zone in enumerate(zones)}
    known = {n: "" if zones[n].unexplored else name for n, name in names.items() if not zones[n].hidden}
    public = [pair for pair in pairs if known.keys() >= set(pair)]
    secret = {pair: signs for pair, signs in _signposted(pairs, names).items() if pair not in public}
    return letters | secret | _signposted(public, known)


def _signposted(pairs: Collection[Pair], names: dict[int, str]) -> dict[Pair, tuple[str, str]]:
    signs = {zone: fit(name, SIGN_EMS)[0] for zone, name in names.items() if name}
    alike, links = Counter(signs.values()), Counter(zone for pair in pairs for zone in pair)
    clear = {zone for zone, sign in signs.items() if alike[sign] == 1 and links[zone] <= MOST_SIGNPOSTED}
    return {(one, other): (signs[other], signs[one]) for one, other in pairs if {one, other} <= clear}
