"""Where the troops near the front should end the turn: a search, against the enemy's replies."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from whitecell.kits.areas.computer.counterattack import Counterattack
from whitecell.kits.areas.computer.planner import FAR, Planner
from whitecell.kits.areas.movement.planning import movable
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import Relation

DEPTH = 4
"""Troops that are farther from the front than this just march."""
HASTE = 0.15
"""What a step towards the front is worth, as a share of a unit's price."""
MOST_PASSES = 4


class Group(NamedTuple):
    origin: str
    kind: str
    units: list[Unit]
    places: list[str]
    """Where it can go, the origin first."""


class Deployment:
    def __init__(self, planner: Planner) -> None:
        self.planner, world = planner, planner.world
        self.counterattack = Counterattack(world, planner.power)
        origins = [
            area
            for area, steps in planner.front.items()
            if steps <= DEPTH and world.at(area) and world.relation(planner.power, area) is Relation.FRIENDLY
        ]
        self.groups = [group for area in origins for group in self._groups(area)]
        moving = {unit for group in self.groups for unit in group.units}
        self.fixed = {
            area: self.counterattack.defenders((unit for unit in world.at(area) if unit not in moving), area)
            for area in dict.fromkeys(place for group in self.groups for place in group.places)
        }
        self.goals = [min(group.places, key=self._steps) for group in self.groups]
        self._known: dict[tuple[str, tuple[int, ...]], float] = {}

    def carry_out(self) -> list[str]:
        """Returns the areas whose troops are where they should be."""
        for _ in range(MOST_PASSES):
            if not sum(map(self._adopt, self._changes())):
                break
        columns: dict[tuple[str, str], dict[str, int]] = {}
        for group, goal in zip(self.groups, self.goals, strict=True):
            if goal != group.origin:
                column = columns.setdefault((group.origin, goal), {})
                column[group.kind] = column.get(group.kind, 0) + len(group.units)
        for (origin, goal), units in columns.items():
            self.planner.order(origin, goal, units)
        return [area for area in self.fixed if self._steps(area) <= DEPTH]

    def _groups(self, area: str) -> Iterator[Group]:
        """A stack is cut into one unit, a third and the rest, so that a few can stay behind."""
        planner, world = self.planner, self.planner.world
        for kind, count in planner.spare(area, "land").items():
            units = movable(world, planner.power, area)[kind][:count]
            places = planner.safe_land(min(units, key=world.range_left), area)
            for size in (1, len(units) // 3, len(units)):
                if part := units[:size]:
                    yield Group(area, kind, part, places)
                    units = units[size:]

    def _changes(self) -> Iterator[dict[int, str]]:
        """A lone unit is seldom safe anywhere, so whole stacks are tried first."""
        numbered = list(enumerate(self.groups))
        for area in self.fixed:
            able = [number for number, group in numbered if area in group.places]
            yield dict.fromkeys(able, area)
            for goal in dict.fromkeys(self.goals[number] for number in able):
                yield {number: area for number in able if self.goals[number] == goal}
            yield {number: group.origin for number, group in numbered if self.goals[number] == area}
        for number, group in numbered:
            yield from ({number: place} for place in group.places)

    def _adopt(self, change: Mapping[int, str]) -> bool:
        after = [change.get(number, goal) for number, goal in enumerate(self.goals)]
        if after == self.goals:
            return False
        areas = dict.fromkeys([*change.values(), *(self.goals[number] for number in change)])
        if sum(self._cost(area, after) - self._cost(area, self.goals) for area in areas) > -0.01:
            return False
        self.goals = after
        return True

    def _cost(self, area: str, goals: list[str]) -> float:
        there = tuple(number for number, goal in enumerate(goals) if goal == area)
        if (area, there) not in self._known:
            units = (unit for number in there for unit in self.groups[number].units)
            pieces = self.counterattack.defenders(units, area)
            delay = HASTE * self._steps(area) * sum(piece.cost for piece in pieces)
            loss = self.counterattack.loss(area, self.fixed[area] + pieces, self.planner.prize(area))
            self._known[area, there] = delay + self.planner.doctrine.fear * loss
        return self._known[area, there]

    def _steps(self, area: str) -> int:
        return self.planner.front.get(area, FAR)
