"""Exact odds for the commonest battle: small, with one die a unit and no first strike.

It gives the same answer as `exact` in far fewer NumPy calls, whose overhead is most of a small battle's cost.
Arrays are indexed by `l`, the attackers lost, and by `d` and `e`, the defenders left (from 0 for one).
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from whitecell.kits.areas.battles.combat import Combatant

Floats = NDArray[np.floating]
MOST_UNITS = 48
"""On a side. In a larger battle `exact` is faster, as it skips unlikely states."""


def is_small(side: Sequence[Combatant]) -> bool:
    """Whether this method applies. The last unit must be able to hit, or the battle might never end."""
    return (
        len(side) <= MOST_UNITS
        and side[-1].hit > 0
        and not [each for each in side if each.dice != 1 or each.kills != 1 or each.first]
    )


def outcomes(attackers: Sequence[Combatant], defenders: Sequence[Combatant]) -> list[tuple[int, int, float]]:
    """Each way to end: attackers left, defenders left, and its chance."""
    rows, columns = len(attackers), len(defenders)
    both = _hits(attackers, defenders)
    attack, defence = both[0, rows - 1 :: -1], both[1, :columns]
    # wear[l, d, e]: the chance that one round of fire takes the defenders from d to e.
    wear = _diagonals(attack[:, :columns])
    # The loop settles one l at a time. `entered[d]` is the chance of reaching (l, d) by losing an attacker,
    # and `fired[l, d]` the expected number of rounds fought there. It then overwrites table[l] with the
    # expected number of rounds that go from d to e, which the defender's hits carry on to the later l.
    table = _visits(wear, defence[:, 0])
    fired, flat = np.empty((rows, columns)), table.reshape(-1, columns)
    losses = defence.T[rows:0:-1].ravel()
    entered = np.zeros(columns)
    entered[-1] = 1
    done = 0
    for visits, hits, rounds, column in zip(table, wear, fired, fired[:, :, None], strict=True):
        entered.dot(visits, rounds)
        np.multiply(hits, column, visits)
        done += columns
        entered = losses[-done:].dot(flat[:done])
    # The battle ends when a side scores at least as many hits as the other has units.
    or_more = both[:, :, ::-1].cumsum(axis=2)[:, :, ::-1]
    finishing = fired * or_more[0, rows - 1 :: -1, 1 : columns + 1]
    fatal = or_more[1, :columns].T[rows:0:-1].ravel()
    won = np.bincount(_sums(rows), (finishing @ defence[:, :rows]).ravel())[:rows].tolist()
    wiped_out = [float(fatal.dot(finishing.ravel())), *fatal.dot(flat).tolist()]
    ends = [(rows - lost, 0, chance) for lost, chance in enumerate(won) if chance > 0]
    return ends + [(0, left, chance) for left, chance in enumerate(wiped_out) if chance > 0]


def _diagonals(values: Floats) -> Floats:
    """[l, d, e] is values[l, d - e], or 0 if e > d. It is a strided view, which saves a copy."""
    rows, columns = values.shape
    padded = np.zeros((rows, 2 * columns))
    padded[:, :columns] = values[:, ::-1]
    across, step = padded.strides
    return np.ndarray((rows, columns, columns), float, padded, (columns - 1) * step, (across, -step, step))


def _visits(wear: Floats, misses: Floats) -> Floats:
    """[l, d, e]: starting at d, the expected number of rounds fought at e before an attacker is lost."""
    rows, columns, _ = wear.shape
    repeats = 1 / (1 - wear[:, 0, :1] * misses)
    # Forward substitution: row d starts as the chance of each first drop, times the rows already solved.
    visits: Floats = wear * (misses * repeats)[:, :, None]
    visits.reshape(rows, -1)[:, :: columns + 1] = repeats
    for left in range(1, columns):
        line = visits[:, left : left + 1, :left]
        line[...] = line @ visits[:, :left, :left]
    return visits


def _hits(*sides: Sequence[Combatant]) -> Floats:
    """[side, units left - 1, hits]: the chance of scoring so many hits.

    A sum of dice is a convolution, which the Fourier transform turns into a running product.
    """
    most = max(map(len, sides))
    numbers = np.array([[each.hit for each in reversed(side)] + [0] * (most - len(side)) for side in sides])
    factors, inverse = _transform(most + 1)
    table: Floats = factors.take(numbers, 0, mode="clip").cumprod(axis=1).view(float) @ inverse
    table[table < 1e-15] = 0
    return table


@cache
def _transform(size: int) -> tuple[NDArray[np.complex128], Floats]:
    """The Fourier transform of one die for each hit number, and the matrix of the inverse transform.

    The matrix is real, and takes complex numbers viewed as pairs of floats.
    """
    roots = np.exp(2j * np.pi * np.arange(size) / size)
    inverse = np.fft.fft(np.eye(size)) / size
    parts = np.stack([inverse.real, -inverse.imag], axis=1).reshape(-1, size)
    return 1 + np.outer(np.arange(7) / 6, roots - 1), parts


@cache
def _sums(count: int) -> NDArray[np.intp]:
    """i + j for each cell of a flattened square, to total earlier losses and those of the last round."""
    return np.add.outer(np.arange(count), np.arange(count)).ravel()
