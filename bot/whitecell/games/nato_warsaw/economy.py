"""What units cost, and where they can be placed: NW-1, NW-B9 and the powers' own allowances."""

from collections.abc import Mapping

from whitecell.games.nato_warsaw.data import CHINA, HELICOPTERS, NATO
from whitecell.games.nato_warsaw.state import GameWorld
from whitecell.kits.areas.world import UNLIMITED


def worth(world: GameWorld, power: str, kind: str) -> int:
    """The list price. What a power cannot buy is worth the least that anybody pays."""
    powers, kind = world.data.powers, "helicopter" if kind in HELICOPTERS else kind
    own = powers[power].prices.get(kind) if power in powers else None
    return own or min((each.prices[kind] for each in powers.values() if kind in each.prices), default=0)


def for_sale(world: GameWorld, power: str) -> dict[str, int]:
    limits = {kind: world.data.units[kind].limit for kind in world.data.powers[power].prices}
    if "guard" in limits and world.data.options.dear_guards:
        limits["guard"] = world.data.special.dear_guards.limit
    return limits


def price(world: GameWorld, power: str, kind: str) -> int:
    if kind == "guard" and world.data.options.dear_guards:
        return world.data.special.dear_guards.price
    unit = world.data.units[kind]
    discount = world.knows(power, "industry") and "foot" not in unit.traits and unit.domain != "stock"
    return max(1, world.data.powers[power].prices[kind] - discount)


def room_to_place(
    world: GameWorld, power: str, area: str, kind: str, pending: Mapping[str, Mapping[str, int]]
) -> int:
    usual = _usual_room(world, power, area, kind, pending[area])
    special, units, placed = world.data.special, world.data.units, pending[area]
    if kind == "guard" and area != world.data.powers[power].capital:
        return 0
    if kind == "marine":
        new = placed.get(kind, 0) - world.state.placed.get(area, {}).get(kind, 0)
        return min(usual, special.marines_in_area - new - sum(unit.kind == kind for unit in world.at(area)))
    factory = world.has(area, "factory") and "factory" not in placed
    if power == CHINA and world.data.land[area].owner == CHINA and kind != "factory":
        on_foot = sum(count for other, count in placed.items() if "foot" in units[other].traits)
        if "foot" in units[kind].traits:
            return world.value(area) * special.china_infantry_factor * (1 + factory) - on_foot
        return max(usual, factory * world.value(area) - (sum(placed.values()) - on_foot))
    if power == NATO and not factory and not {"foot", "factory"} & set(units[kind].traits):
        loose = sum(
            count
            for land, raised in {**world.state.placed, **pending}.items()
            if "factory" in raised or not world.has(land, "factory")
            for other, count in raised.items()
            if not {"foot", "factory"} & set(units[other].traits)
        )
        return special.nato_loose_placements - loose
    return usual


def _usual_room(world: GameWorld, power: str, area: str, kind: str, placed: Mapping[str, int]) -> int:
    """NW-B9."""
    traits, value = world.data.units[kind].traits, world.value(area)
    if "factory" in traits:
        return int(value > 0 and not world.has(area, "factory") and not placed.get(kind))
    on_foot = sum(count for other, count in placed.items() if "foot" in world.data.units[other].traits)
    if not world.has(area, "factory") or any("factory" in world.data.units[k].traits for k in placed):
        return value - on_foot if "foot" in traits else 0
    start = world.data.land[area]
    original = any("factory" in world.data.units[k].traits for k in world.data.starting_forces(area))
    if original and start.owner == power and value:
        return UNLIMITED
    # Infantry uses the land's own allowance first, and then the factory's.
    made = sum(placed.values()) - min(on_foot, value)
    return value - made + (max(0, value - on_foot) if "foot" in traits else 0)
