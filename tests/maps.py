"""Views of maps, made without playing: the usual shapes, and seeded random ones."""

from itertools import combinations, pairwise

from engine.core.base.text import verbatim
from engine.core.state.status import Mark, Meter
from engine.core.state.zones import Link, Zone
from engine.core.views.view import Token, View

PLACES = ["Yard", "Gatehouse", "The Drowned Chapel of Saint Orsolya", "Roof", "Crypt", "Rope Bridge", "Well"]
NAMES = ["Ranger", "Sir Aldric of the Long Marches", "Skeleton Archer {}", "Orc {}", "Wolframina Hammerwöld"]
ICONS = ["shaken", "prone", "distracted", "vulnerable", "stunned"]


def line(count):
    return list(pairwise(range(count)))


def ring(count):
    return [*line(count), (0, count - 1)]


def hub(count):
    return [(0, spoke) for spoke in range(1, count)]


def token(number, zone, name=None, **changes):
    plain = dict.fromkeys(("hero", "major", "down", "hidden", "acting", "open_numbers"), False)
    plain |= {
        "side": verbatim("Foes"),
        "colour": "red",
        "group": None,
        "engaged": (),
        "marks": (),
        "meters": (),
        "veiled": False,
    }
    return Token(id=f"t{number}", name=name or f"Orc {number}", zone=zone, portrait=None, **plain | changes)


def view_of(zones, links, tokens=()):
    """`zones` is a count or a list, and each link is two zone numbers and perhaps a kind."""
    if isinstance(zones, int):
        zones = [Zone(id=f"z{number}", name=PLACES[number]) for number in range(zones)]
    return View(
        game="savage",
        uses_zones=True,
        round=1,
        zones=tuple(zones),
        links=tuple(
            Link(between=(f"z{a}", f"z{b}"), kind=kind[0] if kind else "normal") for a, b, *kind in links
        ),
        entrance=None,
        tokens={each.id: each for each in tokens},
        order=[],
        turn=[],
        questions=[],
        waiting=None,
        held_up=None,
        turn_held_up=None,
        offers=[],
        reminders=[],
        can_amend=False,
        tallies=[],
        countdowns=[],
        sides=[],
    )


def random_view(chance, zones=None, combatants=30, dragged=False):
    count = zones or chance.randint(3, 7)
    places = [
        Zone(
            id=f"z{number}",
            name=PLACES[number],
            light=chance.choice(["normal", "normal", "normal", "dim", "dark", "pitch"]),
            smoke=chance.choice([0, 0, 0, 0, 2, 4]),
            **({"x": chance.random(), "y": chance.random()} if dragged and chance.random() < 0.6 else {}),
        )
        for number in range(count)
    ]
    pairs = {(chance.randrange(number), number) for number in range(1, count)}
    pairs |= set(chance.sample(list(combinations(range(count), 2)), chance.randint(0, 3)))
    links = [(*pair, chance.choice(["normal", "normal", "difficult", "closed"])) for pair in sorted(pairs)]
    return view_of(places, links, _random_cast(chance, count, combatants))


def _random_cast(chance, zones, count):
    crowding, busiest = chance.choice([0, 0.4, 0.8, 1]), chance.randrange(zones)
    where = [busiest if chance.random() < crowding else chance.randrange(zones) for _ in range(count)]
    neighbours = [(a, b) for a, b in combinations(range(count), 2) if where[a] == where[b]]
    fights = chance.sample(neighbours, min(len(neighbours), chance.randint(0, count // 2)))
    return [
        token(
            number,
            f"z{zone}",
            chance.choice(NAMES).format(number + 1),
            colour=chance.choice(["blue", "red", "red", "green", "purple", "orange", "teal", "pink", "grey"]),
            engaged=tuple(f"t{a + b - number}" for a, b in fights if number in (a, b)),
            marks=tuple(
                Mark(icon, verbatim(icon), verbatim(icon))
                for icon in chance.sample(ICONS, chance.choice([0, 0, 0, 1, 1, 2, 4]))
            ),
            meters=(Meter("wounds", verbatim("Wounds"), chance.choice([0, 0, 0, 1, 2, 3, 4]), 3, True),),
            major=chance.random() < 0.3,
            down=chance.random() < 0.1,
            acting=number == 0,
        )
        for number, zone in enumerate(where)
    ]
