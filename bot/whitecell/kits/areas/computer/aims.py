"""Where a side should be heading, as a slope over the map.

It is read afresh from the position, and from the forces of the whole side. So an aim lasts for as long as
its reason does, and allies come to the same one.
"""

import math
from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from whitecell.kits.areas.computer.counterattack import Counterattack, is_troop
from whitecell.kits.areas.computer.policy import Policy
from whitecell.kits.areas.computer.seaways import EMBARKING, Seaways
from whitecell.kits.areas.computer.slopes import NOWHERE, Heading, slope
from whitecell.kits.areas.world import Relation

PULL = 1.3
"""The steps that it goes out of its way for a prize that is e times as great."""
LEAST_NEED, SUPERIORITY = 6, 2.5
"""An aim needs so many troops, and so many more for each enemy at it or beside it."""
PASSES = 3
"""Each adds a step to an aim that has drawn e times the troops that it needs."""


class Aims:
    def __init__(
        self, policy: Policy, threats: Counterattack, targets: Mapping[str, float], posts: Mapping[str, float]
    ) -> None:
        """Each of the land to take and the land to hold comes with what is at stake there."""
        self._world, self._power, self._targets = policy.world, policy.power, targets
        world = self._world
        self._friendly = {a for a in world.data.links if a in world.data.land and self._is_friendly(a)}
        self._guards = {area: sum(world.type(u).fights for u in world.at(area)) for area in targets}
        self.seaways = Seaways(policy, threats, self._friendly, self._guards)
        self._sources = {
            area: Heading(-PULL * math.log(max(1, stake)), area)
            for area, stake in {**targets, **posts}.items()
        }
        self._factories = {area for area in posts if world.owner(area) and not policy.stake(area)}
        self.march = self._shared_out()
        """Over land. Land that is not listed needs ships."""

    def _is_friendly(self, area: str) -> bool:
        world, owner = self._world, self._world.owner(area)
        if area in self._targets or (owner and not world.allied(self._power, owner)):
            return False
        return world.relation(self._power, area) is Relation.FRIENDLY

    def _on_foot(self, sources: Mapping[str, Heading]) -> dict[str, Heading]:
        def cost(here: str, there: str) -> float | None:
            if here not in self._friendly and here not in self._targets:
                return None
            return 1.25 if there in self._targets else 1

        return slope(self._world, sources, cost, self._targets)

    def _shared_out(self) -> dict[str, Heading]:
        """An aim that draws more troops than it needs is made to seem further, so the last go elsewhere."""
        world, sources = self._world, self._sources
        troops = {
            area: sum(world.allied(self._power, u.power) and is_troop(world, u) for u in world.at(area))
            for area in self._friendly
        }
        march = self._on_foot(sources)
        for _ in range(PASSES):
            drawn: Counter[str] = Counter()
            for area in troops.keys() & march.keys():
                drawn[march[area].aim] += troops[area]
            gluts = {aim: glut for aim in drawn if (glut := drawn[aim] / self._need(aim)) > 1}
            if not gluts:
                break
            sources |= {aim: Heading(sources[aim].height + math.log(gluts[aim]), aim) for aim in gluts}
            march = self._on_foot(sources)
        return march

    def _need(self, aim: str) -> float:
        around = (aim, *self._world.data.links[aim])
        return LEAST_NEED + SUPERIORITY * sum(self._guards.get(area, 0) for area in around)

    @cached_property
    def _shores(self) -> dict[str, Heading]:
        """Ships are too slow to save a factory, so only a landmark in danger turns them."""
        if not self._factories:
            return self.march
        return self._on_foot({a: heading for a, heading in self._sources.items() if a not in self._factories})

    @cached_property
    def voyage(self) -> dict[str, Heading]:
        """For a sea zone, towards the best shore. For friendly land, towards the best port."""
        return self.seaways.towards(self._shores)

    @cached_property
    def passage(self) -> dict[str, Heading]:
        """As `voyage`, for troops that cannot make a landing."""
        return self.seaways.towards(
            {area: way for area, way in self._shores.items() if area in self._friendly}
        )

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
