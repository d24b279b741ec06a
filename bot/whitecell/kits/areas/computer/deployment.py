"""Where each group should end the turn: a local search that weighs progress against the enemy's reply."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from whitecell.kits.areas.computer.estimate import Force, joined
from whitecell.kits.areas.computer.planner import Planner

MOST_PASSES = 2


class Post(NamedTuple):
    """One place where a group could be."""

    force: Force
    delay: float
    """In IPC: what it costs to be there, the enemy aside."""


Group = Mapping[str, Post]


class Deployment:
    """`moving` has what the groups take out of each area's present garrison."""

    def __init__(self, planner: Planner, groups: Sequence[Group], moving: Mapping[str, Force]) -> None:
        self.planner = planner
        places = dict.fromkeys(place for group in groups for place in group)
        self.bonuses = {area: bonus for area in places if (bonus := planner.policy.bonus(area))}
        self.fixed = {
            area: joined([planner.garrison(area), joined([moving.get(area, {})], -1)])
            for area in places
            if area in self.bonuses
            or planner.is_exposed(area, (group[area].force for group in groups if area in group))
        }
        """Only where it matters who else is there."""
        self.groups = [self._shortlist(group) for group in groups]
        self.goals = [next(iter(group)) for group in self.groups]
        self.there = {
            area: frozenset(n for n, goal in enumerate(self.goals) if goal == area) for area in self.fixed
        }
        self._known: dict[tuple[str, frozenset[int]], float] = {}

    def _shortlist(self, group: Group) -> Group:
        """The least delay first. Of the quiet places only the best is of use."""
        ranked = sorted(group, key=lambda area: group[area].delay)
        quiet = next((area for area in ranked if area not in self.fixed), "")
        return {area: group[area] for area in ranked if area in self.fixed or area == quiet}

    def solve(self) -> None:
        for _ in range(MOST_PASSES):
            if not sum(map(self._adopt, self._changes())):
                break

    def defenders(self, area: str, there: frozenset[int] | None = None) -> Force:
        numbers = sorted(self.there[area] if there is None else there)
        return joined([self.fixed[area], *(self.groups[number][area].force for number in numbers)])

    def _changes(self) -> Iterator[dict[int, str]]:
        """A lone unit is seldom safe anywhere, so whole stacks are tried first."""
        groups = self.groups
        for area in sorted(self.fixed, key=lambda area: -self.planner.prize(area)):
            able = [number for number, group in enumerate(groups) if area in group]
            yield {number: area for number in able if self.goals[number] not in self.fixed}
            yield dict.fromkeys(able, area)
            for goal in dict.fromkeys(self.goals[number] for number in able):
                yield {number: area for number in able if self.goals[number] == goal}
            yield {number: self._refuge(number, area) for number in sorted(self.there[area])}
        for number, group in enumerate(groups):
            yield from ({number: place} for place in group if place != self.goals[number])

    def _refuge(self, number: int, area: str) -> str:
        others = [place for place in self.groups[number] if place != area]
        return min(others, key=lambda place: self._cost(place, self.there.get(place)), default=area)

    def _adopt(self, change: Mapping[int, str]) -> bool:
        after: dict[str, frozenset[int]] = {}
        extra = 0.0
        for number, place in change.items():
            if (goal := self.goals[number]) != place:
                extra += self.groups[number][place].delay - self.groups[number][goal].delay
                if goal in self.fixed:
                    after[goal] = after.get(goal, self.there[goal]) - {number}
                if place in self.fixed:
                    after[place] = after.get(place, self.there[place]) | {number}
        for area, there in after.items():
            extra += self._cost(area, there) - self._cost(area, self.there[area])
        if extra > -0.01:
            return False
        self.there |= after
        for number, place in change.items():
            self.goals[number] = place
        return True

    def _cost(self, area: str, there: frozenset[int] | None) -> float:
        if there is None:
            return 0
        if (cost := self._known.get((area, there))) is None:
            force = self.defenders(area, there)
            present = area in self.bonuses and any(
                piece.hit and count > 0.5 for piece, count in force.items()
            )
            cost = self._known[area, there] = self.planner.risk(area, force) - present * self.bonuses.get(
                area, 0
            )
        return cost
