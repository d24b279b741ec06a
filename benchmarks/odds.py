"""Exact odds for 30 units against 30, against a vectorised simulation of 10,000 battles."""

import time
from statistics import median

import numpy as np

from benchmarks.report import Row
from whitecell import odds

BATTLES = 10_000
RUNS = 15
DEFENCE = [(20, 2), (6, 3), (4, 4)]


def simulate(attack, defence, rng):
    """The attacker's share of wins. Each side is its units' hit numbers, in the order of their loss."""
    sides = [np.array(side[::-1]) for side in (attack, defence)]
    left = [np.full(BATTLES, len(side)) for side in sides]
    while len(live := np.flatnonzero((left[0] > 0) & (left[1] > 0))):
        hits = [
            (
                (rng.integers(1, 7, (len(live), len(side))) <= side)
                & (np.arange(len(side)) < count[live, None])
            ).sum(1)
            for side, count in zip(sides, left, strict=True)
        ]
        left[0][live] -= hits[1]
        left[1][live] -= hits[0]
    return np.mean(left[0] > 0)


def measure(options, show):
    rng, simulated, cold, warm = np.random.default_rng(0), [], [], []
    for run in range(RUNS):
        # No two calls fight the same battle, so that no stored result can answer.
        for times, heavy in ((cold, 6), (warm, 5)):
            attack = [(5 + run, 1), (25 - heavy - run, 3), (heavy, 4)]
            texts = [", ".join(f"{count}@{hit}" for count, hit in side) for side in (attack, DEFENCE)]
            began = time.perf_counter()
            chance = odds(*texts).attacker
            times.append(1000 * (time.perf_counter() - began))
        units = [[hit for count, hit in side for _ in range(count)] for side in (attack, DEFENCE)]
        began = time.perf_counter()
        share = simulate(*units, rng)
        simulated.append(1000 * (time.perf_counter() - began))
        assert abs(chance - share) < 0.03
    return [
        Row(f"odds, simulation over exact: {when}", median(simulated), "ms", median(times), at_least=15)
        for when, times in (("after another battle's", warm), ("processor caches cold", cold))
    ]
