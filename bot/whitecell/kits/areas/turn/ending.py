"""The end of a turn: aircraft land, income is collected, and units rest."""

from collections.abc import Sequence

from whitecell.engine import names
from whitecell.engine.rules.play import Step
from whitecell.kits.areas.battles.conquest import destroy
from whitecell.kits.areas.movement.decks import Landing, landings
from whitecell.kits.areas.movement.execution import make_move
from whitecell.kits.areas.movement.landing import airborne, best_landing, fill_decks
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.movement.routes import routes
from whitecell.kits.areas.sites import Placement, allot
from whitecell.kits.areas.situation import AreaPlay
from whitecell.kits.areas.state import AreaState, Unit
from whitecell.kits.areas.world import World


class LandAircraft(Step, tag="LandAircraft"):
    """The bot lands what the player has not, one flight at a time. The rest are lost.

    Those that a new carrier is to take on stay up until it is placed.
    """

    def run(self, play: AreaPlay) -> None:
        world = World.of(play)
        power = world.state.mover
        if move := next_landing(world, power):
            play.push(self)
            make_move(play, world, move)
            return
        lose_aircraft(play, world, power)
        nation = world.nation(power)
        for kind in [kind for kind in nation.bought if world.data.units[kind].domain == "stock"]:
            nation.stock[kind] = nation.stock.get(kind, 0) + nation.bought.pop(kind)


def without_landing(world: World, power: str) -> list[tuple[str, Unit]]:
    """Once no aircraft has a `next_landing`: those that are lost."""
    return _spare(world, power, landings(world, power, sailing=False))


def lose_aircraft(play: AreaPlay, world: World, power: str) -> None:
    for area, plane in without_landing(world, power):
        told = f"{names.a(plane.kind, capital=True)} over {area} has nowhere to land, and is lost."
        play.say(told, world.rules["landing"])
        destroy(play, world, area, [plane])


def _spare(world: World, power: str, planned: Sequence[Landing]) -> list[tuple[str, Unit]]:
    """The aircraft that must go elsewhere, once the planned ones have their decks."""
    flying = list(airborne(world, power))
    kept = {each.plane for each in planned if each.zone}
    spare = [(area, plane) for area, plane in flying if area in world.data.land and plane not in kept]
    for zone in dict.fromkeys(area for area, _ in flying if area not in world.data.land):
        later = {each.plane for each in planned if each.new}
        crowded_out = fill_decks(world, [unit for unit in world.at(zone) if unit not in later], kept)[0]
        spare += [(zone, plane) for plane in crowded_out if world.commands(power, plane)]
    return spare


def next_landing(world: World, power: str) -> Move | None:
    """Aircraft that need a deck go first, then those with the least range. Like ones fly to land together."""
    if not any(airborne(world, power)):
        return None
    planned = landings(world, power, sailing=False)
    for plane, area, zone, _ in planned:
        if zone and zone != area:
            return Move(
                power, area, zone, [plane], False, routes={plane: routes(world, plane, area)[zone][-1]}
            )
    flying = sorted(_spare(world, power, planned), key=lambda pair: world.range_left(pair[1]))
    for area, plane in flying:
        if route := best_landing(world, plane, area):
            flight = [plane]
            if route.path[-1] in world.data.land:
                flight = [other for at, other in flying if at == area and _alike(other, plane)]
            return Move(power, area, route.path[-1], flight, False, routes=dict.fromkeys(flight, route))
    return None


def awaited_carrier(world: World, power: str) -> Placement | None:
    """The placing of a new carrier that aircraft depend on."""
    if not any(world.data.units[kind].deck for kind in world.nation(power).bought):
        return None
    awaited = (each for each in landings(world, power, sailing=False) if each.new)
    return next((allot(world, power, each.zone, {each.new: 1}) for each in awaited), None)


def _alike(one: Unit, other: Unit) -> bool:
    return (one.power, one.kind, one.moved, one.marks) == (other.power, other.kind, other.moved, other.marks)


def collect(play: AreaPlay, world: World, power: str) -> None:
    """Aircraft whose new carrier could not be placed after all are lost first."""
    if any(airborne(world, power)):
        lose_aircraft(play, world, power)
    nation = world.nation(power)
    if world.has_government(power):
        nation.money += (income := world.income(power))
        told = f"{world.name(power)} collects {income} IPC, and has {nation.money}."
        play.say(told, world.rules["turn"], news="turn")
    else:
        play.say(f"{world.name(power)} has no capital, and collects nothing.", world.rules["capital"])


def rest(state: AreaState, powers: Sequence[str]) -> None:
    """The powers' units are fresh again. Those that were borrowed have used their next move."""
    for unit in state.everyone():
        unit.spent = unit.power not in powers and (unit.lent or unit.spent)
        unit.moved, unit.fought, unit.raiding, unit.lent, unit.tag = 0, False, False, False, 0
        unit.came_from, unit.arrived_by, unit.bound, unit.carried, unit.wake = "", "", "", (), ()
