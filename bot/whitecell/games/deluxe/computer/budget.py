"""Spending an income: repairs, the build queue and factories, around the area kit's purchases."""

from collections import Counter

from whitecell.games.deluxe.data import CHINA, CRATER, ELITE, FACTORIES, INFANTRY, MINOR, OIL
from whitecell.games.deluxe.production import building, repairs
from whitecell.games.deluxe.state import GameWorld
from whitecell.kits.areas.computer.parties import transports
from whitecell.kits.areas.computer.planner import Planner
from whitecell.kits.areas.computer.purchases import NEAR, Shop
from whitecell.kits.areas.world import UNLIMITED

MOST_LEADERS_QUEUED = 4
PAYS_BACK = 3
"""The rounds that a factory needs to be worth building."""
INCOME_A_UNIT = 5
"""It wants room near the front for one unit a turn for so much income."""
SAFE = 0.1


class Budget(Shop):
    world: GameWorld

    def __init__(self, planner: Planner) -> None:
        super().__init__(planner)
        self._first: list[str] = []
        self._orders: dict[tuple[str, str], Counter[str]] = {}
        """By verb and land."""

    def cost(self, kind: str) -> int:
        return self.world.data.units[kind].cost

    def room(self, land: str, kind: str) -> int:
        world = self.world
        if self.power != CHINA and not world.has(land, "factory"):
            return 0
        planned = world.state.assigned.get(land, {})
        barred = building.bar_to_building(world, self.power, land, kind, planned)
        return 0 if barred else building.room(world, self.power, land, planned)

    def book(self, kind: str, land: str) -> None:
        if self.world.data.units[kind].queued:
            self._orders.setdefault(("buy", ""), Counter())[kind] += 1
        else:
            self._assign("buy", kind, land)

    def _assign(self, verb: str, kind: str, land: str) -> None:
        building.book(self.world, self.power, {land: {kind: 1}})
        self._orders.setdefault((verb, land), Counter())[kind] += 1

    def is_regular(self, kind: str, by_sea: bool) -> bool:
        card = self.world.data.units[kind]
        return not card.queued and not (by_sea and card.heavy)

    def lines(self) -> list[str]:
        orders = [
            f"{verb} {self.world.describe(units)}" + f" in {land}" * bool(land)
            for (verb, land), units in self._orders.items()
        ]
        return [*self._first, *orders]

    def spend(self) -> None:
        planner = self.planner
        self._repair()
        calm = planner.dangers.get(self.world.data.powers[self.power].capital, 0) < SAFE
        if calm:
            self._finish()
            self._queue_leaders()
            self._build_near_the_front()
        super().spend()
        self._finish()
        self._upgrade()

    def _repair(self) -> None:
        world = self.world
        for area, unit in repairs.broken_works(world, self.power):
            points = min(unit.damage, self.money // 2) * (unit.kind in (*FACTORIES, OIL, CRATER))
            stays_shut = unit.damage - points >= (world.type(unit).output or UNLIMITED)
            if points and not stays_shut:
                unit.damage, self.money = unit.damage - points, self.money - points
                self._first.append(f"repair {unit.kind} in {area} by {points}")
                self.say(f"The damage in {area} costs more in lost output than it does to mend.")

    def _finish(self) -> None:
        """Half of the price is paid already. A ship still waits while the war is at the capital's door."""
        world, power, aims = self.world, self.power, self.planner.aims
        queue, capital = world.state.queues.get(power, {}), world.data.powers[power].capital
        for kind in [kind for kind in Counter(queue).elements() if kind in world.for_sale(power)]:
            price, at_sea = building.balance(world, kind), world.data.units[kind].domain == "sea"
            if price > self.money or (
                at_sea and self.planner.threats.raiders(capital) and not aims.is_overseas(capital)
            ):
                continue
            by_ship = at_sea or (kind == ELITE and aims.is_overseas(capital))
            lands = sorted(self.lands, key=lambda land: by_ship and not aims.is_overseas(land))
            if kind == ELITE:
                lands.sort(key=lambda land: by_ship and self._leaders_lacking(land) <= 0)
            for land in lands:
                if not building.bar_to_building(world, power, land, kind, world.state.assigned.get(land, {})):
                    self._assign("finish", kind, land)
                    building.add_to(queue, {kind: 1}, -1)
                    self.add(kind, land)
                    self.money -= price
                    break

    def _leaders_lacking(self, port: str) -> int:
        units = [unit.kind for unit in self.world.at(port) if unit.power == self.power]
        return (len(units) + 2) // 4 - units.count(ELITE)

    def _queue_leaders(self) -> None:
        """Every ship of a landing needs an elite."""
        world, power, aims = self.world, self.power, self.planner.aims
        ports = [land for land in self.lands if world.factory(land) and aims.is_overseas(land)]
        if ports and ELITE in world.for_sale(power) and self.planner.policy.rounds_left() > 1:
            ready = sum(
                (unit.power, unit.kind) == (power, ELITE) for port in ports for unit in world.at(port)
            )
            lacking = 1 + sum(not ship.cargo for _, ship in transports(world, power)) - ready
            for _ in range(min(lacking, MOST_LEADERS_QUEUED)):
                self.buy(ELITE, ports[0])

    def _build_near_the_front(self) -> None:
        world, power, planner = self.world, self.power, self.planner
        if MINOR not in world.for_sale(power) or world.data.units[MINOR].queued:
            return
        inland = [a for a in self.lands if a in planner.aims.march and not planner.aims.is_overseas(a)]
        output = sum(self.room(land, INFANTRY) for land in inland)
        short = (output + world.data.units[MINOR].output) * INCOME_A_UNIT <= world.income(power)
        if not short or planner.policy.rounds_left() < PAYS_BACK or self.money < self.cost(MINOR):
            return
        for land in inland:
            safe = planner.threats.chance(land, planner.garrison(land)) < SAFE
            barred = building.bar_to_building(world, power, land, MINOR, world.state.assigned.get(land, {}))
            if safe and planner.aims.march[land].steps <= NEAR and not barred:
                self._assign("buy", MINOR, land)
                self.money -= self.cost(MINOR)
                self.say(f"A factory in {land} spares new troops the journey.")
                return

    def _upgrade(self) -> None:
        world = self.world
        world.nation(self.power).money = self.money
        for land in self.lands if self.planner.policy.rounds_left() else ():
            if not building.bar_to_upgrading(world, self.power, land):
                self._first.append(f"upgrade {land}")
                self.say("There is more money than the factories can turn into units.")
                return
