import pytest
import shapely

from app.web.map.ground.plan import Plan, Region
from app.web.map.tokens.badges import badges_of
from app.web.map.tokens.layer import layer_of
from tests.crowds import LONG_NAMES, cast_of, marks, token, wounds

HERO = {"allegiance": "hero", "colour": "blue", "major": True}


def rooms(width=560, height=330):
    """Two alike, side by side."""
    floors = {f"z{n}": shapely.box(n * 960, 0, n * 960 + width, height) for n in range(2)}
    return Plan(1920, 860, {zone: Region(zone, floor, floor) for zone, floor in floors.items()})


def layout_of(tokens, plan=None):
    return layer_of(cast_of(tokens), plan or rooms(), 24).layout


def orcs(count, zone="z0"):
    return [token(number, zone) for number in range(1, count + 1)]


def test_a_crowd_shrinks_before_it_stacks_and_leaves_a_quiet_zone_alone():
    few, many, throng = (layout_of([*orcs(count), token(0, "z1", "Troll")]) for count in (3, 12, 60))
    assert many.spots["t1"].radius < few.spots["t1"].radius
    assert many.spots["t1"].ids == ("t1",)
    assert len(throng.spots["t1"].ids) == 60
    assert few.spots["t0"] == many.spots["t0"] == throng.spots["t0"]


def test_the_marked_stay_out_of_a_stack_and_the_fallen_have_their_own():
    crowd = orcs(40)
    crowd[4] = crowd[4]._replace(marks=marks("shaken"))
    crowd[30:] = [each._replace(down=True) for each in crowd[30:]]
    assert sorted(len(spot.ids) for spot in set(layout_of(crowd).spots.values())) == [1, 10, 29]


def test_the_marked_stack_too_when_there_is_no_room_and_show_what_they_share():
    crowd = [each._replace(marks=marks("prone", *["shaken"] * (n % 2))) for n, each in enumerate(orcs(60))]
    assert {len(spot.ids) for spot in layout_of(crowd).spots.values()} == {30}
    assert [badge.icon or badge.text for badge in badges_of(crowd, 30, 24)] == ["prone", "×60"]


def test_heroes_are_the_last_to_lose_a_token_of_their_own():
    foes = [token(number, "z0", name) for number, name in enumerate(LONG_NAMES)]
    spots = layout_of([*foes, token(99, "z0", "Ranger", **HERO)]).spots
    assert spots["t99"].ids == ("t99",)
    assert len(set(spots.values())) > 12


def test_names_are_cut_before_strangers_share_a_token():
    heroes = [
        token(n, "z0", name, **HERO) for n, name in enumerate(["Brynja", "Aldous", "Quickfoot", "Mirabel"])
    ]
    layout = layout_of([*heroes, token(4, "z0", "Hoodlum"), token(5, "z0", "Vorlag")], rooms(270, 210))
    assert len(set(layout.spots.values())) == 6
    assert {label.text[:2] for label in layout.labels} == {"Br", "Al", "Qu", "Mi", "Ho", "Vo"}


@pytest.mark.parametrize(("side", "counts"), [(130, ["×3"]), (30, []), (2, [])])
def test_a_floor_with_no_room_has_miniatures_whose_letters_never_shrink(side, counts):
    layer = layer_of(cast_of([*orcs(3), token(9, "z0", "Ranger", **HERO)]), rooms(side, side / 2), 24)
    spots = set(layer.layout.spots.values())
    assert {spot.ids for spot in spots} == {("t1", "t2", "t3"), ("t9",)}
    for x, y, radius, _ids in spots:
        assert side / 9 < radius < min(x, y, side - x, side / 2 - y, 24)
    assert [b.text for spot in spots for b in badges_of(layer.pile(spot)[0], spot.radius, 24)] == counts


def test_size_and_rank_show():
    kinds = [{"size": -3}, {}, {"major": True}, {"size": 6}]
    spots = layout_of([token(n, "z0", "ABCD"[n], **kind) for n, kind in enumerate(kinds)]).spots
    rat, person, wild_card, giant = (spot.radius for spot in spots.values())
    assert rat < person < wild_card < giant


def test_a_melee_frames_its_fighters_and_no_bystander():
    one, bystander, other = orcs(3)
    fighters = [each._replace(engaged=("t4",)) for each in (one, other)]
    layout = layout_of([*fighters, bystander, token(4, "z0", "Knight", engaged=("t1", "t3"), **HERO)])
    ((_first, (x, y, width, height), (swords,)),) = layout.melees
    framed = {who for who, at in layout.spots.items() if x < at.x < x + width and y < at.y < y + height}
    assert framed == {"t1", "t3", "t4"}
    assert layout.spots["t4"].x < swords[0] < layout.spots["t1"].x
    assert {label.text for label in layout.labels} == {"Orc 1, 3", "Orc 2", "Knight"}


def test_neither_the_turn_nor_harm_moves_anyone_who_is_not_stacked():
    first, *others = orcs(6)
    changed = first._replace(acting=True, down=True, marks=marks("shaken"), meters=wounds(2))
    assert layout_of([changed, *others]) == layout_of([first, *others])


def test_a_namesake_in_another_zone_moves_nobody():
    company = [token(1, "z0", LONG_NAMES[0]), token(2, "z0", "Ranger")]
    spots = layout_of([*company, token(3, "z1", LONG_NAMES[1])]).spots
    assert layout_of(company).spots.items() < spots.items()


def test_whoever_is_in_no_zone_is_on_the_sidelines():
    assert layout_of(orcs(2)).sidelines is None
    layout = layout_of(orcs(5, zone=None))
    x, y, width, height = layout.sidelines.tray
    assert all(x < spot.x < x + width and y < spot.y < y + height for spot in layout.spots.values())


def test_the_selected_comes_to_the_top_of_its_stack():
    layer = layer_of(cast_of(orcs(60)), rooms(), 24, selected=["t59"])
    pile, is_selected = layer.pile(layer.layout.spots["t1"])
    assert ([each.id for each in pile[:3]], len(pile), is_selected) == (["t59", "t60", "t1"], 60, True)


@pytest.mark.parametrize(
    ("changes", "shown"),
    [
        ({"meters": wounds(2)}, ["wounds", "wounds", "7"]),
        ({"meters": wounds(4)}, ["4", "7"]),
        ({"marks": marks("shaken", "prone", "bound"), "hidden": True}, ["hidden", "shaken", "more", "7"]),
    ],
)
def test_badges_tell_harm_marks_and_the_number(changes, shown):
    assert [badge.icon or badge.text for badge in badges_of([token(7, "z0", **changes)], 44, 24)] == shown


@pytest.mark.parametrize(("size", "is_framed"), [((330, 130), True), ((90, 330), False)])
def test_a_melee_shrinks_before_it_loses_its_frame_and_then_has_badges(size, is_framed):
    fighters = [token(1, "z0", "Knight", engaged=("t2",), **HERO), token(2, "z0", "Ogre", engaged=("t1",))]
    layer = layer_of(cast_of([*fighters, token(3, "z0", "Wolf")]), rooms(*size), 24)
    badged = [who for who, spot in layer.layout.spots.items() if layer.is_in_unframed_melee(spot)]
    assert (bool(layer.layout.melees), badged) == (is_framed, [] if is_framed else ["t1", "t2"])
    assert [badge.icon for badge in badges_of(fighters[:1], 24, 24, shows_melee=True)] == ["engaged"]
