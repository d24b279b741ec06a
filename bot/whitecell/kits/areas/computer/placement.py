"""Where new units go: where they save most, and otherwise nearest to the aim."""

from collections import Counter
from itertools import groupby

from whitecell.engine.errors import OrderError
from whitecell.kits.areas.computer.estimate import joined, worth
from whitecell.kits.areas.computer.fleets import spare_seats
from whitecell.kits.areas.computer.planner import Planner
from whitecell.kits.areas.computer.slopes import NOWHERE
from whitecell.kits.areas.sites import Placement, allot, put_down, sites
from whitecell.kits.areas.state import Unit

MOST_DEMAND = 6
"""The steps by which waiting troops draw a new transport, or empty seats repel it."""


def merit(planner: Planner, area: str, kind: str, count: int) -> float:
    """For each of so many new units there, in IPC."""
    world, aims = planner.world, planner.aims
    force = planner.policy.force([Unit(planner.power, kind)] * count, area)
    if area not in world.data.land:
        waiting = sum(
            len(world.at(land)) for land in sites(world, planner.power, area) if aims.is_overseas(land)
        )
        height = aims.voyage.get(area, NOWHERE).height - min(3, waiting / 3)
        if world.data.units[kind].hold:
            height += max(-MOST_DEMAND, min(MOST_DEMAND, spare_seats(planner, [area]) / 2))
    else:
        height = aims.ashore(area).height
    saved = 0.0
    if planner.is_exposed(area, [force]):
        there = planner.garrison(area)
        saved = planner.risk(area, there) - planner.risk(area, joined([there, force]))
    return (saved - planner.doctrine.haste * height * worth(force)) / count


def place(planner: Planner, domains: tuple[str, ...], carriers: bool = True) -> list[Placement]:
    """Put what has been bought on the planner's map, the dearest first. It cannot move from there."""
    world, power = planner.world, planner.power
    bought, cards, made = world.nation(power).bought, world.data.units, []
    merits: dict[tuple[str, str, int], float] = {}
    lands = [area for area in world.lands(power) if sites(world, power, area)]
    for kind in sorted(
        bought, key=lambda kind: (kind not in world.data.secret_kinds, -world.worth(power, kind))
    ):
        if cards[kind].domain not in domains or (cards[kind].deck and not carriers):
            continue
        while bought.get(kind) and (
            offers := [offer for land in lands for offer in _offers(planner, land, kind)]
        ):
            if len(offers) > 1:
                for area, count in offers:
                    if (area, kind, count) not in merits:
                        merits[area, kind, count] = merit(planner, area, kind, count)
                offers.sort(key=lambda offer: -merits[offer[0], kind, offer[1]])
            area, count = offers[0]
            try:
                made.append(allot(world, power, area, {kind: count}))
            except OrderError:
                break
            before = len(world.at(area))
            put_down(world, power, made[-1])
            for unit in world.at(area)[before:]:
                unit.spent = True
            merits = {key: value for key, value in merits.items() if key[0] != area}
    return made


def _offers(planner: Planner, land: str, kind: str) -> list[tuple[str, int]]:
    """Where the land could put how many. A few may be lost where many would hold, so both are tried."""
    world, power = planner.world, planner.power
    room = world.room_to_place(power, land, kind, {land: world.state.placed.get(land, {})})
    if (most := min(room, left := world.nation(power).bought[kind])) <= 0:
        return []
    areas = [land]
    if world.data.units[kind].domain == "sea":
        areas = [zone for zone in world.data.coast(land) if not world.foes(power, zone)] or world.data.coast(
            land
        )
    few = [max(1, most // 4)] if room != left else []
    return [(area, count) for area in areas for count in dict.fromkeys([most, *few])]


def write(planner: Planner, placements: list[Placement]) -> None:
    """A secret unit needs room but leaves no mark on it, so it goes first and in an order of its own.

    Ships keep the order in which they were allotted, since two ports may share a zone.
    """
    world, lines, launches = planner.world, dict[tuple[str, int], Counter[str]](), 0
    for area, batch in groupby(placements, lambda each: each.area):
        launches += (at_sea := area not in world.data.land)
        for _, units, _ in batch:
            key = launches if at_sea else not world.data.secret_kinds.isdisjoint(units)
            lines.setdefault((area, key), Counter()).update(units)
    planner.lines += [f"place {world.describe(units)} in {area}" for (area, _), units in lines.items()]
    areas = list(dict.fromkeys(area for area, _ in lines))
    if held := [area for area in areas if planner.dangers.get(area, 0) > 0.1]:
        planner.reasons.append(f"{held[0]} is in danger, and new units there count at once.")
    if aim := next(filter(None, (planner.aims.ashore(area).aim for area in areas if area not in held)), ""):
        planner.reasons.append(f"New units start as near as is safe to the aim, {aim}.")
