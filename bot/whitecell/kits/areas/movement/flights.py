"""Refusing a flight that has nothing to attack, and any move that leaves aircraft nowhere to land."""

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.kits.areas.battles.muster import attackers_in, landing_troops, sandbox
from whitecell.kits.areas.movement.decks import deck_zones, doomed, in_need, range_to_airfield, range_to_land
from whitecell.kits.areas.movement.execution import execute
from whitecell.kits.areas.movement.landing import deck_for, is_airfield
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.movement.routes import attacks_allowed
from whitecell.kits.areas.odds.forecast import declare_all
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import World


def _aircraft(world: World, move: Move) -> list[Unit]:
    return [unit for unit in move.units if world.domain(unit) == "air"]


def _carriers(world: World, move: Move) -> list[Unit]:
    return [unit for unit in move.routes if world.type(unit).deck]


def _strangers(world: World, move: Move) -> list[Unit]:
    there = (unit for unit in world.at(move.destination) if unit.power in world.data.playing)
    return [unit for unit in there if not (unit.hidden or world.allied(move.power, unit.power))]


def _lacks_deck(world: World, move: Move) -> bool:
    """Whether the move's aircraft end it at sea, with no room for them yet."""
    aircraft, at_sea = _aircraft(world, move), move.destination not in world.data.land
    return (
        bool(aircraft) and at_sea and not deck_for(world, aircraft, move.destination, _carriers(world, move))
    )


def joins_sea_battle(world: World, move: Move) -> bool:
    """Whether aircraft go to cover a landing, or to ships that the attacks so far will make enemies."""
    if not (attacks_allowed(world) and _lacks_deck(world, move)):
        return False
    ships = attackers_in(world, move.power, move.destination)
    if any(unit.bound and not unit.hidden for ship in ships for unit in ship.cargo):
        return True

    def at_war() -> World:
        declare_all(trial := sandbox(world), move.power)
        return trial

    return bool(_strangers(world, move)) and world.remember(("at war", move.power), at_war).is_attack(
        move.power, move.destination
    )


def check_flight(world: World, move: Move) -> None:
    """What can be seen without counting the other aircraft."""
    area, aircraft = move.destination, _aircraft(world, move)
    if move.attack and attacks_allowed(world):
        for plane in () if _carriers(world, move) else aircraft:
            if range_to_land(world, plane, area) > _left(world, move, plane):
                raise _no_landing(world, move, plane, "no place to land")
        if len(aircraft) == len(move.units) and not move.raid and not _has_target(world, move):
            raise world.refusal(f"Aircraft have nothing to attack in {area}, and cannot take land.", "move")
    elif aircraft and area in world.data.land and not is_airfield(world, move.power, area):
        raise world.refusal(
            f"Aircraft cannot land in {area}: it was not yours when the turn began.", "landing"
        )
    elif _lacks_deck(world, move) and not all(area in deck_zones(world, plane) for plane in aircraft):
        raise _no_deck(world, move)


def _has_target(world: World, move: Move) -> bool:
    """Or troops to follow, as they could in one order with them."""
    area, power = move.destination, move.power
    kinds = map(world.type, world.foes(power, area))
    troops = [*attackers_in(world, power, area), *landing_troops(world, area)]
    return (
        area not in world.data.land
        or any(kind.defence or "unarmed" in kind.traits for kind in kinds)
        or any(world.domain(unit) == "land" and not unit.hidden for unit in troops)
    )


def check_decks(world: World, move: Move) -> None:
    """Raises `OrderError` if fewer aircraft could land after the move than before it."""
    fighting, aircraft = move.attack and attacks_allowed(world), _aircraft(world, move)
    waiting = not fighting and _lacks_deck(world, move)
    far = [
        plane
        for plane in (aircraft if fighting else ())
        if range_to_airfield(world, plane, move.destination) > _left(world, move, plane)
    ]
    if not (waiting or far or _may_take_a_deck(world, move)):
        return
    trial = sandbox(world)
    twins = dict(zip(world.state.everyone(), trial.state.everyone(), strict=True))
    execute(trial, move.with_units(twins))
    lost = doomed(trial, move.power)
    if len(lost) <= world.remember(("doomed", move.power), lambda: len(doomed(world, move.power))):
        return
    if waiting:
        raise _no_deck(world, move)
    if far:
        raise _no_landing(world, move, far[0], "the decks in reach have no room for all that need them")
    plane = f"{names.a(lost[0].plane.kind)} over {lost[0].origin}"
    raise world.refusal(f"That would leave {plane} with no place to land.", "landing")


def _may_take_a_deck(world: World, move: Move) -> bool:
    """After the battles a player may give up aircraft to save a carrier, and `done` warns of it."""
    if not attacks_allowed(world) or move.destination in world.data.land:
        return False
    return bool(_carriers(world, move) or _aircraft(world, move)) and world.remember(
        ("in need", move.power), lambda: any(plane.came_from for _, plane in in_need(world, move.power))
    )


def _left(world: World, move: Move, plane: Unit) -> int:
    return world.range_left(plane) - move.routes[plane].cost


def _no_landing(world: World, move: Move, plane: Unit, why: str) -> OrderError:
    arrival = f"{names.a(plane.kind, capital=True)} would reach {move.destination}"
    return world.refusal(f"{arrival} with {_left(world, move, plane)} range left, and {why}.", "landing")


def _no_deck(world: World, move: Move) -> OrderError:
    area, aircraft = move.destination, world.describe(_aircraft(world, move))
    if attacks_allowed(world) and (strangers := _strangers(world, move)):
        return world.refusal(
            f"You are at peace with {world.whose(strangers)}, so {aircraft} can neither fight in {area} nor "
            "land there. Declare war first, or order the attack on land that starts it.",
            "move",
        )
    return world.refusal(f"No carrier in {area} has room for {aircraft}, and none can come.", "landing")
