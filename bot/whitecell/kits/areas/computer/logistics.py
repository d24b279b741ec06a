"""After the battles: guard the capital, march to the front, and ship troops across the sea."""

from collections import Counter
from collections.abc import Iterator

from whitecell.kits.areas.computer.deployment import Deployment
from whitecell.kits.areas.computer.planner import FAR, Planner
from whitecell.kits.areas.movement.landing import is_airfield
from whitecell.kits.areas.movement.planning import movable
from whitecell.kits.areas.movement.routes import distances, routes
from whitecell.kits.areas.movement.transport import shores
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import Relation

NEAR_THE_FRONT = 3


def plan_moves(planner: Planner) -> None:
    for post in dict.fromkeys([planner.capital, *planner.landmarks]):
        _guard(planner, post)
    if planner.doctrine.air_cover:
        _cover(planner)
    for zone, ship in list(_transports(planner)):
        if ship.cargo and not ship.spent:
            _deliver(planner, zone, ship)
    for area in sorted(stranded_troops(planner), key=lambda area: -len(planner.world.at(area))):
        _embark(planner, area)
    settled = Deployment(planner).carry_out() if planner.doctrine.fear else []
    for area in [area for area in planner.world.data.links if area in planner.world.data.land]:
        _march(planner, area, troops=area not in settled)
    for zone, ship in list(_transports(planner)):
        if not (ship.cargo or ship.spent or ship.moved):
            _fetch(planner, zone, ship)
    for zone in [zone for zone in planner.world.data.links if zone not in planner.world.data.land]:
        _escort(planner, zone)


def _guard(planner: Planner, post: str) -> None:
    for area in planner.world.data.links.get(post, ()):
        for kind, count in planner.spare(area, "land").items() if planner.garrison_lacks(post) > 0 else ():
            if (lacking := planner.garrison_lacks(post)) > 0:
                planner.order(area, post, {kind: min(count, lacking)})


def _cover(planner: Planner) -> None:
    world = planner.world
    posts = [
        area for area in planner.landmarks if planner.threat(area) and is_airfield(world, planner.power, area)
    ]
    for post in sorted(posts, key=lambda area: len(world.at(area)) - planner.threat(area))[:1]:
        for area in [area for area, units in world.state.units.items() if units and area != post]:
            for kind, count in planner.spare(area, "air").items():
                if world.data.units[kind].defence > 1:
                    planner.order(area, post, {kind: count})


def _transports(planner: Planner) -> Iterator[tuple[str, Unit]]:
    world = planner.world
    for zone, units in world.state.units.items():
        ships = (unit for unit in units if unit.power == planner.power and world.domain(unit) == "sea")
        yield from ((zone, ship) for ship in ships if world.type(ship).hold)


def stranded_troops(planner: Planner) -> dict[str, int]:
    """By coastal area, the spare troops that cannot walk to any fight."""
    world = planner.world
    cut_off = (
        area for area in world.lands(planner.power) if area not in planner.front and world.data.coast(area)
    )
    return {area: count for area in cut_off if (count := sum(planner.spare(area, "land").values()))}


def _beachheads(planner: Planner) -> list[str]:
    """The sea zones beside the fighting."""
    world = planner.world
    near = [area for area, steps in planner.front.items() if steps <= NEAR_THE_FRONT and world.value(area)]
    return list(dict.fromkeys(zone for area in near for zone in world.data.coast(area)))


def _nearest_to(planner: Planner, goals: list[str], zones: list[str]) -> list[str]:
    """The zones, the nearest to any goal first, and among equals the safest."""
    world = planner.world

    def merit(zone: str) -> tuple[int, int]:
        steps = distances(world, zone, sea_only=True)
        danger = sum(len(world.foes(planner.power, near)) for near in world.data.coast(zone))
        return min((steps.get(goal, FAR) for goal in goals), default=FAR), danger

    return sorted(zones, key=merit)


def _useful_shores(planner: Planner, zones: list[str]) -> list[str]:
    lands = dict.fromkeys(area for zone in zones for area in shores(planner.world, planner.power, zone))
    return sorted((area for area in lands if area in planner.front), key=lambda area: planner.front[area])


def _deliver(planner: Planner, zone: str, ship: Unit) -> None:
    cargo = Counter(unit.kind for unit in ship.cargo if unit.power == planner.power and not unit.spent)
    zones = list(routes(planner.world, ship, zone))
    if not any(planner.order(zone, area, cargo) for area in _useful_shores(planner, zones)[:2]):
        best = _nearest_to(planner, _beachheads(planner), zones)[0]
        if best != zone and ship in planner.world.at(zone):
            planner.order(zone, best, cargo)


def _shipload(planner: Planner, spare: dict[str, int], room: int) -> Counter[str]:
    """A leader for the landing, if the game has them, and as many of one kind as fit."""
    units, leader = planner.world.data.units, planner.world.landing_leader
    load = Counter({leader: 1} if leader in spare else {})
    room -= sum(units[kind].bulk for kind in load)
    fitting = {
        kind: min(count, room // max(1, units[kind].bulk)) for kind, count in spare.items() if kind != leader
    }
    kind = max(fitting, key=lambda kind: (fitting[kind], kind), default="")
    return load + Counter({kind: fitting.get(kind, 0)})


def _embark(planner: Planner, area: str) -> None:
    """One shipload at a time, straight to a useful shore or else as far towards one as the ship can go."""
    world = planner.world
    for zone, ship in list(_transports(planner)):
        ports = [port for port in world.data.coast(area) if port in routes(world, ship, zone)]
        spare = planner.spare(area, "land")
        if not (ports and spare) or ship.cargo or ship.spent or not (hold := world.type(ship).hold):
            continue
        load = _shipload(planner, spare, hold.room)
        zones = list(
            dict.fromkeys(
                z for port in ports for z in routes(world, ship, zone, () if port == zone else (port,))
            )
        )
        onward = [*_useful_shores(planner, zones)[:2], *_nearest_to(planner, _beachheads(planner), zones)[:1]]
        any(planner.order(area, place, load) for place in onward)


def _fetch(planner: Planner, zone: str, ship: Unit) -> None:
    world = planner.world
    waiting = [
        area
        for area in world.lands(planner.power)
        if area not in planner.front and world.has(area, "factory")
    ]
    ports = [port for area in (*waiting, *stranded_troops(planner)) for port in world.data.coast(area)]
    first = movable(world, planner.power, zone).get(ship.kind, [ship])[0]
    if ports and zone not in ports and not first.cargo:
        planner.order(zone, _nearest_to(planner, ports, list(routes(world, first, zone)))[0], {ship.kind: 1})


def _march(planner: Planner, area: str, troops: bool) -> None:
    """Troops go towards the front, or towards a port if there is none. Idle aircraft follow."""
    world = planner.world
    if not world.at(area) or world.relation(planner.power, area) is not Relation.FRIENDLY:
        return
    here, columns = planner.front.get(area, FAR), dict[str, dict[str, int]]()
    spare = planner.spare(area, "land") if troops else {}
    spare |= planner.spare(area, "air") if here > NEAR_THE_FRONT else {}
    for kind, count in spare.items():
        unit = movable(world, planner.power, area)[kind][0]
        flying = world.domain(unit) == "air"
        places = planner.safe_land(unit, area)
        if flying:
            places = [
                p for p in places if is_airfield(world, planner.power, p) and planner.front.get(p, FAR) > 1
            ]
        best = min(
            places,
            key=lambda p: (planner.front.get(p, FAR), not world.data.coast(p), -planner.threat(p)),
            default=area,
        )
        if planner.front.get(best, FAR) < here or (here == FAR and not flying and not world.data.coast(area)):
            columns.setdefault(best, {})[kind] = count
    for place, units in columns.items():
        planner.order(area, place, units)


def _escort(planner: Planner, zone: str) -> None:
    """Warships join the largest convoy that they can reach."""
    world = planner.world
    if not world.at(zone) or not (warships := planner.spare(zone, "sea")):
        return
    convoys = Counter(at for at, ship in _transports(planner) for _ in range(1 + len(ship.cargo)))
    slowest = min(
        (units[0] for kind, units in movable(world, planner.power, zone).items() if kind in warships),
        key=world.range_left,
    )
    best = max(routes(world, slowest, zone), key=lambda other: convoys[other])
    if convoys[best] > convoys[zone]:
        planner.order(zone, best, warships)
