"""Whether an import's time grows in line with its size."""

import json
import time

from benchmarks.table import serving
from tests.characters import MARSH_REEVE, foundry_savage
from tests.seats import ApiSeat, accepted


def growth() -> str:
    with serving() as server, server.client() as client:
        gm = ApiSeat.new_room(client)
        blocks = [_reading(gm, "\n\n".join([MARSH_REEVE] * many)) for many in (200, 2000)]
        actors = [_reading(gm, actor(megabytes)) for megabytes in (1.5, 15)]
    return "200 blocks {:.2f} s, 2,000 {:.2f} s; a 1.5 MB actor {:.2f} s, 15 MB {:.2f} s".format(
        *blocks, *actors
    )


def actor(megabytes: float) -> str:
    actor, item = (
        foundry_savage(),
        {"name": "Rope", "type": "gear", "system": {"description": "Hemp. " * 800}},
    )
    actor["items"] += [item] * int(megabytes * 1e6 / len(json.dumps(item)))
    return json.dumps(actor)


def _reading(gm: ApiSeat, content: str) -> float:
    start = time.perf_counter()
    accepted(gm.request("POST", "/imports", content=content))
    return time.perf_counter() - start
