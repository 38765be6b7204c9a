"""A fight on a real server, with a GM, five phones and a TV listening as pages do."""

import asyncio
import json
import secrets
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from itertools import count
from pathlib import Path
from statistics import median, quantiles

from websockets.asyncio.client import ClientConnection, connect

from engine.core.base.model import Json
from tests.seats import ApiSeat
from tests.servers import Server, socket_of

PHONES = 5
PAUSE = 0.025
ZONES = ["jetty", "boathouse", "shingle", "yard", "lantern"]
# Nobody is ever hurt, so the fight lasts and no question stops it.
SHEET = {
    "traits": {"shooting": "d8", "fighting": "d8"},
    "toughness": 99,
    "weapons": [
        {"id": "bow", "name": "Bow", "kind": "ranged", "damage": "2d6", "profile": "long"},
        {"name": "Sword", "kind": "melee", "damage": "str+d8"},
    ],
}


@contextmanager
def serving(**settings: object) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), **settings) as server:
        yield server


def seat_everyone(server: Server, combatants: int = 20) -> list[tuple[str, ApiSeat]]:
    """Five heroes, and foes in groups of five. The GM comes first. No two tables share a name, or a cache."""
    gm = ApiSeat.new_room(server.client())
    links = [{"between": [ZONES[place - 1], zone]} for place, zone in enumerate(ZONES)]
    gm.do("set_map", zones=[{"id": zone, "name": f"{zone} {gm.code}"} for zone in ZONES], links=links)
    for number in range(combatants):
        is_hero = number < PHONES
        who = {"id": f"c{number}", "name": f"{'Hero' if is_hero else 'Foe'} {gm.code} {number}"}
        place = {"side": "heroes"} if is_hero else {"group": f"band{number // 5}"}
        gm.do("add", combatant=SHEET | who | place | {"zone": ZONES[number // 5 % len(ZONES)]})
    gm.do("start")
    phones = [("player", gm.player(claims=[f"c{number}"])) for number in range(PHONES)]
    return [("gm", gm), *phones, ("display", gm.display())]


def commands() -> Iterator[Json]:
    """In turn: a shot with rolled dice, a move, a correction and the next turn."""
    for number in count():
        foe, hero = f"c{PHONES + number % 10}", f"c{number % PHONES}"
        yield {"do": "attack", "by": foe, "target": hero, "weapon": "bow", "force": True}
        yield {"do": "move", "by": "c15", "to": ZONES[number % len(ZONES)], "force": True}
        yield {"do": "edit", "who": hero, "set": {"wounds": number // PHONES % 2}}
        yield {"do": "end_turn"}


class Table:
    def __init__(self, port: int, gm: ApiSeat, pages: list[ClientConnection]) -> None:
        self.port, self.gm, self.pages = port, gm, pages
        self.connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.commands = commands()
        self.revision: int = gm.view()["revision"]

    async def play(self) -> float:
        """Seconds from sending one command, as the GM's page does, until the last screen has its HTML."""
        body = json.dumps({"command": next(self.commands)})
        # By hand, as an HTTP client takes a fair share of the time that is being measured.
        request = (
            f"POST /gm/{self.gm.code}/command HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n"
            f"Cookie: zonedeck-{self.gm.code}-gm={self.gm.token}\r\n"
            f"Idempotency-Key: {secrets.token_hex(8)}\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}"
        )
        if self.connection is None or self.connection[0].at_eof():  # kept open, as a browser does
            self.connection = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.connection
        self.revision += 1
        start = time.perf_counter()
        writer.write(request.encode())
        if not (answer := await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 204"):
            raise RuntimeError(body, answer + await reader.read(1000))
        for page in self.pages:
            while json.loads(await page.recv())["revision"] < self.revision:
                pass
        return time.perf_counter() - start

    async def play_on(self, times: int, pause: float = PAUSE) -> list[float]:
        taken = []
        for _command in range(times):
            taken.append(await self.play())
            await asyncio.sleep(pause)
        return taken


@asynccontextmanager
async def watched(seats: list[tuple[str, ApiSeat]], *servers: Server) -> AsyncIterator[Table]:
    """The GM is on the first server, and the other screens on the last."""
    async with AsyncExitStack() as sockets:
        pages = []
        for role, seat in seats:
            address, cookie = socket_of(servers[0 if role == "gm" else -1].port, seat.code, role, seat.token)
            opened = connect(
                address, additional_headers=cookie, proxy=None, max_size=None, ping_interval=None
            )
            pages.append(await sockets.enter_async_context(opened))
        yield Table(servers[0].port, seats[0][1], pages)


async def typical(seats: list[tuple[str, ApiSeat]], *servers: Server, times: int = 300) -> list[float]:
    """After enough commands to fill the log on every screen."""
    async with watched(seats, *servers) as table:
        await table.play_on(100, pause=0)
        return await table.play_on(times)


def in_words(seconds: list[float]) -> str:
    p99 = quantiles(seconds, n=100, method="inclusive")[-1]  # the default reaches past the slowest
    figures = {"median": median(seconds), "p99": p99, "slowest": max(seconds)}
    return ", ".join(f"{name} {figure * 1000:.1f} ms" for name, figure in figures.items())
