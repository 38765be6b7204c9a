"""Whether a room slows down as it grows."""

import asyncio
from statistics import median

from benchmarks.table import seat_everyone, serving, watched
from tests.servers import Server


def long_history() -> str:
    with serving() as server:
        new, old = asyncio.run(_side_by_side(server, combatants=20, earlier=10_000))
    return f"{old * 1000:.1f} ms after 10,000 commands, {new * 1000:.1f} ms in a new room; {old / new:.2f}×"


def crowd() -> str:
    with serving() as server:
        few, many = asyncio.run(_side_by_side(server, combatants=200, earlier=100))
    return f"{many * 1000:.1f} ms with 200 combatants, {few * 1000:.1f} ms with 20; {many / few:.1f}×"


async def _side_by_side(server: Server, combatants: int, earlier: int) -> tuple[float, float]:
    """The two rooms take turns, so that the machine's moods touch both alike."""
    usual, grown = seat_everyone(server), seat_everyone(server, combatants)
    async with watched(grown[:1], server) as alone:
        await alone.play_on(earlier, pause=0)
    async with watched(usual, server) as one, watched(grown, server) as other:
        await one.play_on(100, pause=0)
        pairs = [(await one.play_on(1), await other.play_on(1)) for _pair in range(200)]
    return median(first for [first], _ in pairs), median(second for _, [second] in pairs)
