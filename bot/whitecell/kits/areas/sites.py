"""Where new units can be placed, and putting them there."""

from collections.abc import Mapping
from typing import NamedTuple

from whitecell.kits.areas.movement.landing import without_deck
from whitecell.kits.areas.world import World


class Placement(NamedTuple):
    area: str
    units: Mapping[str, int]
    raised: list[tuple[str, str]]
    """For each unit, the land that raises it and its kind."""


def sites(world: World, power: str, area: str) -> list[str]:
    """The land that would raise units placed here: itself, or for a sea zone its shores."""
    lands = [area] if area in world.data.land else world.data.links[area]
    return [
        land
        for land in lands
        if world.owner(land) == power and land not in world.state.taken and not world.bar_to_entering(land)
    ]


def allot(world: World, power: str, area: str, units: Mapping[str, int]) -> Placement:
    """Raises `OrderError` if there is no room."""
    if not (lands := sites(world, power, area)):
        raise world.refusal(
            f"New units need land that you have held since the turn began, and {area} has none.", "place"
        )
    placed = {land: dict(world.state.placed.get(land, {})) for land in lands}
    allotted: list[tuple[str, str]] = []
    for kind, count in units.items():
        ship = world.data.units[kind].domain == "sea"
        if not ship and area not in world.data.land:
            raise world.refusal(f"Only ships can be placed at sea, not {kind}.", "place")
        if ship and area in world.data.land and not world.data.port(area):
            raise world.refusal(f"{area} has no coast.", "place")
        for done in range(count):
            free = [land for land in lands if world.room_to_place(power, land, kind, placed) > 0]
            if not free:
                raise world.refusal(f"{area} has room for {done or 'no'} more {kind} this turn.", "place")
            land = max(free, key=lambda land: world.has(land, "factory"))
            allotted.append((land, kind))
            if kind not in world.data.secret_kinds:
                placed[land][kind] = placed[land].get(kind, 0) + 1
    return Placement(area, units, allotted)


def put_down(world: World, power: str, placement: Placement) -> None:
    bought, area = world.nation(power).bought, placement.area
    for land, kind in placement.raised:
        at_sea = world.data.units[kind].domain == "sea" and area == land
        world.add((at_sea and _slipway(world, power, area, kind)) or area, power, {kind: 1})
        if kind not in world.data.secret_kinds:
            placed = world.state.placed.setdefault(land, {})
            placed[kind] = placed.get(kind, 0) + 1
        bought[kind] -= 1
        if not bought[kind]:
            del bought[kind]


def _slipway(world: World, power: str, land: str, kind: str) -> str | None:
    """A new carrier goes to the aircraft that wait for a deck, and any other ship to the home sea zone."""
    for zone in world.data.coast(land) if world.data.units[kind].deck else ():
        if any(plane.power == power for plane in without_deck(world, world.at(zone))):
            return zone
    return world.data.port(land)
