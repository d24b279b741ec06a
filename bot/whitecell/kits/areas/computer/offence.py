"""Choosing attacks. Each is worth its prize and kills, less its losses and the cost of the enemy's reply."""

import heapq
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from whitecell.kits.areas.computer.estimate import Force, Outcome, Side, fight, joined, worth
from whitecell.kits.areas.computer.parties import (
    DROPPED,
    FLIES,
    SHIPPED,
    Source,
    load_for,
    sources,
    units_at_hand,
)
from whitecell.kits.areas.computer.planner import Planner
from whitecell.kits.areas.computer.seaways import ESCORT_RANGE
from whitecell.kits.areas.movement.routes import distances
from whitecell.kits.areas.movement.transport import effort
from whitecell.kits.areas.state import Unit

GROWTH = 1.4
"""From one size of force that it tries to the next."""
LONG_SHOT = 0.2
"""The least chance at which it attacks when the prize is worth more than the force."""
FLAK_LOSS = 1 / 6
SURE = 0.97
GREAT_STAKE = 60
"""In IPC."""
COVERED = 0.5
"""The enemy's greatest chance against the escort of a landing."""
REQUIRED = 1000
JOINING = 0.1
"""The share of its thrift that is left once the attacks are chosen. It keeps an army from a skirmish."""


class Party(NamedTuple):
    """The least that can be sent: one unit, or one load."""

    source: Source
    units: Mapping[str, int]
    force: Force
    home: Force
    """What its origin loses in defence."""
    price: float


class Attack(NamedTuple):
    area: str
    parties: list[Party]
    outcome: Outcome
    chance: float
    gain: float
    """In IPC, with the reply allowed for."""
    spoils: float
    """Without the reply."""


class Offensive:
    """It sends nothing: `attacks` is its choice."""

    def __init__(self, planner: Planner) -> None:
        self.planner, self.world, self.policy = planner, planner.world, planner.policy
        self.ready = units_at_hand(planner)
        self.sources = sources(planner, self.ready)
        self.attacks: dict[str, Attack] = {}
        self._openings = {area: planner.opening(area) for area in self.sources}
        self._defences: dict[str, Side] = {}
        self._garrisons: dict[str, Force] = {}
        self._escorts: dict[str, Force] = {}

    def choose(self, required: Collection[str] = ()) -> list[Attack]:
        """The best first, with just enough. What is left then joins in where it helps.

        If any areas are `required`, one of them is attacked whatever the odds.
        """
        thrift = self.planner.doctrine.thrift
        owed = [self._best(area, thrift, anyway=True) for area in required if area in self.sources]
        if opening := max(filter(None, owed), key=lambda attack: attack.gain, default=None):
            self.attacks[opening.area] = opening
        queue = [(-float(REQUIRED), area) for area in sorted(self.sources)]
        weighed: dict[str, tuple[int, Attack | None]] = {}
        while queue:
            _, area = heapq.heappop(queue)
            if area in self.attacks:
                continue
            count, attack = weighed.get(area, (-1, None))
            if count != len(self.attacks):
                attack = self._best(area, thrift)
                weighed[area] = len(self.attacks), attack
                if attack:
                    heapq.heappush(queue, (-attack.gain, area))
            elif attack:
                self.attacks[area] = attack
                if area not in self.world.data.land:
                    self._escorts.clear()
                # The battle may clear the way for a landing, or free a garrison beside it.
                for near in self.world.data.links[area]:
                    if near in self.sources and not weighed.get(near, (0, None))[1]:
                        heapq.heappush(queue, (-attack.gain, near))
        for area, attack in list(self.attacks.items()):
            if self._defence(area).count:
                del self.attacks[area]
                self.attacks[area] = self._best(area, thrift, attack is opening, joining=True) or attack
        return list(self.attacks.values())

    def _defence(self, area: str) -> Side:
        if area not in self._defences:
            self._defences[area] = Side(self.policy.force(self.world.foes(self.planner.power, area), area))
        return self._defences[area]

    def _best(self, area: str, thrift: float, anyway: bool = False, joining: bool = False) -> Attack | None:
        ground, air = self._parties(area)
        thrift *= JOINING if joining else 1
        on_land = area in self.world.data.land
        if on_land and not ground:
            return None
        everybody = fight(Side(joined(each.force for each in (*ground, *air))), self._defence(area))
        if everybody.wins < LONG_SHOT and not anyway:
            return None
        best, most = None, -float(REQUIRED) if anyway else 0.0
        wings = [air[:size] for size in dict.fromkeys([0, min(len(air), 2), len(air) // 2, len(air)])]
        for size in _sizes(len(ground), int(on_land)):
            body, exposed = joined(each.force for each in ground[:size]), None
            for wing in wings if self._defence(area).count else wings[:1]:
                parties = [*ground[:size], *_unless_carrying(wing, ground[:size])]
                force = joined([body, *(each.force for each in parties[size:])])
                if not parties or not (attack := self._weigh(area, parties, force, anyway)):
                    continue
                if exposed is None:
                    exposed = self._left_behind(area, ground[:size])
                attack = attack._replace(gain=attack.gain - exposed)
                if (merit := attack.gain - thrift * sum([each.price for each in parties])) > most:
                    best, most = attack, merit
                if attack.chance > SURE and thrift and not joining:
                    break
        return best

    def _weigh(self, area: str, parties: list[Party], force: Force, anyway: bool) -> Attack | None:
        world, planner, attackers = self.world, self.planner, Side(force)
        outcome, prize, on_land = (
            fight(attackers, self._defence(area)),
            planner.prize(area),
            area in world.data.land,
        )
        chance = outcome.takes if on_land else outcome.wins
        if not anyway and chance < (LONG_SHOT if prize > attackers.worth else planner.doctrine.good_odds):
            return None
        loot = outcome.defender_loss if world.owner(area) or not on_land else 0
        spoils = chance * (prize + self._openings[area]) + loot - outcome.attacker_loss
        if "air" in attackers.layers and world.has(area, "flak"):
            spoils -= FLAK_LOSS / 2 * worth({piece: n for piece, n in force.items() if piece.layer == "air"})
        if spoils <= 0 and not anyway:
            return None
        holders = {piece: count for piece, count in outcome.survivors.items() if piece.layer != "air"}
        gain = spoils - chance * self._risk(area, holders, area) if holders else spoils
        return Attack(area, parties, outcome, chance, gain, spoils)

    def _risk(self, area: str, force: Force, target: str) -> float:
        planner = self.planner
        loss = planner.threats.loss(area, force, planner.prize(area), {target, *self.attacks})
        won = area == target and area in self.world.data.land
        return loss * (planner.doctrine.fear if won else planner.fear(area)) / planner.doctrine.daring

    def _left_behind(self, target: str, parties: list[Party]) -> float:
        """What the parties' going adds to the danger at home, and to their ships."""
        cost, threats = 0.0, self.planner.threats
        for origin in dict.fromkeys(each.source.origin for each in parties):
            if threats.against(origin):
                gone = [p.home for a in self.attacks.values() for p in a.parties if p.source.origin == origin]
                before = joined([self._garrison(origin), joined(gone, -1)])
                after = joined([before, joined((p.home for p in parties if p.source.origin == origin), -1)])
                # Those who are left can give way, and lose only the land. Ships can sail off.
                most = self._risk(origin, {}, target) if origin in self.world.data.land else worth(after) / 2
                cost += min(most, self._risk(origin, after, target)) - min(
                    most, self._risk(origin, before, target)
                )
        for zone in dict.fromkeys(each.source.zone for each in parties if each.source.ship):
            ships = [Unit(s.power, s.kind) for p in parties if p.source.zone == zone and (s := p.source.ship)]
            convoy = joined([self.policy.force(ships, zone), self._escort(zone)])
            cost += min(threats.loss(zone, convoy, 0, self.attacks), worth(self.policy.force(ships, zone)))
        return cost

    def _garrison(self, area: str) -> Force:
        """With half of the troops that could come up from quiet land next to it."""
        if area not in self._garrisons:
            world, planner = self.world, self.planner
            quiet = [
                a
                for a in world.data.land_beside(area)
                if area in world.data.land and not planner.threats.raiders(a)
            ]
            coming = [u for a in quiet for units in self.ready.get(a, {}).values() for u in units]
            self._garrisons[area] = joined(
                [planner.garrison(area), joined([self.policy.force(coming, area)], 0.5)]
            )
        return self._garrisons[area]

    def _escort(self, zone: str) -> Force:
        """The warships that could be there at the end of the turn, and their aircraft."""
        if zone not in self._escorts:
            world, power = self.world, self.planner.power
            ships = [u for u in world.at(zone) if world.allied(power, u.power) and world.type(u).attack]
            busy = {party.source[1:3] for attack in self.attacks.values() for party in attack.parties}
            for origin, stacks in self.ready.items():
                if origin != zone and origin not in world.data.land:
                    free = (units for name, units in stacks.items() if (origin, name) not in busy)
                    armed = [u for units in free for u in units if world.type(u).attack]
                    afloat = [u for u in armed if world.domain(u) == "sea"]
                    if afloat and zone in self.planner.routes(afloat[0], origin):
                        ships += [u for u in armed if world.domain(u) != "land"]
            self._escorts[zone] = self.policy.force(ships, zone)
        return self._escorts[zone]

    def _parties(self, area: str) -> tuple[list[Party], list[Party]]:
        """Those still free, in the order in which they are called on: on the surface, and in the air."""
        sent = [party for attack in self.attacks.values() for party in attack.parties]
        ships = {party.source.ship for party in sent}
        free = {
            origin: Counter({name: len(units) for name, units in self.ready[origin].items()})
            for origin in dict.fromkeys(source.origin for source in self.sources[area])
        }
        for party in sent:
            if party.source.origin in free:
                free[party.source.origin].subtract(party.units)
        ground: list[Party] = []
        air: list[Party] = []
        for source in sorted(self.sources[area], key=lambda source: source.way):
            left = free[source.origin]
            if source.way == FLIES:
                air += [self._party(source, {source.name: 1}, area)] * left[source.name]
            elif source.way not in (SHIPPED, DROPPED):
                ground += [self._party(source, {source.name: 1}, area)] * left.pop(source.name, 0)
            elif source.way == SHIPPED and (source.ship in ships or not self._may_land(source, area)):
                continue
            elif load := self._load(source, left):
                left.subtract(load)
                ships.add(source.ship)
                carrier = {source.name: 1} if source.way == DROPPED else {}
                ground.append(self._party(source, load, area, carrier))
        ground.sort(key=lambda party: (party.source.way, party.price))
        return ground, sorted(air, key=lambda party: party.price)

    def _may_land(self, source: Source, area: str) -> bool:
        """Only for a great prize, or in the last round, does it give up a transport that has no cover."""
        zone, planner = source.zone, self.planner
        if zone not in self.attacks and effort(self.world, planner.power, [zone])[0]:
            return False
        if zone in self.attacks or self.policy.stake(area) >= GREAT_STAKE or not self.policy.rounds_left():
            return True
        enemy = planner.threats.against(zone, self.attacks)
        return not enemy or fight(enemy, Side(self._spare_escort(zone))).wins < COVERED

    def _spare_escort(self, zone: str) -> Force:
        """Less what the landings near by will need of the same ships."""
        escort, steps = self._escort(zone), distances(self.world, zone, sea_only=True)
        others = {party.source.zone for attack in self.attacks.values() for party in attack.parties}
        near = (each for each in sorted(others) if 0 < steps.get(each, 0) <= ESCORT_RANGE)
        enemies = filter(None, (self.planner.threats.against(each, self.attacks) for each in near))
        return joined([escort], max(0, 1 - sum(enemy.worth for enemy in enemies) / (worth(escort) or 1)))

    def _load(self, source: Source, left: Counter[str]) -> Counter[str] | None:
        world, carrier = self.world, source.ship or self.ready[source.origin][source.name][0]
        if carrier.cargo:
            load = Counter(unit.kind for unit in carrier.cargo if unit.power == carrier.power)
        else:
            load = load_for(world, carrier, left)
        led = not world.leader() or world.leader() in load
        return load if led and load <= +left and (source.ship or left[source.name] > 0) else None

    def _party(
        self, source: Source, names: Mapping[str, int], area: str, carrier: Mapping[str, int] = {}
    ) -> Party:
        stacks = self.ready[source.origin]
        units = [unit for name, count in names.items() for unit in stacks[name][:count]]
        force = self.policy.force(units, area, attacking=True)
        aboard = source.ship and source.ship.cargo
        home = {} if aboard or source.way == FLIES else self.policy.force(units, source.origin)
        price = worth(force) + sum(self.world.worth(self.planner.power, kind) for kind in carrier)
        return Party(source, {**carrier, **names}, force, home, price)


def _unless_carrying(wing: list[Party], ground: Sequence[Party]) -> list[Party]:
    """An aircraft that drops troops does not fight."""
    left = list(wing)
    for drop in (party.source for party in ground if party.source.way == DROPPED):
        if same := [party for party in left if party.source[1:3] == drop[1:3]]:
            left.remove(same[0])
    return left


def _sizes(most: int, least: int) -> Iterator[int]:
    size = least
    while size < most:
        yield size
        size = max(size + 1, round(size * GROWTH))
    yield most
