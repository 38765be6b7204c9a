import pytest

from app.web.gm.map_editor.plan import plan
from app.web.gm.map_editor.shapes import SHAPES
from engine.core.commands.zone_map import SetMap
from engine.core.running.runner import new_snapshot
from engine.core.state.seat import GM
from engine.core.state.zones import ZoneMap
from engine.core.views.view import look
from engine.games import GAMES

GAME = next(iter(GAMES.values()))
EMPTY = look(GAME, new_snapshot(GAME, {}), GM)


def press(shown, **button):
    fields = {"zones": [dict(zone) for zone in shown.zones], "links": [dict(link) for link in shown.links]}
    return plan(EMPTY, fields | button)


def shaped(shape, size):
    return plan(EMPTY, {"zones": [{"id": f"z{n}", "name": f"Zone {n}"} for n in range(size)], "shape": shape})


def test_an_empty_room_starts_with_three_unnamed_zones_in_a_line():
    shown = plan(EMPTY, {})
    assert ([zone.name for zone in shown.zones], shown.shape, shown.can_remove) == (
        ["", "", ""],
        "line",
        False,
    )


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("size", range(3, 8))
def test_every_shape_is_a_map_on_which_every_zone_can_be_reached(shape, size):
    shown = shaped(shape, size)
    SetMap(zones=shown.preview.zones, links=shown.links)
    zone_map = ZoneMap(zones=shown.preview.zones, links=shown.links)
    assert all(zone_map.distance("z0", zone.id) is not None for zone in shown.zones)
    assert shown.shape == shape


def test_a_ring_stays_a_ring_as_it_grows_and_shrinks_and_keeps_its_kinds_of_link():
    ring = shaped("ring", 4)
    ring.links[0] = ring.links[0].model_copy(update={"kind": "closed"})
    grown = press(ring, more="z5")
    assert (len(grown.zones), grown.shape, grown.links[0].kind) == (5, "ring", "closed")
    assert press(grown, remove="z2").shape == "ring"


def test_a_zone_takes_its_links_with_it():
    ring = shaped("ring", 5)
    ring.links.append(ring.unlinked[0])
    assert not any("z1" in link.between for link in press(ring, remove="z1").links)


def test_a_map_keeps_to_three_to_seven_zones():
    assert len(press(shaped("line", 7), more="z8").zones) == 7
    assert len(press(shaped("line", 3), remove="z0").zones) == 3


def test_the_preview_keeps_its_ground_while_a_name_is_typed():
    shown = shaped("line", 3)
    shown.zones[0].name += "x"
    typing = press(shown, _tools={"names": shown.names})
    assert (typing.preview.zone_map, typing.names["z0"]) == (shown.preview.zone_map, "Zone 0x")


PICTURE = {"id": "keep", "width": 800, "height": 600}
WEST, EAST = [(0, 0), (0.5, 0), (0.5, 1), (0, 1)], [(0.5, 0), (1, 0), (1, 1), (0.5, 1)]


def on_the_picture(shown, **tools):
    return press(shown, picture=PICTURE, _tools={"linked": shown.tools.linked, **tools})


def test_a_map_keeps_its_links_under_a_picture_until_they_are_proposed_anew():
    line = shaped("line", 3)
    line.links[0] = line.links[0].model_copy(update={"kind": "closed"})
    dropped = press(line, _tools={"picture": PICTURE})
    assert dropped.links == line.links

    grown = press(dropped, picture=PICTURE, _tools=dropped.tools.model_dump(), more="new")
    proposal = {"outlines": {}, "links": [{"between": ["z0", "z2"]}, {"between": ["z2", "new"]}]}
    links = on_the_picture(grown, proposal=proposal).links
    assert (links[:2], [link.between for link in links[2:]]) == (line.links, [("z2", "new")])

    anew = press(grown, picture=PICTURE, _tools=grown.tools.model_dump(), clear="borders")
    assert [link.between for link in on_the_picture(anew, proposal=proposal).links] == [
        ("z0", "z2"),
        ("z2", "new"),
    ]


def test_a_blank_maps_links_are_not_kept_under_a_picture():
    assert press(plan(EMPTY, {}), _tools={"picture": PICTURE}).links == []


@pytest.mark.parametrize(
    ("west", "tangled"),
    [
        (WEST, []),
        ([(0, 0), (0.5001, 0), (0.5001, 1), (0, 1)], []),
        ([(0, 0), (0.6, 0), (0.5, 1), (0, 1)], ["z0", "z1"]),
        ([(0, 0), (0.5, 1), (0.5, 0), (0, 1)], ["z0"]),
        ([(0.2, 0.2)] * 3, []),
    ],
)
def test_borders_that_cross_are_pointed_out(west, tangled):
    zones = [{"id": f"z{n}", "outline": outline} for n, outline in enumerate([west, EAST, []])]
    assert plan(EMPTY, {"zones": zones, "picture": PICTURE}).tangled == tangled
