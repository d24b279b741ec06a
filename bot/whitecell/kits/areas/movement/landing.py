"""Where aircraft can come down: land held since the turn began, and carriers' decks."""

from collections import deque
from collections.abc import Iterator, Sequence

from whitecell.kits.areas.movement.move import Route
from whitecell.kits.areas.movement.routes import routes
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import Relation, World


def is_airfield(world: World, power: str, area: str) -> bool:
    return (
        area in world.data.land
        and area not in world.state.taken
        and world.has_airfield(area)
        and world.relation(power, area) is Relation.FRIENDLY
    )


def without_deck(world: World, units: Sequence[Unit]) -> list[Unit]:
    """The aircraft among these for which the carriers among them have no room."""
    aircraft = [unit for unit in units if world.type(unit).domain == "air"]
    room = {unit: world.deck(unit) for unit in units if world.type(unit).deck} if aircraft else {}
    left = []
    # Those that can no longer fly away come first, then those with the fewest decks to choose from.
    for plane in sorted(
        aircraft,
        key=lambda plane: (
            world.commands(world.state.mover, plane) and not plane.spent,
            sum(world.lands_on(plane, carrier) for carrier in room),
            -world.type(plane).bulk,
        ),
    ):
        bulk = world.type(plane).bulk
        decks = [carrier for carrier in room if room[carrier] >= bulk and world.lands_on(plane, carrier)]
        if decks:
            room[min(decks, key=lambda carrier: (carrier.power != plane.power, room[carrier]))] -= bulk
        else:
            left.append(plane)
    return left


def deck_for(world: World, aircraft: Sequence[Unit], zone: str, carriers: Sequence[Unit] = ()) -> bool:
    """Whether these would all find room in the zone, with some more carriers."""
    there = [unit for unit in world.at(zone) if unit not in aircraft and unit not in carriers]
    there += carriers
    return len(without_deck(world, [*there, *aircraft])) <= len(without_deck(world, there))


def range_to_land(world: World, plane: Unit) -> dict[str, int]:
    """From each area, the range needed to reach a place to land, counting carriers that can still sail."""
    return world.remember(("to land", plane.power, plane.kind), lambda: _range_to_land(world, plane))


def _range_to_land(world: World, plane: Unit) -> dict[str, int]:
    fields = [area for area in world.data.links if is_airfield(world, plane.power, area)]
    needed = dict.fromkeys([*fields, *_decks_in_prospect(world, plane)], 0)
    pending = deque(needed)
    while pending:
        here = pending.popleft()
        if here in world.data.land and world.relation(plane.power, here) in (
            Relation.CLOSED,
            Relation.TARGET,
        ):
            continue
        total = needed[here] + (not world.free_to_enter(plane, here))
        for there in world.data.links[here]:
            if needed.get(there, total + 1) > total:
                needed[there] = total
                pending.append(there)
    return needed


def _decks_in_prospect(world: World, plane: Unit) -> Iterator[str]:
    for zone, units in world.state.units.items():
        for carrier in units if zone not in world.data.land else ():
            if world.deck(carrier) >= world.type(plane).bulk and world.lands_on(plane, carrier):
                yield zone
                if world.commands(world.state.mover, carrier):
                    yield from (
                        area for area in routes(world, carrier, zone) if not world.foes(plane.power, area)
                    )


def airborne(world: World, power: str) -> Iterator[tuple[str, Unit]]:
    """The power's aircraft that cannot stay where they are."""
    flying = {kind for kind, unit in world.data.units.items() if unit.domain == "air"}
    for area, units in world.state.units.items():
        planes = [unit for unit in units if unit.kind in flying and world.commands(power, unit)]
        if planes and world.is_engaged(area):
            continue
        if planes and area not in world.data.land:
            homeless = without_deck(world, units)
            yield from ((area, plane) for plane in planes if plane in homeless)
        elif planes and not is_airfield(world, power, area):
            yield from ((area, plane) for plane in planes if plane.moved or plane.came_from)


def best_landing(world: World, plane: Unit, area: str) -> Route | None:
    """Clear of interceptors, then well guarded against the enemies next door, then near."""

    def merit(route: Route) -> tuple[int, int, int, int]:
        place = route.path[-1]
        guards = sum(world.type(unit).domain != "air" and not unit.hidden for unit in world.at(place))
        threats = sum(
            world.at_war(plane.power, unit.power) and not unit.hidden
            for other in world.data.links[place]
            for unit in world.at(other)
        )
        return route.hazards, max(0, threats - 2 * guards), len(route.path), -guards

    places = [
        found[-1]
        for place, found in routes(world, plane, area).items()
        if place != area
        if is_airfield(world, plane.power, place)
        or (place not in world.data.land and deck_for(world, [plane], place))
    ]
    return min(places, key=merit, default=None)
