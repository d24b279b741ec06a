"""The computer's plan: a copy of the position, the orders written so far, and its reading of the map."""

import heapq
from collections.abc import Callable, Mapping

from whitecell.engine.errors import OrderError
from whitecell.kits.areas.battles.conquest import hand_over
from whitecell.kits.areas.battles.muster import sandbox
from whitecell.kits.areas.computer.doctrine import Doctrine
from whitecell.kits.areas.movement.execution import arrive, blitzed, execute
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.movement.planning import choose, movable, plan
from whitecell.kits.areas.movement.routes import routes
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import UNLIMITED, Relation, World

FAR = 99
FACTORY_PRIZE = 10
SIDESHOW = 2
"""A neutral counts as this much further off than an enemy."""
MOST_CHARACTERS = 3800

Appetite = Callable[[World, str, str], bool]
"""Whether a power wants to attack this neutral land, or this land of a power at peace."""


class Planner:
    def __init__(self, world: World, power: str, appetite: Appetite, doctrine: Doctrine) -> None:
        self.world, self.power, self.appetite, self.doctrine = sandbox(world), power, appetite, doctrine
        self.lines: list[str] = []
        self.capital = world.data.powers[power].capital
        self.landmarks = world.landmarks()
        self.targets = [area for area in world.data.links if area in world.data.land and self._wants(area)]
        self.front = self._steps_to_front()

    def _wants(self, area: str) -> bool:
        """Also land that it is at war with and may not attack yet."""
        world, power = self.world, self.power
        if world.at_war(power, world.owner(area)):
            return not world.bar_to_entering(area)
        return world.is_attack(power, area) and self.appetite(world, power, area)

    def _steps_to_front(self) -> dict[str, int]:
        """Over friendly land. Land that is not listed needs ships."""
        world, steps = self.world, {}
        queue = sorted((0 if world.owner(area) else SIDESHOW, area) for area in self.targets)
        while queue:
            distance, area = heapq.heappop(queue)
            if area not in steps:
                steps[area] = distance
                for other in world.data.links[area]:
                    if other in world.data.land and world.relation(self.power, other) is Relation.FRIENDLY:
                        heapq.heappush(queue, (distance + 1, other))
        return steps

    def prize(self, area: str) -> float:
        world = self.world
        if area not in world.data.land:
            return 0
        swing = 1.5 if world.owner(area) else 1
        return (
            1
            + swing * self.doctrine.turns_held * world.value(area)
            + FACTORY_PRIZE * world.has(area, "factory")
            + self.doctrine.landmark * (area in self.landmarks)
        )

    def threat(self, area: str, ignored: str = "") -> int:
        """Rival land units that could walk in, and a share of those that could be landed."""
        world, count = self.world, 0
        for near in world.data.links.get(area, ()):
            for unit in world.at(near) if near != ignored else ():
                if unit.power in world.data.playing and not world.allied(self.power, unit.power):
                    count += len(unit.cargo) + (world.domain(unit) != "sea" and world.type(unit).attack > 0)
        return count

    def garrison_lacks(self, area: str = "", target: str = "") -> int:
        """How many more defenders the capital, or another area, needs. Less than 0 when it can spare some."""
        world, area, doctrine = self.world, area or self.capital, self.doctrine
        if world.owner(area) != self.power or area not in (self.capital, *self.landmarks):
            return -UNLIMITED
        least, share = (
            (doctrine.garrison, doctrine.wariness)
            if area == self.capital
            else (doctrine.watch, doctrine.outposts)
        )
        there = sum(world.domain(unit) == "land" and world.type(unit).fights for unit in world.at(area))
        return max(least, round(share * self.threat(area, target))) - there

    def spare(self, area: str, domain: str, target: str = "") -> dict[str, int]:
        """Its own fighting units that can leave the area, by name. A `target` of theirs is no threat."""
        world = self.world
        ready = {
            name: len(units)
            for name, units in movable(world, self.power, area).items()
            if name in world.data.units
            and world.data.units[name].domain == domain
            and world.data.units[name].attack
        }
        if domain != "land":
            return ready
        free, kept = -self.garrison_lacks(area, target), dict[str, int]()
        for name in sorted(ready, key=lambda name: -world.data.units[name].attack):
            kept[name] = min(ready[name], max(0, free - sum(kept.values())))
        return {name: count for name, count in kept.items() if count}

    def safe_land(self, unit: Unit, origin: str) -> list[str]:
        """The friendly land that the unit can reach."""
        world, reach = self.world, routes(self.world, unit, origin)
        return [area for area in reach if area in world.data.land and not world.is_attack(self.power, area)]

    def planned(self, origin: str, destination: str, units: Mapping[str, int]) -> Move | None:
        """None if the move is illegal, or would pass interceptors."""
        try:
            move = plan(
                self.world, self.power, origin, destination, choose(self.world, self.power, origin, units)
            )
        except OrderError:
            return None
        return None if any(route.hazards for route in move.routes.values()) else move

    def order(self, origin: str, destination: str, units: Mapping[str, int]) -> bool:
        """Write the move down and make it, if it can be made."""
        if not units or sum(map(len, self.lines)) + len(self.lines) > MOST_CHARACTERS - 200:
            return False
        if not (move := self.planned(origin, destination, units)):
            return False
        overrun = blitzed(self.world, move)
        execute(self.world, move)
        for area in overrun:
            hand_over(self.world, area, self.power)
        arrive(self.world, destination)
        self.lines.append(f"move from {origin} with {self.world.describe(units)} to {destination}")
        return True

    def bookmark(self) -> Callable[[], None]:
        """Call the result to take back every order written after this."""
        world, count = sandbox(self.world), len(self.lines)

        def go_back() -> None:
            self.world, self.lines = world, self.lines[:count]

        return go_back
