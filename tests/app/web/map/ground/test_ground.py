"""What holds for the ground of any map."""

import os
import re
import subprocess
import sys
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import median
from typing import get_args
from xml.etree import ElementTree

import pytest
import shapely

from app.web.map.ground import Ground, ground_of
from app.web.map.ground.shapes import roomiest_spot
from app.web.map.tokens.crowding import TIGHTEST
from app.web.rendering.language import language
from app.web.rendering.render import environment
from engine.core.state.zones import Link, MapPicture, Terrain, Zone, ZoneMap
from tests.random_maps import NAMES, everyday_map, odd_map, picture_map

ROOT = Path(__file__).parents[5]
SEEDS = range(int(os.environ.get("ZONEDECK_TEST_SEEDS", 10)))
seeded = pytest.mark.parametrize("seed", SEEDS)
in_both_shapes = pytest.mark.parametrize("shape", ["wide", "tall"])
of_every_kind = pytest.mark.parametrize("make", [everyday_map, odd_map, picture_map])


def some_map(make, seed: int) -> ZoneMap:
    return make(Random(seed), 7 - seed % 7)


def svg(ground: Ground, code: str = "en") -> str:
    return environment(language(code)).get_template("map/ground.html").module.ground(ground, True)


def outlines(ground: Ground) -> dict[str, str]:
    return {zone: region.outline.wkt for zone, region in ground.plan.regions.items()}


def footprints(ground: Ground) -> list[shapely.Polygon]:
    return [
        *(area.plate.box.polygon for area in ground.areas),
        *(crossing.footprint for crossing in ground.gates + ground.bridges),
        *(landing.box.polygon for stairs in ground.stairs for landing in stairs.landings),
    ]


@seeded
@in_both_shapes
@pytest.mark.parametrize("make", [everyday_map, odd_map])
def test_regions_tile_a_drawn_map_in_fair_shares(make, shape, seed):
    plan = ground_of(some_map(make, seed), shape).plan
    regions, whole = plan.regions.values(), plan.width * plan.height
    assert sum(region.outline.area for region in regions) == pytest.approx(whole, abs=50)
    assert shapely.union_all([region.outline for region in regions]).area == pytest.approx(whole, abs=50)
    assert all(region.outline.area > whole / len(regions) / 2 for region in regions)


@pytest.mark.parametrize(("shape", "usual"), [("wide", 200), ("tall", 170)])
def test_each_of_seven_zones_has_room_for_a_token_and_usually_for_a_few(shape, usual):
    plans = [ground_of(everyday_map(Random(seed), 7), shape).plan for seed in range(70, 100)]
    widths = [min(2 * roomiest_spot(each.floor)[1] for each in plan.regions.values()) for plan in plans]
    assert min(widths) > 2 * TIGHTEST.major
    assert median(widths) > usual


@seeded
@in_both_shapes
def test_regions_on_a_picture_never_overlap_and_each_has_a_floor(shape, seed):
    regions = ground_of(some_map(picture_map, seed), shape).plan.regions.values()
    assert all((one.outline & other.outline).area < 1 for one, other in combinations(regions, 2))
    assert all(region.outline.is_valid and region.floor.area for region in regions)


@seeded
@in_both_shapes
@of_every_kind
def test_every_zone_and_link_is_a_target_with_a_title(make, shape, seed):
    zone_map = some_map(make, seed)
    targets = ElementTree.fromstring(svg(ground_of(zone_map, shape))).findall("*[@role='button']")
    assert sorted(each.get("data-zone") or each.get("data-link") for each in targets) == sorted(
        [zone.id for zone in zone_map.zones] + [" ".join(link.between) for link in zone_map.links]
    )
    assert all(each.findtext("title") for each in targets)


@seeded
@in_both_shapes
@pytest.mark.parametrize("make", [everyday_map, odd_map])
def test_names_and_links_lie_on_the_map_and_clear_of_each_other_and_of_the_floors(make, shape, seed):
    ground = ground_of(some_map(make, seed), shape)
    taken = footprints(ground)
    assert all(ground.frame.polygon.covers(each) for each in taken)
    assert not any(one.intersects(other) for one, other in combinations(taken, 2))
    for region in ground.plan.regions.values():
        assert region.outline.covers(region.floor)
        assert not any(each.intersects(region.floor) for each in taken)


@seeded
@in_both_shapes
@of_every_kind
def test_a_link_is_shown_at_both_its_zones(make, shape, seed):
    ground = ground_of(some_map(make, seed), shape)
    regions = ground.plan.regions
    for crossing in ground.gates + ground.bridges:
        assert all(crossing.footprint.intersects(regions[end].outline) for end in crossing.link.between)
    if not ground.zone_map.picture:
        for link, landings in ground.stairs:
            for end in link.between:
                assert any(regions[end].outline.intersects(box.polygon) for box, _ in landings)


@seeded
@of_every_kind
def test_a_secret_changes_no_byte_for_players(make, seed):
    chance, plain = Random(seed), make(Random(seed), 2 + seed % 5)
    secret = Zone(id="vault", name="Vault", hidden=True, x=chance.random(), outline=((0, 0), (1, 0), (0, 1)))
    zones = [*plain.zones]
    zones[0] = zones[0].model_copy(update={"name": "Lair", "terrain": "metal", "light": "dark", "smoke": 4})
    zones.insert(chance.randint(0, len(zones)), secret)
    links = (Link(between=("vault", "z1")), *plain.links)
    twins = plain, ZoneMap(zones=tuple(zones), links=links, picture=plain.picture)
    known = [twin.with_zone("z0", unexplored=True).revealed for twin in twins]
    one, other = (svg(ground_of.__wrapped__(each, "wide")) for each in known)
    assert one == other


@seeded
@of_every_kind
def test_the_gm_and_the_tv_have_the_same_regions_beside_an_unexplored_zone(make, seed):
    zone_map = some_map(make, seed).with_zone("z0", unexplored=True, terrain="stone")
    assert outlines(ground_of(zone_map, "wide")) == outlines(ground_of(zone_map.revealed, "wide"))


@seeded
def test_light_smoke_and_a_shut_door_move_no_border(seed):
    before = everyday_map(Random(seed), 5)
    after = before.with_zone("z1", light="pitch", smoke=4).with_link(before.links[0].between, "closed")
    assert outlines(ground_of(before, "wide")) == outlines(ground_of(after, "wide"))


def test_another_process_draws_the_same_bytes():
    program = (
        "from tests.app.web.map.ground.test_ground import *;"
        "print(ascii([svg(ground_of(some_map(make, 7), 'wide')) for make in (odd_map, picture_map)]))"
    )
    there = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=True
    )
    here = [svg(ground_of(some_map(make, 7), "wide")) for make in (odd_map, picture_map)]
    assert there.stdout.strip() == ascii(here)


def test_dragged_zones_keep_their_sides_when_one_between_them_is_hidden():
    zones = [Zone(id=name, name=name, x=x, y=0.5) for name, x in (("east", 0.9), ("mid", 0.5), ("west", 0.1))]
    regions = ground_of(
        ZoneMap(zones=tuple(zones)).with_zone("mid", hidden=True).revealed, "wide"
    ).plan.regions
    assert regions["west"].outline.centroid.x < 600 < 1320 < regions["east"].outline.centroid.x


def test_seven_names_of_eighty_letters_are_whole_on_the_tv():
    zones = tuple(Zone(id=f"z{index}", name=NAMES[6], light="dim") for index in range(7))
    ring = tuple(Link(between=(f"z{index}", f"z{(index + 1) % 7}")) for index in range(7))
    for area in ground_of(ZoneMap(zones=zones, links=ring), "wide").areas:
        assert " ".join(area.plate.lines) == NAMES[6]
        assert area.plate.font >= 24


def test_far_zones_are_joined_by_stairs_that_name_each_other():
    zones = [Zone(id=name, name=name, x=x, y=0.5) for name, x in (("Inn", 0.1), ("Yard", 0.5), ("Mine", 0.9))]
    (stairs,) = ground_of(ZoneMap(zones=tuple(zones), links=(Link(between=("Inn", "Mine")),)), "wide").stairs
    assert [landing.sign for landing in stairs.landings] == ["Mine", "Inn"]


def test_a_traced_outline_is_kept_and_the_map_takes_the_pictures_proportions():
    zone = Zone(id="nave", name="Nave", outline=((0, 0), (0.5, 0), (0.5, 0.5), (0, 0.5)))
    plan = ground_of(ZoneMap(zones=(zone,), picture=MapPicture(id="p", width=500, height=500)), "wide").plan
    assert (plan.width, plan.height) == (860, 860)
    assert plan.regions["nave"].outline.equals(shapely.box(0, 0, 430, 430))


def test_an_old_zones_own_picture_is_its_floor():
    drawn = svg(ground_of(ZoneMap(zones=(Zone(id="inn", name="Inn", picture="abc"),)), "wide"))
    assert 'href="/pictures/abc"' in drawn
    assert "planks.webp" not in drawn


@pytest.mark.parametrize("picture", [None, MapPicture(id="p", width=4, height=3)])
def test_a_map_with_no_zones_is_one_table(picture):
    ground = ground_of(ZoneMap(picture=picture), "wide")
    assert [*ground.plan.regions] == [""]
    assert "data-zone" not in svg(ground)


@pytest.mark.parametrize("terrain", get_args(Terrain))
def test_all_that_a_terrain_refers_to_is_there(terrain):
    zones = tuple(Zone(id=each, name=each, terrain=terrain, smoke=2) for each in "ab")
    drawn = svg(ground_of(ZoneMap(zones=zones, links=(Link(between=("a", "b")),)), "wide"), "hu")
    scenery = (ROOT / "static/tiles/scenery.svg").read_text()
    assert all(f'id="{name}"' in scenery for name in re.findall(r"scenery.svg\?\w+#(\w+)", drawn))
    assert all(f'id="{name}"' in drawn for name in re.findall(r'(?:url\(|href=")#([\w-]+)', drawn))


def test_workers_import_no_geometry_for_odds_imports_or_logs():
    program = (
        "import sys, app.rooms.workers.worker_loop, app.rooms.forecasts.dice_jobs, app.importers.jobs,"
        "app.web.files.log_file; sys.exit(bool({'shapely', 'numpy'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0


@in_both_shapes
@pytest.mark.parametrize("seed", [0, 1, 8, 14, 28, 91, 105, 113])
def test_a_picture_too_small_for_its_signs_gets_margins_so_that_none_covers_another(shape, seed):
    ground = ground_of(some_map(picture_map, seed), shape)
    taken, whole = footprints(ground), shapely.box(0, 0, ground.plan.width, ground.plan.height)
    assert all(whole.covers(each) for each in taken)
    assert not any(one.intersects(other) for one, other in combinations(taken, 2))
