"""Many tables on one process, and a table spread over two."""

import asyncio
import random
import re
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks.table import Table, in_words, seat_everyone, serving, typical, watched
from tests.databases import POSTGRES, scratch_database
from tests.servers import Server

TABLES = 200
EVERY = 5  # seconds
ROUNDS = 12


def many_tables() -> str:
    with serving() as server:
        taken = asyncio.run(_an_evening(server))
        status = Path(f"/proc/{server.process.pid}/status").read_text()
    [peak] = re.findall(r"VmHWM:\s+(\d+)", status)
    return f"{TABLES} tables: {in_words(taken)}, at most {int(peak) / 1024:.0f} MB"


async def _an_evening(server: Server) -> list[float]:
    rooms = [seat_everyone(server) for _table in range(TABLES)]
    async with AsyncExitStack() as stack:
        tables = [await stack.enter_async_context(watched(seats, server)) for seats in rooms]
        for table in tables:
            await table.play_on(4, pause=0)
        played = await asyncio.gather(*(_play(table, random.Random(n)) for n, table in enumerate(tables)))
    return [each for taken in played for each in taken]


async def _play(table: Table, chance: random.Random) -> list[float]:
    """One command at a random moment of every five seconds."""
    clock, taken = asyncio.get_running_loop().time, []
    start = clock()
    for number in range(ROUNDS):
        await asyncio.sleep(start + (number + chance.random()) * EVERY - clock())
        taken.append(await table.play())
    return taken


def two_processes() -> str:
    if not POSTGRES:
        return "not run. Start it as `.ci/with-postgresql python3 run.py bench postgresql`."
    with scratch_database() as url, serving(database_url=url) as one, serving(database_url=url) as other:
        together = asyncio.run(typical(seat_everyone(one), one))
        apart = asyncio.run(typical(seat_everyone(one), one, other))
    return f"on one process {in_words(together)}; the GM on one and the rest on another {in_words(apart)}"
