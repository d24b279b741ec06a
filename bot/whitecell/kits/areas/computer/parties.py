"""Who could join an attack on each area: on foot, by sea, by air and under parachutes."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from whitecell.kits.areas.computer.counterattack import is_troop
from whitecell.kits.areas.computer.planner import Planner
from whitecell.kits.areas.movement.decks import range_to_airfield
from whitecell.kits.areas.movement.planning import movable
from whitecell.kits.areas.movement.routes import distances
from whitecell.kits.areas.movement.transport import crossings, effort, fits, shores
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import World

WALKS, BORROWED, SHIPPED, DROPPED, FLIES = range(5)
"""A warship `WALKS`."""


class Source(NamedTuple):
    way: int
    origin: str
    name: str = ""
    """Of the units that go by themselves, or of the aircraft that drops the troops."""
    ship: Unit | None = None
    zone: str = ""
    """Where the ship would land them from."""


def transports(world: World, power: str) -> list[tuple[str, Unit]]:
    return [
        (zone, unit)
        for zone, units in world.state.units.items()
        if units and zone not in world.data.land
        for unit in units
        if unit.power == power and world.type(unit).hold and world.domain(unit) == "sea"
    ]


def load_for(world: World, carrier: Unit, waiting: Mapping[str, int]) -> Counter[str]:
    """One leader if the game has them, and then the troops that are worth most for their bulk."""
    cards, leader, boarding = world.data.units, world.landing_leader, list[Unit]()
    hold = world.type(carrier).hold
    most_bulk = (hold.room if hold else 0) - (cards[leader].bulk if leader else 0)

    def merit(kind: str) -> tuple[bool, float]:
        return kind == leader, (3 + cards[kind].attack + cards[kind].defence) / (cards[kind].bulk or 0.1)

    kinds = [k for k in waiting if k in cards and is_troop(world, Unit("", k)) and cards[k].bulk <= most_bulk]
    for kind in sorted(kinds, key=merit, reverse=True):
        for _ in range(min(waiting[kind], 1) if kind == leader else waiting[kind]):
            if not fits(world, carrier, unit := Unit(carrier.power, kind), boarding):
                break
            boarding.append(unit)
    return Counter(unit.kind for unit in boarding)


def sources(planner: Planner, ready: Mapping[str, Mapping[str, list[Unit]]]) -> dict[str, list[Source]]:
    """By the area that they could attack."""
    world, power = planner.world, planner.power
    fleets = [
        z
        for z, units in world.state.units.items()
        if units and z not in world.data.land and world.foes(power, z)
    ]
    goals = {*planner.targets, *fleets} - set(planner.doctrine.spared)
    found: dict[str, list[Source]] = {}
    for area, source in (*_over_land_and_sea(planner, ready), *_landings(planner, ready)):
        if area in goals and area != source.origin:
            found.setdefault(area, []).append(source)
    for origin, stacks in ready.items():
        for name, units in stacks.items():
            if world.domain(units[0]) == "air" and name in world.data.units:
                for area, source in _flights(planner, origin, stacks, name, [*found, *fleets]):
                    if area in goals:
                        found.setdefault(area, []).append(source)
    return {area: each for area, each in found.items() if not world.bar_to_attacking(power, area)}


def units_at_hand(planner: Planner) -> dict[str, dict[str, list[Unit]]]:
    world, power = planner.world, planner.power
    held = (area for area, units in world.state.units.items() if any(unit.power == power for unit in units))
    return {area: movable(world, power, area) for area in held}


def _over_land_and_sea(
    planner: Planner, ready: Mapping[str, Mapping[str, list[Unit]]]
) -> Iterator[tuple[str, Source]]:
    """Carriers stay out of battles, since aircraft count on them."""
    world = planner.world
    for origin, stacks in ready.items():
        for name, (unit, *_) in stacks.items():
            kind, own = world.type(unit), unit.power == planner.power
            at_home = kind.domain == ("land" if origin in world.data.land else "sea")
            if kind.attack and at_home and not kind.deck and (own or kind.domain == "land"):
                source = Source(WALKS if own else BORROWED, origin, name)
                yield from ((area, source) for area in planner.routes(unit, origin))


def _flights(
    planner: Planner, origin: str, stacks: Mapping[str, list[Unit]], name: str, goals: list[str]
) -> Iterator[tuple[str, Source]]:
    world, plane = planner.world, stacks[name][-1]
    left, steps = world.range_left(plane), distances(world, origin)
    drops = origin in world.data.land and world.type(plane).hold and _can_drop(world, plane, stacks)
    tireless = world.passage(plane, origin).free
    for area in dict.fromkeys([*goals, *planner.targets] if drops else goals):
        if area == origin or (steps.get(area, left + 1) > left and not tireless):
            continue
        if not (found := planner.routes(plane, origin).get(area)) or found[-1].hazards:
            continue
        out = found[-1].cost
        # Its carrier can come one zone to meet it, whichever way the battle goes.
        on_deck = origin not in world.data.land and 2 * out - 1 <= left
        if on_deck or out + range_to_airfield(world, plane, area) <= left:
            if world.type(plane).attack and area in goals:
                yield area, Source(FLIES, origin, name)
            if drops and area in world.data.land and steps[area] > 1:
                yield area, Source(DROPPED, origin, name)


def _can_drop(world: World, plane: Unit, stacks: Mapping[str, list[Unit]]) -> bool:
    load = load_for(world, plane, {name: len(units) for name, units in stacks.items()})
    return bool(load) and (not world.leader() or world.leader() in load)


def _landings(
    planner: Planner, ready: Mapping[str, Mapping[str, list[Unit]]]
) -> Iterator[tuple[str, Source]]:
    world, power, leader = planner.world, planner.power, planner.world.leader()
    ports: dict[str, None] = {}
    for origin, ship in transports(world, power):
        reach = planner.routes(ship, origin)
        if not ship.cargo:
            ports |= dict.fromkeys(area for zone in reach for area in world.data.land_beside(zone))
        elif not leader or any(unit.kind == leader for unit in ship.cargo):
            beaches: dict[str, str] = {}
            for zone in sorted(reach, key=lambda zone: effort(world, power, reach[zone][0].path)):
                beaches = dict.fromkeys(shores(world, power, zone), zone) | beaches
            yield from ((area, Source(SHIPPED, origin, "", ship, zone)) for area, zone in beaches.items())
    for origin in ports:
        stacks = ready.get(origin, {})
        troops = [units[0] for units in stacks.values() if is_troop(world, units[0])]
        if troops and (not leader or leader in stacks):
            for area, voyages in crossings(world, power, origin, troops).items():
                if area in world.data.land and area not in world.data.links[origin]:
                    empty = (each for each in voyages if not each.ship.cargo)
                    yield from (
                        (area, Source(SHIPPED, origin, "", each.ship, each.path[-1])) for each in empty
                    )
