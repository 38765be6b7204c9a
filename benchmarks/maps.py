"""What a new map costs, and what it costs to remember many."""

import gc
import os
import time
from pathlib import Path
from random import Random
from statistics import median

from app.web.map.ground import ground_of
from app.web.map.ground.layout import MOST_REMEMBERED
from app.web.map.ground.plan import Shape
from app.web.rendering.language import language
from app.web.rendering.render import environment
from engine.core.state.zones import ZoneMap
from tests.random_maps import everyday_map

MAPS = 40
CASES: list[tuple[int, Shape]] = [(3, "wide"), (5, "wide"), (7, "wide"), (7, "tall")]


def new_map() -> str:
    """Processor time from a map to its ground's HTML, and the memory of a full cache."""
    chance = Random(1)
    _drawing(everyday_map(chance, 7))
    before = _megabytes()
    for _ in range(MOST_REMEMBERED):
        ground_of(everyday_map(chance, 5), "wide")
    figures = [f"{MOST_REMEMBERED} grounds take {_megabytes() - before:.0f} MB with their maps"]
    gc.freeze()  # or a pass over all that was imported would be put down to one map
    for count, shape in CASES:
        times = [_drawing(everyday_map(chance, count), shape) for _ in range(MAPS)]
        figures.append(f"{count} zones {shape} median {median(times):.0f} ms, at worst {max(times):.0f}")
    return "; ".join(figures)


def _drawing(zone_map: ZoneMap, shape: Shape = "wide") -> float:
    start = time.process_time()
    environment(language("en")).get_template("map/ground.html").module.ground(ground_of(zone_map, shape))
    return 1000 * (time.process_time() - start)


def _megabytes() -> float:
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
