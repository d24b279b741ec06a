"""Guesses codes by information: the guess whose replies split what is left most evenly."""

import math
from collections import Counter
from functools import cache, lru_cache
from sys import intern

from whitecell.games.east_west.preparation.ciphers import CODES, reply


@lru_cache(maxsize=4096)
def best_guess(left: tuple[str, ...], positional: bool, wrong: bool = False) -> str:
    """A `wrong` one learns what it can, and is sure not to break the code."""
    if len(left) == len(CODES) or (len(left) <= 2 and not wrong):
        return left[0]
    numbers, possible = list(map(CODES.index, left)), set(left)

    def doubt(guess: str) -> float:
        """What would remain unknown. A guess that may itself be right is worth a little more."""
        groups = Counter(map(_replies(guess, positional).__getitem__, numbers)).values()
        return round(sum(size * math.log2(size) for size in groups) - 2 * (guess in possible), 6)

    return min((code for code in CODES if not (wrong and code in possible)), key=doubt)


@cache
def _replies(guess: str, positional: bool) -> tuple[str, ...]:
    return tuple(intern(reply(code, guess, positional)) for code in CODES)
