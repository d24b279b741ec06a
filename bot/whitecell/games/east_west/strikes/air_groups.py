"""Air groups, and where they can fly."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.atlas import Atlas
from whitecell.games.east_west.maps.sheets import ENEMY, Side
from whitecell.games.east_west.state import Duty
from whitecell.kits.hexes.grid import Hex
from whitecell.kits.hexes.paths import spread


class AirGroup(NamedTuple):
    name: str
    """Its airfield's or entry hex's, or a VSTOL's own."""
    side: Side
    duty: Duty
    base: Hex | None
    """None for a VSTOL that waits off the map."""
    vstol: bool = False


def air_groups(field: Field, side: Side, duty: Duty) -> list[AirGroup]:
    """EW-16, EW-20, EW-42: every group that exists, flown or not."""
    groups = [
        AirGroup(name, side, duty, gate.hex)
        for name, gate in field.atlas.gates.items()
        if gate.air and gate.side == side
    ]
    for name, unit in field.units.items():
        role = field.kinds[name].role
        if role not in ("airfield", "vstol") or field.sides[name] != side or unit.status == "lost":
            continue
        counter = field.data.units[name]
        if role == "airfield" and unit.hex and unit.grounded != duty:
            groups.append(AirGroup(name, side, duty, unit.hex))
        elif role == "vstol" and counter.turn <= field.state.turn:
            deck = field.units[counter.aboard].hex if counter.aboard else None
            if deck or not counter.aboard:
                groups.append(AirGroup(name, side, duty, deck, vstol=True))
    return groups


def idle_groups(field: Field, side: Side, duty: Duty, maps: Collection[str]) -> list[AirGroup]:
    """A VSTOL has one mission a turn, in either role."""
    flown = {(mission.source, mission.duty) for mission in field.state.missions}
    return [
        group
        for group in air_groups(field, side, duty)
        if group.base is None or field.atlas.map_of[group.base] in maps
        if not flown
        & {(group.name, each) for each in (("bomber", "interceptor") if group.vstol else (duty,))}
    ]


def at_base(field: Field, side: Side, duty: Duty, hex_: Hex) -> list[AirGroup]:
    """EW-17: the groups that have not left a hex. A carrier's are in their bombers' role."""
    return [
        group
        for group in idle_groups(field, side, duty, [field.atlas.map_of[hex_]])
        if group.base == hex_ and not (group.vstol and duty == "interceptor")
    ]


def range_of(field: Field, group: AirGroup) -> int:
    air = field.data.air
    return air.bomber_range if group.duty == "bomber" else air.interceptor_range


def radius(field: Field, group: AirGroup, avoiding: frozenset[Hex] = frozenset()) -> dict[Hex, int]:
    """The hexes that a group can reach without crossing an enemy ground unit, and each route's length."""
    enemies = field.manned(ENEMY[group.side])
    if group.base:
        return _from_base(field.atlas, group.base, range_of(field, group), enemies | avoiding)
    lost = frozenset(hex_ for hex_, holder in field.state.markers.items() if holder != group.side)
    depth = field.data.air.vstol_depth
    return _from_anywhere(field.atlas, group.side, depth, field.manned(group.side), lost, enemies | avoiding)


def route(field: Field, distances: dict[Hex, int], target: Hex, blocked: frozenset[Hex]) -> list[Hex]:
    """A shortest way to the target, traced back through a group's radius."""
    path = [target]
    while (left := distances[path[-1]]) > 0:
        nearer = (hex_ for hex_ in field.atlas.neighbours[path[-1]] if distances.get(hex_) == left - 1)
        path.append(next(hex_ for hex_ in nearer if left == 1 or hex_ not in blocked))
    return path[::-1]


def cover(field: Field, side: Side, hex_: Hex) -> int:
    """EW-31: how many of a side's interceptors could reach a hex."""
    groups = air_groups(field, side, "interceptor")
    return sum(hex_ in radius(field, group) for group in groups if not group.vstol)


def supporters(field: Field, side: Side, hexes: Collection[Hex]) -> list[str]:
    """EW-19: the fighter-bombers that stayed at a base near one of these hexes."""
    near = field.data.air.support_range
    return [
        group.name
        for group in idle_groups(field, side, "bomber", field.atlas.grids)
        if group.base and any(field.atlas.distance(group.base, hex_) <= near for hex_ in hexes)
    ]


@lru_cache(maxsize=64)
def _from_base(atlas: Atlas, base: Hex, most: int, blocked: frozenset[Hex]) -> dict[Hex, int]:
    return spread([base], atlas.neighbours, most, blocked)


@lru_cache(maxsize=8)
def _from_anywhere(
    atlas: Atlas,
    side: Side,
    depth: int,
    manned: frozenset[Hex],
    lost: frozenset[Hex],
    blocked: frozenset[Hex],
) -> dict[Hex, int]:
    """EW-20: from any friendly hex, without leaving the belt along the border."""
    belt = {hex_ for hex_, far in atlas.from_frontier.items() if far <= depth}
    starts = sorted(hex_ for hex_ in belt - blocked - lost if atlas.owner.get(hex_) == side or hex_ in manned)
    reached = spread(starts, atlas.neighbours, dead_ends=blocked | (atlas.terrain.keys() - belt))
    return {hex_: far for hex_, far in reached.items() if hex_ in belt}
