"""Imported by the process from which workers are forked, so that they start at once and share its memory."""

import gc
from importlib import import_module

from whitecell.engine.registry import installed_games

for module in ("pebble", "whitecell.referee.workers.process", "whitecell.referee.workers.rulings"):
    import_module(module)
installed_games()
# The collector writes to each object that it looks at, which would give every worker its own copy.
gc.freeze()
