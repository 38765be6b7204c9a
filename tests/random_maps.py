"""Maps by chance, from the everyday to the oddest that can be stored."""

from itertools import combinations
from random import Random
from typing import get_args

from engine.core.state.zones import Light, Link, LinkKind, MapPicture, Terrain, Zone, ZoneMap

NAMES = [
    "Yard",
    "Old Wood",
    "Lantern Room",
    "Båthuset",
    "Sötét barlang",
    "The bridge over the falls",
    "The Long and Winding Gallery of the Forgotten Kings beneath the Old Mountain Inn",
    "W" * 80,
    "<b>&",
    "古い森の奥にある忘れられた神殿",
]
EVERYDAY_NAMES = NAMES[:6]


def everyday_map(chance: Random, count: int) -> ZoneMap:
    """Every zone can be reached, and there are a few more links than that takes."""
    zones = [
        _zone(chance, index, EVERYDAY_NAMES, chance.choice(["none", "anywhere"])) for index in range(count)
    ]
    pairs = {(chance.randrange(index), index) for index in range(1, count)}
    pairs |= {(min(pair), max(pair)) for pair in (chance.sample(range(count), 2) for _ in range(count // 3))}
    return ZoneMap(zones=tuple(zones), links=_links(chance, sorted(pairs)))


def odd_map(chance: Random, count: int) -> ZoneMap:
    dragging = chance.choice(["none", "anywhere", "some", "corners", "one spot", "one line"])
    zones = [_zone(chance, index, NAMES, dragging) for index in range(count)]
    density = chance.choice([0, 0.3, 0.5, 1])
    pairs = [pair for pair in combinations(range(count), 2) if chance.random() < density]
    return ZoneMap(zones=tuple(zones), links=_links(chance, pairs))


def picture_map(chance: Random, count: int) -> ZoneMap:
    """Outlines are missing, tiny, alike, crossed and overlapping."""
    drawn = odd_map(chance, count)
    scribbles = [tuple((chance.random(), chance.random()) for _ in range(corners)) for corners in range(9)]
    whole, speck = ((0, 0), (1, 0), (1, 1), (0, 1)), ((0.5, 0.5), (0.501, 0.5), (0.5, 0.501))
    outlines = [*scribbles, whole, whole, speck, ((0.2, 0.2),) * 4]
    zones = [zone.model_copy(update={"outline": chance.choice(outlines)}) for zone in drawn.zones]
    width, height = chance.choice([(1600, 900), (1000, 1000), (700, 1400), (10_000, 1), (1, 1)])
    picture = MapPicture(id="picture", width=width, height=height)
    return ZoneMap(zones=tuple(zones), links=drawn.links, picture=picture)


def _zone(chance: Random, index: int, names: list[str], dragging: str) -> Zone:
    x, y = {
        "none": (None, None),
        "anywhere": (chance.random(), chance.random()),
        "some": (chance.choice([None, chance.random()]), chance.choice([None, chance.random()])),
        "corners": (chance.randint(0, 1), chance.randint(0, 1)),
        "one spot": (0.5, 0.5),
        "one line": (chance.random(), 0),
    }[dragging]
    return Zone(
        id=f"z{index}",
        name=chance.choice(names),
        terrain=chance.choice([None, *get_args(Terrain)]),
        light=chance.choice(["normal"] * 4 + [*get_args(Light)]),
        smoke=chance.choice([0, 0, 0, 0, 2, 4]),
        x=x,
        y=y,
    )


def _links(chance: Random, pairs: list[tuple[int, int]]) -> tuple[Link, ...]:
    ends = [chance.sample([f"z{one}", f"z{other}"], 2) for one, other in pairs]
    return tuple(Link(between=(one, other), kind=chance.choice(get_args(LinkKind))) for one, other in ends)
