"""The chance that a roll had, for a result's `why`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from whitecell.engine.names import counted
from whitecell.kits.areas.battles.combat import Shots
from whitecell.kits.areas.odds.solver import percent

SIDES = 6
MOST_DICE = 60
"""With more, only the average is worked out."""


def at_most(what: str, needs: int) -> str:
    return f"{what} on {needs} or less: {percent(needs / SIDES)}."


def at_least(what: str, needs: int) -> str:
    return f"{what} on {needs} or more: {percent((SIDES + 1 - needs) / SIDES)}."


def _luck(dice: Sequence[Mapping[int, float]], result: int) -> str:
    """Each die gives the chance of each amount that it can add."""
    mean = sum(amount * chance for die in dice for amount, chance in die.items())
    if len(dice) > MOST_DICE:
        return f"{mean:.1f} expected"
    totals: Mapping[int, float] = {0: 1}
    for die in dice:
        following: dict[int, float] = defaultdict(float)
        for total, before in totals.items():
            for amount, chance in die.items():
                following[total + amount] += before * chance
        totals = following
    high = result >= mean
    tail = sum(chance for total, chance in totals.items() if total == result or (total > result) == high)
    outcome = f"{result} or {'more' if high else 'fewer'}" if result else "none"
    return f"{mean:.1f} expected, {percent(tail)} for {outcome}"


def of_hits(who: str, needs: Sequence[int], hits: int) -> str:
    """Each die hits on its number or less."""
    dice = [{0: 1 - need / SIDES, 1: need / SIDES} for need in needs]
    return f"{who}: {hits} of {counted(len(needs), 'die', 'dice')}; {_luck(dice, hits)}."


def of_sum(dice: Sequence[int]) -> str:
    faces = dict.fromkeys(range(1, SIDES + 1), 1 / SIDES)
    return f"The pips add up to {sum(dice)}; {_luck([faces] * len(dice), sum(dice))}."


def of_volleys(
    sides: Sequence[str], shots: Sequence[Shots], rule_of: Callable[[str], str] | None = None
) -> Iterable[str]:
    """A line for each side, with the rule of each modifier. The result's own line has the dice."""
    for side, name in enumerate(sides):
        if own := [each for each in shots if each.side == side and each.dice]:
            needs = [each.hit for each in own for _ in each.dice]
            hits = sum(die <= each.hit for each in own for die in each.dice)
            terms = dict.fromkeys(t for each in own for t in each.why.split(", ") if t and not t.isdigit())
            cited = ", ".join(f"{term} ({rule_of(term)})" for term in terms) if rule_of else ""
            yield of_hits(name, needs, hits) + f" With {cited}." * bool(cited)
