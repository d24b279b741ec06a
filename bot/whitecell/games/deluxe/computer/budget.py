"""Spending an income: repairs, the build queue, the area kit's wishes, and then larger factories."""

from collections import Counter
from collections.abc import Iterator

from whitecell.games.deluxe.data import BUNKER, CHINA, CRATER, ELITE, FACTORIES, INFANTRY, MINOR, OIL
from whitecell.games.deluxe.production import building, repairs
from whitecell.games.deluxe.state import GameWorld
from whitecell.kits.areas.computer.planner import FAR, Planner
from whitecell.kits.areas.computer.purchases import ranked_sites, wishes
from whitecell.kits.areas.world import UNLIMITED

DEARER = ("fighter", "tank")
FALLBACKS = ("artillery", INFANTRY)
"""For when a wish is too dear, or too much for a minor factory."""
MOST_LEADERS_QUEUED = 2


class _Budget:
    def __init__(self, planner: Planner) -> None:
        assert isinstance(planner.world, GameWorld)
        self.planner, self.world, self.power = planner, planner.world, planner.power
        self.money = self.world.nation(self.power).money
        self.orders: dict[tuple[str, str], Counter[str]] = {}
        """By verb and land."""

    def build(self, verb: str, kind: str, price: int) -> bool:
        world, assigned = self.world, self.world.state.assigned
        if price > self.money or kind not in world.for_sale(self.power):
            return False
        if verb == "buy" and world.data.units[kind].queued:
            return False
        for land in world.remember(
            ("sites", world.data.units[kind].domain), lambda: ranked_sites(self.planner, kind)
        ):
            if not building.bar_to_building(world, self.power, land, kind, assigned.get(land, {})):
                building.book(world, self.power, {land: {kind: 1}})
                self.orders.setdefault((verb, land), Counter())[kind] += 1
                self.money -= price
                return True
        return False

    def room(self) -> int:
        world, power = self.world, self.power
        return sum(
            building.room(world, power, land, world.state.assigned.get(land, {})) for land in self.yards()
        )

    def yards(self) -> list[str]:
        world = self.world
        return world.remember(
            ("factories", self.power), lambda: list(filter(world.factory, world.lands(self.power)))
        )

    def lines(self) -> list[str]:
        return [
            f"{verb} {self.world.describe(units)} in {land}" for (verb, land), units in self.orders.items()
        ]


def spend(planner: Planner) -> list[str]:
    budget = _Budget(planner)
    world, power = budget.world, budget.power
    lines = list(_repairs(budget))
    for kind in Counter(world.state.queues.get(power, {})).elements():
        at_sea = world.data.units[kind].domain == "sea"
        if not (at_sea and planner.front.get(planner.capital, FAR) <= 2):
            budget.build("finish", kind, building.balance(world, kind))
    lines += _leaders(budget)
    _fill_factories(budget)
    growth = list(_growth(budget)) if power != CHINA else []
    return [*lines, *budget.lines(), *growth]


def _fill_factories(budget: _Budget) -> None:
    """Infantry gives way to dearer units while the money would fill every place with them."""
    world, power = budget.world, budget.power
    at_once = [kind for kind in world.for_sale(power) if not world.data.units[kind].queued]
    for kind in filter(None, list(wishes(budget.planner, at_once))):
        room = UNLIMITED if power == CHINA else budget.room()
        if room <= 0 or budget.money < world.price(power, INFANTRY):
            return
        dearer = [
            each for each in DEARER if kind == INFANTRY and budget.money >= room * world.price(power, each)
        ]
        any(budget.build("buy", each, world.price(power, each)) for each in (*dearer, kind, *FALLBACKS))


def _repairs(budget: _Budget) -> Iterator[str]:
    for area, unit in repairs.broken_works(budget.world, budget.power):
        points = min(unit.damage, budget.money // 2) * (unit.kind in (*FACTORIES, OIL, CRATER))
        stays_shut = unit.damage - points >= (budget.world.type(unit).output or FAR)
        if points and not stays_shut:
            unit.damage, budget.money = unit.damage - points, budget.money - points
            yield f"repair {unit.kind} in {area} by {points}"


def _leaders(budget: _Budget) -> Iterator[str]:
    """Every ship of a landing needs an elite."""
    world, power, planner = budget.world, budget.power, budget.planner
    if ELITE in world.for_sale(power) and planner.capital not in planner.front and budget.yards():
        lacking = (
            world.count(power, "transport")
            + 1
            - world.count(power, ELITE)
            - world.nation(power).bought.get(ELITE, 0)
        )
        if (count := min(lacking, MOST_LEADERS_QUEUED, budget.money // world.price(power, ELITE))) > 0:
            budget.money -= count * world.price(power, ELITE)
            yield f"buy {count} {ELITE}"


def _growth(budget: _Budget) -> Iterator[str]:
    world, power = budget.world, budget.power
    world.nation(power).money = budget.money
    at_once = not world.data.units[MINOR].queued
    for land in ranked_sites(budget.planner, BUNKER):
        if not building.bar_to_upgrading(world, power, land):
            yield f"upgrade {land}"
            return
        if (
            at_once
            and budget.money >= world.price(power, MINOR) > 0
            and not building.bar_to_building(world, power, land, MINOR, world.state.assigned.get(land, {}))
        ):
            yield f"buy 1 {MINOR} in {land}"
            return
