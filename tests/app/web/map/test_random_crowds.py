"""What must hold of any crowd on any map, on each screen."""

from random import Random

import pytest
import shapely

from app.web.map.ground import ground_of
from app.web.map.tokens.badges import badges_of
from app.web.map.tokens.layer import layer_of
from app.web.rendering.language import language
from app.web.rendering.render import environment
from app.web.tv.screen import FONT, LOBBY_FONT
from engine.core.state.zones import MapPicture
from engine.core.views.view import look
from tests.crowds import KINDS, random_cast
from tests.engine.kit import TV, Room
from tests.maps import random_map
from tests.random_maps import odd_map, picture_map

MAP = environment(language("en")).get_template("parts/map.html").module
SCREENS = MAP.SCREENS | {"tv": ("wide", FONT), "lobby": ("wide", LOBBY_FONT)}
SEEDS = range(24)


class Table:
    """A map of up to seven zones with a crowd on it, as one screen shows them."""

    def __init__(self, seed, screen, make=random_map):
        self.chance = chance = Random(seed)
        shape, self.font = SCREENS[screen]
        self.ground = ground_of(make(chance, 7 - seed % 8), shape)
        self.plan = self.ground.plan
        self.zones = list(self.plan.regions)
        off_the_map = [None] * (seed % 5 == 4)
        self.cast = random_cast(chance, self.zones + off_the_map, [30, 8, 30, 60, 300][seed % 5])

    def layer(self, cast=None):
        return layer_of(cast or self.cast, self.plan, self.font)


def signs(ground):
    """Every zone's name, and every link."""
    return shapely.union_all(
        [
            *(area.plate.box.polygon for area in ground.areas),
            *(end.box.polygon for stairs in ground.stairs for end in stairs.landings),
            *(shapely.Point(link.at).buffer(36) for link in (*ground.gates, *ground.bridges)),
        ]
    )


def upright_map(chance, count):
    width = chance.choice([300, 900, 1400])
    picture = MapPicture(id="picture", width=width, height=2000)
    return random_map(chance, count).model_copy(update={"picture": picture})


# Of the odder kinds, only those with four zones or more.
MAPS = [(seed, random_map) for seed in SEEDS] + [
    (seed, make) for make in (odd_map, upright_map, picture_map) for seed in SEEDS if seed % 8 < 4
]


def rectangle(x, y, width, height):
    return shapely.box(x, y, x + width, y + height)


def footprint(layer, spot, font):
    """The disc, its acting ring at the sides and the top, and its badges."""
    x, y, radius, _ids = spot
    ring = 8 * spot.trim
    badges = badges_of(layer.pile(spot)[0], radius, font)
    return shapely.union_all(
        [
            shapely.box(x - radius - ring, y - radius - ring, x + radius + ring, y + radius),
            *(rectangle(x + b.x - b.width / 2, y + b.y - b.height / 2, b.width, b.height) for b in badges),
        ]
    )


def mixed_stacks(layer):
    return [
        spot
        for spot in layer.layout.spots.values()
        if len({layer.cast[who].allegiance for who in spot.ids}) > 1
    ]


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize(("seed", "make"), MAPS)
def test_everyone_is_in_their_zone_and_nothing_overlaps_or_repeats(seed, make, screen):
    table = Table(seed, screen, make)
    layer = table.layer()
    spots, labels, melees, sidelines = layer.layout
    assert list(spots) == list(table.cast)
    assert not mixed_stacks(layer)
    assert len({label.text for label in labels}) == len(labels)

    drawn = [(spot.ids, footprint(layer, spot, table.font)) for spot in set(spots.values())]
    drawn += [(label.ids, rectangle(*label.plate)) for label in labels]
    frames = [((melee.first,), rectangle(*melee.frame)) for melee in melees]
    for ids, shape in drawn + frames:
        (zone,) = {table.cast[who].zone or "" for who in ids}
        floor = table.plan.regions[zone].floor if zone in table.zones else rectangle(*sidelines.tray)
        assert shape.difference(floor).area < 1
        if zone in table.zones:
            assert shape.difference(table.plan.regions[zone].outline).area < 1
            assert not sidelines or shape.intersection(rectangle(*sidelines.tray)).area < 1
    tray = [rectangle(*sidelines.tray)] if sidelines else []
    covered = shapely.union_all([*tray, *(shape for _ids, shape in drawn + frames)])
    assert covered.intersection(signs(table.ground)).area < 1
    for group in (drawn, frames):
        shapes = [shape for _ids, shape in group]
        assert sum(shapely.area(shapes)) - shapely.union_all(shapes).area < len(shapes) / 2 + 1
    for (_first, frame), (ids, shape) in ((frame, each) for frame in frames for each in drawn):
        is_fighting = any(ids[0] in each.engaged for each in table.cast.values())
        assert is_fighting or frame.intersection(shape).area < 1


@pytest.mark.parametrize("seed", [seed for seed in SEEDS if seed % 5 < 4])
def test_on_a_drawn_map_the_tv_names_everyone(seed):
    table = Table(seed, "tv")
    assert sorted(who for label in table.layer().layout.labels for who in label.ids) == sorted(table.cast)


@pytest.mark.parametrize("seed", [seed for seed in SEEDS if seed % 8 < 6 and seed % 5 < 4])
def test_a_move_disturbs_only_the_two_zones_and_a_turn_none(seed):
    table = Table(seed, "tv")
    before, mover = table.layer().layout, table.chance.choice(list(table.cast.values()))
    assert table.layer(table.cast | {mover.id: mover._replace(acting=True)}).layout == before

    goal = table.chance.choice([zone for zone in table.zones if zone != mover.zone])
    after = table.layer(table.cast | {mover.id: mover._replace(zone=goal, engaged=())}).layout
    bystanders = [each.id for each in table.cast.values() if each.zone not in (mover.zone, goal)]
    assert [after.spots[who] for who in bystanders] == [before.spots[who] for who in bystanders]


@pytest.mark.parametrize("seed", range(4))
def test_no_region_moves_with_a_token_and_a_hidden_foe_changes_no_byte(seed):
    chance, room = Random(seed), Room("savage")
    zone_map = random_map(chance, chance.randint(3, 7))
    zones = [zone.id for zone in zone_map.zones]
    room.do("set_map", **zone_map.model_dump(mode="json", include={"zones", "links"}))

    def shown():
        view = look(room.game, room.snapshot, TV)
        return [MAP.map_ground(view.zone_map, "gm"), *(MAP.zone_map(view, each) for each in MAP.SCREENS)]

    bare_ground = shown()[0]
    for kind in KINDS:
        room.do("add", combatant={"name": kind, "zone": chance.choice(zones)}, count=chance.randint(1, 12))
    plain = shown()
    assert plain[0] == bare_ground

    for kind, zone in zip(KINDS, zones, strict=False):
        room.do("add", combatant={"name": kind, "zone": zone, "hidden": True})
    assert shown() == plain
