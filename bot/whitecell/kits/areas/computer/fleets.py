"""After the battles: carriers take on their aircraft, and convoys and escorts sail as far as is safe."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from whitecell.kits.areas.computer.counterattack import is_troop, seats
from whitecell.kits.areas.computer.deployment import Deployment, Post
from whitecell.kits.areas.computer.estimate import Force, Side, fight, joined, worth
from whitecell.kits.areas.computer.parties import load_for, transports
from whitecell.kits.areas.computer.planner import Planner
from whitecell.kits.areas.computer.slopes import NOWHERE, Heading, slope
from whitecell.kits.areas.movement.decks import landings
from whitecell.kits.areas.movement.landing import airborne, deck_for
from whitecell.kits.areas.movement.routes import distances
from whitecell.kits.areas.state import Unit

CARGO_HASTE, EMPTY_HASTE, WARSHIP_HASTE = 3, 2, 0.5
"""Times the doctrine's."""
INERTIA = 0.02
HOME_GUARD = 3
DOOMED = 0.8
HUNTING_RANGE, INVASION = 5, 4
"""Warships within so many zones turn from the beaches to an enemy convoy of so many seats."""
SERVES = 4
"""A transport serves the ports within so many sea zones."""


class Lift(NamedTuple):
    """Troops that a transport carries on its way."""

    origin: str
    load: Counter[str]
    shore: str
    """Empty if they stay aboard."""


class Squadron(NamedTuple):
    zone: str
    units: list[Unit]
    """With the aircraft of its carriers."""
    posts: dict[str, Post]
    lifts: dict[str, Lift]
    """By the zone where it would end."""


def plan_voyages(planner: Planner) -> None:
    """The game picks the ship for each load, so the rest are posted afresh once the loads have sailed."""
    _recover_aircraft(planner)
    convoys, warships = list(_convoys(planner)), list(_warships(planner))
    if any(each.lifts for each in convoys):
        deployment = _deploy(planner, [*convoys, *warships])
        lifts = [
            (lift, goal)
            for each, goal in zip(convoys, deployment.goals, strict=False)
            if (lift := each.lifts.get(goal)) and (lift.shore or not _is_doomed(planner, deployment, goal))
        ]
        for lift, goal in sorted(lifts, key=lambda pair: pair[0].origin in planner.world.data.land):
            _carry(planner, lift, goal)
        if aims := Counter(planner.aims.voyage.get(goal, NOWHERE).aim for _, goal in lifts):
            planner.reasons.append(f"The transports carry troops towards {aims.most_common(1)[0][0]}.")
    orders: dict[tuple[str, str], Counter[str]] = {}
    squadrons = [*_idle_transports(planner), *warships]
    for squadron, goal in zip(squadrons, _deploy(planner, squadrons).goals, strict=True):
        if goal != squadron.zone:
            ships = (unit.kind for unit in squadron.units if planner.world.domain(unit) == "sea")
            orders.setdefault((squadron.zone, goal), Counter()).update(ships)
    for (zone, goal), units in orders.items():
        planner.order_each(zone, goal, units)
    if orders:
        planner.reasons.append("The ships keep together wherever the enemy could sink them one by one.")


def _deploy(planner: Planner, squadrons: list[Squadron]) -> Deployment:
    moving: dict[str, Force] = {}
    for each in squadrons:
        moving[each.zone] = joined([moving.get(each.zone, {}), planner.policy.force(each.units, each.zone)])
    deployment = Deployment(planner, [each.posts for each in squadrons], moving)
    deployment.solve()
    return deployment


def _is_doomed(planner: Planner, deployment: Deployment, zone: str) -> bool:
    """A transport may have no safe water in reach. It then takes no troops down with it."""
    enemy = planner.threats.against(zone)
    return bool(
        enemy and zone in deployment.fixed and fight(enemy, Side(deployment.defenders(zone))).wins > DOOMED
    )


def _recover_aircraft(planner: Planner) -> None:
    """Those that can reach no land have their decks fetched. Then the free decks are filled."""
    world, power = planner.world, planner.power
    fleets = [zone for zone, units in world.state.units.items() if any(world.type(u).deck for u in units)]
    fleets = [zone for zone in fleets if any(u.power == power and world.type(u).deck for u in world.at(zone))]
    flying = {plane for _, plane in airborne(world, power)}
    for plane, origin, zone, new in landings(world, power):
        if zone and not new and plane in flying:
            decks = [(at, kind) for at in fleets for kind in planner.ready(at) if world.data.units[kind].deck]
            for at, kind in sorted(decks, key=lambda deck: distances(world, zone).get(deck[0], 0)):
                if at != zone and not deck_for(world, [plane], zone):
                    planner.order(at, zone, {kind: 1})
            if origin != zone:
                _fly(planner, plane, origin, zone)
    fleets = [
        z
        for z, units in world.state.units.items()
        if any(u.power == power and world.type(u).deck for u in units)
    ]
    idle = [
        (area, unit)
        for area in (world.state.owners if fleets else ())
        if not planner.threats.raiders(area)
        for unit in world.at(area)
        if unit.power == power and world.domain(unit) == "air" and world.type(unit).defence > 1
    ]
    for origin, plane in (*list(airborne(world, power)), *idle):
        for zone in fleets:
            near = zone != origin and distances(world, origin).get(zone, math.inf) <= world.range_left(plane)
            if near and plane in world.at(origin) and deck_for(world, [plane], zone):
                _fly(planner, plane, origin, zone)


def _fly(planner: Planner, plane: Unit, origin: str, zone: str) -> None:
    """An order takes the fittest of a kind. If that is another, this one is left for the bot to land."""
    like = planner.ready(origin).get(plane.kind, [])
    if like and planner.world.range_left(like[0]) == planner.world.range_left(plane):
        planner.order(origin, zone, {plane.kind: 1})


def _waters(planner: Planner, ship: Unit, zone: str, via: tuple[str, ...] = ()) -> list[str]:
    world = planner.world
    return [z for z in planner.routes(ship, zone, via) if z == zone or not world.foes(planner.power, z)]


def _posts(
    planner: Planner, zone: str, units: list[Unit], headings: Mapping[str, Heading], haste: float
) -> dict[str, Post]:
    world, force = planner.world, planner.policy.force(units, zone)
    slowest = min((unit for unit in units if world.domain(unit) == "sea"), key=world.range_left)
    step, here = haste * planner.doctrine.haste * worth(force), headings.get(zone, NOWHERE)
    return {
        place: Post(
            force, step * (headings.get(place, here).height - here.height) + INERTIA * (place != zone)
        )
        for place in _waters(planner, slowest, zone)
    }


def _is_fresh(ship: Unit) -> bool:
    return not (ship.moved or ship.spent or ship.wake)


def _to_the_invaders(planner: Planner) -> dict[str, Heading]:
    world, lift = planner.world, Counter[str]()
    for enemy in world.enemies(planner.power):
        for zone, ship in transports(world, enemy):
            lift[zone] += seats(world, ship)
    convoys = {zone: Heading(-math.log(count), zone) for zone, count in lift.items() if count >= INVASION}
    return slope(world, convoys, planner.aims.seaways.afloat)


def _warships(planner: Planner) -> Iterator[Squadron]:
    world, hunt = planner.world, _to_the_invaders(planner)
    for zone in [area for area, units in world.state.units.items() if units and area not in world.data.land]:
        for units in planner.ready(zone).values():
            kind, ships = world.type(units[0]), list(filter(_is_fresh, units))
            if kind.domain == "sea" and kind.attack and not kind.hold and ships:
                if kind.deck:
                    planes = [
                        u for u in world.at(zone) if world.domain(u) == "air" and u.power == planner.power
                    ]
                    ships += planes * (len(ships) == len(units))
                way = hunt if hunt.get(zone, NOWHERE).steps <= HUNTING_RANGE else planner.aims.voyage
                yield Squadron(zone, ships, _posts(planner, zone, ships, way, WARSHIP_HASTE), {})


def waiting_troops(planner: Planner) -> dict[str, int]:
    """By port, the troops that cannot walk to any fight worth having."""
    world = planner.world
    return {
        area: count
        for area, units in world.state.units.items()
        if units and area in world.data.land and world.data.coast(area) and planner.aims.is_overseas(area)
        if (
            count := sum(u.power == planner.power and is_troop(world, u) for u in units)
            - _guard(planner, area)
        )
        > 0
    }


def spare_seats(planner: Planner, zones: Collection[str]) -> int:
    """On its empty transports near these zones, less the troops that wait on the shores there."""
    world = planner.world
    near = {each for zone in zones for each, steps in distances(world, zone, True).items() if steps <= SERVES}
    empty = (ship for zone, ship in transports(world, planner.power) if zone in near and not ship.cargo)
    waiting = waiting_troops(planner).items()
    return sum(seats(world, ship) for ship in empty) - sum(
        count for port, count in waiting if planner.aims.voyage[port].onward in near
    )


def _guard(planner: Planner, area: str) -> int:
    return HOME_GUARD if area in planner.dangers else 0


def _to_the_ports(planner: Planner) -> dict[str, Heading]:
    world, ports = planner.world, dict[str, Heading]()
    for area, count in waiting_troops(planner).items():
        for zone in world.data.coast(area):
            ports[zone] = min(ports.get(zone, NOWHERE), Heading(-math.log(count), area))
    return slope(world, ports, planner.aims.seaways.afloat)


def _idle_transports(planner: Planner) -> Iterator[Squadron]:
    """An order takes the loaded ships of a zone first, so where those have stayed all go together."""
    zones: dict[str, list[Unit]] = {}
    for zone, ship in transports(planner.world, planner.power):
        if _is_fresh(ship):
            zones.setdefault(zone, []).append(ship)
    ports = _to_the_ports(planner) if zones else {}
    for zone, ships in zones.items():
        headings = planner.aims.voyage if any(ship.cargo for ship in ships) else ports
        yield Squadron(zone, ships, _posts(planner, zone, ships, headings, EMPTY_HASTE), {})


def _convoys(planner: Planner) -> Iterator[Squadron]:
    """Each transport, with the load that it would do most good with."""
    world, ashore = planner.world, dict[str, Counter[str]]()
    ships = [(zone, ship) for zone, ship in transports(world, planner.power) if _is_fresh(ship)]
    ports = _to_the_ports(planner) if ships else {}
    for zone, ship in sorted(ships, key=lambda pair: ports.get(pair[0], NOWHERE).height):
        if load := Counter(unit.kind for unit in ship.cargo if unit.power == planner.power):
            yield _loaded(planner, zone, ship, zone, load, _waters(planner, ship, zone), 0)
            continue
        empty, offers = _posts(planner, zone, [ship], ports, EMPTY_HASTE), []
        for area in dict.fromkeys(area for port in empty for area in world.data.land_beside(port)):
            if area not in ashore:
                ashore[area] = Counter(
                    {k: sum(not u.moved for u in us) for k, us in planner.ready(area).items()}
                )
            if ashore[area] and (load := load_for(world, ship, ashore[area])):
                calls = [() if port == zone else (port,) for port in world.data.coast(area) if port in empty]
                zones = list(dict.fromkeys(z for via in calls for z in _waters(planner, ship, zone, via)))
                weakened = _weakening(planner, area, ashore[area], load)
                offers.append(_loaded(planner, zone, ship, area, load, zones, weakened))
        best = min(offers, key=lambda each: min(post.delay for post in each.posts.values()), default=None)
        lifts = {
            place: lift
            for place, lift in (best.lifts if best else {}).items()
            if best and place in empty and best.posts[place].delay < min(0, empty[place].delay)
        }
        for lift in list(lifts.values())[:1]:
            ashore[lift.origin] -= lift.load
        yield Squadron(zone, [ship], empty | {place: best.posts[place] for place in lifts if best}, lifts)


def _weakening(planner: Planner, area: str, unbooked: Counter[str], load: Counter[str]) -> float:
    """What it adds to the danger there, on top of the loads that are booked."""
    if not planner.threats.raiders(area):
        return 0
    ready = planner.ready(area)
    booked = [unit for kind, units in ready.items() for unit in units[unbooked[kind] :]]
    before = joined([planner.garrison(area), joined([planner.policy.force(booked, area)], -1)])
    leaving = planner.policy.force([Unit(planner.power, kind) for kind in load.elements()], area)
    return planner.risk(area, joined([before, joined([leaving], -1)])) - planner.risk(area, before)


def _loaded(
    planner: Planner, zone: str, ship: Unit, origin: str, load: Counter[str], zones: list[str], cost: float
) -> Squadron:
    world, aims, policy = planner.world, planner.aims, planner.policy
    troops = [Unit(planner.power, kind) for kind in load.elements()]
    laden = policy.force([Unit(ship.power, ship.kind, cargo=troops)], zone)
    light = policy.force([Unit(ship.power, ship.kind)], zone)
    step = CARGO_HASTE * planner.doctrine.haste * sum(world.worth(unit.power, unit.kind) for unit in troops)
    # Troops that can walk to the front take ship only if that is much quicker.
    start = min(aims.march.get(origin, NOWHERE).height - 1, aims.ashore(origin).height)
    led = not world.landing_leader or world.landing_leader in load
    headings, squadron = aims.voyage if led else aims.passage, Squadron(zone, [ship], {}, {})
    for place in zones:
        choices = [(step * (headings.get(place, NOWHERE).height - start), "")]
        for shore in world.data.land_beside(place) if not world.foes(planner.power, place) else ():
            if shore != origin and shore in aims.march and not world.is_attack(planner.power, shore):
                there = planner.garrison(shore)
                added = planner.risk(shore, joined([there, policy.force(troops, shore)])) - planner.risk(
                    shore, there
                )
                choices.append(
                    (step * (aims.march[shore].height - start) + added / 2 - policy.bonus(shore), shore)
                )
        delay, shore = min(choices)
        squadron.posts[place] = Post(light if shore else laden, cost + delay)
        squadron.lifts[place] = Lift(origin, load, shore)
    return squadron


def _carry(planner: Planner, lift: Lift, zone: str) -> None:
    origin, load, shore = lift
    direct = planner.planned(origin, shore, load) if shore else None
    if direct and direct.voyages and all(each.path[-1] == zone for each in direct.voyages):
        planner.order(origin, shore, load)
    elif (origin == zone or planner.order(origin, zone, load)) and shore:
        planner.order(zone, shore, load)
