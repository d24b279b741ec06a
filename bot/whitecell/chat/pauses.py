"""Keeps Python's own pauses short."""

import asyncio
import gc
import itertools

LOOK_SECONDS = 1
LOOKS_BETWEEN_FULL_SWEEPS = 3600
MOST_OLD_OBJECTS = 20_000


async def shorten_pauses() -> None:
    """A search of all memory for garbage takes 0.2 s, so what has lived long is set aside for an hour."""
    for count in itertools.count():
        if count % LOOKS_BETWEEN_FULL_SWEEPS == 0:
            gc.unfreeze()
        if len(gc.get_objects(generation=2)) > MOST_OLD_OBJECTS:
            gc.collect()
            gc.freeze()
        await asyncio.sleep(LOOK_SECONDS)
