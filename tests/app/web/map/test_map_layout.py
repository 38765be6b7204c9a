from itertools import combinations, pairwise
from math import dist
from random import Random

import pytest

from app.web.map import draw_map, fit, initials
from app.web.map.geometry import Box, cross
from app.web.map.lettering import ems
from app.web.map.screens import SCREENS
from engine.core.state.zones import Zone
from tests.maps import PLACES, hub, line, random_view, ring, token, view_of

GRID = [(0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5)]
WHEEL = [*hub(7), *[(a + 1, b + 1) for a, b in ring(6)]]
SHAPES = [(count, shape(count)) for shape in (line, ring, hub) for count in range(3, 8)]


def overlap(one, other):
    one = one.grown(-0.01)
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


def holds(outer, inner):
    return all(outer.grown(0.01).crossing(corner, corner) for corner in inner.corners)


def assert_tidy(drawing):
    boxes = {each.zone and each.zone.id: each.box for each in drawing.zones}
    assert all(holds(Box(0, 0, drawing.width, drawing.height), box) for box in boxes.values())
    assert not any(overlap(*pair) for pair in combinations(boxes.values(), 2))
    assert not any(overlap(one.cell, other.cell) for one, other in combinations(drawing.tokens, 2))
    for each in drawing.tokens:
        box = boxes[each.token.zone]
        assert holds(box, each.cell)
        assert each.cell.y >= box.y + drawing.screen.header - 0.01
    for link, _names, route in drawing.links:
        assert not any(
            box.grown(-0.1).crossing(*leg) for box in boxes.values() for leg in pairwise(route.points)
        )
        for zone, end in zip(link.between, (route.points[0], route.points[-1]), strict=True):
            assert boxes[zone].grown(0.1).crossing(end, end)


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("dragged", [False, True])
def test_on_random_maps_nothing_overlaps_and_no_link_runs_through_a_zone(screen, dragged):
    for seed in range(25):
        chance = Random(seed)
        assert_tidy(draw_map(random_view(chance, combatants=chance.randint(0, 30), dragged=dragged), screen))


def any_view(chance, count):
    """As players may see a map: any of its links, zones dragged anywhere, and some tokens on no zone."""

    def spot():
        return chance.choice([None, 0, 1, chance.random(), chance.random()])

    dragged = chance.random() < 0.5
    zones = [
        Zone(id=f"z{number}", name=name, **({"x": spot(), "y": spot()} if dragged else {}))
        for number, name in enumerate(chance.sample(PLACES, count))
    ]
    density = chance.choice([0, 0.2, 0.5])
    links = [pair for pair in combinations(range(count), 2) if chance.random() < density]
    places = [zone.id for zone in zones] + [None] * (not zones or chance.random() < 0.3)
    cast = [token(number, chance.choice(places)) for number in range(chance.choice([0, 1, 6, 30]))]
    return view_of(zones, links, cast)


@pytest.mark.parametrize("count", range(8))
def test_any_number_of_zones_is_drawn_on_every_screen(count):
    for seed in range(20):
        view = any_view(Random(f"{count} {seed}"), count)
        for screen in SCREENS:
            drawing = draw_map(view, screen)
            assert tuple(each.zone for each in drawing.zones if each.zone) == view.zones
            assert [each.token.id for each in drawing.tokens] == list(view.tokens)
            assert_tidy(drawing)


@pytest.mark.parametrize("screen", ["tv", "lobby"])
@pytest.mark.parametrize("dragged", [False, True])
def test_the_tv_holds_seven_zones_and_thirty_combatants_without_shrinking(screen, dragged):
    for seed in range(40):
        drawing = draw_map(random_view(Random(seed), zones=7, dragged=dragged), screen)
        assert (drawing.width, drawing.height) == (SCREENS[screen].width, SCREENS[screen].height)


def test_a_vast_crowd_shrinks_the_map_rather_than_overlap():
    drawing = draw_map(view_of(7, hub(7), [token(number, "z3") for number in range(150)]), "tv")
    assert drawing.width > SCREENS["tv"].width
    assert_tidy(drawing)


def test_every_zone_can_be_linked_to_every_other():
    assert_tidy(draw_map(view_of(7, combinations(range(7), 2)), "gm"))


@pytest.mark.parametrize(("count", "links"), [*SHAPES, (6, GRID), (7, WHEEL)])
def test_the_usual_shapes_have_straight_links_that_never_cross(count, links):
    shuffled = Random(count).sample(range(count), count)
    drawing = draw_map(view_of(count, [(shuffled[a], shuffled[b]) for a, b in links]), "gm")
    routes = [route.points for _link, _names, route in drawing.links]
    assert all(len(points) == 2 for points in routes)
    assert not any(cross(*one, *other) for one, other in combinations(routes, 2))


def test_a_line_of_three_reads_from_left_to_right():
    yard, gate, chapel = (each.box for each in draw_map(view_of(3, line(3)), "gm").zones)
    assert yard.right < gate.x
    assert gate.right < chapel.x


def test_a_dragged_zone_stays_where_it_was_put():
    spots = [(0.2, 0.7), (0.5, 0.3), (0.8, 0.7)]
    zones = [Zone(id=f"z{number}", name="Room", x=x, y=y) for number, (x, y) in enumerate(spots)]
    drawing = draw_map(view_of(zones, ring(3)), "gm")
    for each in drawing.zones:
        assert dist(each.box.centre, (each.zone.x * drawing.width, each.zone.y * drawing.height)) < 1


def test_zones_dragged_onto_one_spot_are_moved_apart():
    zones = [Zone(id=f"z{number}", name="Room", x=1, y=1) for number in range(7)]
    assert_tidy(draw_map(view_of(zones, ring(7)), "phone"))


def test_no_zone_moves_when_a_token_does():
    before, after = (view_of(5, ring(5), [token(1, zone), token(2, "z1")]) for zone in ("z0", "z1"))
    assert draw_map(before, "gm").zones == draw_map(after, "gm").zones


def test_someone_beset_stands_between_their_foes():
    cast = [token(1, "z0", engaged=("t4",)), token(2, "z0"), token(3, "z0", engaged=("t4",))]
    drawing = draw_map(view_of(3, ring(3), [*cast, token(4, "z0", engaged=("t1", "t3"))]), "tv")
    one, bystander, other, beset = drawing.tokens
    (melee,) = drawing.melees
    assert one.y == beset.y == other.y
    assert beset.x == pytest.approx((one.x + other.x) / 2)
    assert len(melee.clashes) == 2
    assert not overlap(melee.box, bystander.cell)


@pytest.mark.parametrize("zones", [0, 4])
def test_whoever_is_on_no_zone_is_still_drawn(zones):
    drawing = draw_map(view_of(zones, line(zones), [token(number, None) for number in range(5)]), "tv")
    assert len(drawing.tokens) == 5
    assert_tidy(drawing)


def test_a_crowded_zone_gives_up_its_names_before_a_quiet_one_does():
    crowd = [token(number, "z0") for number in range(29)]
    drawing = draw_map(view_of(7, hub(7), [*crowd, crowd[0]._replace(id="lone", zone="z1")]), "tv")
    assert drawing.tokens[0].name == ()
    assert drawing.tokens[-1].name == ("Orc 0",)


def test_an_empty_zone_beside_a_crowd_keeps_the_whole_of_its_long_name():
    drawing = draw_map(view_of(7, ring(7), [token(number, "z0") for number in range(30)]), "tv")
    assert [" ".join(each.title) for each in drawing.zones] == PLACES


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("Ranger", "Ra"),
        ("Old Tom", "OT"),
        ("Orc 2", "O2"),
        ("Skeleton Archer 12", "S12"),
        ("Åsa of Birka", "ÅB"),
        ("?", "?"),
    ],
)
def test_initials_keep_the_number(name, letters):
    assert initials(name) == letters


@pytest.mark.parametrize(
    ("name", "width", "lines", "fitted"),
    [
        ("Skeleton Archer 12", 6, 2, ("Skeleton", "Archer 12")),
        ("Skeleton Archer 12", 6, 1, ("Skeleton 12",)),
        ("Skeleton Archer 12", 5, 1, ("Skelet. 12",)),
        ("Skeleton Archer ×3", 6.5, 1, ("Skeleton ×3",)),
        ("Sir Aldric of the Long Marches", 7, 1, ("Sir Aldric",)),
        ("Sir Aldric of the Long Marches", 6, 2, ("Sir Aldric",)),
        ("Sir Aldric of the Long Marches", 3.5, 1, ("Aldric",)),
        ("Sir Aldric of the Long Marches 4", 4.5, 1, ("Aldric 4",)),
    ],
)
def test_a_long_name_loses_words_but_never_its_number(name, width, lines, fitted):
    assert fit(name, width, lines) == fitted


@pytest.mark.parametrize("name", ["W" * 80, "龍" * 80, "a " * 39 + "b", "x" * 76 + " 999"])
def test_any_name_is_made_to_fit(name):
    assert all(ems(each) <= 4 for each in fit(name, 4, 2))
