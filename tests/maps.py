"""Maps made without playing: the usual shapes, and seeded random ones."""

from itertools import combinations, pairwise

from engine.core.state.zones import Link, Zone, ZoneMap

PLACES = ["Yard", "Gatehouse", "The Drowned Chapel of Saint Orsolya", "Roof", "Crypt", "Rope Bridge", "Well"]


def line(count):
    return list(pairwise(range(count)))


def ring(count):
    return [*line(count), (0, count - 1)]


def hub(count):
    return [(0, spoke) for spoke in range(1, count)]


def random_map(chance, count):
    """As players may see a map: any of its links, and perhaps zones dragged anywhere."""
    dragged = chance.choice([0, 0.6])
    zones = [
        Zone(
            id=f"z{number}",
            name=name,
            light=chance.choice(["normal", "normal", "normal", "dim", "dark", "pitch"]),
            smoke=chance.choice([0, 0, 0, 0, 2, 4]),
            **({"x": chance.random(), "y": chance.random()} if chance.random() < dragged else {}),
        )
        for number, name in enumerate(chance.sample(PLACES, count))
    ]
    density, kinds = chance.choice([0.2, 0.35, 0.5]), ["normal", "normal", "difficult", "closed"]
    links = [
        Link(between=(one.id, other.id), kind=chance.choice(kinds))
        for one, other in combinations(zones, 2)
        if chance.random() < density
    ]
    return ZoneMap(zones=zones, links=links)
