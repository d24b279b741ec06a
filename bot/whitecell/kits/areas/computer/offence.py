"""Choosing attacks: a rough count finds the likely ones, and the exact odds decide."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whitecell.kits.areas.computer.staff import Staff
from whitecell.kits.areas.landing import range_to_land
from whitecell.kits.areas.moves import movable
from whitecell.kits.areas.muster import landing_parties, muster
from whitecell.kits.areas.odds import MOST_UNITS, odds_of
from whitecell.kits.areas.routes import routes
from whitecell.kits.areas.transport import crossings, effort, shores

ENOUGH, HOPELESS = 2.6, 1.1
"""Ratios of strength, where strength is units times pips."""
GOOD_ODDS = 0.7
TURNS_HELD = 3
"""What land is worth, in turns of its income."""
FACTORY_PRIZE, CAPITAL_PRIZE = 10, 40
TRIALS = 60


class Source(NamedTuple):
    """Like units that could join an attack."""

    rank: int
    """0 walks or sails, 1 is shipped, 2 flies."""
    origin: str
    kind: str
    most: int


def plan_attacks(staff: Staff, required: Sequence[str] = ()) -> None:
    """If any areas are `required`, one of them is attacked whatever the odds."""
    world, sources = staff.world, _sources(staff)
    seas = [area for area in sources if area not in world.data.land and world.foes(staff.power, area)]
    lands = [area for area in dict.fromkeys([*staff.targets, *required]) if area in sources]
    lands.sort(key=lambda area: -_prize(staff, area) / (4 + _defence(staff, area) ** 0.5))
    first = [area for area in lands if area in required]
    opening = next((area for area in first if _attack(staff, area, sources[area], seas=())), None)
    if first and not opening:
        weakest = sorted(first, key=lambda area: _defence(staff, area))
        opening = next(
            (area for area in weakest if _attack(staff, area, sources[area], (), anyway=True)), None
        )
    won = [zone for zone in seas if _attack(staff, zone, sources[zone], seas=())]
    for area in lands:
        if area != opening and area in staff.targets and staff.world.is_attack(staff.power, area):
            _attack(staff, area, sources[area], won)


def _prize(staff: Staff, area: str) -> float:
    world = staff.world
    if area not in world.data.land:
        return 0
    capital = any(power.capital == area for power in world.data.powers.values())
    swing = 1.5 if world.owner(area) else 1
    return (
        1
        + swing * TURNS_HELD * world.value(area)
        + FACTORY_PRIZE * world.has(area, "factory")
        + CAPITAL_PRIZE * capital
    )


def _defence(staff: Staff, area: str) -> int:
    defenders = muster(staff.world, staff.power, area).combat.sides[1]
    return len(defenders) * sum(each.hit * each.kills for each in defenders)


def _sources(staff: Staff) -> dict[str, list[Source]]:
    found: dict[str, list[Source]] = {}
    for origin in staff.world.data.links:
        for area, source in _reach(staff, origin) if staff.world.at(origin) else ():
            if area != origin and not staff.world.bar_to_attacking(staff.power, area):
                found.setdefault(area, []).append(source)
    return {area: sorted(sources, key=lambda source: source.rank) for area, sources in found.items()}


def _reach(staff: Staff, origin: str) -> Iterator[tuple[str, Source]]:
    world, power = staff.world, staff.power
    for kind, units in movable(world, power, origin).items():
        unit, count = units[0], len(units)
        if unit.power != power or not world.type(unit).attack:
            continue
        domain = world.type(unit).domain
        if domain == "land" and origin not in world.data.land:
            ship = next(ship for ship in world.at(origin) if unit in ship.cargo)
            lands = dict.fromkeys(
                area for zone in routes(world, ship, origin) for area in shores(world, power, zone)
            )
            yield from ((area, Source(1, origin, kind, count)) for area in lands)
            continue
        reach = routes(world, unit, origin)
        for area, found in reach.items():
            if not world.is_attack(power, area):
                continue
            if domain != "air":
                yield area, Source(0, origin, kind, count)
            elif found[-1].cost + range_to_land(world, unit).get(area, 99) <= world.range_left(unit):
                yield area, Source(2, origin, kind, count)
        for area, voyages in crossings(world, power, origin, [unit]).items() if domain == "land" else ():
            if area in world.data.land and area not in reach and world.is_attack(power, area):
                safe = [
                    each
                    for each in voyages
                    if not effort(world, power, each.path)[0] or world.foes(power, each.path[-1])
                ]
                room = sum(hold.room for each in safe if (hold := world.type(each.ship).hold))
                yield area, Source(1, origin, kind, min(count, room // max(1, world.type(unit).bulk)))


def _force(staff: Staff, area: str, sources: Sequence[Source]) -> tuple[Counter[tuple[str, str]], float]:
    """No more than is needed, by origin and kind, and its ratio of strength."""
    world, defence = staff.world, _defence(staff, area)
    force: Counter[tuple[str, str]] = Counter()
    count = pips = 0
    for _, origin, kind, most in sources:
        unit = world.data.units[kind]
        if count and count * pips >= ENOUGH * defence:
            break
        if unit.domain == "air" and not count and area in world.data.land:
            break
        for _ in range(min(most, staff.spare(origin, unit.domain).get(kind, 0))):
            if not count or count * pips < ENOUGH * defence:
                force[origin, kind] += 1
                count, pips = count + 1, pips + unit.attack
    return force, count * pips / defence if defence else ENOUGH


def _attack(
    staff: Staff, area: str, sources: Sequence[Source], seas: Sequence[str], anyway: bool = False
) -> bool:
    """`seas` are the zones that it expects to win."""
    force, ratio = _force(staff, area, sources)
    if not force or (ratio < HOPELESS and not anyway):
        return False
    go_back = staff.bookmark()
    for (origin, kind), count in force.items():
        # Ships may run short, so ask for fewer until they fit.
        any(staff.order(origin, area, {kind: fewer}) for fewer in range(count, max(0, count - 6), -1))
    world = staff.world
    combat = muster(world, staff.power, area).combat
    blocked = any(
        effort(world, staff.power, [zone])[0] and zone not in seas for zone in landing_parties(world, area)
    )
    if combat.sides[0] and not blocked:
        if anyway or max(map(len, combat.sides)) > MOST_UNITS:
            return True
        odds = odds_of(combat, TRIALS)
        chance = odds.takes if area in world.data.land else odds.attacker
        loot = odds.defender_loss * (1 if world.owner(area) or area not in world.data.land else 0)
        if chance >= GOOD_ODDS and chance * _prize(staff, area) + loot > odds.attacker_loss:
            return True
    go_back()
    return False
