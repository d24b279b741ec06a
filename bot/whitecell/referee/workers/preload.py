"""Imported by the process from which workers are forked, so that they start at once and share its memory."""

import gc
from importlib import import_module

from whitecell.engine.registry import installed_games
from whitecell.numerics import load_numpy

for module in (
    "referee.workers.process",
    "referee.workers.rulings",
    "referee.workers.lookups",
    "panel.menus",
):
    import_module(f"whitecell.{module}")
import_module("pebble")
load_numpy()
installed_games()
# The collector writes to each object that it looks at, which would give every worker its own copy.
gc.freeze()
