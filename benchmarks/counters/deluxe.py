"""A&A Deluxe's blunders."""

from functools import partial

from benchmarks.counters import areas
from whitecell.games.deluxe.data import AXIS
from whitecell.games.deluxe.victory import axis_cities


def _decisive(world, seat):
    """Its capital, and the cities of a front where the Axis lack only one."""
    fronts = world.data.victory.fronts.values() if world.side(seat) != AXIS else ()
    close = (front for front in fronts if axis_cities(world, front) + 1 >= front.needs)
    return {world.data.powers[seat].capital, *(area for front in close for area in front.cities.values())}


count = partial(areas.count, decisive=_decisive)
