"""The ways in which troops leave a land area: on foot, by air and by sea. A game lists them with its own."""

from collections.abc import Sequence

from whitecell.engine.errors import OrderError
from whitecell.kits.areas.movement.execution import sail
from whitecell.kits.areas.movement.move import Move, Voyage
from whitecell.kits.areas.movement.planning import out_of_reach
from whitecell.kits.areas.movement.routes import routes, routes_to
from whitecell.kits.areas.movement.transport import crossings, stow
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import Way, World


def _walk(world: World, move: Move, troops: list[Unit], via: Sequence[str], by: str | None) -> list[Unit]:
    for unit in troops if by in (None, "land") else ():
        if found := routes_to(world, unit, move.origin, move.destination, via):
            move.routes[unit] = found[0]
    return [unit for unit in troops if unit not in move.routes]


def _fly(world: World, move: Move, troops: list[Unit], via: Sequence[str], by: str | None) -> list[Unit]:
    """With the aircraft that were named. Troops that have moved are carried neither by air nor by sea."""
    if by == "land" or any(unit.moved for unit in troops):
        raise out_of_reach(world, move, max(troops, key=lambda unit: unit.moved), via)
    if by == "sea":
        return troops
    aircraft = [unit for unit in move.units if world.domain(unit) == "air"]
    if move.destination in world.data.land and (lifts := stow(world, aircraft, troops)):
        move.lifts = lifts
        return []
    if any(world.type(unit).hold for unit in aircraft) and world.leader():
        raise _no_leader(world, troops, "airlift")
    if by == "air":
        raise world.refusal(f"Name aircraft that have room for {world.describe(troops)}.", "airlift")
    return troops


def board_aircraft(world: World, move: Move) -> None:
    for plane, passengers in move.lifts.items():
        world.take(move.origin, passengers)
        plane.cargo += passengers
        for unit in passengers:
            unit.spent, unit.arrived_by, unit.hidden = True, "air", unit.kind in world.data.secret_kinds


def _ship(world: World, move: Move, troops: list[Unit], via: Sequence[str], by: str | None) -> list[Unit]:
    found = _crossings(world, move.power, move.origin, troops, via).get(move.destination, ())
    voyages = {each.ship: each for each in found}
    if not (loads := stow(world, list(voyages), troops)):
        raise _no_ships(world, move, troops, len(voyages), via)
    for ship, load in loads.items():
        leaving = tuple(load) if move.destination in world.data.land else ()
        move.voyages.append(voyages[ship]._replace(boarding=tuple(load), leaving=leaving))
    return []


def _sail_all(world: World, move: Move) -> None:
    for voyage in move.voyages:
        sail(world, move, voyage)


def _crossings(
    world: World, power: str, origin: str, troops: list[Unit], via: Sequence[str] = ()
) -> dict[str, list[Voyage]]:
    key = ("crossings", power, origin, frozenset(unit.kind for unit in troops), *via)
    return world.remember(key, lambda: crossings(world, power, origin, troops, via))


def _no_leader(world: World, riders: list[Unit], topic: str) -> OrderError:
    return world.refusal(
        f"In the combat moves each transport must have one {world.leader()} aboard, and so there is no room "
        f"for {world.describe(riders)}.",
        topic,
    )


def _no_ships(world: World, move: Move, riders: list[Unit], ships: int, via: Sequence[str]) -> OrderError:
    if ships and world.leader():
        return _no_leader(world, riders, "transport")
    if ships:
        return world.refusal(
            f"The transports in reach have no room for {world.describe(riders)}.", "transport"
        )
    walking = out_of_reach(world, move, riders[0], via)
    if not world.data.coast(move.origin):
        return walking
    return OrderError(f"{walking.reason} No transport can make the crossing.", walking.rule)


BY_LAND = Way("land", lambda world, power, origin, troops: routes(world, troops[0], origin), _walk)
BY_AIR = Way("air", lambda world, power, origin, troops: (), _fly, board_aircraft)
BY_SEA = Way("sea", _crossings, _ship, _sail_all)
