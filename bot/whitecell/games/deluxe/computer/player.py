"""The computer's answer to each step."""

from whitecell.games.deluxe import atom_bomb, movement
from whitecell.games.deluxe.computer import raids
from whitecell.games.deluxe.computer.budget import Budget
from whitecell.games.deluxe.computer.policy import WarPolicy
from whitecell.games.deluxe.missions.common import Mission
from whitecell.games.deluxe.production import repairs
from whitecell.games.deluxe.state import GameWorld, SeatView
from whitecell.kits.areas.computer import placement, player
from whitecell.kits.areas.computer.doctrine import Doctrine
from whitecell.kits.areas.computer.planner import Plan, Planner
from whitecell.kits.areas.computer.slopes import NOWHERE
from whitecell.kits.areas.turn.ending import awaited_carrier
from whitecell.kits.areas.turn.phases import Buying, CombatMoves, OtherMoves, Placing, step_of

LONG_HAUL = 2
"""The steps that a train must save."""


def advise(view: SeatView, doctrine: Doctrine) -> Plan:
    world, step, seat = GameWorld.of(view), step_of(view), view.seat
    policy = WarPolicy(world, seat)
    if isinstance(step, Mission):
        return raids.advise(world, step, seat)
    if isinstance(step, Placing) and not awaited_carrier(world, seat):
        return _launch(Planner(policy, doctrine))
    if isinstance(step, Buying) and world.has_government(seat):
        return Budget(Planner(policy, doctrine)).plan()
    if isinstance(step, CombatMoves) and atom_bomb.has_bomb(view) and (area := raids.ground_zero(world)):
        return Plan(f"drop bomb on {area}", "This is where the bomb destroys the most.")
    if isinstance(step, OtherMoves):
        if ships := repairs.ships_in_neutral_ports(world, seat):
            return Plan(f"repair {ships[0][1].kind} in {ships[0][0]}", "A whole ship takes one more hit.")
        _entrain(planner := player.reinforced(policy, doctrine, player.ALL))
        return player.regroup(planner)
    return player.advise(policy, step, doctrine)


def _launch(planner: Planner) -> Plan:
    """Only a ship has a choice of place left."""
    placement.write(planner, placement.place(planner, ("sea",)))
    return planner.finish() if planner.lines else Plan("done", "Everything goes where it was assigned.")


def _entrain(planner: Planner) -> None:
    """Slow troops go by rail from one quiet place to another."""
    world, power, threats = planner.world, planner.power, planner.threats
    assert isinstance(world, GameWorld)

    def height(area: str) -> float:
        return planner.aims.march.get(area, NOWHERE).height

    for station in world.state.owners:
        if (room := movement.rail_room(world, power, station)) <= 0 or threats.raiders(station):
            continue
        quiet = (area for area in movement.railway(world, power, station) if not threats.raiders(area))
        goal = min(quiet, key=height)
        for kind, units in (
            planner.ready(station).items() if height(goal) + LONG_HAUL <= height(station) else ()
        ):
            card, count = world.data.units[kind], min(room, len(units))
            if card.attack and (card.domain, card.move) == ("land", 1) and count:
                room -= count * planner.order(station, goal, {kind: count})
