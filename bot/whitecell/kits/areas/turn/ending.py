"""The end of a turn: aircraft land, income is collected, and units rest."""

from collections.abc import Sequence

from whitecell.engine import names
from whitecell.engine.rules.play import Step
from whitecell.kits.areas.battles.conquest import destroy
from whitecell.kits.areas.movement.execution import make_move
from whitecell.kits.areas.movement.landing import airborne, best_landing
from whitecell.kits.areas.movement.move import Move
from whitecell.kits.areas.situation import AreaPlay
from whitecell.kits.areas.state import AreaState, Unit
from whitecell.kits.areas.world import World


class LandAircraft(Step, tag="LandAircraft"):
    """The bot lands what the player has not, one flight at a time. The rest are lost."""

    def run(self, play: AreaPlay) -> None:
        world = World.of(play)
        power = world.state.mover
        if move := next_landing(world, power):
            play.push(self)
            make_move(play, world, move)
            return
        for area, plane in list(airborne(world, power)):
            destroy(play, world, area, [plane])
            told = f"{names.a(plane.kind, capital=True)} over {area} has nowhere to land, and is lost."
            play.say(told, world.rules["landing"])
        nation = world.nation(power)
        for kind in [kind for kind in nation.bought if world.data.units[kind].domain == "stock"]:
            nation.stock[kind] = nation.stock.get(kind, 0) + nation.bought.pop(kind)


def next_landing(world: World, power: str) -> Move | None:
    """Aircraft with the least range choose first. Like aircraft fly together, unless to a deck."""
    flying = sorted(airborne(world, power), key=lambda pair: world.range_left(pair[1]))
    for area, plane in flying:
        if route := best_landing(world, plane, area):
            flight = [plane]
            if route.path[-1] in world.data.land:
                flight = [other for at, other in flying if at == area and _alike(other, plane)]
            return Move(power, area, route.path[-1], flight, False, routes=dict.fromkeys(flight, route))
    return None


def _alike(one: Unit, other: Unit) -> bool:
    return (one.power, one.kind, one.moved, one.marks) == (other.power, other.kind, other.moved, other.marks)


def collect(play: AreaPlay, world: World, power: str) -> None:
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
        unit.came_from, unit.arrived_by, unit.bound, unit.carried = "", "", "", ()
