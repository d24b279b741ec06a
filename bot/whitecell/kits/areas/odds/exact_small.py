"""The commonest exact battle in few NumPy calls: small, with one die a unit and no first strike.

It is the method of `exact`, with every row's linear system inverted at once beforehand.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from whitecell.kits.areas.battles.combat import Combatant

Floats = NDArray[np.floating]
MOST_UNITS = 48
"""Beyond this, skipping unlikely states saves more."""


def is_small(side: Sequence[Combatant]) -> bool:
    """Its last unit can hit, so there is no stalemate."""
    return (
        len(side) <= MOST_UNITS
        and side[-1].hit > 0
        and not [each for each in side if each.dice != 1 or each.kills != 1 or each.first]
    )


def outcomes(attackers: Sequence[Combatant], defenders: Sequence[Combatant]) -> list[tuple[int, int, float]]:
    """In the indices, `l` is the attackers lost, and `d` and `e` are one less than the defenders left."""
    rows, columns = len(attackers), len(defenders)
    both = _hits(attackers, defenders)
    attack, defence = both[0, rows - 1 :: -1], both[1, :columns]
    # [l, d, e]: the chance of d - e hits.
    wear = _diagonals(attack[:, :columns])
    # Each table[l] starts as its row's visits, and ends as the chance to fire at d and leave e.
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
    or_more = both[:, :, ::-1].cumsum(axis=2)[:, :, ::-1]
    finishing = fired * or_more[0, rows - 1 :: -1, 1 : columns + 1]
    fatal = or_more[1, :columns].T[rows:0:-1].ravel()
    won = np.bincount(_sums(rows), (finishing @ defence[:, :rows]).ravel())[:rows].tolist()
    wiped_out = [float(fatal.dot(finishing.ravel())), *fatal.dot(flat).tolist()]
    ends = [(rows - lost, 0, chance) for lost, chance in enumerate(won) if chance > 0]
    return ends + [(0, left, chance) for left, chance in enumerate(wiped_out) if chance > 0]


def _diagonals(values: Floats) -> Floats:
    """[l, d, e] is values[l, d - e], or 0. A view, since fresh memory is slower than the arithmetic."""
    rows, columns = values.shape
    padded = np.zeros((rows, 2 * columns))
    padded[:, :columns] = values[:, ::-1]
    across, step = padded.strides
    return np.ndarray((rows, columns, columns), float, padded, (columns - 1) * step, (across, -step, step))


def _visits(wear: Floats, misses: Floats) -> Floats:
    """[l, d, e]: the rounds fought against e, from meeting d until an attacker is lost."""
    rows, columns, _ = wear.shape
    repeats = 1 / (1 - wear[:, 0, :1] * misses)
    # Until its turn comes, each line holds the chances of the first step down from it.
    visits: Floats = wear * (misses * repeats)[:, :, None]
    visits.reshape(rows, -1)[:, :: columns + 1] = repeats
    for left in range(1, columns):
        line = visits[:, left : left + 1, :left]
        line[...] = line @ visits[:, :left, :left]
    return visits


def _hits(*sides: Sequence[Combatant]) -> Floats:
    """[side, units left - 1, hits]: the chance of so many, by a Fourier transform."""
    most = max(map(len, sides))
    numbers = np.array([[each.hit for each in reversed(side)] + [0] * (most - len(side)) for side in sides])
    factors, inverse = _transform(most + 1)
    table: Floats = factors.take(numbers, 0, mode="clip").cumprod(axis=1).view(float) @ inverse
    table[table < 1e-15] = 0
    return table


@cache
def _transform(size: int) -> tuple[NDArray[np.complex128], Floats]:
    """A die's transform by its hit number, and the way back from real and imaginary parts in turn."""
    roots = np.exp(2j * np.pi * np.arange(size) / size)
    inverse = np.fft.fft(np.eye(size)) / size
    parts = np.stack([inverse.real, -inverse.imag], axis=1).reshape(-1, size)
    return 1 + np.outer(np.arange(7) / 6, roots - 1), parts


@cache
def _sums(count: int) -> NDArray[np.intp]:
    return np.add.outer(np.arange(count), np.arange(count)).ravel()
