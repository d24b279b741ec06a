"""The last release's `normal` player, run from git under today's rules.

The release's own files cannot read today's positions. `FROZEN` is the last commit with its way of playing,
ported to them. Its `computer` packages are imported as `yardstick`, and all else that they import is today's.
"""

import re
import sys
from functools import cache
from importlib import import_module

from tools.guard.checkouts import checkout

FROZEN = "35af331"
AREA_GAMES = ("nato-warsaw", "deluxe")


@cache
def install():
    """Call it before starting processes, which would each write the files."""
    folder = checkout(FROZEN)
    for source in (folder / "bot/whitecell").glob("*/*/computer/*.py"):
        copy = folder / "players/yardstick" / source.relative_to(folder / "bot/whitecell")
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            text = re.sub(r"whitecell(\.\w+\.\w+\.computer)", r"yardstick\1", source.read_text("utf-8"))
            copy.write_text(text, "utf-8")
    sys.path.append(str(folder / "players"))


def advise(game, view):
    install()
    player = import_module(f"yardstick.games.{game.id.replace('-', '_')}.computer.player")
    if game.id in AREA_GAMES:
        return player.advise(view, import_module("yardstick.kits.areas.computer.doctrine").NORMAL)
    return player.advise(view)
