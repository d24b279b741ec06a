"""The exact chances of an attack."""

from functools import cache
from math import comb


@cache
def successes(dice: int, needed: int) -> tuple[float, ...]:
    """The chance of each number of dice that show `needed` or more."""
    chance = (7 - needed) / 6
    return tuple(
        comb(dice, count) * chance**count * (1 - chance) ** (dice - count) for count in range(dice + 1)
    )


@cache
def net_hits(dice: int, hit: int, save_dice: int, save: int, ignored: int, most: int) -> tuple[float, ...]:
    """The chance of each number of unsaved hits, the last being `most` or more."""
    chances = [0.0] * (most + 1)
    for hits, chance in enumerate(successes(dice, hit)):
        for saves, other in enumerate(successes(save_dice, save)):
            chances[max(0, min(most, hits - saves - ignored))] += chance * other
    return tuple(chances)


@cache
def harm(dice: int, hit: int, save_dice: int, save: int, ignored: int, life: int) -> float:
    """The share of a unit that an attack is expected to take."""
    return (
        sum(hits * chance for hits, chance in enumerate(net_hits(dice, hit, save_dice, save, ignored, life)))
        / life
    )


def percent(chance: float) -> str:
    return f"{chance * 100:.1f}".removesuffix(".0") + "%"
