"""Finding ships and aircraft to carry land units."""

from collections.abc import Iterator, Sequence
from functools import partial

from whitecell.kits.areas.movement.move import Voyage
from whitecell.kits.areas.movement.routes import attacks_allowed, routes
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import World


def fits(world: World, carrier: Unit, passenger: Unit, boarding: Sequence[Unit] = ()) -> bool:
    """A secret unit takes no room, so that nobody can infer it from what is left."""
    kind = world.type(carrier)
    if passenger.kind in world.data.secret_kinds:
        return kind.domain == "sea" or kind.hold is not None
    if not kind.hold or (kind.hold.only and passenger.kind not in kind.hold.only):
        return False
    aboard = [*carrier.carried, *(each.kind for each in (*carrier.cargo, *boarding, passenger))]
    load = [world.data.units[each].bulk for each in aboard if each not in world.data.secret_kinds]
    return len(load) <= kind.hold.seats and sum(load) <= kind.hold.room


def can_load(ship: Unit) -> bool:
    """Or unload. One that can sail no further still can, until the phase in which it sailed is over."""
    return not ship.fought and (not ship.spent or bool(ship.wake))


def stow(
    world: World, carriers: Sequence[Unit], passengers: Sequence[Unit], led: bool = True
) -> dict[Unit, list[Unit]] | None:
    """Who goes aboard which, the bulkiest first, in the carriers' order. None if they do not all fit."""
    loads: dict[Unit, list[Unit]] = {}

    def choices(passenger: Unit) -> int:
        return sum(fits(world, carrier, passenger) for carrier in carriers)

    def party(carrier: Unit, passenger: Unit) -> list[Unit] | None:
        """The passenger, with a leader if the carrier needs one."""
        aboard = loads.get(carrier, [])
        kinds = [*carrier.carried, *(each.kind for each in (passenger, *aboard, *carrier.cargo))]
        ready = not leader or leader in kinds
        escort = [] if ready else [each for each in waiting if each.kind == leader][:1]
        if (ready or escort) and fits(world, carrier, passenger, [*aboard, *escort]):
            return [*escort, passenger]
        return None

    leader = world.leader() if led else ""
    waiting = sorted(
        passengers, key=lambda each: (each.kind == leader, -world.type(each).bulk, choices(each))
    )
    while waiting:
        room = ((each, found) for each in (*loads, *carriers) if (found := party(each, waiting[0])))
        if (chosen := next(room, None)) is None:
            return None
        loads.setdefault(chosen[0], []).extend(chosen[1])
        waiting = [each for each in waiting if each not in chosen[1]]
    return loads


def shores(world: World, power: str, zone: str) -> list[str]:
    """The land that troops can be put on from this zone. Past enemy ships, only by a landing."""
    lands = world.data.land_beside(zone)
    hostile = [area for area in lands if world.is_attack(power, area)]
    friendly = [] if world.foes(power, zone) else [area for area in lands if area not in hostile]
    if not attacks_allowed(world):
        return friendly
    closed = (world.bar_to_entering(area) or world.bar_to_attacking(power, area) for area in hostile)
    return friendly + [area for area, bar in zip(hostile, closed, strict=True) if not bar]


def crossings(
    world: World, power: str, origin: str, passengers: Sequence[Unit], via: Sequence[str] = ()
) -> dict[str, list[Voyage]]:
    """For each shore and sea zone, the ships that could fetch some of these from the land and go there."""
    found: dict[str, dict[Unit, Voyage]] = {}
    for ship, path in _fetching(world, power, origin, passengers):
        if all(area in path for area in via):
            lands = world.remember(("shores", power, path[-1]), partial(shores, world, power, path[-1]))
            for destination in (path[-1], *lands):
                ships = found.setdefault(destination, {})
                if ship not in ships or effort(world, power, path) < effort(world, power, ships[ship].path):
                    ships[ship] = Voyage(ship, path)
    found.pop(origin, None)
    return {
        destination: sorted(
            ships.values(), key=lambda each: (effort(world, power, each.path), not each.ship.moved)
        )
        for destination, ships in found.items()
    }


def effort(world: World, power: str, path: Sequence[str]) -> tuple[int, int]:
    """Rivals at peace count too, since the landing may start the war."""
    rivals = (unit for unit in world.at(path[-1]) if unit.power in world.data.playing and not unit.hidden)
    return sum(not world.allied(power, unit.power) for unit in rivals), len(path)


def _fetching(
    world: World, power: str, origin: str, passengers: Sequence[Unit]
) -> Iterator[tuple[Unit, tuple[str, ...]]]:
    ports = world.data.coast(origin)
    for zone, units in world.state.units.items() if ports else ():
        for ship in units if zone not in world.data.land else ():
            if not world.commands(power, ship) or world.domain(ship) != "sea" or not can_load(ship):
                continue
            if not any(fits(world, ship, passenger) for passenger in passengers):
                continue
            # Troops can board where it has already passed, as they could have in the order that sent it.
            passed = ship.wake or (zone,)
            for port in ports:
                in_reach = port in passed or port in routes(world, ship, zone)
                if port == passed[0] or (in_reach and not world.foes(power, port)):
                    onward = routes(world, ship, zone, () if port in passed else (port,))
                    yield from ((ship, found[0].path) for found in onward.values())
