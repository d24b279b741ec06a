"""Choosing attacks: a rough count finds the likely ones, and the exact odds decide."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from whitecell.kits.areas.battles.muster import landing_parties, muster
from whitecell.kits.areas.computer.planner import Planner
from whitecell.kits.areas.movement.decks import range_to_land
from whitecell.kits.areas.movement.planning import movable
from whitecell.kits.areas.movement.routes import routes
from whitecell.kits.areas.movement.transport import crossings, effort, shores
from whitecell.kits.areas.odds.solver import MOST_UNITS, odds_of

WALKS, SHIPPED, FLIES = range(3)
MOST_TRIMS = 8
TRIALS = 60


class Contingent(NamedTuple):
    """Like units that could join an attack."""

    rank: int
    """How they would come. A ship `WALKS`."""
    origin: str
    kind: str
    most: int


def plan_attacks(planner: Planner, required: Sequence[str] = ()) -> None:
    """If any areas are `required`, one of them is attacked whatever the odds."""
    world, sources = planner.world, _sources(planner)
    seas = [area for area in sources if area not in world.data.land and world.foes(planner.power, area)]
    lands = [area for area in dict.fromkeys([*planner.targets, *required]) if area in sources]
    lands.sort(key=lambda area: -planner.prize(area) / (4 + _defence(planner, area) ** 0.5))
    first = [area for area in lands if area in required]
    opening = next((area for area in first if _attack(planner, area, sources[area], seas=())), None)
    if first and not opening:
        weakest = sorted(first, key=lambda area: _defence(planner, area))
        opening = next(
            (area for area in weakest if _attack(planner, area, sources[area], (), anyway=True)), None
        )
    prizes = [
        area for area in lands if area != opening and area in planner.targets and area in planner.landmarks
    ]
    begun = [opening, *(area for area in prizes if _attack(planner, area, sources[area], seas=()))]
    won = [zone for zone in seas if _attack(planner, zone, sources[zone], seas=())]
    for area in lands:
        if area not in begun and area in planner.targets and planner.world.is_attack(planner.power, area):
            _attack(planner, area, sources[area], won)


def _defence(planner: Planner, area: str) -> int:
    defenders = muster(planner.world, planner.power, area).combat.sides[1]
    return len(defenders) * sum(each.hit * each.kills for each in defenders)


def _sources(planner: Planner) -> dict[str, list[Contingent]]:
    found: dict[str, list[Contingent]] = {}
    for origin in planner.world.data.links:
        for area, source in _reach(planner, origin) if planner.world.at(origin) else ():
            if area != origin and not planner.world.bar_to_attacking(planner.power, area):
                found.setdefault(area, []).append(source)
    leader = planner.world.leader()
    return {
        area: sorted(sources, key=lambda each: (each.rank, (each.kind == leader) != (each.rank == SHIPPED)))
        for area, sources in found.items()
    }


def _reach(planner: Planner, origin: str) -> Iterator[tuple[str, Contingent]]:
    world, power = planner.world, planner.power
    ready = movable(world, power, origin)
    can_embark = not world.leader() or world.leader() in ready
    for kind, units in ready.items():
        unit, count = units[0], len(units)
        if unit.power != power or not world.type(unit).attack:
            continue
        domain = world.domain(unit)
        if domain == "land" and origin not in world.data.land:
            ship = next(ship for ship in world.at(origin) if unit in ship.cargo)
            lands = dict.fromkeys(
                area for zone in routes(world, ship, origin) for area in shores(world, power, zone)
            )
            yield from ((area, Contingent(SHIPPED, origin, kind, count)) for area in lands if can_embark)
            continue
        reach = routes(world, unit, origin)
        for area, found in reach.items():
            if not world.is_attack(power, area):
                continue
            if domain != "air":
                yield area, Contingent(WALKS, origin, kind, count)
            elif found[-1].cost + range_to_land(world, unit, area) <= world.range_left(unit):
                yield area, Contingent(FLIES, origin, kind, count)
        for area, voyages in (
            crossings(world, power, origin, [unit]).items() if domain == "land" and can_embark else ()
        ):
            if area in world.data.land and area not in reach and world.is_attack(power, area):
                safe = [
                    each
                    for each in voyages
                    if not effort(world, power, each.path)[0] or world.foes(power, each.path[-1])
                ]
                room = sum(hold.room for each in safe if (hold := world.type(each.ship).hold))
                yield (
                    area,
                    Contingent(SHIPPED, origin, kind, min(count, room // max(1, world.type(unit).bulk))),
                )


def _force(
    planner: Planner, area: str, sources: Sequence[Contingent]
) -> tuple[dict[tuple[int, str], Counter[str]], float]:
    """No more than is needed, by rank and origin, and its ratio of strength."""
    world, defence = planner.world, _defence(planner, area)
    force: dict[tuple[int, str], Counter[str]] = {}
    count = pips = 0
    for rank, origin, kind, most in sources:
        unit = world.data.units[kind]
        if count and count * pips >= planner.doctrine.enough * defence:
            break
        if unit.domain == "air" and not count and area in world.data.land:
            break
        for _ in range(min(most, planner.spare(origin, unit.domain, area).get(kind, 0))):
            if not count or count * pips < planner.doctrine.enough * defence:
                force.setdefault((rank, origin), Counter())[kind] += 1
                count, pips = count + 1, pips + unit.attack
    return force, count * pips / defence if defence else planner.doctrine.enough


def _trimmed(planner: Planner, units: Counter[str]) -> Iterator[Counter[str]]:
    """Ships may run short, so ask for ever fewer: the bulkiest stay behind first, and the leaders last."""
    world, left = planner.world, Counter(units)
    while left:
        yield left
        kind = max(left, key=lambda kind: (kind != world.leader(), world.data.units[kind].bulk))
        left = left - Counter({kind: 1 + left[kind] // 4})


def _outgunned(planner: Planner, zone: str) -> bool:
    """Whether the enemy's reserves could sink the ships of a landing."""
    attackers, defenders = muster(planner.world, planner.power, zone).combat.sides
    return sum(each.hit for each in defenders) > sum(each.hit for each in attackers)


def _attack(
    planner: Planner, area: str, sources: Sequence[Contingent], seas: Sequence[str], anyway: bool = False
) -> bool:
    """`seas` are the zones that it expects to win."""
    force, ratio = _force(planner, area, sources)
    if not force or (ratio < planner.doctrine.hopeless and not anyway):
        return False
    go_back = planner.bookmark()
    for (rank, origin), units in force.items():
        if rank == SHIPPED:
            any(planner.order(origin, area, fewer) for fewer in islice(_trimmed(planner, units), MOST_TRIMS))
        elif not planner.order(origin, area, units) and len(units) > 1:
            for kind, count in units.items():
                planner.order(origin, area, {kind: count})
    world = planner.world
    combat = muster(world, planner.power, area).combat
    blocked = any(
        zone not in seas and (effort(world, planner.power, [zone])[0] or _outgunned(planner, zone))
        for zone in landing_parties(world, area)
    )
    if combat.sides[0] and not blocked:
        if anyway or max(map(len, combat.sides)) > MOST_UNITS:
            return True
        odds = odds_of(combat.plain(), TRIALS)
        chance = odds.takes if area in world.data.land else odds.attacker
        loot = odds.defender_loss * (1 if world.owner(area) or area not in world.data.land else 0)
        if chance >= planner.doctrine.good_odds and chance * planner.prize(area) + loot > odds.attacker_loss:
            return True
    go_back()
    overland = [source for source in sources if source.rank != SHIPPED]
    return blocked and len(overland) < len(sources) and _attack(planner, area, overland, seas, anyway)
