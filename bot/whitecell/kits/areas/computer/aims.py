"""Where a side should be heading, as a slope over the map: the lower, the nearer to something of worth.

It is read afresh from the position, and from nothing that is one power's own. So an aim lasts for as long
as its reason does, and allies come to the same one.
"""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from whitecell.kits.areas.computer.counterattack import is_troop, seats
from whitecell.kits.areas.computer.policy import Policy
from whitecell.kits.areas.movement.routes import shut_canal
from whitecell.kits.areas.world import Relation, World

FAR = 99
PULL = 1.3
"""The steps that it goes out of its way for a prize that is e times as great."""
SAILING = 0.7
"""A sea zone, in steps."""
EMBARKING, LONGEST_QUEUE = 2.5, 6
HARD_BEACH = 4
"""The steps that are added for a beach with as many defenders as the side can land."""


class Heading(NamedTuple):
    height: float
    aim: str
    """The land that is to be taken or held."""
    steps: int = 0
    """To the first fighting on the way."""
    onward: str = ""


NOWHERE = Heading(FAR, "", FAR)


def slope(
    world: World,
    sources: Mapping[str, Heading],
    cost: Callable[[str, str], float | None],
    hostile: Iterable[str] = (),
) -> dict[str, Heading]:
    """Dijkstra's search, outwards. `cost` is that of a step between two areas, or None if it is barred."""
    found: dict[str, Heading] = {}
    queue, fighting = sorted((heading, area) for area, heading in sources.items()), set(hostile)
    while queue:
        heading, area = heapq.heappop(queue)
        if area not in found:
            found[area] = heading
            for other in world.data.links[area]:
                if other not in found and (step := cost(other, area)) is not None:
                    steps = 0 if other in fighting else heading.steps + 1
                    heapq.heappush(queue, (Heading(heading.height + step, heading.aim, steps, area), other))
    return found


class Aims:
    def __init__(self, policy: Policy, targets: Mapping[str, float], posts: Mapping[str, float]) -> None:
        """Each of the land to take and the land to hold comes with what is at stake there."""
        self._world, self._power, self._targets = policy.world, policy.power, targets
        world, self._queueing = self._world, policy.queueing
        self._friendly = {a for a in world.data.links if a in world.data.land and self._is_friendly(a)}
        self._guards = {area: sum(world.type(u).fights for u in world.at(area)) for area in targets}
        sources = {
            area: Heading(-PULL * math.log(max(1, stake)), area)
            for area, stake in {**targets, **posts}.items()
        }
        self.march = slope(world, sources, self._on_foot, targets)
        """Over land. Land that is not listed needs ships."""

    def _is_friendly(self, area: str) -> bool:
        world, owner = self._world, self._world.owner(area)
        if area in self._targets or (owner and not world.allied(self._power, owner)):
            return False
        return world.relation(self._power, area) is Relation.FRIENDLY

    def _on_foot(self, here: str, there: str) -> float | None:
        if here not in self._friendly and here not in self._targets:
            return None
        return 1.25 if there in self._targets else 1

    def afloat(self, here: str, there: str) -> float | None:
        """The cost of sailing between two areas."""
        world = self._world
        closed = here in world.data.land or shut_canal(world, self._power, here, there)
        return None if closed else SAILING

    @cached_property
    def voyage(self) -> dict[str, Heading]:
        """For a sea zone, towards the best shore. For friendly land, towards the best port."""
        return self._by_sea(self.march)

    @cached_property
    def passage(self) -> dict[str, Heading]:
        """As `voyage`, for troops that cannot make a landing."""
        return self._by_sea({area: heading for area, heading in self.march.items() if area in self._friendly})

    def _by_sea(self, shores: Mapping[str, Heading]) -> dict[str, Heading]:
        world, beaches = self._world, dict[str, Heading]()
        lift: Counter[str] = Counter()
        for zone, units in world.state.units.items():
            for unit in units if zone not in world.data.land else ():
                if world.allied(self._power, unit.power) and world.domain(unit) == "sea":
                    lift[unit.power] += seats(world, unit)
        landed = 3 + max(lift.values(), default=0)
        embarking = EMBARKING + self._queue(lift.total())
        for area, heading in shores.items():
            height = heading.height + SAILING
            if area in self._targets:
                reserves = sum(self._guards.get(near, 0) for near in world.data.links[area])
                height += SAILING + HARD_BEACH * (self._guards[area] + reserves / 3) / landed
            for zone in world.data.coast(area):
                beaches[zone] = min(beaches.get(zone, NOWHERE), Heading(height, heading.aim, 0, area))

        def cost(here: str, there: str) -> float | None:
            if here in world.data.land:
                return None if here not in self._friendly else 1 if there in world.data.land else embarking
            return None if there in world.data.land else self.afloat(here, there)

        return slope(world, beaches, cost)

    def _queue(self, lift: int) -> float:
        """The steps that are lost in waiting, where a large army has few transports."""
        world = self._world
        units = world.state.everyone() if self._queueing else ()
        troops = sum(world.allied(self._power, unit.power) and is_troop(world, unit) for unit in units)
        return min(LONGEST_QUEUE, self._queueing * troops / (3 + lift))

    def ashore(self, area: str) -> Heading:
        """For troops: on foot, or by sea if that is better."""
        return min(self.march.get(area, NOWHERE), self.voyage.get(area, NOWHERE))

    def is_overseas(self, area: str) -> bool:
        """Whether troops there should wait for ships."""
        return self.voyage.get(area, NOWHERE).height + EMBARKING < self.march.get(area, NOWHERE).height

    def heading(self, area: str, overseas: bool) -> Heading:
        return (self.voyage if overseas else self.march).get(area, NOWHERE)

    def crossing(self, zone: str) -> list[str]:
        """The zones from this one to its beach."""
        path = []
        while zone in self.voyage and zone not in self._world.data.land:
            path.append(zone)
            zone = self.voyage[zone].onward
        return path
