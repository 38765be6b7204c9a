"""A command to the last of seven screens, here and in boardgame.io."""

import asyncio
import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.table import in_words, seat_everyone, serving, typical
from tests.servers import free_port

RIVAL = "boardgame.io@0.50.2"


def fan_out() -> str:
    with serving() as server:
        seats = seat_everyone(server)
        state = json.dumps(seats[0][1].view()["combatants"])
        ours = asyncio.run(typical(seats, server))
    theirs = _rival(state)
    return f"{in_words(ours)}; {RIVAL} {in_words(theirs)}; {median(ours) / median(theirs):.1f}×"


def _rival(state: str) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        script = shutil.copy(Path(__file__).with_name("boardgame.cjs"), folder)
        subprocess.run(
            ["npm", "install", "--silent", "--ignore-scripts", "--prefix", folder, RIVAL], check=True
        )
        printed = subprocess.check_output(["node", script, str(free_port()), state])
    return list(json.loads(printed.splitlines()[-1]))
