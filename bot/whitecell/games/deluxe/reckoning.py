"""The exact odds of a small battle: every way that each stage's dice can fall, round after round."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, product
from math import comb, prod

from msgspec.structs import replace

from whitecell.games.deluxe.melee import Melee, Stage, Volley, runners
from whitecell.kits.areas.combat import (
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

Side = tuple[tuple[Combatant, ...], int]
"""Who is left, and the worth of those that got away."""


class _Reckoner:
    """Sides go by number, since long tuples of units are slow to hash."""

    def __init__(self, melee: Melee) -> None:
        self.melee = melee
        self.sides: list[Side] = []
        self._numbers: dict[Side, int] = {}
        self._after: dict[tuple[int, tuple[Hits, ...]], int] = {}

    def number(self, units: Sequence[Combatant], saved: int) -> int:
        side = (tuple(units), saved)
        if (number := self._numbers.setdefault(side, len(self.sides))) == len(self.sides):
            self.sides.append(side)
        return number

    def at(self, attackers: int, defenders: int, round: int) -> Melee:
        return replace(
            self.melee, sides=(list(self.sides[attackers][0]), list(self.sides[defenders][0])), round=round
        )

    def round(self, attackers: int, defenders: int, round: int) -> dict[tuple[int, int], float]:
        """Where one round leads."""
        now = {(attackers, defenders, self.melee.struck): 1.0}
        for stage in self.at(attackers, defenders, round).stages:
            before, now = now, defaultdict(float)
            for (a, d, struck), chance in before.items():
                melee = self.at(a, d, round)
                melee.struck = struck
                volleys = melee.volleys(stage)
                melee.note_stage(stage, volleys)
                own, other = self._stage(stage, a, d, volleys)
                for (a_left, p), (d_left, q) in product(own.items(), other.items()):
                    if chance * p * q > UNLIKELY:
                        now[a_left, d_left, melee.struck] += chance * p * q
        return {(a, d): chance for (a, d, _), chance in now.items()}

    def _stage(
        self, stage: Stage, a: int, d: int, volleys: list[Volley]
    ) -> tuple[dict[int, float], dict[int, float]]:
        if stage == "escape":
            return {a: 1.0}, self._escapes(d, volleys)
        attackers = self._losses(a, [each for each in volleys if each.side == DEFENDER])
        if stage == "dogfight":
            flown, attackers = attackers, defaultdict(float)
            for number, chance in flown.items():
                attackers[self.dropped(number)] += chance
        return attackers, self._losses(d, [each for each in volleys if each.side == ATTACKER])

    def dropped(self, number: int) -> int:
        units, saved = self.sides[number]
        ferries = sum(each.cost for each in units if each.ferry)
        return self.number([each for each in units if not each.ferry], saved + ferries)

    def _losses(self, number: int, volleys: Sequence[Volley]) -> dict[int, float]:
        pools: dict[tuple[Layer, ...], list[float]] = {}
        for volley in volleys:
            pools[volley.blind] = _together(pools.get(volley.blind, [1.0]), _binomial(volley))
        found: dict[int, float] = defaultdict(float)
        for counts in product(*map(enumerate, pools.values())):
            hits = tuple(Hits(hits, blind) for (hits, _), blind in zip(counts, pools, strict=True) if hits)
            if (number, hits) not in self._after:
                left = list(self.sides[number][0])
                strike_off(left, casualties(targets(left), hits))
                self._after[number, hits] = self.number(left, self.sides[number][1])
            found[self._after[number, hits]] += prod(chance for _, chance in counts)
        return found

    def _escapes(self, number: int, tries: Sequence[Volley]) -> dict[int, float]:
        units, saved = self.sides[number]
        found: dict[int, float] = defaultdict(float)
        for counts in product(*(enumerate(_binomial(each)) for each in tries)):
            pairs = zip(tries, counts, strict=True)
            gone = [unit for each, (away, _) in pairs for unit in runners(units, each.power, each.kind, away)]
            left = self.number(
                [each for each in units if each not in gone], saved + sum(e.cost for e in gone)
            )
            found[left] += prod(chance for _, chance in counts)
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


def endings(melee: Melee) -> list[Ending] | None:
    """None for a battle that is too large. Hits that pass over some units multiply the work."""
    layers = sum(len({each.layer for each in side}) for side in melee.sides)
    if prod(map(_lives, melee.sides)) * max(1, layers - 2) > MOST_WORK:
        return None
    return list(_endings(_Reckoner(melee)))


def _endings(reckoner: _Reckoner) -> Iterator[Ending]:
    """A round never adds a unit, so the strongest position that is left has had all its chance."""
    melee, sides, ties = reckoner.melee, reckoner.sides, count()
    start = (*(reckoner.number(side, 0) for side in melee.sides), min(melee.round, 2))
    chances: dict[tuple[int, ...], float] = {start: 1.0}
    queue = [(0, next(ties), start)]
    while queue:
        a, d, round = position = heapq.heappop(queue)[2]
        chance = chances.pop(position)
        if reckoner.at(a, d, round).over:
            attackers, saved = sides[reckoner.dropped(a)]
            yield attackers, sides[d][0], (saved, sides[d][1]), chance
            continue
        results = reckoner.round(a, d, round)
        moves_on = 1 - (results.pop((a, d), 0) if round > 1 else 0)
        for (a_left, d_left), share in results.items():
            if (after := (a_left, d_left, 2)) not in chances:
                heapq.heappush(
                    queue, (-_lives(sides[a_left][0]) - _lives(sides[d_left][0]), next(ties), after)
                )
            chances[after] = chances.get(after, 0) + chance * share / moves_on
