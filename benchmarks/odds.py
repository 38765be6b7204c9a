"""The odds of one roll, and the rehearsal of a whole fight."""

import asyncio
import time
from statistics import median

from benchmarks.table import seat_everyone, serving, watched
from engine.core.base.model import Json
from engine.savage.content.sample import YARD
from tests.seats import ApiSeat, accepted
from tests.servers import Server


def odds() -> str:
    with serving() as server, server.client() as client:
        savage = ApiSeat.new_room(client, sample=True)
        savage.do("add", combatant={"name": "Bystander"}, count=18)
        savage.do("start")
        [queen] = [
            who for who, sheet in savage.view()["combatants"].items() if sheet["name"] == "Wrecker Queen"
        ]
        attack = _asking(savage, {"do": "attack", "by": "ranger", "target": queen, "weapon": "longbow"})
        mutant = ApiSeat.new_room(client, "mutant", sample=True)
        mutant.do("edit", who="girder", set={"skills": {"force": 5}})
        pool = _asking(mutant, {"do": "roll", "by": "girder", "skill": "force", "modifier": 10})
    return (
        f"an attack among 30 combatants {attack * 1000:.1f} ms; a pushed pool of 20 dice {pool * 1000:.1f} ms"
    )


def _asking(gm: ApiSeat, command: Json) -> float:
    taken = []
    for _time in range(100):
        start = time.perf_counter()
        assert accepted(gm.request("POST", "/odds", json=command))["odds"]
        taken.append(time.perf_counter() - start)
    return median(taken)


def rehearsal() -> str:
    with serving() as server:
        return asyncio.run(_beside_another_room(server))


async def _beside_another_room(server: Server) -> str:
    gm = ApiSeat.new_room(server.client(), sample=True)
    gm.do("from_library", item="foes/hired gun", zone=YARD)
    async with watched(seat_everyone(server), server) as table:
        quiet = (await table.play_on(200))[100:]
        rehearsing, meanwhile = asyncio.create_task(asyncio.to_thread(_figures, gm)), []
        while not rehearsing.done():
            meanwhile += await table.play_on(1)
    first, *_others, last = await rehearsing
    return (
        f"4 heroes against 9 foes: a first figure after {first:.1f} s, all 500 after {last:.1f} s; "
        f"another room's commands {median(meanwhile) / median(quiet):.2f}× as slow meanwhile"
    )


def _figures(gm: ApiSeat) -> list[float]:
    """When each figure reached the page."""
    start, cookie = time.perf_counter(), {"Cookie": f"zonedeck-{gm.code}-gm={gm.token}"}
    with gm.client.stream("GET", f"/gm/{gm.code}/rehearsal", headers=cookie) as stream:
        return [time.perf_counter() - start for line in stream.iter_lines() if "The heroes win" in line]
