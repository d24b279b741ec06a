"""Every hex that a thread between two centres passes through or runs along, in whole-number arithmetic."""

from functools import lru_cache
from typing import NamedTuple

from whitecell.kits.hexes.grid import Grid, Hex

STRIDE = 1024
# Stretched so that a centre is (3q, 2r + q), every corner falls on whole numbers.
_CORNERS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))


class Crossing(NamedTuple):
    offset: int
    """Added to the start's `index`, it gives this hex's."""
    along_edge: bool
    from_start: int
    from_end: int


def index(grid: Grid, hex_: Hex) -> int:
    """A number for a hex, such that the same step adds the same amount anywhere on the map."""
    q, r, _ = grid.cube(hex_)
    return q * STRIDE + r


@lru_cache(maxsize=16384)
def crossings(offset: int) -> tuple[Crossing, ...]:
    """What lies between two hexes whose indices differ by `offset`, the nearest first.

    A hex that the thread touches only at a corner is left out.
    """
    end_q, shifted = divmod(offset + STRIDE // 2, STRIDE)
    end_r = shifted - STRIDE // 2
    length, dx, dy = _steps(end_q, end_r), 3 * end_q, 2 * end_r + end_q
    reach = [dx * y - dy * x for x, y in _CORNERS]
    widest = max(reach)
    found = []
    for q in range(min(0, end_q) - 1, max(0, end_q) + 2):
        for r in range(min(0, end_r) - 1, max(0, end_r) + 2):
            aside = abs(dx * (2 * r + q) - dy * 3 * q)
            if aside < widest or (aside == widest and reach.count(widest) == 2):
                near, far = _steps(q, r), _steps(end_q - q, end_r - r)
                if 0 < near <= length and 0 < far <= length:
                    found.append(Crossing(q * STRIDE + r, aside == widest, near, far))
    return tuple(sorted(found, key=lambda crossing: crossing.from_start - crossing.from_end))


def _steps(q: int, r: int) -> int:
    return (abs(q) + abs(r) + abs(q + r)) // 2
