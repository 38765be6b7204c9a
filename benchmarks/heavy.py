"""Each heavy job at its limit, and past it, beside a room that plays on."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from httpx import Response

from app.importers.jobs import MOST_VALUES
from app.importers.recognise import MOST_CHARACTERS, MOST_TEXT
from app.rooms.commands.library import MOST_THINGS
from app.rooms.forecasts.odds import MOST_ESTIMATES
from app.rooms.forecasts.rehearsals import MOST_COMBATANTS
from app.rooms.pictures.decoding import MOST_MEGAPIXELS, MOST_UNSAMPLED_MEGAPIXELS
from app.web.http.guards import MEGABYTE, MOST_UPLOAD_BYTES
from benchmarks.imports import actor
from benchmarks.table import SHEET, Table, seat_everyone, serving, watched
from tests.characters import MARSH_REEVE
from tests.heavy import BURST, blank, compact, longest, shooting_range, status, workers_of
from tests.pictures import noise, vtt
from tests.seats import ApiSeat, accepted
from tests.servers import Server

Job = Callable[[], list[int]]  # it gives the status of each of its requests


def heavy() -> str:
    with serving() as server:
        return asyncio.run(_beside_a_table(server))


async def _beside_a_table(server: Server) -> str:
    async with watched(seat_everyone(server), server) as table:
        await table.play_on(100, pause=0)
        lines = [await _measured("nothing", lambda: time.sleep(3) or [], table, server)]
        for name, job in _jobs(server, table.gm):
            lines.append(await _measured(name, job, table, server))
    return "".join(f"\n  {line}" for line in lines)


async def _measured(name: str, job: Job, table: Table, server: Server) -> str:
    async def timed() -> tuple[list[int], float]:
        start = time.perf_counter()
        return await asyncio.to_thread(job), time.perf_counter() - start

    _forget_peaks(server)
    working, commands = asyncio.create_task(timed()), await table.play_on(1)
    memory = asyncio.create_task(asyncio.to_thread(_most_memory, server, until=working.done))
    while not working.done():
        commands += await table.play_on(1)
    statuses, seconds = await working
    return (
        f"{name}: {dict(Counter(statuses))} in {seconds:.2f} s; "
        f"slowest of {len(commands)} commands {max(commands) * 1000:.0f} ms; {await memory} MB"
    )


def _forget_peaks(server: Server) -> None:
    for pid in [server.process.pid, *workers_of(server)]:
        with suppress(OSError):  # an idle worker has just ended
            Path(f"/proc/{pid}/clear_refs").write_text("5")


def _most_memory(server: Server, until: Callable[[], bool]) -> int:
    """Each process's own peak, added up as if they came at once. A worker's must be read before it ends."""
    most = 0
    while True:
        is_last = until()
        # A worker that is being started shares the server's memory, and would count it twice.
        workers = [pid for pid in workers_of(server) if status(pid, "Threads") != "1"]
        most = max(
            most, sum(int(status(pid, "VmHWM") or 0) for pid in [server.process.pid, *workers]) // 1024
        )
        if is_last:
            return most
        time.sleep(0.02)


def _jobs(server: Server, played: ApiSeat) -> Iterator[tuple[str, Job]]:
    """What a job sends is made before it is timed."""
    client = server.client()
    client.timeout = None  # the last in a full queue waits for all the others
    gm = shooting_range(client)
    client.cookies.set(f"zonedeck-{gm.code}-gm", gm.token)

    def one(request: Callable[..., Response], *arguments: str, **named: object) -> Job:
        return lambda: [request(*arguments, **named).status_code]

    post, import_room = partial(one, gm.request, "POST"), partial(one, client.post, "/api/room-files")

    askers = [shooting_range(client) for _each in range(MOST_ESTIMATES)]
    yield f"{len(askers)} bursts' odds, from as many rooms", partial(_all_ask, askers)
    yield f"{len(askers)} bursts' odds, from one seat", partial(_all_ask, [gm] * len(askers))

    room = accepted(played.request("GET", "/exports/room"))
    long_room = longest(room)
    yield f"a room's file of {len(long_room) / MEGABYTE:.0f} MB", import_room(content=long_room)
    veteran = ApiSeat(client, **accepted(client.post("/api/room-files", content=long_room)))
    yield "exporting that room", one(veteran.request, "GET", "/exports/room")
    yield "exporting its log", one(veteran.request, "GET", "/exports/log")
    yield "deleting it", one(veteran.request, "DELETE")
    yield "a room's file of 97 MB", import_room(content=b" " * 97 * MEGABYTE)
    nested = b"[" + b",".join([b'{"a":' * 49 + b"{}" + b"}" * 49] * (MOST_VALUES // 100 - 1)) + b"]"
    yield "the most values, in their costliest shape", import_room(content=nested)

    many = min(MOST_CHARACTERS, MOST_TEXT // (len(MARSH_REEVE) + 2))
    blocks = "\n\n".join([MARSH_REEVE] * many)
    yield f"{many} stat blocks", post("/imports", content=blocks)
    yield "their preview", one(client.post, f"/gm/{gm.code}/files", files={"upload": ("foes.txt", blocks)})
    yield "a Foundry actor of 20 MB", post("/imports", content=actor(20.9))
    things = [{"kind": "foes", "sheet": SHEET | {"name": f"Foe {each}"}} for each in range(MOST_THINGS)]
    library = compact({"zonedeck": room["zonedeck"], "kind": "library", "game": "savage", "library": things})
    yield f"a library of {MOST_THINGS}", post("/files", content=library)
    yield "exporting it", one(gm.request, "GET", "/exports/library")

    for name, form, megapixels, details in [
        ("JPEG", "JPEG", MOST_MEGAPIXELS["JPEG"], {}),
        ("progressive JPEG", "JPEG", MOST_UNSAMPLED_MEGAPIXELS, {"progressive": True, "subsampling": 0}),
        ("PNG", "PNG", MOST_MEGAPIXELS["PNG"], {"mode": "RGBA"}),
        ("WebP", "WEBP", MOST_MEGAPIXELS["WEBP"], {"mode": "RGBA", "method": 0}),
        ("AVIF", "AVIF", MOST_MEGAPIXELS["AVIF"], {"mode": "RGBA", "speed": 10, "subsampling": "4:4:4"}),
    ]:
        picture = blank(megapixels, form, **details)
        yield f"a {name} of {megapixels} megapixels", post("/pictures?portrait=false", content=picture)
        padded = picture.ljust(MOST_UPLOAD_BYTES["map-pictures"] * 3 // 4 - MEGABYTE, b"\0")
        yield "the same in a VTT file of 63 MB", post("/map-pictures", content=vtt(padded))
    yield "a WebP of 49 megapixels", post("/map-pictures", content=blank(49, "WEBP", method=0))

    dungeon = accepted(gm.request("POST", "/map-pictures", content=vtt(noise((1920, 1280), "PNG"))))
    pins = [{"id": f"z{each}", "x": (each + 1) / 8, "y": 0.3 + each % 2 * 0.4} for each in range(7)]
    borders = partial(client.post, f"/gm/{gm.code}/borders", json={"picture": dungeon["id"], "pins": pins})
    yield "borders for 7 pins among walls", one(borders)
    outlines = accepted(borders())["outlines"]
    zones = [
        {"id": each, "name": each, "outline": outlines[each], "hidden": each != "z0"} for each in outlines
    ]
    explored = ApiSeat.new_room(client)
    command = {"do": "set_map", "zones": zones, "picture": dungeon}
    set_map = one(explored.request, "POST", "/commands", json=command)
    yield "blacking out a picture in 7 ways", lambda: (set_map(), time.sleep(2))[0]

    army = ApiSeat.new_room(client)
    for side in ("heroes", "foes"):
        army.do(
            "add", combatant=SHEET | {"name": side, "side": side, "toughness": 5}, count=MOST_COMBATANTS // 2
        )
    yield f"a rehearsal of {MOST_COMBATANTS}", one(army.request, "POST", "/rehearsal")


def _all_ask(seats: list[ApiSeat]) -> list[int]:
    with ThreadPoolExecutor(len(seats)) as threads:
        return list(threads.map(lambda seat: seat.request("POST", "/odds", json=BURST).status_code, seats))
