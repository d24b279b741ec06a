"""The odds of this edition's battles: exact for a small battle, and sampled for a large one.

Both walk the same graph. A side's fire depends only on its own units and on what kinds the enemy has, so each
step is worked out once, with the code of real battles, and then looked up.
"""

import heapq
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, count, product
from math import comb, prod
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from whitecell.games.deluxe.combat.dice import (
    FIRST_ROUND,
    LATER_ROUNDS,
    SIDES,
    Stage,
    StagedCombat,
    Volley,
    after_escapes,
)
from whitecell.kits.areas.battles.combat import (
    ATTACKER,
    DEFENDER,
    Combatant,
    Ending,
    Hits,
    Layer,
    casualties,
    strike_off,
    targets,
)

MOST_WORK = 150
"""The hits that one side can take, times those that the other can."""
UNLIKELY = 1e-13

Struck = tuple[tuple[int, str, str], ...]


class DeluxeCombat(StagedCombat):
    def endings(self, trials: int, exact: bool) -> tuple[Iterable[Ending], int]:
        found = endings(self) if exact else None
        return (samples(self, trials), trials) if found is None else (found, 0)


class _Side(NamedTuple):
    units: tuple[Combatant, ...]
    saved: int
    """The worth of those that got away."""


class _Fire(NamedTuple):
    """One side's dice in one stage, in pools whose hits are alike. For an escape, a pool is a volley."""

    volleys: list[Volley]
    blind: tuple[tuple[Layer, ...], ...]
    chances: list[list[float]]
    """For each pool, of each number of hits."""
    sums: list[list[float]]
    struck: Struck


class _Solver:
    """Each distinct side is given a number, since long tuples of units are slow to hash."""

    def __init__(self, combat: StagedCombat) -> None:
        self.combat = combat
        self.sides: list[_Side] = []
        self._looks: list[int] = []
        """For each side, an id of its set of kinds, which is all that the enemy's fire depends on."""
        self._numbers: dict[object, int] = {}
        self._fires: dict[tuple[object, ...], _Fire] = {}
        self._after: dict[tuple[object, ...], int] = {}
        self._over: dict[tuple[int, int, int], bool] = {}
        self.start = (*(self.number(side, 0) for side in combat.sides), min(combat.round, 2))

    def number(self, units: Sequence[Combatant], saved: int) -> int:
        side = _Side(tuple(units), saved)
        if (number := self._numbers.setdefault(side, len(self.sides))) == len(self.sides):
            self.sides.append(side)
            self._looks.append(
                self._numbers.setdefault(frozenset((u.kind, u.hit, u.layer) for u in units), number)
            )
        return number

    def _at(self, a: int, d: int, round: int, struck: Struck = ()) -> StagedCombat:
        sides = (list(self.sides[a].units), list(self.sides[d].units))
        return replace(self.combat, sides=sides, round=round, struck=struck)

    def is_over(self, a: int, d: int, round: int) -> bool:
        key = (self._looks[a], self._looks[d], round)
        if key not in self._over:
            combat = self._at(a, d, round)
            self._over[key] = combat.over or combat.broken_off
        return self._over[key]

    def fire(self, side: int, stage: Stage, a: int, d: int, round: int, struck: Struck) -> _Fire:
        own, other = (a, d) if side == ATTACKER else (d, a)
        # The AA's shots depend on how many aircraft there are.
        key = (side, stage, own, other if stage == "dogfight" else self._looks[other], round, struck)
        if (found := self._fires.get(key)) is None:
            volleys = self._at(a, d, round, struck).volleys(stage, (side,))
            pools: dict[tuple[Layer, ...], list[float]] = {}
            for volley in volleys:
                pools[volley.blind] = _together(pools.get(volley.blind, [1.0]), _binomial(volley))
            chances = list(map(_binomial, volleys) if stage == "escape" else pools.values())
            first = tuple(dict.fromkeys(each[:3] for each in volleys if stage.endswith("strike")))
            sums = [list(accumulate(each[:-1])) for each in chances]
            found = self._fires[key] = _Fire(volleys, tuple(pools), chances, sums, first)
        return found

    def hit(self, number: int, fire: _Fire, counts: tuple[int, ...]) -> int:
        if (after := self._after.get(key := (number, fire.blind, counts))) is None:
            left = list(self.sides[number].units)
            hits = [Hits(*pair) for pair in zip(counts, fire.blind, strict=True) if pair[0]]
            strike_off(left, casualties(targets(left), hits))
            after = self._after[key] = self.number(left, self.sides[number].saved)
        return after

    def fled(self, number: int, fire: _Fire, counts: tuple[int, ...]) -> int:
        units, saved = self.sides[number]
        left, gone = after_escapes(units, zip(fire.volleys, counts, strict=True))
        return self.number(left, saved + sum(unit.cost for unit in gone))

    def dropped(self, number: int) -> int:
        if (after := self._after.get((number,))) is None:
            after = self._after[number,] = self._without(
                number, [u for u in self.sides[number].units if u.ferry]
            )
        return after

    def _without(self, number: int, gone: list[Combatant]) -> int:
        units, saved = self.sides[number]
        return (
            self.number([u for u in units if u not in gone], saved + sum(u.cost for u in gone))
            if gone
            else number
        )

    def outcome(self, stage: Stage, side: int, number: int, fire: _Fire, counts: tuple[int, ...]) -> int:
        """What is left of a side, after the enemy's hits or its own escapes."""
        if any(counts) or (stage == "escape" and counts):
            number = (self.fled if stage == "escape" else self.hit)(number, fire, counts)
        return self.dropped(number) if stage == "dogfight" and side == ATTACKER else number

    def exchange(
        self, stage: Stage, a: int, d: int, round: int, struck: Struck
    ) -> tuple[list[_Fire], Struck]:
        """The dice that befall each side, and who will then have struck first."""
        fires = [self.fire(side, stage, a, d, round, struck) for side in SIDES]
        after = () if stage == "general combat" else struck + fires[0].struck + fires[1].struck
        return fires if stage == "escape" else fires[::-1], after

    def ending(self, a: int, d: int, chance: float) -> Ending:
        a = self.dropped(a)
        if self.sides[a].units and self.sides[d].units and self._at(a, d, 2).broken_off:
            a = self._without(a, list(self.sides[a].units))
        attackers, defenders = self.sides[a], self.sides[d]
        return attackers.units, defenders.units, (attackers.saved, defenders.saved), chance

    def round(self, attackers: int, defenders: int, round: int) -> dict[tuple[int, int], float]:
        """Where one round leads."""
        now: dict[tuple[int, int, Struck], float] = {(attackers, defenders, ()): 1.0}
        for stage in FIRST_ROUND if round == 1 else LATER_ROUNDS:
            before, now = now, defaultdict(float)
            for (a, d, struck), chance in before.items():
                fires, after = self.exchange(stage, a, d, round, struck)
                own, other = (self._spread(stage, side, (a, d)[side], fires[side]) for side in SIDES)
                for (a_left, p), (d_left, q) in product(own.items(), other.items()):
                    if chance * p * q > UNLIKELY:
                        now[a_left, d_left, after] += chance * p * q
        return {(a, d): chance for (a, d, _), chance in now.items()}

    def _spread(self, stage: Stage, side: int, number: int, fire: _Fire) -> dict[int, float]:
        found: dict[int, float] = defaultdict(float)
        for dice in product(*map(enumerate, fire.chances)):
            counts = tuple([hits for hits, _ in dice])
            found[self.outcome(stage, side, number, fire, counts)] += prod([chance for _, chance in dice])
        return found


def _binomial(volley: Volley) -> list[float]:
    dice, chance = volley.dice, volley.hit / 6
    return [comb(dice, hits) * chance**hits * (1 - chance) ** (dice - hits) for hits in range(dice + 1)]


def _together(first: Sequence[float], second: Sequence[float]) -> list[float]:
    total = [0.0] * (len(first) + len(second) - 1)
    for (i, p), (j, q) in product(enumerate(first), enumerate(second)):
        total[i + j] += p * q
    return total


def _lives(units: Sequence[Combatant]) -> int:
    return sum(each.lives for each in units)


def endings(combat: StagedCombat) -> list[Ending] | None:
    """None for a battle that is too large. Hits that pass over some units multiply the work."""
    layers = sum(len({each.layer for each in side}) for side in combat.sides)
    if prod(map(_lives, combat.sides)) * max(1, layers - 2) > MOST_WORK:
        return None
    return list(_endings(_Solver(combat)))


def _endings(solver: _Solver) -> Iterator[Ending]:
    """Positions are settled strongest first. No round adds a unit, so none is reached again later."""
    sides, ties = solver.sides, count()
    chances: dict[tuple[int, ...], float] = {solver.start: 1.0}
    queue = [(0, next(ties), solver.start)]
    while queue:
        a, d, round = position = heapq.heappop(queue)[2]
        chance = chances.pop(position)
        if solver.is_over(a, d, round):
            yield solver.ending(a, d, chance)
            continue
        results = solver.round(a, d, round)
        moves_on = 1 - (results.pop((a, d), 0) if round > 1 else 0)
        for (a_left, d_left), share in results.items():
            if (after := (a_left, d_left, 2)) not in chances:
                strength = _lives(sides[a_left].units) + _lives(sides[d_left].units)
                heapq.heappush(queue, (-strength, next(ties), after))
            chances[after] = chances.get(after, 0) + chance * share / moves_on


def samples(combat: StagedCombat, trials: int) -> Iterator[Ending]:
    """The seed is fixed, so that one question has one answer."""
    solver, draw = _Solver(combat), Random(0).random
    ends: dict[tuple[int, int], int] = defaultdict(int)
    for _ in range(trials):
        *left, round = solver.start
        while not solver.is_over(left[ATTACKER], left[DEFENDER], round):
            struck: Struck = ()
            for stage in FIRST_ROUND if round == 1 else LATER_ROUNDS:
                fires, struck = solver.exchange(stage, left[ATTACKER], left[DEFENDER], round, struck)
                for side, fire in enumerate(fires):
                    counts = tuple([bisect(sums, draw()) for sums in fire.sums])
                    left[side] = solver.outcome(stage, side, left[side], fire, counts)
            round = 2
        ends[left[ATTACKER], left[DEFENDER]] += 1
    return (solver.ending(a, d, times / trials) for (a, d), times in ends.items())
