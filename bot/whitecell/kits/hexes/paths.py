"""Cheapest paths. The game says what each step costs."""

import heapq
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from typing import Generic, TypeVar

from whitecell.kits.hexes.grid import Hex

Node = TypeVar("Node", Hex, tuple[Hex, bool])
"""A hex, or a hex and one fact about the way there."""


@dataclass(frozen=True)
class Reach(Generic[Node]):
    costs: dict[Node, int]
    previous: dict[Node, Node]

    def path(self, end: Node) -> list[Node]:
        """From the start to `end`, both included."""
        path = [end]
        while path[-1] in self.previous:
            path.append(self.previous[path[-1]])
        return path[::-1]


def cheapest(
    starts: Iterable[Node],
    steps: Callable[[Node], Iterable[tuple[Node, int]]],
    budget: float = math.inf,
    goal: Node | None = None,
) -> Reach[Node]:
    """Every hex that the budget reaches. `steps` lists the hexes that may come next, each with its cost.

    With a goal, the search ends as soon as that one is settled.
    """
    costs = dict.fromkeys(starts, 0)
    previous: dict[Node, Node] = {}
    frontier = sorted((0, start) for start in costs)
    while frontier:
        spent, here = heapq.heappop(frontier)
        if here == goal:
            break
        if spent > costs[here] or spent >= budget:
            continue
        for there, cost in steps(here):
            total = spent + cost
            if total <= budget and (there not in costs or total < costs[there]):
                costs[there], previous[there] = total, here
                heapq.heappush(frontier, (total, there))
    return Reach(costs, previous)


def spread(
    starts: Iterable[Hex],
    neighbours: Mapping[Hex, Sequence[Hex]],
    most: float = math.inf,
    dead_ends: AbstractSet[Hex] = frozenset(),
) -> dict[Hex, int]:
    """How many steps each hex is from the nearest start. A dead end may be entered but not left."""
    distances = dict.fromkeys(starts, 0)
    ring, distance = list(distances), 0
    while ring and distance < most:
        distance += 1
        inner, ring = ring, []
        for here in inner:
            for there in neighbours[here]:
                if there not in distances:
                    distances[there] = distance
                    if there not in dead_ends:
                        ring.append(there)
    return distances
