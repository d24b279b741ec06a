"""After the battles: troops and aircraft hold what can be held, and otherwise head for the aim."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from whitecell.engine.names import listing
from whitecell.kits.areas.computer.counterattack import Counterattack
from whitecell.kits.areas.computer.deployment import Deployment, Group, Post
from whitecell.kits.areas.computer.estimate import Force, joined, worth
from whitecell.kits.areas.computer.planner import Planner
from whitecell.kits.areas.movement.landing import is_airfield
from whitecell.kits.areas.odds.solver import percent
from whitecell.kits.areas.state import Unit

AIR_HASTE = 0.3
"""Aircraft reach far, so a step means less to them."""
MOST_AIRFIELDS = 8
INERTIA = 0.02


class Column(NamedTuple):
    origin: str
    units: list[Unit]
    posts: Group


def plan_marches(planner: Planner) -> None:
    columns = [
        column
        for area, units in planner.world.state.units.items()
        if units
        for column in _columns(planner, area)
    ]
    deployment = _deploy(planner, columns)
    if opened := _gaps(planner, deployment):
        planner.threats = Counterattack(planner.policy, planner.doctrine, opened)
        deployment = _deploy(planner, columns)
    orders: dict[tuple[str, str], Counter[str]] = {}
    for column, goal in zip(columns, deployment.goals, strict=True):
        if goal != column.origin:
            orders.setdefault((column.origin, goal), Counter()).update(unit.kind for unit in column.units)
    # A text has room for only so many, so the moves that hold something come first.
    for origin, goal in sorted(orders, key=lambda way: -planner.prize(way[1]) * (way[1] in deployment.fixed)):
        planner.order_each(origin, goal, orders[origin, goal])
    planner.reasons[:0] = _reasons(planner, deployment, orders)


def _deploy(planner: Planner, columns: list[Column]) -> Deployment:
    moving: dict[str, Force] = {}
    for origin, units, _ in columns:
        moving[origin] = joined([moving.get(origin, {}), planner.policy.force(units, origin)])
    deployment = Deployment(planner, [column.posts for column in columns], moving)
    deployment.solve()
    return deployment


def _gaps(planner: Planner, deployment: Deployment) -> list[str]:
    """The land beside a landmark that the moves would leave too weak to stop a dash through it."""
    world = planner.world
    return [
        area
        for area in deployment.fixed
        if sum(deployment.defenders(area).values()) < min(3, sum(planner.garrison(area).values()))
        and any(
            near in world.landmarks() and not world.is_attack(planner.power, near)
            for near in world.data.links[area]
        )
    ]


def _columns(planner: Planner, area: str) -> Iterator[Column]:
    world = planner.world
    for units in planner.ready(area).values():
        kind = world.type(units[0])
        if kind.domain == "land" and kind.attack and area in world.data.land:
            if fresh := [unit for unit in units if not unit.moved]:
                reach = planner.routes(fresh[0], area)
                places = [place for place in reach if not world.is_attack(planner.power, place)]
                yield from _split(planner, area, fresh, places, 1)
        elif kind.domain == "air" and (area in world.data.land or _must_leave(planner, area, units)):
            # An order names the fittest first, so all are given the range of the least fit.
            reach = planner.routes(units[-1], area)
            fields = [p for p in reach if is_airfield(world, planner.power, p) and not reach[p][-1].hazards]
            yield from _split(planner, area, units, _best_airfields(planner, area, fields), AIR_HASTE)


def _must_leave(planner: Planner, zone: str, planes: list[Unit]) -> bool:
    world = planner.world
    return not any(world.type(u).deck and planes[0].power in world.deck(u).powers for u in world.at(zone))


def _best_airfields(planner: Planner, origin: str, fields: list[str]) -> list[str]:
    ranked = sorted(fields, key=lambda area: planner.aims.ashore(area).height)
    needy = [area for area in ranked if area == origin or planner.dangers.get(area, 0) > 0.05]
    quiet = [area for area in ranked if not planner.threats.raiders(area)]
    return list(dict.fromkeys([*needy, *ranked[:MOST_AIRFIELDS], *quiet[:1]]))


def _split(
    planner: Planner, origin: str, units: list[Unit], places: list[str], haste: float
) -> Iterator[Column]:
    """In danger a stack is cut into one unit and ever larger parts, so that a few can stay behind."""
    aims, flying = planner.aims, planner.world.domain(units[0]) == "air"
    overseas = aims.is_overseas(origin)
    heights = {p: (aims.ashore(p) if flying else aims.heading(p, overseas)).height for p in places}
    if overseas and not flying and origin in heights and _is_served(planner, origin):
        heights[origin] = min(heights.values())
    lowest = min(heights.values(), default=0)
    contested = any(planner.threats.raiders(place) or planner.policy.bonus(place) for place in places)
    size = 1 if contested or planner.is_crowded(origin) else len(units)
    while units and places:
        part, units, size = units[:size], units[size:], max(2 * size, len(units) // 3)
        force = planner.policy.force(part, origin)
        step = haste * planner.doctrine.haste * worth(force)
        posts = {p: Post(force, step * min(6, heights[p] - lowest) + INERTIA * (p != origin)) for p in places}
        yield Column(origin, part, posts)


def _is_served(planner: Planner, port: str) -> bool:
    """Whether transports are near enough to call."""
    world = planner.world
    zones = {near for zone in world.data.coast(port) for near in (zone, *world.data.coast(zone))}
    ships = (unit for zone in zones for unit in world.at(zone) if unit.power == planner.power)
    return any(world.type(ship).hold for ship in ships)


def _reasons(
    planner: Planner, deployment: Deployment, orders: dict[tuple[str, str], Counter[str]]
) -> list[str]:
    found = []
    for area in sorted(planner.dangers, key=lambda area: -planner.prize(area)):
        if area in deployment.fixed and any(goal == area for _, goal in orders):
            before, after = planner.dangers[area], planner.threats.chance(area, deployment.defenders(area))
            if before > after + 0.1:
                fall = f"from about {percent(before)} to {percent(after)}"
                found.append(f"The enemy's chance of taking {area} falls {fall}.")
    exposed = [
        origin
        for origin, goal in orders
        if origin in deployment.fixed and planner.threats.chance(origin, deployment.defenders(origin)) > 0.5
        if planner.aims.ashore(goal).height > planner.aims.ashore(origin).height
    ]
    if exposed:
        found.append(f"{listing(list(dict.fromkeys(exposed)), most=3)} would cost too much to hold.")
    aims: Counter[str] = Counter()
    for (origin, goal), units in orders.items():
        if (heading := planner.aims.ashore(goal)).height < planner.aims.ashore(origin).height:
            aims[heading.aim] += units.total()
    if aims:
        found = [*found[:2], f"The army's aim is {listing([aim for aim, _ in aims.most_common(2)])}."]
    return found
