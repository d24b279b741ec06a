"""What to buy: defenders where a landmark may fall, troops near the front, and ships for the rest."""

from collections import Counter
from collections.abc import Iterable

from whitecell.kits.areas.computer.counterattack import is_troop, seats
from whitecell.kits.areas.computer.estimate import Force, Side, joined, worth
from whitecell.kits.areas.computer.fleets import spare_seats, waiting_troops
from whitecell.kits.areas.computer.placement import merit
from whitecell.kits.areas.computer.planner import Plan, Planner
from whitecell.kits.areas.computer.seaways import ESCORT_RANGE
from whitecell.kits.areas.computer.slopes import NOWHERE
from whitecell.kits.areas.economy import allowance
from whitecell.kits.areas.movement.routes import distances
from whitecell.kits.areas.sites import sites
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import UNLIMITED

MOST_UNITS_BOUGHT = 80
TYPICAL_STACK = 10
"""A new unit is judged by what it would add to a stack of this size."""
NEAR = 3
"""Steps from the front."""
SPEED = 0.12
"""What a fast unit gains in worth, for each step that it starts from the front."""
SAFE = 0.15
WORTH_HOLDING = 0.15
"""What a defender must save, as a share of its price."""
TROOPS_AN_AIRCRAFT = 12
NAVY_SHARE = 0.7
AMPLE, LEAST_FOE = 3, 20
"""An army is ample at so many times the enemy's troops, with so many more that the enemy may raise."""
HOPELESS_TURNS = 5
"""It builds no fleet to match one that is stronger by more than the income of so many turns."""


class Shop:
    """A turn's purchases. Each is put on the planner's map, so that the next is chosen beside it."""

    def __init__(self, planner: Planner) -> None:
        self.planner, self.world, self.power = planner, planner.world, planner.power
        world = self.world
        self.money = world.nation(self.power).money
        self.basket: Counter[str] = Counter()
        self.kinds = [kind for kind in world.for_sale(self.power) if world.data.units[kind].fights]
        self._allowed = {kind: allowance(world, self.power, kind) for kind in self.kinds}
        self._ships: list[Unit] = []
        """New, and not on the map."""
        self._on_the_slips: list[Unit] = []
        """Paid for in part. They cover no transport that is launched now."""
        lands = [area for area in world.lands(self.power) if sites(world, self.power, area)]
        self.lands = sorted(lands, key=lambda area: planner.aims.ashore(area).height)
        own = [unit for unit in world.state.everyone() if unit.power == self.power]
        self._troops = [unit for unit in own if is_troop(world, unit)]
        self._aircraft = sum(world.domain(unit) == "air" for unit in own)
        share = min(1, TYPICAL_STACK / (len(self._troops) or 1))
        self._stack = [joined([self._force(self._troops, attacking)], share) for attacking in (False, True)]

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
            self._on_the_slips.append(Unit(self.power, kind))
        return True

    def add(self, kind: str, land: str) -> None:
        card = self.world.data.units[kind]
        if card.domain == "sea":
            self._ships.append(Unit(self.power, kind))
        elif card.fights:
            units = self.world.add(land, self.power, {kind: 1})
            self._stack = [joined([self._stack[side], self._force(units, bool(side))]) for side in (0, 1)]

    def plan(self) -> Plan:
        self.spend()
        self.planner.lines += self.lines()
        return self.planner.finish("done")

    def spend(self) -> None:
        planner, aims = self.planner, self.planner.aims
        for area in sorted(planner.dangers, key=lambda area: -planner.prize(area)):
            if area in self.lands:
                self._defend(area)
        inland = [area for area in self.lands if area in aims.march and not aims.is_overseas(area)]
        if self._has_army_enough():
            inland = []
        ports = [area for area in self.lands if area not in inland and self.world.has(area, "factory")]
        if self._aircraft * TROOPS_AN_AIRCRAFT < len(self._troops) and self.money >= 3 * self._plane_price():
            any(self.buy(self._best_aircraft(), land) for land in self.lands)
        near = [area for area in inland if aims.march[area].steps <= NEAR]
        if ports and planner.policy.rounds_left() > 0:
            self._lift(ports, most=1)
        self._raise_troops(near)
        if ports and planner.policy.rounds_left() > 0:
            self._build_for_invasion(ports)
        self._raise_troops([area for area in inland if area not in near])
        while any(self.buy(self._best_aircraft(), land) for land in self.lands):
            pass
        self._raise_troops(self.lands)

    def _has_army_enough(self) -> bool:
        """Then only ships and aircraft can bring it more."""
        world = self.world
        foes = set(map(world.owner, self.planner.targets))
        troops = sum(unit.power in foes and is_troop(world, unit) for unit in world.state.everyone())
        return len(self._troops) > AMPLE * (troops + LEAST_FOE)

    def _force(self, units: Iterable[Unit], attacking: bool) -> Force:
        return self.planner.policy.force(units, self.lands[0] if self.lands else "", attacking)

    def _of(self, domain: str, land: str) -> list[str]:
        return [k for k in self.kinds if self.world.data.units[k].domain == domain and self.can_buy(k, land)]

    def _slot_price(self, lands: list[str]) -> float:
        """While factories are short, a cheap unit costs as much as the money that it leaves idle."""
        basic = min(self.kinds, key=self.cost, default="")
        return (
            self.money / max(1, min(UNLIMITED, sum(self.room(land, basic) for land in lands))) if basic else 0
        )

    def _defend(self, area: str) -> None:
        planner, threats = self.planner, self.planner.threats
        room = self._slot_price([area] if area == self.world.data.powers[self.power].capital else self.lands)
        while threats.chance(area, there := planner.garrison(area)) > SAFE:
            gains = {
                kind: (
                    Side(joined([there, self._force([Unit(self.power, kind)], False)])).strength
                    - Side(there).strength
                )
                / max(self.cost(kind), room, 1)
                for kind in (*self._of("land", area), *self._of("air", area))
                if self.cost(kind) == self.world.price(self.power, kind)
            }
            if not (kind := max(gains, key=gains.__getitem__, default="")):
                return
            most = min(self.room(area, kind), self.money // max(1, self.cost(kind)), MOST_UNITS_BOUGHT)
            all_in = joined([there, self._force([Unit(self.power, kind)] * most, False)])
            saved = planner.risk(area, there) - planner.risk(area, all_in)
            if saved <= WORTH_HOLDING * most * self.cost(kind) or not self.buy(kind, area):
                return
            self.say(f"{area} could fall, so its defence comes first.")

    def _best_troops(self, land: str, slot: float, by_sea: bool = False) -> str | None:
        cards, steps = self.world.data.units, min(6, self.planner.aims.march.get(land, NOWHERE).steps)
        before = sum(Side(force).strength for force in self._stack)

        def gain(kind: str) -> float:
            unit = [Unit(self.power, kind)]
            after = sum(
                Side(joined([self._stack[side], self._force(unit, bool(side))])).strength for side in (0, 1)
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
            for k in self._of("land", land)
            if is_troop(self.world, Unit("", k)) and self.is_regular(k, by_sea)
        ]
        return max(kinds, key=gain, default=None)

    def is_regular(self, kind: str, by_sea: bool) -> bool:
        """Whether it is one of the troops that armies are made of."""
        return kind not in self.world.data.secret_kinds

    def _raise_troops(self, lands: list[str]) -> None:
        basic = min(self.kinds, key=self.cost, default="")
        lands = [land for land in lands if basic and self.room(land, basic) > 0]
        slots = sum(self.room(land, basic) for land in lands)
        for land in sorted(
            lands, key=lambda land: -merit(self.planner, land, basic, min(6, self.room(land, basic)))
        ):
            while self.buy(self._best_troops(land, self.money / max(1, slots)), land):
                slots -= 1
                if aim := self.planner.aims.ashore(land).aim:
                    self.say(
                        f"These troops add most to an army for their price, and the aim is {aim}.", "These"
                    )

    def _best_aircraft(self) -> str | None:
        cards = self.world.data.units
        kinds = [kind for kind in self.kinds if cards[kind].domain == "air" and cards[kind].attack]
        return max(
            kinds,
            key=lambda k: (
                (cards[k].attack + cards[k].defence) * min(4, cards[k].move) ** 0.5 / max(1, self.cost(k))
            ),
            default=None,
        )

    def _plane_price(self) -> int:
        return self.cost(kind) if (kind := self._best_aircraft()) else UNLIMITED

    def _spare_seats(self, port: str) -> int:
        """Near the port, or in all, if that is more."""
        world = self.world
        everywhere = [zone for zone in world.data.links if zone not in world.data.land]
        spare = max(spare_seats(self.planner, zones) for zones in (world.data.coast(port), everywhere))
        return spare + sum(seats(world, ship) for ship in self._ships)

    def _lift(self, ports: list[str], most: int) -> None:
        for port in ports:
            ships = [kind for kind in self._of("sea", port) if self.world.data.units[kind].hold]
            while most and ships and self._spare_seats(port) <= -2 and not self._blockade(port, self._ships):
                if not self.buy(min(ships, key=self.cost), port):
                    break
                most -= 1
                self.say(f"Troops in {port} need transports to reach {self.planner.aims.ashore(port).aim}.")

    def _shortfall(self, zones: list[str], reach: int, new: list[Unit]) -> list[float]:
        """By zone, the IPC by which the enemy outweighs a convoy that has the warships in reach of any."""
        planner, world, fleet = self.planner, self.world, list(new)
        for zone, units in world.state.units.items():
            if units and any(distances(world, each, True).get(zone, UNLIMITED) <= reach for each in zones):
                fleet += [u for u in units if world.allied(self.power, u.power) and world.type(u).attack]
        fleet += [Unit(self.power, kind) for kind in self.kinds if seats(world, Unit("", kind))][-1:]
        gaps = []
        for zone in zones:
            force, enemy = planner.policy.force(fleet, zone), planner.threats.against(zone)
            armed = worth({piece: count for piece, count in force.items() if piece.hit > 1})
            gaps.append(max(1, enemy.worth - armed) if enemy and planner.threats.loss(zone, force, 0) else 0)
        return gaps

    def _blockade(self, port: str, new: list[Unit]) -> float:
        """The shortfall in the safest zone that the port can launch into."""
        return min((self._shortfall([zone], 0, new)[0] for zone in self.world.data.coast(port)), default=0)

    def _escort(self, port: str, floor: float) -> None:
        """Warships for the way from this port, until only `floor` is left to spend."""
        world, aims, cards = self.world, self.planner.aims, self.world.data.units
        way = aims.crossing(aims.voyage[port].onward)
        enemies = filter(None, map(self.planner.threats.against, way))
        # A submarine is no cover against aircraft.
        unfit = "submarine" if any("air" in enemy.layers for enemy in enemies) else ""
        while self.money > floor:
            lacking = max(self._shortfall(way, ESCORT_RANGE, [*self._ships, *self._on_the_slips]), default=0)
            ships = [
                kind
                for kind in self._of("sea", port)
                if cards[kind].attack and not cards[kind].deck and unfit not in cards[kind].traits
            ]
            worth_trying = 0 < lacking < HOPELESS_TURNS * world.income(self.power)
            if not worth_trying or not self.buy(max(ships, key=self._at_sea, default=None), port):
                return
            self.say(f"The way from {port} to {aims.voyage[port].aim} needs a stronger escort.")

    def _build_for_invasion(self, ports: list[str]) -> None:
        """Escorts are built only at the best port, and where troops wait."""
        ports = [port for port in ports if self.world.data.coast(port) and port in self.planner.aims.voyage]
        floor, waiting = (1 - NAVY_SHARE) * self.money, waiting_troops(self.planner)
        for port in ports:
            if port == ports[0] or port in waiting:
                self._escort(port, floor)
        while ports:
            ports = [port for port in ports if self._fill(port)]

    def _fill(self, port: str) -> bool:
        """Troops and the transports for them, by turns."""
        before = self.basket.total()
        if self._spare_seats(port) <= -2:
            self._lift([port], most=1)
        else:
            self.buy(self._best_troops(port, 0, by_sea=True), port)
        return self.basket.total() > before

    def _at_sea(self, kind: str) -> float:
        side = Side(self._force([Unit(self.power, kind)], False))
        return side.count * side.fire / max(1, self.cost(kind)) ** 2

    def say(self, reason: str, like: str = "") -> None:
        if not any(each.startswith(like or reason) for each in self.planner.reasons):
            self.planner.reasons.append(reason)
