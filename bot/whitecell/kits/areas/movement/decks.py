"""Sharing out the decks that there can be by the end of the turn, among aircraft that cannot reach land."""

import heapq
from collections.abc import Callable, Collection, Container, Iterator, Sequence
from typing import NamedTuple

from whitecell.kits.areas.battles.muster import pending_attacks
from whitecell.kits.areas.movement.landing import airborne, fill_decks, is_airfield, reaches_airfield
from whitecell.kits.areas.movement.routes import attacks_allowed, routes, shut_canal
from whitecell.kits.areas.sites import sites
from whitecell.kits.areas.state import REGROUP, Unit
from whitecell.kits.areas.world import UNLIMITED, Relation, World

MOST_TRIES = 3000
"""The search for the best sharing stops after so many steps, with the best so far."""
_OPEN_SKIES = (Relation.FRIENDLY, Relation.ENEMY)


class Berth(NamedTuple):
    """A carrier's free room."""

    zones: frozenset[str]
    """Where it can be when the turn ends."""
    room: int
    powers: Container[str]
    new: str = ""
    """Its kind, if it has been bought and is yet to be placed."""


class Landing(NamedTuple):
    plane: Unit
    origin: str
    zone: str
    """Empty if there is no deck for it."""
    new: str = ""


def berths(world: World, power: str, sailing: bool = True, attacked: str = "") -> list[Berth]:
    """`sailing`: carriers can still be moved. They count on winning the sea battles, `attacked` too."""

    def find() -> Iterator[Berth]:
        for zone, units in world.state.units.items():
            if zone not in world.data.land and any(world.type(unit).deck for unit in units):
                staying = [unit for unit in units if not _can_fly(world, power, unit)]
                for carrier, room in fill_decks(world, staying)[1].items():
                    free = sailing and world.commands(power, carrier)
                    zones = _reach(world, carrier, zone, attacked) if free else [zone]
                    yield Berth(frozenset(zones), room, world.deck(carrier).powers)
        yield from _new_berths(world, power)

    return world.remember(("berths", power, sailing, attacked), lambda: list(find()))


def _can_fly(world: World, power: str, unit: Unit) -> bool:
    return world.domain(unit) == "air" and world.commands(power, unit) and not unit.spent


def _reach(world: World, carrier: Unit, zone: str, attacked: str) -> list[str]:
    """After the battles. One that has moved before them, or must fight, stays where it is."""
    power, won = carrier.power, {attacked, *world.state.battles}
    if world.state.phase != REGROUP and (carrier.moved or world.foes(power, zone)):
        return [zone]
    if attacks_allowed(world):
        won.update(world.remember(("attacks", power), lambda: pending_attacks(world, power)))
    steps, pending = {zone: 0}, [zone]
    for here in pending:
        for there in world.data.coast(here) if steps[here] < world.range_left(carrier) else ():
            is_open = there not in steps and (there in won or world.passage(carrier, there).clear)
            if is_open and not shut_canal(world, power, here, there):
                steps[there] = steps[here] + 1
                pending.append(there)
    return [end for end in steps if end == zone or end in won or not world.foes(power, end)]


def _new_berths(world: World, power: str) -> Iterator[Berth]:
    for kind, count in world.nation(power).bought.items():
        if not world.data.units[kind].deck or world.data.units[kind].domain != "sea":
            continue
        slips = [
            frozenset(world.data.coast(land))
            for land in world.lands(power)
            if world.data.coast(land) and sites(world, power, land)
            for _ in range(
                min(count, world.room_to_place(power, land, kind, {land: world.state.placed.get(land, {})}))
            )
        ]
        deck = world.deck(Unit(power, kind))
        for zones in slips if len(slips) <= count else [frozenset().union(*slips)] * count:
            yield Berth(zones, deck.room, deck.powers, kind)


def deck_zones(world: World, plane: Unit, attacked: str = "") -> Collection[str]:
    """Where there can be a deck for it, if no other aircraft needs the room."""
    found = berths(world, world.state.mover, attacked=attacked)
    return world.remember(
        ("deck zones", plane.power, plane.kind, attacked),
        lambda: {zone for each in found if _takes(world, each, plane) for zone in each.zones},
    )


def _takes(world: World, berth: Berth, plane: Unit) -> bool:
    return berth.room >= world.type(plane).bulk and plane.power in berth.powers


def range_to_airfield(world: World, plane: Unit, area: str) -> int:
    key = ("to airfield", plane.power, plane.kind, area)
    return world.remember(key, lambda: _range_to(world, plane, area, lambda zone: False))


def range_to_land(world: World, plane: Unit, area: str) -> int:
    """The range needed after an attack on the area, to reach an airfield or one of the `deck_zones`."""
    attacked = "" if area in world.data.land else area
    return world.remember(
        ("to land", plane.power, plane.kind, area),
        lambda: _range_to(world, plane, area, lambda zone: zone in deck_zones(world, plane, attacked)),
    )


def _range_to(world: World, plane: Unit, start: str, has_deck: Callable[[str], bool]) -> int:
    power, land = plane.power, world.data.land
    # Land comes first among equals, as finding the decks takes a search for each carrier.
    queue, seen = [(0, False, start)], {start}
    while queue:
        needed, _, here = heapq.heappop(queue)
        if is_airfield(world, power, here) if here in land else has_deck(here):
            return needed
        for there in world.data.links[here]:
            if there not in seen and (there not in land or world.relation(power, there) in _OPEN_SKIES):
                seen.add(there)
                cost = not world.passage(plane, there).free
                heapq.heappush(queue, (needed + cost, there not in land, there))
    return UNLIMITED


def in_need(world: World, power: str) -> list[tuple[str, Unit]]:
    """The aircraft that wait for a deck, or can reach no airfield. Those that stand on a deck count too."""
    afloat = [
        (zone, unit)
        for zone, units in world.state.units.items()
        if units and zone not in world.data.land and not world.is_engaged(zone)
        for unit in units
        if _can_fly(world, power, unit)
    ]
    over_land = [(area, plane) for area, plane in airborne(world, power) if area in world.data.land]
    return [
        (area, plane)
        for area, plane in (*afloat, *over_land)
        if plane.bound == area or not reaches_airfield(world, plane, area)
    ]


def landings(world: World, power: str, sailing: bool = True) -> list[Landing]:
    """A deck for as many as can have one, of the aircraft `in_need`."""
    if not (needy := in_need(world, power)):
        return []
    choices = {
        plane: frozenset([area] if plane.bound == area else routes(world, plane, area))
        for area, plane in needy
    }
    needy.sort(key=lambda pair: (len(choices[pair[1]]), -world.type(pair[1]).bulk))
    decks, taken = _share(world, needy, choices, tuple(berths(world, power, sailing)))
    found = []
    for (origin, plane), place in zip(needy, taken, strict=True):
        if place is None:
            found.append(Landing(plane, origin, ""))
            continue
        deck = decks[place]
        waiting = [area for (area, _), own in zip(needy, taken, strict=True) if own == place]
        zone = max(sorted(deck.zones), key=waiting.count)
        found.append(Landing(plane, origin, zone, deck.new))
    return found


def doomed(world: World, power: str, sailing: bool = True) -> list[Landing]:
    return [each for each in landings(world, power, sailing) if not each.zone]


_Sharing = tuple[tuple[Berth, ...], tuple[int | None, ...]]
"""What is left of each berth, and which of them each aircraft has."""


def _share(
    world: World,
    needy: Sequence[tuple[str, Unit]],
    choices: dict[Unit, frozenset[str]],
    free: tuple[Berth, ...],
) -> _Sharing:
    """Depth first. A carrier keeps the zones that all its aircraft can reach, so no zone is chosen early."""
    best: _Sharing = (free, (None,) * len(needy))
    pending: list[_Sharing] = [(free, ())]
    seen = set[object]()
    while pending and len(seen) < MOST_TRIES:
        decks, taken = pending.pop()
        key = (len(taken), taken.count(None), tuple((each.zones, each.room) for each in decks))
        if key in seen or taken.count(None) >= best[1].count(None):
            continue
        seen.add(key)
        if len(taken) == len(needy):
            best = decks, taken
            continue
        origin, plane = needy[len(taken)]
        pending.append((decks, (*taken, None)))
        # The last is tried first: a carrier that is afloat, and where the aircraft is.
        for place, deck in sorted(
            enumerate(decks), key=lambda each: (not each[1].new, origin in each[1].zones)
        ):
            if _takes(world, deck, plane) and (zones := deck.zones & choices[plane]):
                left = deck._replace(zones=zones, room=deck.room - world.type(plane).bulk)
                pending.append(((*decks[:place], left, *decks[place + 1 :]), (*taken, place)))
    return best
