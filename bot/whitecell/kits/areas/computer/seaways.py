"""The best way by sea, for the ships that a side has: where to embark, what to avoid and where to land."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import cached_property

from whitecell.kits.areas.computer.counterattack import Counterattack, is_troop, seats
from whitecell.kits.areas.computer.policy import Policy
from whitecell.kits.areas.computer.slopes import FAR, NOWHERE, Heading, slope
from whitecell.kits.areas.movement.routes import distances, shut_canal

SAILING = 0.7
"""A sea zone, in steps."""
EMBARKING, LONGEST_QUEUE = 2.5, 6
WAITING = 0.5
"""The steps that troops lose for each zone that their transport must come."""
NEW_BUILT, LONGEST_WAIT = 3, 8
"""In zones: at a factory, and elsewhere."""
HARD_BEACH = 4
"""The steps that are added for a beach with as many defenders as the side can land."""
CONVOY_RANGE, ESCORT_RANGE = 6, 4
"""The zones from which a transport counts towards a landing, and a warship towards its escort."""
SPARE_ESCORT = 24
"""The IPC of warships that could soon be added."""
SAFE_ODDS, MOST_PERIL = 0.6, 2
"""A zone seems further by as many steps as the enemy's odds there are above the safe ones."""


class Seaways:
    """`guards` has the defenders of each land that is to be taken."""

    def __init__(
        self, policy: Policy, threats: Counterattack, friendly: Collection[str], guards: Mapping[str, int]
    ) -> None:
        self._world, self._power, self._queueing = policy.world, policy.power, policy.queueing
        self._threats, self._friendly, self._guards = threats, friendly, guards

    def afloat(self, here: str, there: str) -> float | None:
        """The cost of sailing between two areas."""
        world = self._world
        closed = here in world.data.land or shut_canal(world, self._power, here, there)
        return None if closed else SAILING

    def towards(self, shores: Mapping[str, Heading]) -> dict[str, Heading]:
        """For a sea zone, towards the best shore. For friendly land, towards the best port."""
        world, beaches = self._world, dict[str, Heading]()
        embarking = EMBARKING + self._queue()
        for area, heading in shores.items():
            for zone in world.data.coast(area):
                height = heading.height + SAILING + self._perils.get(zone, 0) + self._resistance(zone, area)
                beaches[zone] = min(beaches.get(zone, NOWHERE), Heading(height, heading.aim, 0, area))

        def cost(here: str, there: str) -> float | None:
            if here in self._friendly:
                return 1 if there in world.data.land else embarking + self._wait(here, there)
            step = None if there in world.data.land else self.afloat(here, there)
            # A convoy stops in every second zone.
            return step and step + self._perils.get(here, 0) / 2

        return slope(world, beaches, cost)

    @cached_property
    def _fleets(self) -> tuple[Counter[tuple[str, str]], Counter[str]]:
        """The seats on the side's transports by power and zone, and the IPC of its escorts by zone."""
        world, lift, escorts = self._world, Counter[tuple[str, str]](), Counter[str]()
        for zone, units in world.state.units.items():
            for unit in units if zone not in world.data.land else ():
                if world.allied(self._power, unit.power):
                    lift[unit.power, zone] += seats(world, unit) * (world.domain(unit) == "sea")
                    escorts[zone] += world.worth(unit.power, unit.kind) * bool(world.type(unit).attack)
        return +lift, +escorts

    @cached_property
    def _perils(self) -> dict[str, float]:
        world, (_, escorts), perils = self._world, self._fleets, dict[str, float]()
        for zone in world.data.links:
            if zone not in world.data.land and (enemy := self._threats.against(zone)):
                steps = distances(world, zone, sea_only=True)
                navy = sum(each for at, each in escorts.items() if steps.get(at, FAR) <= ESCORT_RANGE)
                perils[zone] = min(MOST_PERIL, max(0, enemy.worth / (navy + SPARE_ESCORT) - SAFE_ODDS))
        return perils

    def _resistance(self, zone: str, beach: str) -> float:
        if beach not in self._guards:
            return 0
        world, (lift, _), landed = self._world, self._fleets, Counter[str]()
        steps = distances(world, zone, sea_only=True)
        for (power, at), count in lift.items():
            landed[power] += count * (steps.get(at, FAR) <= CONVOY_RANGE)
        reserves = sum(self._guards.get(near, 0) for near in world.data.links[beach])
        defenders = self._guards[beach] + reserves / 3
        return SAILING + HARD_BEACH * defenders / (3 + max(landed.values(), default=0))

    def _wait(self, port: str, zone: str) -> float:
        """Troops board only their own power's ships."""
        steps, (lift, _) = distances(self._world, zone, sea_only=True), self._fleets
        nearest = min((steps.get(at, FAR) for power, at in lift if power == self._power), default=FAR)
        most = NEW_BUILT if self._world.has(port, "factory") else LONGEST_WAIT
        return WAITING * min(max(0, nearest - 1), most)

    def _queue(self) -> float:
        """The steps that are lost in waiting, where a large army has few transports."""
        world, (lift, _) = self._world, self._fleets
        units = world.state.everyone() if self._queueing else ()
        troops = sum(world.allied(self._power, unit.power) and is_troop(world, unit) for unit in units)
        return min(LONGEST_QUEUE, self._queueing * troops / (3 + lift.total()))
