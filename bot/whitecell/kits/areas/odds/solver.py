"""The odds of a battle that is fought to the end."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import Literal

import msgspec
from msgspec import Struct

from whitecell.kits.areas.battles.combat import (
    AIRBORNE,
    ATTACKER,
    DEFENDER,
    Combat,
    Combatant,
    Ending,
    casualties,
    flak_hits,
    release_ferries,
    remove,
)
from whitecell.numerics import load_numpy

MOST_UNITS = 500
UNLIKELY = 1e-12
MOST_EXACT_WORK = 4e7
"""The limit on exact work: attackers times defenders squared, summed over the results of AA fire."""
MOST_TRIALS, FEWEST_TRIALS, SIMULATED_UNITS = 4000, 200, 100_000
UNHURRIED_TRIALS = 1000
BARS = "▁▂▃▄▅▆▇█"
CHART_WIDTH = 16
Tally = tuple[int, int, int, int, bool, float]
"""An ending's survivors and their worth, for each side; whether a land attacker is left; its chance."""


class Odds(Struct, frozen=True):
    attacker: float
    """The chance that only attackers are left."""
    defender: float
    both: float
    """The chance that both sides are destroyed."""
    stalemate: float
    """The chance that both are left, and neither can hit the other."""
    takes: float
    """The chance that the attacker wins with a land unit left."""
    attacker_loss: float
    """Expected, in IPC."""
    defender_loss: float
    attacker_survivors: tuple[float, ...]
    """The chance of 0 left, 1 left, and so on."""
    defender_survivors: tuple[float, ...]
    trials: int = 0
    """How many battles were simulated. 0 when the odds are exact."""
    margin: float = 0
    """Each chance is within this of the truth, 19 times in 20."""
    attacker_order: Literal["cheapest", "given"] = "cheapest"
    """Whether it loses its cheapest units first, or in an order that the asker gave."""
    defender_order: Literal["cheapest", "given"] = "cheapest"


def odds_of(combat: Combat, most_trials: int = MOST_TRIALS) -> Odds:
    """Raises `ValueError` at a battle that is too large."""
    if max(*map(len, combat.sides), len(combat.bombard)) > MOST_UNITS:
        raise ValueError(f"The odds are worked out for at most {MOST_UNITS} units a side.")
    if type(combat) is not Combat:
        return _own_odds(type(combat), msgspec.msgpack.encode(combat), most_trials)
    bombard = tuple(combat.bombard) if combat.round == 1 else ()
    attackers, defenders = map(tuple, combat.sides)
    return _odds(attackers, defenders, bombard, combat.flak, combat.dive, most_trials)


@lru_cache(maxsize=128)
def _own_odds(kind: type[Combat], encoded: bytes, most_trials: int) -> Odds:
    """For a game's own kind of combat. A caller that wants only a few trials cannot wait for exact odds."""
    combat = msgspec.msgpack.decode(encoded, type=kind)
    endings, trials = combat.endings(_trials(combat, most_trials), most_trials >= UNHURRIED_TRIALS)
    return _summed(combat, map(_tally, endings), trials)


def _trials(combat: Combat, most_trials: int) -> int:
    return min(most_trials, max(FEWEST_TRIALS, SIMULATED_UNITS // sum(map(len, combat.sides))))


@lru_cache(maxsize=512)
def _odds(
    attackers: tuple[Combatant, ...],
    defenders: tuple[Combatant, ...],
    bombard: tuple[Combatant, ...],
    flak: int,
    dive: int,
    most_trials: int,
) -> Odds:
    combat = Combat((list(attackers), list(defenders)), list(bombard), flak, dive)
    downed = _flak_results(combat)
    if _losses_keep_their_order(combat) and (
        (len(downed) - 1) * len(attackers) * len(defenders) ** 2 <= MOST_EXACT_WORK
    ):
        return _summed(combat, _exact(combat, downed), 0)
    return simulate(combat, _trials(combat, most_trials))


def simulate(combat: Combat, trials: int) -> Odds:
    """With the code that fights real battles. The seed is fixed, so that one question has one answer."""
    draw = Random(0).random

    def endings() -> Iterator[Ending]:
        for _ in range(trials):
            trial = combat.copy()
            saved = trial.fight(lambda power, purpose: int(draw() * 6) + 1)
            yield trial.sides[ATTACKER], trial.sides[DEFENDER], saved, 1 / trials

    return _summed(combat, map(_tally, endings()), trials)


def _losses_keep_their_order(combat: Combat) -> bool:
    """False when some hits must pass over some units, as a submarine's pass over aircraft."""
    layers = [{each.layer for each in side} for side in combat.sides]
    if combat.dive and "submarine" in layers[DEFENDER] and layers[ATTACKER].intersection(AIRBORNE):
        return False
    blind = [{layer for each in side for layer in each.blind} for side in combat.sides]
    return layers[ATTACKER].isdisjoint(blind[DEFENDER]) and layers[DEFENDER].isdisjoint(blind[ATTACKER])


def _flak_results(combat: Combat) -> dict[int, float]:
    shots, chance = combat.exposed(), combat.flak / 6
    results = {k: math.comb(shots, k) * chance**k * (1 - chance) ** (shots - k) for k in range(shots + 1)}
    return {downed: share for downed, share in results.items() if share > UNLIKELY}


def _exact(combat: Combat, flak_results: dict[int, float]) -> Iterator[Tally]:
    # Imported here, so that NumPy is loaded only when somebody asks for odds.
    load_numpy()
    from whitecell.kits.areas.odds.exact import outcomes

    for downed, share in flak_results.items():
        after = combat.copy()
        if downed:
            remove(after, ATTACKER, casualties(after.sides[ATTACKER], [flak_hits(downed)]))
        saved = _worth(release_ferries(after))
        attackers, defenders = after.sides
        if after.over:
            yield _tally((attackers, defenders, (saved, 0), share))
            continue
        kept = [[0, *accumulate([each.cost for each in reversed(side)])] for side in after.sides]
        last_land = [*[each.layer for each in reversed(attackers)], "land"].index("land")
        for a, d, chance in outcomes(attackers, defenders, after.bombard):
            yield a, d, kept[ATTACKER][a] + saved, kept[DEFENDER][d], a > last_land, share * chance


def _tally(ending: Ending) -> Tally:
    attackers, defenders, saved, chance = ending
    kept = _worth(attackers) + saved[ATTACKER], _worth(defenders) + saved[DEFENDER]
    return len(attackers), len(defenders), *kept, any(each.layer == "land" for each in attackers), chance


def _summed(combat: Combat, tallies: Iterable[Tally], trials: int) -> Odds:
    ends = {(a, d): 0.0 for a in (False, True) for d in (False, True)}
    survivors = [[0.0] * (len(side) + 1) for side in combat.sides]
    losses, takes = [float(_worth(side)) for side in combat.sides], 0.0
    for attackers, defenders, attacker_keeps, defender_keeps, has_land, chance in tallies:
        ends[attackers > 0, defenders > 0] += chance
        takes += chance * (has_land and not defenders)
        survivors[ATTACKER][attackers] += chance
        survivors[DEFENDER][defenders] += chance
        losses[ATTACKER] -= chance * attacker_keeps
        losses[DEFENDER] -= chance * defender_keeps
    return Odds(
        ends[True, False],
        ends[False, True],
        ends[False, False],
        ends[True, True],
        takes,
        max(0.0, losses[ATTACKER]),
        max(0.0, losses[DEFENDER]),
        tuple(survivors[ATTACKER]),
        tuple(survivors[DEFENDER]),
        trials,
        0.98 / math.sqrt(trials) if trials else 0,
    )


def _worth(units: Sequence[Combatant]) -> int:
    return sum(each.cost for each in units)


def percent(chance: float) -> str:
    """A chance that is not 0 or 1 is never shown as 0% or 100%."""
    if UNLIKELY < chance <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


def describe(odds: Odds, on_land: bool) -> list[str]:
    """The chances, the expected cost, and a chart of the survivors."""
    chances = f"The attacker wins {percent(odds.attacker)}"
    if on_land:
        chances += f" and takes the land {percent(odds.takes)}"
    chances += f". The defender wins {percent(odds.defender)}, and both are destroyed {percent(odds.both)}."
    if odds.stalemate > UNLIKELY:
        chances += f" Neither can finish it {percent(odds.stalemate)}."
    lines = [chances]
    if odds.attacker_loss or odds.defender_loss:
        lines.append(
            f"Expected loss: attacker {odds.attacker_loss:.1f} IPC, defender {odds.defender_loss:.1f}."
        )
    lines += [
        f"Attackers left: {chart(odds.attacker_survivors)}",
        f"Defenders left: {chart(odds.defender_survivors)}",
    ]
    if odds.trials:
        lines.append(f"From {odds.trials:,} simulated battles: each chance is within {odds.margin:.1%}.")
    return lines


def chart(chances: Sequence[float]) -> str:
    """`0 ▂▅█▃ 3`: the chance of each number from the first to the last, without the unlikely ends."""
    likely = [count for count, chance in enumerate(chances) if chance >= max(chances) / 100]
    low, high = likely[0], likely[-1]
    if low == high:
        return str(low)
    step = math.ceil((high - low + 1) / CHART_WIDTH)
    bins = [sum(chances[start : start + step]) for start in range(low, high + 1, step)]
    bars = "".join(BARS[round(share / max(bins) * (len(BARS) - 1))] for share in bins)
    return f"{low} {bars} {high}"
