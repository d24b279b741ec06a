"""What to buy for the war at sea: transports, their escorts and loads, and aircraft to sink the enemy's."""

from collections import Counter

from whitecell.kits.areas.computer.counterattack import seats
from whitecell.kits.areas.computer.estimate import Side, worth
from whitecell.kits.areas.computer.fleets import HUNTING_RANGE, spare_seats, waiting_troops
from whitecell.kits.areas.computer.parties import transports
from whitecell.kits.areas.computer.purse import Purse
from whitecell.kits.areas.computer.seaways import ESCORT_RANGE
from whitecell.kits.areas.movement.routes import distances
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import UNLIMITED, World

NAVY_SHARE = 0.7
HOPELESS_TURNS = 5
"""It builds no fleet to match one that is stronger by more than the income of so many turns."""
A_SEAT, AN_ESCORT = 4, 1.5
"""The IPC of aircraft that it wants for each seat of an enemy convoy, and for each IPC of its escort."""
A_LOAD = 2


def guard_the_coasts(purse: Purse, ports: list[str]) -> None:
    """A convoy is cheaper to sink than to meet ashore."""
    world, convoys, floor = purse.world, Counter[str](), (1 - NAVY_SHARE) * purse.money
    for enemy in world.enemies(purse.power):
        for zone in dict.fromkeys(zone for zone, _ in transports(world, enemy)):
            for unit in (unit for unit in world.at(zone) if unit.power == enemy):
                armed = world.worth(enemy, unit.kind) * bool(world.type(unit).attack)
                convoys[zone] += round(A_SEAT * seats(world, unit) + AN_ESCORT * armed)
    own = (unit for unit in world.state.everyone() if unit.power == purse.power)
    planes = sum(world.worth(unit.power, unit.kind) for unit in own if world.domain(unit) == "air")
    for port in filter(purse.planner.aims.is_overseas, ports):
        coast = world.data.coast(port)
        need = sum(each for zone, each in convoys.items() if _is_within(world, zone, coast, HUNTING_RANGE))
        while planes < need and purse.money > floor and (kind := purse.best_aircraft()):
            if not purse.buy(kind, port):
                break
            planes += purse.cost(kind)
            purse.say(f"Enemy transports are near {port}, and aircraft can sink them.")


def add_transport(purse: Purse, port: str) -> bool:
    """If troops wait for one, and it could be launched in safety."""
    ships = [kind for kind in purse.on_offer("sea", port) if purse.world.data.units[kind].hold]
    if not ships or _spare_seats(purse, port) > -A_LOAD or _is_blockaded(purse, port):
        return False
    if bought := purse.buy(min(ships, key=purse.cost), port):
        purse.say(f"Troops near {port} need transports to reach {purse.planner.aims.ashore(port).aim}.")
    return bought


def build_for_invasion(purse: Purse, ports: list[str]) -> None:
    """Escorts are built only at the best port, and where troops wait."""
    ports = [port for port in ports if purse.world.data.coast(port) and port in purse.planner.aims.voyage]
    floor, waiting = (1 - NAVY_SHARE) * purse.money, waiting_troops(purse.planner)
    for port in ports:
        if port == ports[0] or port in waiting:
            _add_escorts(purse, port, floor)
    while ports:
        ports = [port for port in ports if _fill(purse, port)]


def _fill(purse: Purse, port: str) -> bool:
    """Troops and the transports for them, by turns."""
    if _spare_seats(purse, port) <= -A_LOAD:
        return add_transport(purse, port)
    return purse.buy(purse.best_troops(port, 0, by_sea=True), port)


def _add_escorts(purse: Purse, port: str, floor: float) -> None:
    """For the way from this port, until only `floor` is left to spend."""
    world, planner, cards = purse.world, purse.planner, purse.world.data.units
    heading = planner.aims.voyage[port]
    way = planner.aims.crossing(heading.onward)
    # A submarine is no cover against aircraft.
    flown = any("air" in enemy.layers for enemy in filter(None, map(planner.threats.against, way)))

    def merit(kind: str) -> float:
        side = Side(purse.force([Unit(purse.power, kind)], False))
        return side.count * side.fire / max(1, purse.cost(kind)) ** 2

    while purse.money > floor:
        lacking = max(_shortfall(purse, way, ESCORT_RANGE, [*purse.launched, *purse.on_the_slips]), default=0)
        ships = [
            kind
            for kind in purse.on_offer("sea", port)
            if cards[kind].attack and not cards[kind].deck
            if not (flown and "submarine" in cards[kind].traits)
        ]
        worth_trying = 0 < lacking < HOPELESS_TURNS * world.income(purse.power)
        if not worth_trying or not purse.buy(max(ships, key=merit, default=None), port):
            return
        purse.say(f"The way from {port} to {heading.aim} needs a stronger escort.")


def _spare_seats(purse: Purse, port: str) -> int:
    """Near the port, or in all, if that is more."""
    world = purse.world
    everywhere = [zone for zone in world.data.links if zone not in world.data.land]
    spare = max(spare_seats(purse.planner, zones) for zones in (world.data.coast(port), everywhere))
    return spare + sum(seats(world, ship) for ship in purse.launched)


def _is_within(world: World, zone: str, others: list[str], reach: int) -> bool:
    return any(distances(world, each, sea_only=True).get(zone, UNLIMITED) <= reach for each in others)


def _shortfall(purse: Purse, zones: list[str], reach: int, new: list[Unit]) -> list[float]:
    """By zone, the IPC by which the enemy outweighs a convoy that has the warships in reach of any."""
    planner, world, fleet = purse.planner, purse.world, list(new)
    for zone, units in world.state.units.items():
        if units and _is_within(world, zone, zones, reach):
            fleet += [u for u in units if world.allied(purse.power, u.power) and world.type(u).attack]
    fleet += [Unit(purse.power, kind) for kind in purse.kinds if seats(world, Unit("", kind))][-1:]
    gaps = []
    for zone in zones:
        force, enemy = planner.policy.force(fleet, zone), planner.threats.against(zone)
        armed = worth({piece: count for piece, count in force.items() if piece.hit > 1})
        gaps.append(max(1, enemy.worth - armed) if enemy and planner.threats.loss(zone, force, 0) else 0)
    return gaps


def _is_blockaded(purse: Purse, port: str) -> bool:
    """In every zone that the port can launch into."""
    return all(_shortfall(purse, [zone], 0, purse.launched)[0] for zone in purse.world.data.coast(port))
