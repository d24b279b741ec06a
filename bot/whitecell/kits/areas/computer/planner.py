"""The computer's plan: a copy of the position, the orders written so far, and its reading of the map."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from whitecell.engine.errors import OrderError
from whitecell.kits.areas.battles.conquest import hand_over
from whitecell.kits.areas.battles.muster import sandbox
from whitecell.kits.areas.computer.aims import Aims
from whitecell.kits.areas.computer.counterattack import Counterattack, is_troop
from whitecell.kits.areas.computer.doctrine import Doctrine
from whitecell.kits.areas.computer.estimate import Force, Outcome, joined
from whitecell.kits.areas.computer.policy import Policy
from whitecell.kits.areas.computer.slopes import NOWHERE
from whitecell.kits.areas.movement.execution import arrive, blitzed, execute
from whitecell.kits.areas.movement.move import Move, Route
from whitecell.kits.areas.movement.planning import choose, movable, plan
from whitecell.kits.areas.movement.routes import routes
from whitecell.kits.areas.state import Unit

FACTORY_PRIZE = 10
UNESCORTED = 4
"""Times what transports would lose if they were left alone. No short cut is worth that."""
MOST_CHARACTERS = 3900
MOST_REASONS = 3


class Plan(NamedTuple):
    text: str
    reason: str = ""
    planner: "Planner | None" = None
    """If one wrote it."""


class Planner:
    """Its reading is of the position that it began with, and its `world` has its moves made."""

    def __init__(self, policy: Policy, doctrine: Doctrine) -> None:
        self.policy, self.doctrine, self.power = policy, doctrine, policy.power
        self.world = sandbox(policy.world)
        self.landmarks = set(policy.world.landmarks())
        self.lines: list[str] = []
        self.reasons: list[str] = []
        """The weightiest first."""
        self.outcomes: dict[str, Outcome] = {}
        self.spoils = 0.0
        """What its attacks should gain, in IPC."""
        self._prizes: dict[str, float] = {}
        self._routes: dict[tuple[object, ...], dict[str, list[Route]]] = {}

    @cached_property
    def threats(self) -> Counterattack:
        return Counterattack(self.policy, self.doctrine)

    @cached_property
    def targets(self) -> dict[str, float]:
        """With their prizes. Also land that it may not attack yet."""
        world = self.policy.world
        return {
            area: self.prize(area)
            for area in world.data.links
            if area in world.data.land and not world.allied(self.power, world.owner(area))
            if self.policy.wants(area) and not world.bar_to_entering(area)
            if world.owner(area) or world.is_attack(self.power, area)
        }

    @cached_property
    def dangers(self) -> dict[str, float]:
        """The chance of losing each of its side's landmarks and factories, as they stand."""
        world, policy = self.policy.world, self.policy
        held = (area for area, owner in world.state.owners.items() if world.allied(self.power, owner))
        return {
            area: self.threats.chance(area, policy.force(world.at(area), area))
            for area in held
            if self.threats.raiders(area) and (policy.stake(area) or world.has(area, "factory"))
            if not world.bar_to_entering(area)
        }

    @cached_property
    def aims(self) -> Aims:
        world, alarm = self.policy.world, self.doctrine.alarm
        posts = dict.fromkeys(self.policy.frontier(), 1.0)
        posts |= {area: chance * self.prize(area) for area, chance in self.dangers.items() if chance > alarm}
        unclaimed = (area for area in world.data.links if area in world.data.land and not world.owner(area))
        posts |= {area: 1 for area in unclaimed if self.policy.bonus(area)}
        return Aims(self.policy, self.threats, self.targets, posts)

    def prize(self, area: str) -> float:
        if area not in self._prizes:
            world, self._prizes[area] = self.policy.world, 0
            if area in world.data.land:
                turns = min(self.doctrine.turns_held, 1 + self.policy.rounds_left())
                self._prizes[area] = (
                    1
                    + (1.5 if world.owner(area) else 1) * turns * world.value(area)
                    + FACTORY_PRIZE * world.has(area, "factory")
                    + self.policy.stake(area)
                )
        return self._prizes[area]

    def opening(self, area: str) -> float:
        """What it is worth to clear the way through a neutral, which never leaves of itself."""
        world = self.policy.world
        if area not in world.data.land or world.owner(area):
            return 0
        waiting = (
            world.worth(self.power, unit.kind)
            for near in world.data.land_beside(area)
            if self.aims.march.get(near, NOWHERE).onward == area and not self.aims.is_overseas(near)
            for unit in world.at(near)
            if unit.power == self.power and is_troop(world, unit)
        )
        return self.doctrine.haste * sum(waiting)

    def garrison(self, area: str) -> Force:
        world = self.world
        return self.policy.force([u for u in world.at(area) if world.allied(self.power, u.power)], area)

    def risk(self, area: str, defenders: Force) -> float:
        """What it fears to lose there."""
        loss = self.fear(area) * self.threats.loss(area, defenders, self.prize(area))
        afloat = loss and area not in self.world.data.land
        # An escort that has sailed is still listed, with a count of 0.
        if afloat and all(piece.hit <= 1 or count < 0.5 for piece, count in defenders.items()):
            return UNESCORTED * loss
        return loss + self.policy.hazard(area, defenders)

    def is_exposed(self, area: str, coming: Iterable[Force]) -> bool:
        """Whether there would be anything to fear there, if all these joined its garrison."""
        return bool(self.threats.against(area)) or self.is_crowded(area, coming)

    def is_crowded(self, area: str, coming: Iterable[Force] = ()) -> bool:
        """Whether its garrison, with these, is large enough to draw a weapon that needs no army."""
        return self.policy.hazardous and self.policy.hazard(area, joined([self.garrison(area), *coming])) > 0

    def fear(self, area: str) -> float:
        """An enemy seldom passes over a landmark that it can take, or a fleet that it can sink."""
        if area not in self.world.data.land:
            return 2 if area in self.doctrine.watched else 1
        return 1 if area in self.landmarks or area in self.doctrine.watched else self.doctrine.fear

    def ready(self, area: str) -> dict[str, list[Unit]]:
        """Its own units there that can still be given an order, by kind."""
        world = self.world
        if not any(unit.power == self.power for unit in world.at(area)):
            return {}
        return {
            name: units
            for name, units in movable(world, self.power, area).items()
            if name in world.data.units
        }

    def routes(self, unit: Unit, origin: str, via: tuple[str, ...] = ()) -> dict[str, list[Route]]:
        """Kept from order to order, and shared by kinds that move alike. Each order is still checked."""
        world, kind = self.world, self.world.type(unit)
        gait = (
            kind.domain,
            "blitz" in kind.traits,
            unit.marks,
            kind.domain == "air" and world.passage(unit, origin),
        )
        if (key := (unit.power, gait, world.range_left(unit), origin, via)) not in self._routes:
            self._routes[key] = routes(world, unit, origin, via)
        return self._routes[key]

    def planned(
        self, origin: str, destination: str, units: Mapping[str, int], raid: bool = False
    ) -> Move | None:
        """None if the move is illegal, or would pass interceptors."""
        try:
            chosen = choose(self.world, self.power, origin, units)
            move = plan(self.world, self.power, origin, destination, chosen, raid=raid)
        except OrderError:
            return None
        return None if any(route.hazards for route in move.routes.values()) else move

    def order(self, origin: str, destination: str, units: Mapping[str, int], raid: bool = False) -> bool:
        """Write the move down and make it, if it can be made."""
        borrowed = [f"{count} {name}" for name, count in units.items() if name not in self.world.data.units]
        named = ", ".join(filter(None, [self.world.describe(units), *borrowed]))
        line = f"{'raid' if raid else 'move'} from {origin} with {named} to {destination}"
        if not units or sum(map(len, self.lines)) + len(self.lines) + len(line) > MOST_CHARACTERS:
            return False
        if not (move := self.planned(origin, destination, units, raid)):
            return False
        overrun = blitzed(self.world, move)
        execute(self.world, move)
        for area in overrun:
            hand_over(self.world, area, self.power)
        arrive(self.world, destination)
        self.lines.append(line)
        return True

    def order_each(self, origin: str, destination: str, units: Mapping[str, int]) -> bool:
        """Together, or else as many kinds as can go. Returns whether all went."""
        return self.order(origin, destination, units) or (
            len(units) > 1
            and not [k for k, n in units.items() if not self.order(origin, destination, {k: n})]
        )

    def bookmark(self) -> Callable[[], None]:
        """Call the result to take back every order written after this."""
        world, count = sandbox(self.world), len(self.lines)

        def go_back() -> None:
            self.world, self.lines = world, self.lines[:count]

        return go_back

    def finish(self, *last: str) -> Plan:
        return Plan("\n".join([*self.lines, *last]), " ".join(self.reasons[:MOST_REASONS]), self)
