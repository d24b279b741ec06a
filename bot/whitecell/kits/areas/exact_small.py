"""The commonest exact battle in few NumPy calls: small, with one die a unit and no first strike.

It is the method of `exact`, with every row's linear system inverted at once beforehand.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whitecell.kits.areas.combat import Combatant

Floats = NDArray[np.floating[Any]]
MOST_UNITS = 48
"""Beyond this, skipping unlikely states saves more."""


def is_small(side: Sequence[Combatant]) -> bool:
    """Its last unit can hit, so there is no stalemate."""
    return (
        len(side) <= MOST_UNITS
        and side[-1].hit > 0
        and all(each.dice == each.kills == 1 and not each.first for each in side)
    )


def outcomes(attackers: Sequence[Combatant], defenders: Sequence[Combatant]) -> list[tuple[int, int, float]]:
    rows, columns = len(attackers), len(defenders)
    size = max(rows, columns) + 1
    attack, defence = _hits(attackers, size), _hits(defenders, size)
    visits, drops = _visits(attack, defence[:, 0]), _drops(columns, size)
    wear = np.concatenate([attack, _or_more(attack), np.zeros((rows, 1))], axis=1)
    # Row r holds the attacker's loss of r units. Those past `rows` are all its destruction.
    entered = np.zeros((rows + size, columns + 1))
    entered[0, -1] = 1
    losses = np.ascontiguousarray(defence.T)
    for lost in range(rows):
        row = rows - 1 - lost
        entered[lost : lost + size] += (losses * entered[lost, 1:].dot(visits[row])).dot(wear[row][drops])
    won, wiped_out = entered[:rows, 0].tolist(), entered[rows:].sum(axis=0).tolist()
    ends = [(rows - lost, 0, chance) for lost, chance in enumerate(won)]
    ends += [(0, left, chance) for left, chance in enumerate(wiped_out)]
    return [end for end in ends if end[2] > 0]


def _visits(attack: Floats, misses: Floats) -> Floats:
    """[a, d, e]: rounds that a + 1 attackers, until they lose one, fight against e + 1 of d + 1 defenders."""
    rows, columns = len(attack), len(misses)
    repeats = 1 / (1 - np.outer(attack[:, 0], misses))
    visits = np.zeros((rows, columns, columns))
    visits.reshape(rows, -1)[:, :: columns + 1] = repeats
    most_first, unharmed = attack[:, None, :0:-1].copy(), (misses * repeats).T[:, :, None, None]
    for left in range(1, columns):
        visits[:, left : left + 1, :left] = (
            most_first[:, :, -left:] @ visits[:, :left, :left] * unharmed[left]
        )
    return visits


def _hits(side: Sequence[Combatant], size: int) -> Floats:
    """For 1 unit left, 2 and so on, the chance of each number of hits, by a Fourier transform."""
    chances = np.array([min(each.hit, 6) / 6 for each in reversed(side)])[:, None]
    steps, inverse = _transform(size)
    table: Floats = ((1 + chances * steps).cumprod(axis=0) @ inverse).real
    table[table < 1e-15] = 0
    return table


def _or_more(hits: Floats) -> Floats:
    return hits[:, ::-1].cumsum(axis=1)[:, ::-1]


@cache
def _transform(size: int) -> tuple[NDArray[np.complexfloating[Any, Any]], ...]:
    roots = np.exp(2j * np.pi * np.arange(size) / size)
    return roots - 1, np.fft.fft(np.eye(size)) / size


@lru_cache(maxsize=128)
def _drops(columns: int, size: int) -> NDArray[np.intp]:
    """[d, e]: what takes d + 1 defenders to e. It is so many hits, so many or more, or impossible."""
    drop = np.arange(1, columns + 1)[:, None] - np.arange(columns + 1)
    drop[:, 0] += size
    return np.where(drop < 0, 2 * size, drop)
