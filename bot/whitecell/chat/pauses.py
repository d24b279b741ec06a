"""Keeps Python's own pauses short."""

import asyncio
import gc
import itertools

from whitecell.numerics import load_numpy

SWEEP_SECONDS = 5
SWEEPS_BETWEEN_FULL_ONES = 720


async def shorten_pauses() -> None:
    """A search of all memory for garbage takes 0.2 s, so what has survived one is set aside for an hour."""
    load_numpy()
    for count in itertools.count():
        if count % SWEEPS_BETWEEN_FULL_ONES == 0:
            gc.unfreeze()
        gc.collect()
        gc.freeze()
        await asyncio.sleep(SWEEP_SECONDS)
