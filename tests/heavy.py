"""Work at the server's limits, and a look at its processes, which needs Linux."""

import json
from contextlib import suppress
from io import BytesIO
from itertools import cycle
from pathlib import Path

from PIL import Image

from app.importers.jobs import MOST_VALUES, count_values
from app.web.http.guards import MOST_UPLOAD_BYTES
from tests.seats import ApiSeat

GUN = {"id": "gun", "name": "Gun", "kind": "ranged", "damage": "2d6", "profile": "long", "rof": 3}
SHOT = {"do": "attack", "by": "gunner", "weapon": "gun", "target": "orc", "force": True}
BURST = {"do": "attack", "by": "gunner", "weapon": "gun", "targets": ["orc"] * 3, "force": True}


def shooting_range(client):
    """The GM of a room where SHOT has exact odds, and BURST only an estimate."""
    gm = ApiSeat.new_room(client)
    gunner = {"id": "gunner", "name": "Gunner", "side": "heroes", "wild_card": True, "weapons": [GUN]}
    gm.do("add", combatant=gunner | {"traits": {"shooting": "d8"}})
    gm.do("add", combatant={"id": "orc", "name": "Orc", "wild_card": True, "toughness": 7, "parry": 5})
    gm.do("start")
    return gm


def compact(document):
    return json.dumps(document, separators=(",", ":"), ensure_ascii=False).encode()


def lengthened(room, size):
    """An exported room, with its own log repeated until the file has nearly this many bytes."""
    log, free = [], size - len(compact(room | {"log": []}))
    for each in cycle(room["log"]):
        entry = each | {"entry": each["entry"] | {"id": f"e{len(log)}"}}
        if (free := free - len(compact(entry)) - 1) < 0:
            break
        log.append(entry)
    return compact(room | {"log": log})


def longest(room):
    """As long as a request may be, by its bytes or by its values."""
    most = MOST_UPLOAD_BYTES["room-files"]
    file = lengthened(room, most)
    excess = count_values(file) / MOST_VALUES
    return file if excess <= 1 else lengthened(room, int(0.99 * most / excess))


def blank(megapixels, form, mode="RGB", **details):
    """A picture of many pixels and few bytes."""
    file = BytesIO()
    Image.new(mode, (5000, int(megapixels * 200))).save(file, form, **details)
    return file.getvalue()


def workers_of(server):
    found = []
    for thread in Path(f"/proc/{server.process.pid}/task").iterdir():
        with suppress(OSError):  # it has just ended
            found += map(int, (thread / "children").read_text().split())
    return found


def status(pid, name):
    """A line of what Linux tells of a process, or None if that is gone."""
    with suppress(OSError, KeyError):
        lines = Path(f"/proc/{pid}/status").read_text().splitlines()
        return dict(line.split(":", 1) for line in lines)[name].split()[0]
    return None
