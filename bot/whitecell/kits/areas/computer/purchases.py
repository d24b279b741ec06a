"""What to buy, and where to put it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from whitecell.engine.errors import OrderError
from whitecell.kits.areas.computer.logistics import stranded_troops
from whitecell.kits.areas.computer.planner import FAR, Planner
from whitecell.kits.areas.economy import MOST_BOUGHT, allowance
from whitecell.kits.areas.sites import Placement, allot, put_down
from whitecell.kits.areas.world import World

RICH = 50
MOST_UNITS_BOUGHT = 60
MOST_TRANSPORTS = 10


def _best_value(world: World, power: str, among: Sequence[str], domain: str, role: str) -> str | None:
    """The kind that gives the most for its price: `bodies`, `punch` or `lift`."""

    def merit(kind: str) -> float:
        unit = world.data.units[kind]
        worth = {"bodies": 1, "punch": unit.attack**2, "lift": unit.hold.room if unit.hold else 0}[role]
        return worth / world.price(power, kind)

    kinds = [
        kind
        for kind in among
        if (unit := world.data.units[kind]).domain == domain
        and unit.move
        and unit.fights
        and not world.for_sale(power)[kind]
    ]
    return max(kinds, key=merit, default=None)


def wishes(planner: Planner, among: Sequence[str]) -> Iterator[str | None]:
    """What it would buy, in order, with endless money."""
    world, power = planner.world, planner.power
    troops = {role: _best_value(world, power, among, "land", role) for role in ("bodies", "punch")}
    yield from [troops["bodies"]] * max(0, planner.garrison_lacks())
    lift = _best_value(world, power, among, "sea", "lift")
    ships = world.count(power, lift) if lift else MOST_TRANSPORTS
    overseas = planner.capital not in planner.front and planner.targets
    if overseas and ships < min(MOST_TRANSPORTS, 2 + sum(stranded_troops(planner).values()) // 2):
        yield lift
        yield lift if world.nation(power).money >= RICH else None
        if ships % 3 == 2:
            yield _best_value(world, power, among, "sea", "punch")
    if world.nation(power).money >= RICH:
        yield _best_value(world, power, among, "air", "punch")
    yield from islice(cycle(troops[role] for role in planner.doctrine.mix), MOST_UNITS_BOUGHT)


def shopping_list(planner: Planner) -> dict[str, int]:
    """Only what there is room to place."""
    world, power = planner.world, planner.power
    nation = world.nation(power)
    placements(planner)
    basket: Counter[str] = Counter()
    money = nation.money
    for kind in filter(None, list(wishes(planner, list(world.for_sale(power))))):
        if (
            world.price(power, kind) <= money
            and allowance(world, power, kind) > 0
            and basket[kind] < MOST_BOUGHT
            and (site := _site(planner, kind))
        ):
            nation.bought[kind] = nation.bought.get(kind, 0) + 1
            put_down(world, power, site)
            money -= world.price(power, kind)
            basket[kind] += 1
    return basket


def ranked_sites(planner: Planner, kind: str) -> list[str]:
    """The capital while it is short, then the nearest to the front. Ships go where troops wait for them."""
    world = planner.world
    ship, short = world.data.units[kind].domain == "sea", planner.garrison_lacks() > 0

    def merit(area: str) -> tuple[bool, int, int]:
        steps = planner.front.get(area, FAR)
        return (
            not (area == planner.capital and (short or ship)),
            -steps if ship else steps,
            -world.value(area),
        )

    return sorted(world.lands(planner.power), key=merit)


def _site(planner: Planner, kind: str) -> Placement | None:
    for area in ranked_sites(planner, kind):
        try:
            return allot(planner.world, planner.power, area, {kind: 1})
        except OrderError:
            continue
    return None


def placements(planner: Planner) -> dict[str, Counter[str]]:
    """Place what has been bought, the dearest first. Returns it by area."""
    world, power = planner.world, planner.power
    waiting = [
        kind
        for kind in Counter(world.nation(power).bought).elements()
        if world.data.units[kind].domain != "stock"
    ]
    placed: dict[str, Counter[str]] = {}
    for kind in sorted(waiting, key=lambda kind: -world.worth(power, kind)):
        if site := _site(planner, kind):
            put_down(world, power, site)
            placed.setdefault(site.area, Counter())[kind] += 1
    return placed
