"""After the battles: guard the capital, march to the front, and ship troops across the sea."""

from collections import Counter
from collections.abc import Iterator

from whitecell.kits.areas.computer.deployment import Deployment
from whitecell.kits.areas.computer.planner import FAR, Staff
from whitecell.kits.areas.movement.landing import is_airfield
from whitecell.kits.areas.movement.planning import movable
from whitecell.kits.areas.movement.routes import distances, routes
from whitecell.kits.areas.movement.transport import shores
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import Stance

NEAR_THE_FRONT = 3


def plan_moves(staff: Staff) -> None:
    for post in dict.fromkeys([staff.capital, *staff.landmarks]):
        _guard(staff, post)
    if staff.doctrine.air_cover:
        _cover(staff)
    for zone, ship in list(_transports(staff)):
        if ship.cargo and not ship.spent:
            _deliver(staff, zone, ship)
    for area in sorted(stranded_troops(staff), key=lambda area: -len(staff.world.at(area))):
        _embark(staff, area)
    settled = Deployment(staff).carry_out() if staff.doctrine.fear else []
    for area in [area for area in staff.world.data.links if area in staff.world.data.land]:
        _march(staff, area, troops=area not in settled)
    for zone, ship in list(_transports(staff)):
        if not (ship.cargo or ship.spent or ship.moved):
            _fetch(staff, zone, ship)
    for zone in [zone for zone in staff.world.data.links if zone not in staff.world.data.land]:
        _escort(staff, zone)


def _guard(staff: Staff, post: str) -> None:
    for area in staff.world.data.links.get(post, ()):
        for kind, count in staff.spare(area, "land").items() if staff.garrison_lacks(post) > 0 else ():
            if (lacking := staff.garrison_lacks(post)) > 0:
                staff.order(area, post, {kind: min(count, lacking)})


def _cover(staff: Staff) -> None:
    world = staff.world
    posts = [area for area in staff.landmarks if staff.threat(area) and is_airfield(world, staff.power, area)]
    for post in sorted(posts, key=lambda area: len(world.at(area)) - staff.threat(area))[:1]:
        for area in [area for area, units in world.state.units.items() if units and area != post]:
            for kind, count in staff.spare(area, "air").items():
                if world.data.units[kind].defence > 1:
                    staff.order(area, post, {kind: count})


def _transports(staff: Staff) -> Iterator[tuple[str, Unit]]:
    world = staff.world
    for zone, units in world.state.units.items():
        ships = (unit for unit in units if unit.power == staff.power and world.type(unit).domain == "sea")
        yield from ((zone, ship) for ship in ships if world.type(ship).hold)


def stranded_troops(staff: Staff) -> dict[str, int]:
    """By coastal area, the spare troops that cannot walk to any fight."""
    world = staff.world
    cut_off = (
        area for area in world.lands(staff.power) if area not in staff.front and world.data.coast(area)
    )
    return {area: count for area in cut_off if (count := sum(staff.spare(area, "land").values()))}


def _beachheads(staff: Staff) -> list[str]:
    """The sea zones beside the fighting."""
    world = staff.world
    near = [area for area, steps in staff.front.items() if steps <= NEAR_THE_FRONT and world.value(area)]
    return list(dict.fromkeys(zone for area in near for zone in world.data.coast(area)))


def _nearest_to(staff: Staff, goals: list[str], zones: list[str]) -> list[str]:
    """The zones, the nearest to any goal first, and among equals the safest."""
    world = staff.world

    def merit(zone: str) -> tuple[int, int]:
        steps = distances(world, zone, sea_only=True)
        danger = sum(len(world.foes(staff.power, near)) for near in world.data.coast(zone))
        return min((steps.get(goal, FAR) for goal in goals), default=FAR), danger

    return sorted(zones, key=merit)


def _useful_shores(staff: Staff, zones: list[str]) -> list[str]:
    lands = dict.fromkeys(area for zone in zones for area in shores(staff.world, staff.power, zone))
    return sorted((area for area in lands if area in staff.front), key=lambda area: staff.front[area])


def _deliver(staff: Staff, zone: str, ship: Unit) -> None:
    cargo = Counter(unit.kind for unit in ship.cargo if unit.power == staff.power and not unit.spent)
    zones = list(routes(staff.world, ship, zone))
    if not any(staff.order(zone, area, cargo) for area in _useful_shores(staff, zones)[:2]):
        best = _nearest_to(staff, _beachheads(staff), zones)[0]
        if best != zone and ship in staff.world.at(zone):
            staff.order(zone, best, cargo)


def _shipload(staff: Staff, spare: dict[str, int], room: int) -> Counter[str]:
    """A leader for the landing, if the game has them, and as many of one kind as fit."""
    units, leader = staff.world.data.units, staff.world.landing_leader
    load = Counter({leader: 1} if leader in spare else {})
    room -= sum(units[kind].bulk for kind in load)
    fitting = {
        kind: min(count, room // max(1, units[kind].bulk)) for kind, count in spare.items() if kind != leader
    }
    kind = max(fitting, key=lambda kind: (fitting[kind], kind), default="")
    return load + Counter({kind: fitting.get(kind, 0)})


def _embark(staff: Staff, area: str) -> None:
    """One shipload at a time, straight to a useful shore or else as far towards one as the ship can go."""
    world = staff.world
    for zone, ship in list(_transports(staff)):
        ports = [port for port in world.data.coast(area) if port in routes(world, ship, zone)]
        spare = staff.spare(area, "land")
        if not (ports and spare) or ship.cargo or ship.spent or not (hold := world.type(ship).hold):
            continue
        load = _shipload(staff, spare, hold.room)
        zones = list(
            dict.fromkeys(
                z for port in ports for z in routes(world, ship, zone, () if port == zone else (port,))
            )
        )
        onward = [*_useful_shores(staff, zones)[:2], *_nearest_to(staff, _beachheads(staff), zones)[:1]]
        any(staff.order(area, place, load) for place in onward)


def _fetch(staff: Staff, zone: str, ship: Unit) -> None:
    world = staff.world
    waiting = [
        area for area in world.lands(staff.power) if area not in staff.front and world.has(area, "factory")
    ]
    ports = [port for area in (*waiting, *stranded_troops(staff)) for port in world.data.coast(area)]
    first = movable(world, staff.power, zone).get(ship.kind, [ship])[0]
    if ports and zone not in ports and not first.cargo:
        staff.order(zone, _nearest_to(staff, ports, list(routes(world, first, zone)))[0], {ship.kind: 1})


def _march(staff: Staff, area: str, troops: bool) -> None:
    """Troops go towards the front, or towards a port if there is none. Idle aircraft follow."""
    world = staff.world
    if not world.at(area) or world.stance(staff.power, area) is not Stance.FRIENDLY:
        return
    here, columns = staff.front.get(area, FAR), dict[str, dict[str, int]]()
    spare = staff.spare(area, "land") if troops else {}
    spare |= staff.spare(area, "air") if here > NEAR_THE_FRONT else {}
    for kind, count in spare.items():
        unit = movable(world, staff.power, area)[kind][0]
        flying = world.type(unit).domain == "air"
        places = [
            p
            for p in routes(world, unit, area)
            if p in world.data.land and not world.is_attack(staff.power, p)
        ]
        if flying:
            places = [p for p in places if is_airfield(world, staff.power, p) and staff.front.get(p, FAR) > 1]
        best = min(
            places,
            key=lambda p: (staff.front.get(p, FAR), not world.data.coast(p), -staff.threat(p)),
            default=area,
        )
        if staff.front.get(best, FAR) < here or (here == FAR and not flying and not world.data.coast(area)):
            columns.setdefault(best, {})[kind] = count
    for place, units in columns.items():
        staff.order(area, place, units)


def _escort(staff: Staff, zone: str) -> None:
    """Warships join the largest convoy that they can reach."""
    world = staff.world
    if not world.at(zone) or not (warships := staff.spare(zone, "sea")):
        return
    convoys = Counter(at for at, ship in _transports(staff) for _ in range(1 + len(ship.cargo)))
    slowest = min(
        (units[0] for kind, units in movable(world, staff.power, zone).items() if kind in warships),
        key=world.range_left,
    )
    best = max(routes(world, slowest, zone), key=lambda other: convoys[other])
    if convoys[best] > convoys[zone]:
        staff.order(zone, best, warships)
