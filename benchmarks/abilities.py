"""What abilities add to a command, in the engine alone, where nothing else hides it."""

import time
from collections.abc import Iterator
from itertools import islice

from app.rooms.randomness import QuickChance
from benchmarks.table import PHONES, SHEET, ZONES, commands
from engine.core.base.model import Json
from engine.core.running import runner
from engine.core.state.seat import GM
from engine.games import GAMES

COMMANDS = 40
RUNS = 15


def _own(name: str, on: str, do: Json, **more: object) -> Json:
    return {"name": name, "text": f"What {name} does.", "effects": [{"on": on, "do": do, **more}]}


TEN: Json = {
    "edges": ["Alertness", "Command", "Dodge", "Marksman", "Nerves of Steel", "Fleet-Footed"],
    "abilities": [
        _own("Banner", "roll", {"kind": "add", "amount": 1}, when=["for:attack"], reach="allies_in_zone"),
        _own("Stench", "roll", {"kind": "add", "amount": -1}, reach="enemies_in_zone"),
        _own("Keen", "damage", {"kind": "add", "amount": 1}, when=["ranged"]),
        _own("Venom", "shakes", {"kind": "gain", "condition": "distracted"}, reach="opponent"),
    ],
}


def abilities() -> str:
    plain, able = map(min, zip(*islice(zip(_runs({}), _runs(TEN), strict=True), RUNS), strict=True))
    return (
        f"a command among 20 takes {plain * 1000:.2f} ms with no abilities, "
        f"and {able * 1000:.2f} ms with ten each: {able / plain:.2f}×"
    )


def _runs(more: Json) -> Iterator[float]:
    """A command's mean processor time, in the same fight played again and again."""
    game = GAMES["savage"]
    links = [{"between": [ZONES[place - 1], zone]} for place, zone in enumerate(ZONES)]
    setting = [{"do": "set_map", "zones": [{"id": zone, "name": zone} for zone in ZONES], "links": links}]
    for number in range(20):
        who = {"id": f"c{number}", "name": f"c{number}", "zone": ZONES[number // 5]}
        place = {"side": "heroes"} if number < PHONES else {"group": f"band{number // 5}"}
        setting.append({"do": "add", "combatant": SHEET | more | who | place})
    start, chance = runner.new_snapshot(game, {}), QuickChance(0)
    for command in [*setting, {"do": "start"}]:
        start = runner.play(game, start, command, GM, chance)[-1].snapshot
    while True:
        snapshot, chance, began = start, QuickChance(0), time.process_time()
        for command in islice(commands(), COMMANDS):
            snapshot = runner.play(game, snapshot, command, GM, chance)[-1].snapshot
        yield (time.process_time() - began) / COMMANDS
