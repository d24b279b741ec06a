"""Where aircraft can come down: land held since the turn began, and carriers' decks."""

from collections.abc import Container, Iterator, Sequence
from functools import cache

from whitecell.kits.areas.movement.move import Route
from whitecell.kits.areas.movement.routes import nearest_first, routes
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import Relation, World


def is_airfield(world: World, power: str, area: str) -> bool:
    return (
        area in world.data.land
        and area not in world.state.taken
        and (world.neutral_airfields or area in world.state.owners)
        and world.relation(power, area) is Relation.FRIENDLY
    )


def without_deck(world: World, units: Sequence[Unit]) -> list[Unit]:
    """The aircraft among these for which the carriers among them have no room."""
    return fill_decks(world, units)[0] if any(world.domain(unit) == "air" for unit in units) else []


def fill_decks(
    world: World, units: Sequence[Unit], favoured: Container[Unit] = ()
) -> tuple[list[Unit], dict[Unit, int]]:
    """The aircraft that are left over, and the room that is left on each carrier."""
    aircraft = [unit for unit in units if world.domain(unit) == "air"]
    decks = {unit: world.deck(unit) for unit in units if world.type(unit).deck}
    room = {carrier: deck.room for carrier, deck in decks.items()}
    left = []
    # Those that can no longer fly away come first, then those with the fewest decks to choose from.
    for plane in sorted(
        aircraft,
        key=lambda plane: (
            world.commands(world.state.mover, plane) and not plane.spent,
            plane not in favoured,
            sum(plane.power in deck.powers for deck in decks.values()),
            -world.type(plane).bulk,
        ),
    ):
        bulk = world.type(plane).bulk
        free = [each for each, deck in decks.items() if room[each] >= bulk and plane.power in deck.powers]
        if free:
            room[min(free, key=lambda carrier: (carrier.power != plane.power, room[carrier]))] -= bulk
        else:
            left.append(plane)
    return left, room


def deck_for(world: World, aircraft: Sequence[Unit], zone: str, carriers: Sequence[Unit] = ()) -> bool:
    """Whether these would all find room in the zone, with some more carriers."""
    there = [unit for unit in world.at(zone) if unit not in aircraft and unit not in carriers]
    there += carriers
    return len(without_deck(world, [*there, *aircraft])) <= len(without_deck(world, there))


def airborne(world: World, power: str) -> Iterator[tuple[str, Unit]]:
    """The power's aircraft that cannot stay where they are."""
    flying = {kind for kind, unit in world.data.units.items() if unit.domain == "air"}
    for area, units in world.state.units.items():
        planes = units and [unit for unit in units if unit.kind in flying and world.commands(power, unit)]
        if not planes or world.is_engaged(area):
            continue
        if area not in world.data.land:
            homeless = without_deck(world, units)
            yield from ((area, plane) for plane in planes if plane in homeless)
        elif not is_airfield(world, power, area):
            yield from ((area, plane) for plane in planes if plane.moved or plane.came_from)


def reaches_airfield(world: World, plane: Unit, area: str) -> bool:
    def search() -> bool:
        ends = (route.path[-1] for route in nearest_first(world, plane, area))
        return any(end != area and is_airfield(world, plane.power, end) for end in ends)

    return world.remember(("airfield", plane.power, plane.kind, area, world.range_left(plane)), search)


def best_landing(world: World, plane: Unit, area: str) -> Route | None:
    """Clear of interceptors, then well guarded against the enemies next door, then near."""

    enemies = world.at_war_with(plane.power)

    @cache
    def enemies_in(area: str) -> int:
        return len([unit for unit in world.at(area) if unit.power in enemies and not unit.hidden])

    def merit(route: Route) -> tuple[int, int, int, int]:
        place = route.path[-1]
        guards = sum(world.domain(unit) != "air" and not unit.hidden for unit in world.at(place))
        threats = sum(map(enemies_in, world.data.links[place]))
        return route.hazards, max(0, threats - 2 * guards), len(route.path), -guards

    places = [
        found[-1]
        for place, found in routes(world, plane, area).items()
        if place != area
        if is_airfield(world, plane.power, place)
        or (place not in world.data.land and world.at(place) and deck_for(world, [plane], place))
    ]
    return min(places, key=merit, default=None)
