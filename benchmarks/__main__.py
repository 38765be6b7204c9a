"""`python run.py bench [NAME ...]` prints the figures of docs/figures.md. It needs Linux."""

import sys

from benchmarks import abilities, beside_boardgame, browser, heavy, imports, load, maps, odds, rooms

BENCHMARKS = {
    "fan-out": beside_boardgame.fan_out,
    "tap": browser.tap_to_tv,
    "reconnection": browser.reconnection,
    "first-load": browser.first_load,
    "tables": load.many_tables,
    "postgresql": load.two_processes,
    "history": rooms.long_history,
    "crowd": rooms.crowd,
    "abilities": abilities.abilities,
    "map": maps.new_map,
    "odds": odds.odds,
    "rehearsal": odds.rehearsal,
    "imports": imports.growth,
    "heavy": heavy.heavy,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - BENCHMARKS.keys():
        sys.exit(f"No benchmark is called {', '.join(unknown)}. Choose from {', '.join(BENCHMARKS)}.")
    for name in sys.argv[1:] or BENCHMARKS:
        print(f"{name}: {BENCHMARKS[name]()}", flush=True)
