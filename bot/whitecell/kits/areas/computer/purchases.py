"""What to buy: defenders where a landmark may fall, troops near the front, and ships for the rest."""

from whitecell.kits.areas.computer import navy
from whitecell.kits.areas.computer.estimate import Side, joined
from whitecell.kits.areas.computer.placement import merit
from whitecell.kits.areas.computer.planner import Plan
from whitecell.kits.areas.computer.purse import MOST_UNITS_BOUGHT, Purse
from whitecell.kits.areas.state import Unit
from whitecell.kits.areas.world import UNLIMITED

NEAR = 3
"""Steps from the front."""
SAFE = 0.15
WORTH_HOLDING = 0.15
"""What a defender must save, as a share of its price."""
TROOPS_AN_AIRCRAFT = 12


class Shop(Purse):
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
        ports = [area for area in self.lands if area not in inland and self.world.has(area, "factory")]
        if self.aircraft * TROOPS_AN_AIRCRAFT < len(self.troops) and self.money >= 3 * self._plane_price():
            any(self.buy(self.best_aircraft(), land) for land in self.lands)
        near = [area for area in inland if aims.march[area].steps <= NEAR]
        if ports and planner.policy.rounds_left() > 0:
            navy.guard_the_coasts(self, ports)
            any(navy.add_transport(self, port) for port in ports)
        self._raise_troops(near)
        if ports and planner.policy.rounds_left() > 0:
            navy.build_for_invasion(self, ports)
        self._raise_troops([area for area in inland if area not in near])
        while any(self.buy(self.best_aircraft(), land) for land in self.lands):
            pass
        self._raise_troops(self.lands)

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
                    Side(joined([there, self.force([Unit(self.power, kind)], False)])).strength
                    - Side(there).strength
                )
                / max(self.cost(kind), room, 1)
                for kind in (*self.on_offer("land", area), *self.on_offer("air", area))
                if self.cost(kind) == self.world.price(self.power, kind)
            }
            if not (kind := max(gains, key=gains.__getitem__, default="")):
                return
            most = min(self.room(area, kind), self.money // max(1, self.cost(kind)), MOST_UNITS_BOUGHT)
            all_in = joined([there, self.force([Unit(self.power, kind)] * most, False)])
            saved = planner.risk(area, there) - planner.risk(area, all_in)
            if saved <= WORTH_HOLDING * most * self.cost(kind) or not self.buy(kind, area):
                return
            self.say(f"{area} could fall, so its defence comes first.")

    def _raise_troops(self, lands: list[str]) -> None:
        basic = min(self.kinds, key=self.cost, default="")
        lands = [land for land in lands if basic and self.room(land, basic) > 0]
        slots = sum(self.room(land, basic) for land in lands)
        for land in sorted(
            lands, key=lambda land: -merit(self.planner, land, basic, min(6, self.room(land, basic)))
        ):
            while self.buy(self.best_troops(land, self.money / max(1, slots)), land):
                slots -= 1
                if aim := self.planner.aims.ashore(land).aim:
                    self.say(
                        f"These troops add most to an army for their price, and the aim is {aim}.", "These"
                    )

    def _plane_price(self) -> int:
        return self.cost(kind) if (kind := self.best_aircraft()) else UNLIMITED
