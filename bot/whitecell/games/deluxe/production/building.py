"""What each land can build, and which land builds what: DX-3 to DX-7, and China's DX-B6."""

from collections.abc import Mapping

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.games.deluxe.data import CHINA, COMPLEX, FACTORIES, INFANTRY, MINOR
from whitecell.games.deluxe.state import GameWorld
from whitecell.kits.areas.world import UNLIMITED

Plan = dict[str, dict[str, int]]
"""By land, what it is to build."""


def price(world: GameWorld, power: str, kind: str) -> int:
    """What buying it takes now: for the queue, the first half."""
    card = world.data.units[kind]
    return card.cost - balance(world, kind)


def balance(world: GameWorld, kind: str) -> int:
    """DX-7: what it takes to leave the queue."""
    card = world.data.units[kind]
    return card.cost // 2 * card.queued


def for_sale(world: GameWorld, power: str) -> dict[str, int]:
    priced = {kind: card.limit for kind, card in world.data.units.items() if card.cost}
    if power != CHINA:
        return priced
    road = all(world.allied(power, world.owner(area)) for area in world.data.politics.burma_road)
    return {
        kind: priced[kind] for kind in ([INFANTRY, "artillery"] if road else [INFANTRY]) if kind in priced
    }


def not_for_sale(world: GameWorld, power: str, kind: str) -> OrderError:
    card = world.data.units[kind]
    if card.cost:
        return OrderError("China buys only infantry, and artillery while the Burma Road is open.", "DX-B6")
    return OrderError(
        f"{names.a(kind, capital=True)} {'is obsolete, and ' * card.fights}cannot be bought.", "DX-7"
    )


def output(world: GameWorld, area: str) -> int:
    """DX-3 and DX-B3."""
    factory = world.factory(area)
    return max(0, world.type(factory).output - factory.damage) if factory else 0


def bar_to_factory(world: GameWorld, power: str, area: str, kind: str) -> OrderError | None:
    """DX-4: why a factory of this size may not stand there."""
    land, needs = world.data.land[area], world.data.units[kind].needs_value
    if world.data.is_island(area):
        return OrderError(f"No factory may stand on an island such as {area}.", "DX-4")
    if kind != MINOR and not land.owner:
        return OrderError(f"{area} was neutral, so only a {MINOR} may stand there.", "DX-4")
    if land.value < needs:
        return OrderError(
            f"The {kind} needs land worth {needs} IPC, and {area} is worth {land.value}.", "DX-4"
        )
    if kind == COMPLEX and land.owner != power:
        return OrderError(f"An {COMPLEX} needs land that was yours at the start, and {area} was not.", "DX-4")
    return None


def _bar_to_facility(
    world: GameWorld, power: str, area: str, kind: str, planned: Mapping[str, int]
) -> OrderError | None:
    rivals = FACTORIES if kind in FACTORIES else (kind,)
    if world.find(area, *rivals) or any(map(planned.get, rivals)):
        what, rule = (
            ("factory", "DX-4") if kind in FACTORIES else (kind, "DX-11" if kind == "bunker" else "DX-8")
        )
        return OrderError(f"{area} can have only one {what}.", rule)
    if kind == "naval base" and not world.data.coast(area):
        return OrderError(f"{area} has no coast.", "DX-8")
    return bar_to_factory(world, power, area, kind) if kind in FACTORIES else None


def _bar_to_launching(world: GameWorld, area: str, kind: str) -> OrderError | None:
    if world.data.units[kind].domain == "sea" and not world.data.coast(area):
        return OrderError(f"{area} has no coast, so it builds no ships.", "DX-6")
    return None


def room(world: GameWorld, power: str, area: str, planned: Mapping[str, int]) -> int:
    """How many more units the land can build this turn. Facilities take none of that."""
    if power == CHINA:
        return UNLIMITED
    units = world.data.units
    return output(world, area) - sum(count for kind, count in planned.items() if not units[kind].most_damage)


def bar_to_building(
    world: GameWorld, power: str, area: str, kind: str, planned: Mapping[str, int]
) -> OrderError | None:
    """Why the land cannot build one more of a kind, beside what is planned for it."""
    card, units = world.data.units[kind], world.data.units
    if world.owner(area) != power or area in world.state.taken:
        return OrderError(
            f"You can build only in land that you have held since the turn began, not {area}.", "DX-6"
        )
    if world.bar_to_entering(area):
        return OrderError(f"No unit may enter {area}, so none can be built there.", "DX-6")
    if card.most_damage:
        return _bar_to_launching(world, area, kind) or _bar_to_facility(world, power, area, kind, planned)
    if power == CHINA:
        return _bar_to_launching(world, area, kind)
    if not (factory := world.factory(area)):
        return OrderError(f"{area} has no factory.", "DX-6")
    if factory.kind == MINOR and not card.light:
        return OrderError(f"The {MINOR} in {area} cannot build {world.data.plural(kind)}.", "DX-4")
    if bar := _bar_to_launching(world, area, kind):
        return bar
    if room(world, power, area, planned) <= 0:
        damaged = f", with its {factory.damage} damage" * bool(factory.damage)
        return OrderError(
            f"The {factory.kind} in {area} builds {output(world, area)} units a turn{damaged}.", "DX-3"
        )
    most = world.data.works.quota
    if (
        card.quota
        and sum(count for other, count in planned.items() if units[other].quota == card.quota) >= most
    ):
        return OrderError(f"A factory builds at most {most} {card.quota} a turn.", "DX-4")
    return None


def yards(world: GameWorld, power: str) -> list[str]:
    """The power's land: its capital, then by the size of the factory, then by value."""
    capital = world.data.powers[power].capital
    return world.remember(
        ("yards", power),
        lambda: sorted(
            world.lands(power), key=lambda a: (a != capital, -output(world, a), -world.data.land[a].value)
        ),
    )


def assign(world: GameWorld, power: str, units: Mapping[str, int], area: str | None) -> Plan:
    """DX-6: all to one land, or else each to the first that can build it. Raises `OrderError` at no room."""
    cards, lands = world.data.units, [area] if area else yards(world, power)
    planned = {land: dict(world.state.assigned.get(land, {})) for land in lands}
    plan: Plan = {}
    # What few factories can build chooses first.
    for kind in sorted(units, key=lambda kind: (cards[kind].light, cards[kind].domain != "sea")):
        for _ in range(units[kind]):
            free = (land for land in lands if not bar_to_building(world, power, land, kind, planned[land]))
            if (land := next(free, None)) is None:
                raise _no_place(world, power, kind, planned, named=bool(area))
            for tally in (planned[land], plan.setdefault(land, {})):
                tally[kind] = tally.get(kind, 0) + 1
    return plan


def _no_place(world: GameWorld, power: str, kind: str, planned: Plan, named: bool) -> OrderError:
    if not planned:
        return OrderError("You have no land to build in.", "DX-6")
    land = next((land for land in planned if world.factory(land)), next(iter(planned)))
    bar = bar_to_building(world, power, land, kind, planned[land])
    assert bar
    nowhere = f"None of your land can build that many {world.data.plural(kind)}. {bar.reason}"
    return bar if named else OrderError(nowhere, bar.rule)


def book(world: GameWorld, power: str, plan: Plan) -> None:
    for land, units in plan.items():
        for tally in (world.state.assigned.setdefault(land, {}), world.nation(power).bought):
            add_to(tally, units)


def add_to(tally: dict[str, int], units: Mapping[str, int], sign: int = 1) -> None:
    for kind, count in units.items():
        tally[kind] = tally.get(kind, 0) + sign * count
        if not tally[kind]:
            del tally[kind]


def unplaced(world: GameWorld, power: str) -> Plan:
    """What has been assigned to the power's land, and is not yet on the board."""
    plan: Plan = {}
    for land, units in world.state.assigned.items():
        left = dict(units)
        add_to(left, world.state.placed.get(land, {}), -1)
        if left and world.owner(land) == power and land not in world.state.taken:
            plan[land] = left
    return plan


def room_to_place(
    world: GameWorld, power: str, area: str, kind: str, pending: Mapping[str, Mapping[str, int]]
) -> int:
    return world.state.assigned.get(area, {}).get(kind, 0) - pending[area].get(kind, 0)


def assignments(world: GameWorld, power: str) -> str:
    return f"You assigned {describe_plan(world, unplaced(world, power)) or 'nothing more'}."


def describe_plan(world: GameWorld, plan: Plan) -> str:
    return "; ".join(f"{world.describe(units)} in {land}" for land, units in plan.items())


def next_level(world: GameWorld, area: str) -> str | None:
    factory = world.factory(area)
    return FACTORIES[FACTORIES.index(factory.kind) + 1] if factory and factory.kind != COMPLEX else None


def bar_to_upgrading(world: GameWorld, power: str, area: str) -> OrderError | None:
    """DX-5."""
    if power == CHINA:
        return not_for_sale(world, power, MINOR)
    if world.owner(area) != power or area in world.state.taken or not (level := next_level(world, area)):
        return OrderError(f"You have no minor or major factory in {area}.", "DX-5")
    if area in world.state.upgrades:
        return OrderError("A factory goes up only one level a turn.", "DX-5")
    if world.nation(power).money < world.data.works.upgrade:
        return OrderError(f"An upgrade costs {world.data.works.upgrade} IPC.", "DX-5")
    return bar_to_factory(world, power, area, level)
