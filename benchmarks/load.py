"""Many tables on one process, and a table spread over two."""

import asyncio
import gc
import random
import re
from contextlib import AsyncExitStack
from itertools import chain
from pathlib import Path

from app.storage.records import RECENT_ENTRIES
from benchmarks.table import Table, in_words, seat_everyone, serving, typical, watched
from tests.databases import POSTGRES, scratch_database
from tests.servers import Server

TABLES = (100, 200)
EVERY = 5  # seconds
ROUNDS = 10


def many_tables() -> str:
    with serving() as server:
        return asyncio.run(_an_evening(server))


async def _an_evening(server: Server) -> str:
    """More and more tables sit down and fill their logs, each to its own point of a round. Then all play."""
    tables: list[Table] = []
    figures = []
    async with AsyncExitStack() as stack:
        for many in TABLES:
            while len(tables) < many:
                seats = await asyncio.to_thread(seat_everyone, server)
                tables.append(await stack.enter_async_context(watched(seats, server)))
                await tables[-1].play_on(RECENT_ENTRIES + len(tables) % 8, pause=0)
            gc.freeze()  # or this program's own pauses would count as the server's
            chance = random.Random(0)
            at_random = [[chance.random() for _round in range(ROUNDS)] for _table in tables]
            evenly = [[number / many] * ROUNDS for number in range(many)]
            bursts, steady = await _all_play(tables, at_random), await _all_play(tables, evenly)
            figures.append(f"{many} tables at random {bursts}, evenly {steady}, {_peak_megabytes(server)} MB")
    return "; ".join(figures)


def _peak_megabytes(server: Server) -> int:
    [peak] = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())
    return int(peak) // 1024


async def _all_play(tables: list[Table], moments: list[list[float]]) -> str:
    return in_words([*chain(*await asyncio.gather(*map(_play, tables, moments)))])


async def _play(table: Table, moments: list[float]) -> list[float]:
    """One command in every five seconds, each at its fraction of them."""
    clock, taken = asyncio.get_running_loop().time, []
    start = clock()
    for number, moment in enumerate(moments):
        await asyncio.sleep(start + (number + moment) * EVERY - clock())
        taken.append(await table.play())
    return taken


def two_processes() -> str:
    if not POSTGRES:
        return "not run. Start it as `.ci/with-postgresql python3 run.py bench postgresql`."
    with scratch_database() as url, serving(database_url=url) as one, serving(database_url=url) as other:
        together = asyncio.run(typical(seat_everyone(one), one))
        apart = asyncio.run(typical(seat_everyone(one), one, other))
    return f"on one process {in_words(together)}; the GM on one and the rest on another {in_words(apart)}"
