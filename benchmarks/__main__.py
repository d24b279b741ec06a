"""Measures speed, memory and the computer's strength against their targets. See docs/performance.md.

python -m benchmarks [NAME ...] [--game GAME] [--games N] [--json FILE]
"""

import argparse
import json
import os
import platform
from dataclasses import asdict
from importlib import import_module
from pathlib import Path

from tqdm import tqdm

from benchmarks.arena import FIRST_SEED
from benchmarks.report import table

NAMES = (
    "load",
    "requests",
    "taps",
    "pictures",
    "live_map",
    "long_game",
    "orders",
    "undo",
    "odds",
    "stored",
    "records",
    "games",
    "opponents",
    "blunders",
)


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(NAMES)}; by default all")
    parser.add_argument("--game", action="append", help="only this game; may be repeated")
    parser.add_argument("--games", type=int, default=200, help="games a match in `opponents` (200)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes for the computer's games")
    parser.add_argument("--scenario", action="append", help="the computer plays only this; may be repeated")
    parser.add_argument("--level", action="append", help="only this level of the computer; may be repeated")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the computer's first game")
    parser.add_argument(
        "--whole", action="store_true", help="play long games out, past the round that scores"
    )
    parser.add_argument("--rate", type=int, default=50, help="orders a second in `load` (50)")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the rows here")
    options = parser.parse_args()
    if strange := set(options.names) - set(NAMES):
        parser.error(f"there is no benchmark {strange.pop()}")
    rows = []
    with tqdm(options.names or NAMES, unit="benchmark", leave=False) as names:
        show = names.set_description
        for name in names:
            show(name)
            rows += import_module(f"benchmarks.{name}").measure(options, show)
    print(table(rows))
    if options.json:
        machine = {
            "python": platform.python_version(),
            "system": platform.platform(),
            "cores": os.cpu_count(),
        }
        options.json.write_text(json.dumps({"machine": machine, "rows": [*map(asdict, rows)]}, indent=2))


if __name__ == "__main__":
    main()
