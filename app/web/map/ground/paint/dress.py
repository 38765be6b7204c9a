"""The scenery of each terrain. The names are those of static/tiles/scenery.svg."""

from random import Random
from typing import NamedTuple

from app.web.map.ground.shapes import MapSpot
from engine.core.state.zones import Terrain

# These come in a few shapes, and are never turned, as their light is painted on.
VARIED = {"rock": 4, "tree": 4, "pine": 4}
UPRIGHT = {*VARIED, "column", "pier", "chimney", "post", "lamp", "reeds"}


class Thing(NamedTuple):
    """`ruined` stands in its place in a game that is set after the end of the world."""

    name: str
    fill: str = ""
    ruined: "Thing | None" = None


class Prop(NamedTuple):
    name: str
    fill: str
    x: int
    y: int
    transform: str
    age: str


class Dress(NamedTuple):
    """What fences it in, what lies along its edges, and one large thing with the room that it needs."""

    fence: tuple[Thing, ...]
    clutter: tuple[Thing, ...]
    landmark: tuple[Thing, int, int] | None = None
    is_overgrown: bool = False
    has_trails: bool = False


def put(thing: Thing, at: MapSpot, chance: Random, scale: float = 1, turn: float | None = None) -> list[Prop]:
    """The thing, or one for each age. A stylesheet shows the game's own."""
    turn = chance.uniform(-30, 30) if turn is None else turn
    x, y = round(at[0]), round(at[1])
    props = []
    for (name, fill, _), age in (
        [(thing, "olden"), (thing.ruined, "ruined")] if thing.ruined else [(thing, "")]
    ):
        turned = "" if name in UPRIGHT else f"rotate({turn:.0f})"
        shape = f"{name}{chance.randrange(VARIED[name])}" if name in VARIED else name
        props.append(Prop(shape, fill, x, y, f"translate({x} {y}){turned}scale({scale:.2g})", age))
    return props


def _all(name: str, *fills: str) -> tuple[Thing, ...]:
    return tuple(Thing(name, fill) for fill in fills)


def _things(names: str) -> tuple[Thing, ...]:
    return tuple(map(Thing, names.split()))


TYRE, DRUM, CRATE, PINE = _things("tyre drum crate pine")
SCRAP = (*_all("sheet", "#8a4a26", "#66706c", "#6e3a20"), TYRE)
BARREL = Thing("barrel", ruined=DRUM)
FIRE = Thing("fire")
BOULDERS = _all("rock", "#b98a58", "#c9a373", "#a0744a")

DRESS: dict[Terrain, Dress] = {
    "grass": Dress(
        (*_all("tree", "#35582c", "#2c4d29"), Thing("rock", "#7d7a70")),
        (*_things("bloom bloom"), Thing("tree", "#3d6330"), Thing("rock", "#7d7a70")),
        (Thing("tree", "#3a6030"), 120, 120),
        has_trails=True,
    ),
    "forest": Dress(
        _all("tree", "#234326", "#2f5127", "#1d3a25"),
        (Thing("tree", "#2a4a26"), *_things("fern fern"), *_all("tree", "#3b5425", "#4a5a24"), Thing("log")),
        (Thing("tree", "#3a6030"), 120, 120),
        is_overgrown=True,
        has_trails=True,
    ),
    "shore": Dress(
        _all("rock", "#74716c", "#625f5c"),
        (Thing("rock", "#7d786f"), Thing("puddle"), Thing("rock", "#6c6861"), Thing("log")),
        (Thing("wreck"), 170, 84),
        has_trails=True,
    ),
    "water": Dress(
        _all("rock", "#59636a", "#4c565c"),
        (*_things("lily reeds lily"), Thing("rock", "#59636a")),
        (Thing("boat"), 170, 76),
    ),
    "sand": Dress(
        _all("rock", "#9a7449", "#85613c"),
        (Thing("rock", "#a37f52"), Thing("cactus", ruined=TYRE), Thing("rock", "#8f6d45")),
        (Thing("bones"), 90, 50),
        has_trails=True,
    ),
    "snow": Dress(
        (PINE, Thing("rock", "#8595a6")),
        (PINE, Thing("rock", "#9aa9b8")),
        (PINE, 120, 120),
        is_overgrown=True,
        has_trails=True,
    ),
    "mud": Dress(
        _all("rock", "#85613c", "#6f4f31"),
        (Thing("reeds", ruined=DRUM), Thing("rock", "#8f6d45"), Thing("puddle", ruined=TYRE), Thing("reeds")),
        (Thing("bones"), 90, 50),
    ),
    "cave": Dress(
        _all("rock", "#463f50", "#383340"),
        (Thing("rock", "#5a5263"), Thing("crystal"), Thing("rock", "#4d4656")),
        (Thing("bones"), 90, 50),
    ),
    "stone": Dress(
        (),
        (Thing("column", ruined=Thing("vent")), FIRE, BARREL, CRATE),
        (Thing("lamp", ruined=Thing("vent")), 104, 104),
    ),
    "planks": Dress((), (BARREL, *_things("crate sack rope"), BARREL, CRATE), (Thing("table"), 104, 68)),
    "deck": Dress(_all("rock", "#59636a", "#4c565c"), ()),
    "street": Dress(
        (
            Thing("rock", "#77736c", SCRAP[0]),
            Thing("tree", "#35582c", SCRAP[1]),
            Thing("rock", "#6a665f", TYRE),
        ),
        (BARREL, CRATE, Thing("sack", ruined=TYRE), FIRE),
        (Thing("cart", ruined=Thing("car")), 140, 88),
    ),
    "rooftop": Dress((), _things("chimney")),
    "rubble": Dress(
        (Thing("rock", "#77695b", SCRAP[2]), Thing("rock", "#655a50", SCRAP[1]), Thing("rock", "#6f6255")),
        (
            Thing("rock", "#857767", TYRE),
            Thing("stub"),
            Thing("rock", "#77695b"),
            Thing("column", ruined=DRUM),
        ),
        (Thing("fallen", ruined=Thing("bus")), 240, 104),
        has_trails=True,
    ),
    "asphalt": Dress(SCRAP, (TYRE, DRUM, Thing("rock", "#6a625a")), (Thing("car"), 130, 80)),
    "metal": Dress((), _things("vent drum crate drum")),
}
# The stone of each kind of wall, and of a gatepost where there is none.
MASONRY: dict[Terrain | None, str] = {
    "stone": "#9a9283",
    "planks": "#7b5532",
    "metal": "#788483",
    "rooftop": "#94806c",
    None: "#9a9283",
}
