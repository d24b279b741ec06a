"""A turn's money, what it has bought so far, and which unit of a sort is best for its price."""

from collections import Counter
from collections.abc import Iterable

from whitecell.kits.areas.computer.counterattack import is_troop
from whitecell.kits.areas.computer.estimate import Force, Side, joined
from whitecell.kits.areas.computer.planner import Planner
from whitecell.kits.areas.computer.slopes import NOWHERE
from whitecell.kits.areas.economy import allowance
from whitecell.kits.areas.sites import sites
from whitecell.kits.areas.state import Unit

MOST_UNITS_BOUGHT = 80
TYPICAL_STACK = 10
"""A new unit is judged by what it would add to a stack of this size."""
SPEED = 0.12
"""What a fast unit gains in worth, for each step that it starts from the front."""


class Purse:
    """Each purchase is put on the planner's map, so that the next is chosen beside it."""

    def __init__(self, planner: Planner) -> None:
        self.planner, self.world, self.power = planner, planner.world, planner.power
        world = self.world
        self.money = world.nation(self.power).money
        self.basket: Counter[str] = Counter()
        self.kinds = [kind for kind in world.for_sale(self.power) if world.data.units[kind].fights]
        self._allowed = {kind: allowance(world, self.power, kind) for kind in self.kinds}
        self.launched: list[Unit] = []
        """New, and not on the map."""
        self.on_the_slips: list[Unit] = []
        """Paid for in part. They cover no transport that is launched now."""
        lands = [area for area in world.lands(self.power) if sites(world, self.power, area)]
        self.lands = sorted(lands, key=lambda area: planner.aims.ashore(area).height)
        own = [unit for unit in world.state.everyone() if unit.power == self.power]
        self.troops = [unit for unit in own if is_troop(world, unit)]
        self.aircraft = sum(world.domain(unit) == "air" for unit in own)
        share = min(1, TYPICAL_STACK / (len(self.troops) or 1))
        self._stack = [joined([self.force(self.troops, attacking)], share) for attacking in (False, True)]

    def cost(self, kind: str) -> int:
        return self.world.price(self.power, kind)

    def room(self, land: str, kind: str) -> int:
        world = self.world
        return world.room_to_place(self.power, land, kind, {land: world.state.placed.get(land, {})})

    def book(self, kind: str, land: str) -> None:
        world = self.world
        placed = world.state.placed.setdefault(land, {})
        placed[kind] = placed.get(kind, 0) + 1

    def lines(self) -> list[str]:
        return [f"buy {self.world.describe(self.basket)}"] if self.basket else []

    def can_buy(self, kind: str, land: str) -> bool:
        world, card = self.world, self.world.data.units[kind]
        return (
            world.price(self.power, kind) <= self.money
            and self.basket.total() < MOST_UNITS_BOUGHT
            and self.basket[kind] < self._allowed.get(kind, 0)
            and (card.domain != "sea" or bool(world.data.coast(land)))
            and self.room(land, kind) > 0
        )

    def buy(self, kind: str | None, land: str) -> bool:
        if not kind or not self.can_buy(kind, land):
            return False
        self.book(kind, land)
        self.basket[kind] += 1
        self.money -= self.world.price(self.power, kind)
        if self.cost(kind) == self.world.price(self.power, kind):
            self.add(kind, land)
        elif self.world.data.units[kind].domain == "sea":
            self.on_the_slips.append(Unit(self.power, kind))
        return True

    def add(self, kind: str, land: str) -> None:
        card = self.world.data.units[kind]
        if card.domain == "sea":
            self.launched.append(Unit(self.power, kind))
        elif card.fights:
            units = self.world.add(land, self.power, {kind: 1})
            self._stack = [joined([self._stack[side], self.force(units, bool(side))]) for side in (0, 1)]

    def force(self, units: Iterable[Unit], attacking: bool) -> Force:
        return self.planner.policy.force(units, self.lands[0] if self.lands else "", attacking)

    def on_offer(self, domain: str, land: str) -> list[str]:
        return [k for k in self.kinds if self.world.data.units[k].domain == domain and self.can_buy(k, land)]

    def best_troops(self, land: str, slot: float, by_sea: bool = False) -> str | None:
        cards, steps = self.world.data.units, min(6, self.planner.aims.march.get(land, NOWHERE).steps)
        before = sum(Side(force).strength for force in self._stack)

        def gain(kind: str) -> float:
            unit = [Unit(self.power, kind)]
            after = sum(
                Side(joined([self._stack[side], self.force(unit, bool(side))])).strength for side in (0, 1)
            )
            if by_sea:
                return (after - before) / (self.cost(kind) + 2 * cards[kind].bulk or 1)
            return (
                (after - before)
                * (1 + SPEED * steps * (cards[kind].move > 1))
                / max(self.cost(kind), slot, 1)
            )

        kinds = [
            k
            for k in self.on_offer("land", land)
            if is_troop(self.world, Unit("", k)) and self.is_regular(k, by_sea)
        ]
        return max(kinds, key=gain, default=None)

    def is_regular(self, kind: str, by_sea: bool) -> bool:
        """Whether it is one of the troops that armies are made of."""
        return kind not in self.world.data.secret_kinds

    def best_aircraft(self) -> str | None:
        cards = self.world.data.units
        kinds = [kind for kind in self.kinds if cards[kind].domain == "air" and cards[kind].attack]
        return max(
            kinds,
            key=lambda k: (
                (cards[k].attack + cards[k].defence) * min(4, cards[k].move) ** 0.5 / max(1, self.cost(k))
            ),
            default=None,
        )

    def say(self, reason: str, like: str = "") -> None:
        if not any(each.startswith(like or reason) for each in self.planner.reasons):
            self.planner.reasons.append(reason)
