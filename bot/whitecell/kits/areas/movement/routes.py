"""Where a unit can go by its own power, and by which way."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import pairwise

from whitecell.engine.errors import OrderError
from whitecell.kits.areas.movement.move import Move, Route
from whitecell.kits.areas.state import ATTACK, BUY, Unit
from whitecell.kits.areas.world import UNLIMITED, Passage, Relation, World


def attacks_allowed(world: World) -> bool:
    return world.state.phase in (BUY, ATTACK)


def shut_canal(world: World, power: str, zone: str, other: str) -> str | None:
    """The canal between two zones, unless friends have held both its banks since the turn began."""
    if (name := world.data.canal_at.get((zone, other))) is None:
        return None
    banks = world.data.canals[name].banks
    held = all(world.allied(power, world.owner(bank)) and bank not in world.state.taken for bank in banks)
    return None if held else name


def routes(world: World, unit: Unit, origin: str, via: Sequence[str] = ()) -> dict[str, list[Route]]:
    """To each area in reach: the cheapest route, then any dearer one with fewer hazards."""

    def search() -> dict[str, list[Route]]:
        found: dict[str, list[Route]] = {}
        for route in nearest_first(world, unit, origin, via):
            found.setdefault(route.path[-1], []).append(route)
        return found

    return world.remember(_key(world, unit, origin, via), search)


def routes_to(world: World, unit: Unit, origin: str, goal: str, via: Sequence[str] = ()) -> list[Route]:
    """One entry of `routes`, without searching beyond it."""

    def search() -> list[Route]:
        found = []
        for route in nearest_first(world, unit, origin, via):
            if route.path[-1] == goal:
                found.append(route)
                if not route.hazards:
                    break
        return found

    if world.remembers(key := _key(world, unit, origin, via)):
        return routes(world, unit, origin, via).get(goal, [])
    return world.remember((key, goal), search)


def _key(world: World, unit: Unit, origin: str, via: Sequence[str]) -> tuple[object, ...]:
    return "routes", _likeness(world, unit), origin, world.range_left(unit), *via


def _likeness(world: World, unit: Unit) -> tuple[object, ...]:
    """Equal for units that find the map the same."""
    return unit.power, unit.kind, unit.marks, attacks_allowed(world)


def nearest_first(world: World, unit: Unit, origin: str, via: Sequence[str] = ()) -> Iterator[Route]:
    """Dijkstra's search. An area comes up again for each dearer route to it that has fewer hazards."""
    ground = _Ground(world, unit)
    reach = min(world.range_left(unit), 1 if ground.passage(origin).halts else UNLIMITED)
    fewest: dict[tuple[str, int], int] = {}
    # Of routes that are otherwise equal, a unit takes the one that overruns most and skirts the enemy.
    queue: list[tuple[int, int, int, int, tuple[str, ...], int]] = [(0, 0, 0, 0, (origin,), 0)]
    while queue:
        cost, hazards, steps, spoils, path, passed = heapq.heappop(queue)
        here = path[-1]
        if fewest.get((here, passed), UNLIMITED) <= hazards:
            continue
        fewest[here, passed] = hazards
        if passed == len(via):
            yield Route(hazards, cost, path)
        if (cost >= reach and not ground.flying) or (steps and not ground.passes(here)):
            continue
        if steps:
            hazards, spoils = hazards + ground.passage(here).hazard, spoils - ground.spoils(here)
        for there in world.data.links[here]:
            further = passed + (passed < len(via) and via[passed] == there)
            if fewest.get((there, further), UNLIMITED) > hazards:
                total = cost + (not (ground.flying and ground.passage(there).free))
                if total <= reach and ground.enters(here, there):
                    heapq.heappush(queue, (total, hazards, steps + 1, spoils, (*path, there), further))


class _Ground:
    """The map as one kind of unit finds it. Like units share what has been looked up."""

    def __init__(self, world: World, unit: Unit) -> None:
        self.world, self.unit, self.kind = world, unit, world.type(unit)
        self.flying = self.kind.domain == "air"
        key = _likeness(world, unit)
        self._passages: dict[str, Passage] = world.remember(("passages", key), dict)
        self._open: dict[str, bool] = world.remember(("open", key), dict)

    def passage(self, area: str) -> Passage:
        return self._passages.get(area) or self._passages.setdefault(
            area, self.world.passage(self.unit, area)
        )

    def enters(self, here: str, there: str) -> bool:
        if there not in self._open:
            self._open[there] = self._is_open(there)
        return self._open[there] and not (
            self.kind.domain == "sea" and shut_canal(self.world, self.unit.power, here, there)
        )

    def _is_open(self, area: str) -> bool:
        world, power, attacking = self.world, self.unit.power, attacks_allowed(self.world)
        if area not in world.data.land:
            if self.kind.domain != "sea":
                return self.flying
            return self.passage(area).clear or (attacking and not world.bar_to_attacking(power, area))
        if self.kind.domain == "sea" or (relation := world.relation(power, area)) is Relation.CLOSED:
            return False
        if self.flying:
            return relation is not Relation.TARGET or attacking
        return relation is Relation.FRIENDLY or (attacking and self.kind.attack > 0)

    def passes(self, area: str) -> bool:
        """Whether it can go on from an area that it has entered."""
        if area not in self.world.data.land:
            return self.flying or self.passage(area).clear
        relation = self.world.relation(self.unit.power, area)
        if self.flying:
            return relation is not Relation.TARGET
        passage = self.passage(area)
        return not passage.halts and (
            relation is Relation.FRIENDLY or (relation is Relation.ENEMY and passage.clear)
        )

    def spoils(self, area: str) -> int:
        """Less than 0 for enemies that are passed by, as they may cut off a retreat."""
        world = self.world
        if self.flying or not world.is_attack(self.unit.power, area):
            return 0
        return 1 + world.value(area) if self.passage(area).overrun and area in world.data.land else -1


def can_pass(world: World, unit: Unit, area: str) -> bool:
    """Whether a land or sea unit that has entered a hostile area can still go on, and not fight there."""
    return world.domain(unit) != "air" and _Ground(world, unit).passes(area)


def admits(world: World, power: str, origin: str, area: str, units: list[Unit]) -> bool:
    """Whether the game's own rules let these units fall back to the area."""
    try:
        world.check_move(Move(power, origin, area, units, attack=False))
    except OrderError:
        return False
    return True


def distances(world: World, origin: str, sea_only: bool = False) -> dict[str, int]:
    """Steps across the bare map, whoever holds it. The nearest area comes first."""
    if (steps := world.data.distances.get((origin, sea_only))) is None:
        steps, pending = {origin: 0}, [origin]
        for here in pending:
            for there in world.data.links[here]:
                if there not in steps and not (sea_only and there in world.data.land):
                    steps[there] = steps[here] + 1
                    pending.append(there)
        world.data.distances[origin, sea_only] = steps
    return steps


def canal_in_the_way(world: World, power: str, origin: str, destination: str) -> str | None:
    """A shut canal on a shortest way by sea."""
    steps = distances(world, destination, sea_only=True)
    path = [origin]
    while steps.get(path[-1]):
        path.append(min(world.data.coast(path[-1]), key=lambda zone: steps[zone]))
    return next(filter(None, (shut_canal(world, power, *leg) for leg in pairwise(path))), None)
