"""NATO vs. WARSAW's blunders."""

from functools import partial

from benchmarks.counters import areas


def _capital(world, seat):
    return {world.data.powers[seat].capital} & set(world.data.links)


count = partial(areas.count, decisive=_capital)
