"""Where a unit can go by its own power, and by which way."""

import heapq
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from whitecell.kits.areas.movement.move import Route
from whitecell.kits.areas.state import ATTACK, BUY, Unit
from whitecell.kits.areas.world import Passage, Relation, World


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
    reach, attacking = world.range_left(unit), attacks_allowed(world)
    if world.passage(unit, origin).halts:
        reach = min(reach, 1)
    key = ("routes", unit.power, unit.kind, origin, reach, attacking, unit.marks, *via)
    return world.remember(key, lambda: _search(world, unit, origin, reach, tuple(via)))


class _Exits(NamedTuple):
    """What leaving an area means to one kind of unit."""

    passes: bool
    hazard: bool
    spoils: int
    onward: list[tuple[str, int]]
    """Each neighbour that it may enter, and the cost."""


def _exits(world: World, unit: Unit, here: str, prices: dict[str, int | None]) -> _Exits:
    """`prices` remembers the cost of entering each area, or None where it cannot."""
    flying = world.type(unit).domain == "air"
    passage = world.passage(unit, here)
    passes = _passes(world, unit, here, passage)
    overrun = passes and passage.overrun and here in world.data.land and world.is_attack(unit.power, here)
    sailing, onward = world.type(unit).domain == "sea", []
    for there in world.data.links[here]:
        if there not in prices:
            free = flying and world.passage(unit, there).free
            prices[there] = int(not free) if _enters(world, unit, there) else None
        if (price := prices[there]) is not None and not (
            sailing and shut_canal(world, unit.power, here, there)
        ):
            onward.append((there, price))
    return _Exits(passes, passage.hazard, 1 + world.value(here) if overrun else 0, onward)


def _search(
    world: World, unit: Unit, origin: str, reach: int, via: tuple[str, ...]
) -> dict[str, list[Route]]:
    key = ("exits", unit.power, unit.kind, attacks_allowed(world), unit.marks)
    known: dict[str, _Exits] = world.remember(key, dict)
    prices: dict[str, int | None] = world.remember((*key, "prices"), dict)
    flying = world.type(unit).domain == "air"
    found: dict[str, list[Route]] = {}
    fewest: dict[tuple[str, int], int] = {}
    # Among equals, a tank takes the way that wins the most land.
    queue: list[tuple[int, int, int, int, tuple[str, ...], int]] = [(0, 0, 0, 0, (origin,), 0)]
    while queue:
        cost, hazards, steps, spoils, path, passed = heapq.heappop(queue)
        here = path[-1]
        if fewest.get((here, passed), hazards + 1) <= hazards:
            continue
        fewest[here, passed] = hazards
        if passed == len(via):
            found.setdefault(here, []).append(Route(hazards, cost, path))
        if cost >= reach and not flying:
            continue
        exits = known.get(here) or known.setdefault(here, _exits(world, unit, here, prices))
        if steps:
            if not exits.passes:
                continue
            hazards, spoils = hazards + exits.hazard, spoils - exits.spoils
        for there, price in exits.onward:
            further = passed + (passed < len(via) and via[passed] == there)
            if cost + price <= reach and fewest.get((there, further), hazards + 1) > hazards:
                heapq.heappush(queue, (cost + price, hazards, steps + 1, spoils, (*path, there), further))
    return found


def _enters(world: World, unit: Unit, there: str) -> bool:
    kind, power = world.type(unit), unit.power
    if there not in world.data.land:
        if kind.domain != "sea":
            return kind.domain == "air"
        return world.passage(unit, there).clear or (
            attacks_allowed(world) and not world.bar_to_attacking(power, there)
        )
    relation = world.relation(power, there)
    if kind.domain == "sea" or relation is Relation.CLOSED:
        return False
    if kind.domain == "air":
        return relation is not Relation.TARGET or attacks_allowed(world)
    return relation is Relation.FRIENDLY or (attacks_allowed(world) and kind.attack > 0)


def _passes(world: World, unit: Unit, area: str, passage: Passage) -> bool:
    kind, power = world.type(unit), unit.power
    if area not in world.data.land:
        return kind.domain == "air" or passage.clear
    relation = world.relation(power, area)
    if kind.domain == "air":
        return relation is not Relation.TARGET
    if passage.halts:
        return False
    return relation is Relation.FRIENDLY or (relation is Relation.ENEMY and passage.clear)


def distances(world: World, origin: str, sea_only: bool = False) -> dict[str, int]:
    """Steps across the bare map, whoever holds it."""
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
