"""From "these units, from here to there" to a `Move`, or to the reason why there is none."""

from collections.abc import Mapping, Sequence

from whitecell.engine.errors import OrderError
from whitecell.engine.names import listing
from whitecell.kits.areas.movement.decks import deck_zones, range_to_land
from whitecell.kits.areas.movement.flights import check_decks, check_flight, joins_sea_battle
from whitecell.kits.areas.movement.move import Move, Route, Voyage
from whitecell.kits.areas.movement.routes import (
    attacks_allowed,
    can_pass,
    canal_in_the_way,
    distances,
    routes,
    routes_to,
)
from whitecell.kits.areas.movement.transport import can_load, effort, fits, shores, stow
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import World


def movable(world: World, power: str, area: str) -> dict[str, list[Unit]]:
    """By the name that an order uses, the fittest first. Troops aboard ships count."""
    found: dict[str, list[Unit]] = {}
    attacking = attacks_allowed(world)
    for unit in world.at(area):
        if not world.may_move(power, unit, area):
            continue
        committed = attacking and unit.came_from and world.is_attack(power, area)
        ready = (
            [unit] if _has_range(world, unit, area) and (not committed or can_pass(world, unit, area)) else []
        )
        if area not in world.data.land and can_load(unit):
            ready += [
                each for each in unit.cargo if not each.spent and (each.power == power or not each.hidden)
            ]
        for each in ready:
            name = each.kind if each.power == power else f"{each.power} {each.kind}"
            found.setdefault(name, []).append(each)
    for units in found.values():
        units.sort(
            key=lambda unit: (
                -len(unit.marks),
                -world.range_left(unit),
                -sum(not each.hidden for each in unit.cargo),
            )
        )
    return found


def _has_range(world: World, unit: Unit, area: str) -> bool:
    """An aircraft with none left can still fly where that costs nothing."""
    if world.range_left(unit) > 0:
        return True
    flying = world.domain(unit) == "air" and not unit.spent
    return flying and any(world.passage(unit, there).free for there in world.data.links[area])


def choose(world: World, power: str, origin: str, wanted: Mapping[str, int]) -> list[Unit]:
    ready = movable(world, power, origin)
    for name, count in wanted.items():
        if count > (most := len(ready.get(name, ()))):
            raise world.refusal(
                f"{origin} has {most or 'no'} {name} that you can move now, not {count}.", "move"
            )
    return [unit for name, count in wanted.items() for unit in ready[name][:count]]


def destinations(world: World, power: str, origin: str, units: list[Unit], raid: bool = False) -> list[Move]:
    """Every legal move of these units together."""
    troops = [unit for unit in units if world.domain(unit) == "land"]
    movers = [unit for unit in units if unit not in troops]
    if movers:
        candidates = list(routes(world, min(movers, key=world.range_left), origin))
        if raid:
            candidates = [
                area
                for area in candidates
                if world.owner(area) and world.has(area, "factory") and world.is_attack(power, area)
            ]
        elif all(world.domain(unit) == "air" for unit in movers):
            decks = deck_zones(world, movers[0])
            candidates = [
                area for area in candidates if area in world.data.land or world.at(area) or area in decks
            ]
    elif origin in world.data.land:
        candidates = [area for way in world.ways for area in way.reach(world, power, origin, troops)]
    else:
        zones = list(routes(world, _ship_of(world, origin, troops[0]), origin))
        candidates = [*zones, *(area for zone in zones for area in shores(world, power, zone))]
    # One whole search for each unit costs less than one for each destination.
    for unit in units if origin in world.data.land else movers:
        routes(world, unit, origin)
    moves = []
    for area in dict.fromkeys(candidates):
        try:
            moves.append(plan(world, power, origin, area, units, raid=raid))
        except OrderError:
            continue
    return moves


def plan(
    world: World,
    power: str,
    origin: str,
    destination: str,
    units: list[Unit],
    via: Sequence[str] = (),
    by: str | None = None,
    raid: bool = False,
) -> Move:
    """Raises `OrderError`, saying what stands in the way."""
    troops = [unit for unit in units if world.domain(unit) == "land"]
    if destination == origin:
        if not set(via) - {origin}:
            raise world.refusal(f"They are in {origin} already.", "move")
        by = "land"
    move = Move(power, origin, destination, units, world.is_attack(power, destination), raid)
    move.attack = move.attack or joins_sea_battle(world, move)
    _check_destination(world, move)
    for unit in units:
        if unit not in troops:
            move.routes[unit] = _route(world, move, unit, via)
    if troops and origin in world.data.land:
        if by in (None, "air") and destination in world.data.land:
            move.lifts = _airlift(world, units, troops)
        aboard = [unit for load in move.lifts.values() for unit in load]
        left = [unit for unit in troops if unit not in aboard]
        for way in world.ways:
            left = left and way.plan(world, move, left, via, by)
    elif troops:
        _plan_cargo(world, move, troops, via)
    check_flight(world, move)
    world.check_move(move)
    check_decks(world, move)
    return move


def _check_destination(world: World, move: Move) -> None:
    area = move.destination
    if area in world.data.land and (bar := world.bar_to_entering(area)):
        raise bar
    if move.attack and (bar := world.bar_to_attacking(move.power, area)):
        raise bar
    only_aircraft = all(world.domain(unit) == "air" for unit in move.units)
    if move.attack and not attacks_allowed(world) and (area in world.data.land or not only_aircraft):
        raise world.refusal(f"The combat moves are over, so nothing can enter {area} now.", "turn")
    if move.attack and area in world.data.land:
        for unit in move.units:
            if world.domain(unit) == "land" and not world.type(unit).attack:
                raise world.refusal(f"{unit.kind.capitalize()} cannot join an attack.", "units")


def _route(world: World, move: Move, unit: Unit, via: Sequence[str]) -> Route:
    found = routes_to(world, unit, move.origin, move.destination, via)
    if not found:
        raise out_of_reach(world, move, unit, via)
    if world.domain(unit) != "air" or not (move.attack and attacks_allowed(world)):
        return found[-1]
    spare = world.range_left(unit) - range_to_land(world, unit, move.destination)
    return [found[0], *(route for route in found if route.cost <= spare)][-1]


def out_of_reach(world: World, move: Move, unit: Unit, via: Sequence[str]) -> OrderError:
    domain, left = world.domain(unit), world.range_left(unit)
    start = f"{unit.kind.capitalize()} cannot reach {move.destination}" + (
        f" by way of {listing(via)}" * bool(via)
    )
    if domain == "sea" and move.destination in world.data.land:
        return world.refusal(
            f"{start}: ships stay at sea. Name only the troops, and their ships follow.", "transport"
        )
    if domain == "sea" and (canal := canal_in_the_way(world, move.power, move.origin, move.destination)):
        banks = listing(world.data.canals[canal].banks)
        return world.refusal(f"{start}: the {canal} is shut unless your side holds {banks}.", "canal")
    steps = distances(world, move.origin, domain == "sea").get(move.destination)
    if steps is None or steps > left:
        return world.refusal(
            f"{start}: it is {steps or 'too many'} areas away, with {left} to move.", "units"
        )
    return world.refusal(f"{start}: the sea, enemies, neutrals or hard country are in the way.", "move")


def _airlift(world: World, units: list[Unit], troops: list[Unit]) -> dict[Unit, list[Unit]]:
    """An unarmed aircraft is named only to carry, so troops ride in it even where they could walk."""
    planes = [u for u in units if world.domain(u) == "air" and "unarmed" in world.type(u).traits]
    riders = [unit for unit in troops if not unit.moved and any(fits(world, each, unit) for each in planes)]
    return (stow(world, planes, riders) or {}) if riders else {}


def _plan_cargo(world: World, move: Move, troops: list[Unit], via: Sequence[str]) -> None:
    for ship in dict.fromkeys(_ship_of(world, move.origin, unit) for unit in troops):
        if move.destination not in world.data.land:
            move.routes[ship] = _route(world, move, ship, via)
            continue
        paths = [
            found[0].path
            for zone, found in routes(world, ship, move.origin, via).items()
            if move.destination in shores(world, move.power, zone)
        ]
        if not paths:
            raise world.refusal(
                f"Their {ship.kind} cannot put them ashore in {move.destination}.", "transport"
            )
        path = min(paths, key=lambda path: effort(world, move.power, path))
        move.voyages.append(Voyage(ship, path, leaving=tuple(unit for unit in troops if unit in ship.cargo)))


def _ship_of(world: World, zone: str, unit: Unit) -> Unit:
    return next(ship for ship in world.at(zone) if unit in ship.cargo)
