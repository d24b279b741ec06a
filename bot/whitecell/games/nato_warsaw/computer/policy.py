"""Whom the computer fights, and what land is worth for victory."""

from collections import Counter
from functools import cached_property

from whitecell.games.nato_warsaw import politics, victory
from whitecell.games.nato_warsaw.computer import weapons
from whitecell.games.nato_warsaw.data import CHINA, NATO, USA, WARSAW, WEST
from whitecell.games.nato_warsaw.state import GameWorld
from whitecell.games.nato_warsaw.territories import neutrals
from whitecell.games.nato_warsaw.units import missiles
from whitecell.kits.areas.computer.estimate import Force, worth
from whitecell.kits.areas.computer.policy import Policy
from whitecell.kits.areas.data import read_forces
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import UNLIMITED, Relation

CAPITAL = {WARSAW: 150, CHINA: 150, NATO: 80, USA: 40}
"""In IPC. The USA can govern from exile."""
LAST_INCOME = 20
"""What one of income is worth in the last round."""
CATCHING_UP = 3
"""The income by which a power hopes to gain on the leader in a round of peace."""
FREE_RANGE = 2
"""What a Western fighter is reckoned to gain over Western land."""


class ColdWarPolicy(Policy[GameWorld]):
    queueing = 0.3
    """The East's infantry is so cheap that it would pile up in ports."""

    def __init__(self, world: GameWorld, power: str) -> None:
        super().__init__(world, power)
        self.hazardous = any(world.nation(each).stock.get(weapons.MISSILE) for each in world.enemies(power))
        self._strikers: dict[str, list[tuple[float, float]]] = {}

    def wants(self, area: str) -> bool:
        """Warsaw fights the West, and China joins in once that is busy."""
        world, power, owner = self.world, self.power, self.world.owner(area)
        if politics.bar_to_afghanistan(world, power, area):
            return False
        if world.at_war(power, owner):
            return True
        if not owner:
            barred = world.relation(power, area) is not Relation.TARGET
            gives_india = area == "Pakistan" and power not in WEST and not world.owner("India")
            return world.value(area) > 0 and world.group(area) != "japan" and not (barred or gives_india)
        if not world.in_game(owner):
            return True
        if self._turns_on(power, owner):
            return True
        if power == CHINA:
            return world.at_war(owner, WARSAW) and world.state.round > 1
        return owner in WEST if power == WARSAW else owner == WARSAW

    def _turns_on(self, power: str, other: str) -> bool:
        """Whether one Eastern power would break with the other, which is ahead and leaves it no choice."""
        if {power, other} != {WARSAW, CHINA} or politics.bar_to_war(self.world, power, other):
            return False
        scores, margin = self._scores, CATCHING_UP * self.rounds_left()
        if power == CHINA and self._china_is_hemmed_in:
            return scores[power] < scores[other]
        return scores[power] + margin < scores[other] == max(scores.values())

    @cached_property
    def _china_is_hemmed_in(self) -> bool:
        world = self.world
        beside = (near for area in world.lands(CHINA) for near in world.data.land_beside(area))
        return all(world.owner(area) in (CHINA, WARSAW) for area in beside)

    @cached_property
    def _scores(self) -> dict[str, int]:
        world = self.world
        return {power: victory.score(world, power) * world.in_game(power) for power in world.data.playing}

    def rivals(self) -> list[str]:
        world, power, playing = self.world, self.power, self.world.data.playing

        def may_strike(other: str) -> bool:
            if playing.index(other) > playing.index(power):
                if politics.bar_to_nato(world, other):
                    return False
            elif not self.rounds_left():
                return False
            opposed = world.at_war(power, other) or (power in WEST) != (other in WEST)
            return opposed or self._turns_on(other, power)

        return [
            each
            for each in playing
            if world.in_game(each) and not world.allied(power, each) and may_strike(each)
        ]

    def frontier(self) -> list[str]:
        world = self.world
        if self.power != CHINA or not self._china_is_hemmed_in:
            return []
        return [
            area
            for area in world.lands(CHINA)
            if any(world.owner(near) == WARSAW for near in world.data.land_beside(area))
        ]

    def arrivals(self) -> dict[str, list[Unit]]:
        world = self.world
        if not (port := neutrals.cuban_yard(world, world.state.round + 1)):
            return {}
        return {port: [Unit(WARSAW, kind) for kind in Counter(read_forces(world.data.cuba.navy)).elements()]}

    def rounds_left(self) -> int:
        last = self.world.data.options.max_rounds
        return max(0, last - self.world.state.round) if last else UNLIMITED

    def stake(self, area: str) -> float:
        world, left = self.world, self.rounds_left()
        seats = (power for power in world.data.playing if world.data.powers[power].capital == area)
        capital = sum(CAPITAL.get(power, 0) for power in seats if world.in_game(power))
        return capital + (LAST_INCOME * world.value(area) / (1 + left) ** 2 if left < 4 else 0)

    def hazard(self, area: str, force: Force) -> float:
        world = self.world
        if not self.hazardous or area not in world.data.land:
            return 0
        harm = weapons.WORKS * (worth(force) + missiles.FALLOUT * world.value(area))
        if harm <= weapons.TEMPTING:
            return 0
        if area not in self._strikers:
            self._strikers[area] = list(weapons.strikers(world, self.power, area))
        return max([0, *(chance * (harm - ignored) for chance, ignored in self._strikers[area])])

    def reach(self, unit: Unit, area: str) -> int:
        return super().reach(unit, area) + FREE_RANGE * self.world.passage(unit, area).free
