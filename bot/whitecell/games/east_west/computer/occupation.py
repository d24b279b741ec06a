"""EW-48: estimates the half points for towns that only one side could reach in its next move.

A set of towns is an integer with one bit a town, as the search compares such sets thousands of times.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, Side
from whitecell.games.east_west.movement.paths import Mover, Surroundings
from whitecell.games.east_west.victory import is_prize, is_settled
from whitecell.kits.hexes.grid import Hex

LIKELY = (0.25, 0.75)
"""The lead is averaged over these thresholds. An enemy stack counts if more of it is expected to survive."""
GUARD = 0.3
"""The bonus for each own town that a friendly unit can reach, while the enemy still has a move."""


class PotentialOccupation:
    def __init__(
        self, field: Field, side: Side, map_: str, units: Sequence[str], enemies: Sequence[Hex]
    ) -> None:
        atlas = field.atlas
        self.bit = {
            hex_: 1 << at
            for at, hex_ in enumerate(hex_ for hex_ in atlas.towns if atlas.map_of[hex_] == map_)
        }
        self.own_prizes, self.their_prizes = (
            self._bits(
                hex_
                for hex_ in atlas.objectives[each]
                if is_prize(field, each, hex_) and not _is_falling(field, hex_, side, each)
            )
            for each in (side, ENEMY[side])
        )
        self.guard = GUARD * (field.state.initiative[map_] == side or field.state.turn < field.data.turns)
        self._names = {field.kinds[name]: name for name in units}
        self._kinds = [field.kinds[name] for name in units]
        self._empty = field.copy()
        for name in units:
            self._empty.lift(name, "reserve")
        self._around = Surroundings(self._empty, side)
        around_them = Surroundings(self._empty, ENEMY[side])
        self.enemies = [self._enemy(hex_, around_them) for hex_ in enemies]
        self._reach = cache(self._reach_of)

    def covers(self, unit: int, hex_: Hex) -> int:
        return self._reach(self._names[self._kinds[unit]], hex_)

    def lead(self, covered: int, manned: Iterable[Hex], standing: Sequence[float]) -> float:
        """How many more towns this side could take uncontested than the enemy could.

        `covered` is the towns that its units reach, and `standing` the surviving share of each enemy stack.
        """
        held, lead = 0, 0.0
        for hex_ in manned:
            held |= self.bit.get(hex_, 0)
        for least in LIKELY:
            theirs = barred = 0
            for (town, free, pinned, beside), share in zip(self.enemies, standing, strict=True):
                if share > least:
                    theirs |= free if beside.isdisjoint(manned) else pinned
                    barred |= town
            theirs, ours = theirs & ~held, covered & ~barred
            lead += (ours & ~theirs & self.own_prizes).bit_count() - (
                theirs & ~ours & self.their_prizes
            ).bit_count()
        return lead / len(LIKELY) + self.guard * (covered & self.their_prizes).bit_count()

    def _bits(self, hexes: Iterable[Hex]) -> int:
        return sum(self.bit.get(hex_, 0) for hex_ in set(hexes))

    def _reach_of(self, name: str, hex_: Hex) -> int:
        self._empty.put(name, hex_)
        reach = Mover(self._empty, name, self._around).reach()
        self._empty.lift(name, "reserve")
        return self._bits([hex_, *reach])

    def _enemy(self, hex_: Hex, around: Surroundings) -> tuple[int, int, int, set[Hex]]:
        """For one enemy stack: the town that it holds, the towns that it can reach, those that it can still
        reach when it must pay to leave an enemy (EW-26), and the hexes from which a unit makes it pay."""
        field, free, pinned = self._empty, 0, 0
        for name in field.troops(hex_):
            mover = Mover(field, name, around)
            reach, costs = {hex_: 0, **mover.reach()}, field.data.movement.costs
            left = mover.allowance - costs.leaving_enemy
            free |= self._bits(reach)
            pinned |= self._bits(each for each, cost in reach.items() if cost <= left)
        return self.bit.get(hex_, 0), free, pinned, set(field.atlas.neighbours[hex_])


def _is_falling(field: Field, hex_: Hex, side: Side, taker: Side) -> bool:
    """Whether the enemy is about to score the town in full, which leaves no half point to count."""
    return taker != side and field.holder(hex_) == taker and is_settled(field, hex_)
