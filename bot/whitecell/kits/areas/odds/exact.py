"""The exact outcome of a battle in which each side loses units in a fixed order.

The state is how many each side has left. Rows of equal attackers are settled from the top down: one linear
solve covers the rounds in which the attacker loses nothing, and one matrix product spreads the rest.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from whitecell.kits.areas.battles.combat import Combatant
from whitecell.kits.areas.odds import exact_small
from whitecell.kits.areas.odds.exact_small import Floats

NEGLIGIBLE = 1e-15


def outcomes(
    attackers: Sequence[Combatant], defenders: Sequence[Combatant], bombard: Sequence[Combatant]
) -> list[tuple[int, int, float]]:
    """Each way to end: attackers left, defenders left, and its chance."""
    if not bombard and exact_small.is_small(attackers) and exact_small.is_small(defenders):
        return exact_small.outcomes(attackers, defenders)
    strike, main = (_Exchange(attackers, defenders, first) for first in (True, False))
    shape = (len(attackers) + 1, len(defenders) + 1)
    before, between = np.zeros(shape), np.zeros(shape)
    if bombard:
        _first_round(strike, main, bombard, before)
    else:
        before[-1, -1] = 1
    stuck = np.zeros(shape)
    for row in range(len(attackers), 0, -1):
        if strike.attack[row, 0] * main.attack[row, 0] == 1:
            idle = strike.defence[:, 0] * main.defence[:, 0] == 1
        else:
            idle = np.arange(shape[1]) == 0
        _settle_row(row, idle, strike, main, before, between, stuck)
    stuck[0] = before[0] + between[0]
    return [(int(a), int(d), float(stuck[a, d])) for a, d in np.argwhere(stuck > 0)]


class _Exchange:
    """Both sides' first strikes, or all their other fire."""

    def __init__(self, attackers: Sequence[Combatant], defenders: Sequence[Combatant], first: bool) -> None:
        self.attack = _hits_by_strength(attackers, first, len(defenders))
        self.defence = _hits_by_strength(defenders, first, len(attackers))
        self.silent = self.attack[-1, 0] * self.defence[-1, 0] == 1
        left = np.arange(len(defenders) + 1)
        self._drop = np.where(left[:, None] >= left, left[:, None] - left, len(left))

    def wear(self, hits: Floats, low: int, high: int) -> Floats:
        """From each of `low` to `high` defenders, the chance of each number left."""
        matrix: Floats = np.append(hits, 0)[self._drop[low:high, :high]]
        matrix[:, 0] = np.cumsum(hits[::-1])[::-1][low:high]
        return matrix

    def spread(self, row: int, mass: Floats, hits: Floats, into: Floats) -> None:
        """Add where one exchange leads from this row."""
        live = np.flatnonzero(mass > NEGLIGIBLE)
        if not len(live):
            return
        low, high = live[0], live[-1] + 1
        weights = mass[low:high, None] * self.defence[low:high]
        most = np.flatnonzero(weights.max(axis=0) > NEGLIGIBLE / 1e6)[-1] + 1
        after = weights[:, :most].T @ self.wear(hits, low, high)
        alive = min(row, most)
        into[row : row - alive : -1, :high] += after[:alive]
        into[0, :high] += after[alive:].sum(axis=0)


def _first_round(strike: _Exchange, main: _Exchange, bombard: Sequence[Combatant], into: Floats) -> None:
    start, struck = np.zeros(into.shape[1]), np.zeros(into.shape)
    start[-1] = 1
    strike.spread(len(into) - 1, start, strike.attack[-1], struck)
    into[0] += struck[0]
    for row in range(1, len(into)):
        hits = main.attack[row]
        for ship in bombard:
            hits = _with_dice(hits, ship)
        main.spread(row, struck[row], hits, into)


def _settle_row(
    row: int,
    idle: NDArray[np.bool_],
    strike: _Exchange,
    main: _Exchange,
    before: Floats,
    between: Floats,
    ended: Floats,
) -> None:
    """`before` holds the chance of entering each state at a round's start, `between` after first strikes."""
    live = np.flatnonzero(before[row] + between[row] > NEGLIGIBLE)
    if not len(live):
        return
    high = live[-1] + 1
    starts, middles, busy = before[row, :high].copy(), between[row, :high].copy(), ~idle[:high]
    if strike.silent and main.defence[live, 0].max() < NEGLIGIBLE:
        main.spread(row, starts, main.attack[row], before)
        return
    # Where each exchange leads when the attacker loses nothing. In an idle state nobody can hit.
    fire_stays = main.wear(main.attack[row], 0, high) * (main.defence[:high, 0] * busy)[:, None]
    if strike.silent:
        starts = middles = np.linalg.solve((np.eye(high) - fire_stays).T, starts)
        ended[row, :high] = starts * ~busy
    else:
        strike_stays = strike.wear(strike.attack[row], 0, high) * (strike.defence[:high, 0] * busy)[:, None]
        starts = np.linalg.solve((np.eye(high) - strike_stays @ fire_stays).T, starts + middles @ fire_stays)
        middles = middles + starts @ strike_stays
        ended[row, :high] = (starts + middles) * ~busy
        strike.spread(row, starts * busy, strike.attack[row], between)
    main.spread(row, middles * busy, main.attack[row], before)


def _hits_by_strength(side: Sequence[Combatant], first: bool, targets: int) -> Floats:
    """For each number of units left, the chance of each number of hits."""
    table = np.zeros((len(side) + 1, targets + 1))
    table[0, 0] = 1
    for left, unit in enumerate(reversed(side), 1):
        table[left] = _with_dice(table[left - 1], unit) if unit.first == first else table[left - 1]
    # Subnormal floats make matrix products slow, so tiny chances are rounded to 0.
    table[table < NEGLIGIBLE**3] = 0
    return table


def _with_dice(hits: Floats, unit: Combatant) -> Floats:
    """The last entry stands for that many hits or more."""
    chance, kills = min(unit.hit, 6) / 6, min(unit.kills, len(hits) - 1)
    for _ in range(unit.dice if chance and kills else 0):
        after = hits * (1 - chance)
        after[kills:] += hits[:-kills] * chance
        after[-1] += hits[-kills:].sum() * chance
        hits = after
    return hits
