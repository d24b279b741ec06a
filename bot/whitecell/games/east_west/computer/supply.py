"""Brings reserves in, moves by sea and air, rebuilds reduced units, and places partisans."""

from collections.abc import Iterator, Mapping

from whitecell.engine.errors import passes
from whitecell.games.east_west.combat.damage import eliminate
from whitecell.games.east_west.combat.reconstitution import merging_fault
from whitecell.games.east_west.computer.threats import threats
from whitecell.games.east_west.field import Field
from whitecell.games.east_west.maps.sheets import ENEMY, Side
from whitecell.games.east_west.movement import reserves, transfers
from whitecell.games.east_west.movement.partisans import check_hideout, partisans_in_hand
from whitecell.games.east_west.state import SeatView
from whitecell.games.east_west.turn.stages import Operations
from whitecell.games.east_west.victory import is_prize
from whitecell.kits.hexes.grid import Hex

SECTOR_HEXES = 5
"""How far a unit would march in the turn that a sector takes."""
CROWDED_MAP = 8
"""How much farther a map seems when the side has twice the enemy's strength there."""
SAFE_ODDS = 2
"""It lands by sea only where the enemy could not bring these odds against it."""
SAFE_DISTANCE, NEXT_TOWN = 9, 4
"""In hexes: how far from the enemy a drop is safe, and how far paratroops walk to their next town."""
LONG_MARCH = 7
"""The hexes that a voyage to a friendly port must save."""


class Supply:
    """Each method yields orders, and carries them out on the scratch copy of the state."""

    def __init__(self, field: Field, view: SeatView) -> None:
        self.field, self.view, self.atlas = field, view, field.atlas
        self.step = view.current(Operations)
        self.side = self.step.side
        self.own = [name for name in field.units if field.sides[name] == self.side]

    def _from_front(self, hex_: Hex) -> float:
        map_ = self.atlas.map_of[hex_]

        def strength(side: Side) -> int:
            return 1 + sum(map(self.field.strength, self.field.on_map(side, [map_])))

        return self.atlas.from_frontier.get(hex_, 0) + CROWDED_MAP * strength(self.side) / strength(
            ENEMY[self.side]
        )

    def merges(self) -> Iterator[str]:
        """Two weak units hold two towns, so it merges only where the enemy is near."""
        field, enemies = self.field, self.field.manned(ENEMY[self.side])
        for name in self.own:
            if merging_fault(field, self.view, {}, name) or enemies.isdisjoint(
                self.atlas.neighbours[field.hex(name)]
            ):
                continue
            other = next(
                each for each in self.own if not merging_fault(field, self.view, {"unit": name}, each)
            )
            kept, gone = sorted((name, other), key=lambda each: field.data.units[each].strength)
            eliminate(field, gone)
            field.units[kept].reduced = False
            yield f"merge {name} with {other}"

    def voyages(self) -> Iterator[str]:
        """One on each map: to an open town on the enemy's coast, or to a port much nearer to the fighting."""
        field = self.field
        for map_ in self.step.moving:
            idle = [
                name
                for name in field.on_map(self.side, [map_])
                if field.kinds[name].role == "troops"
                and not transfers.sailing_fault(field, self.view, {}, name)
                if not is_prize(field, self.side, field.hex(name))
            ]
            threat = threats(field, self.side, map_) if idle else {}
            found = [each for name in idle for each in self._landfalls(name, threat)]
            if found:
                *_, name, hex_ = max(found)
                field.put(name, hex_)
                field.units[name].moved, field.units[name].weakened = True, not field.kinds[name].marine
                yield f"sail {name} to {hex_}"

    def _landfalls(self, name: str, threat: Mapping[Hex, float]) -> Iterator[tuple[bool, float, str, Hex]]:
        field, start, enemies = self.field, self.field.hex(name), self.field.manned(ENEMY[self.side])
        if threat.get(start):
            return

        def from_enemy(hex_: Hex) -> int:
            return min((self.atlas.distance(hex_, other) for other in enemies), default=0)

        lanes, away = transfers.sea_lanes(field, self.side, start), from_enemy(start)
        for hex_ in sorted(lanes.keys() & self.atlas.towns.keys() & self.atlas.owner.keys()):
            safe = threat.get(hex_, 0) < SAFE_ODDS * field.data.units[name].reduced_strength
            if safe and passes(transfers.check_landfall, field, name, hex_, lanes):
                if self._is_open(hex_) and field.state.turn < field.data.turns:
                    yield True, self._neighbouring(hex_) - threat.get(hex_, 0), name, hex_
                elif (saved := away - from_enemy(hex_)) >= LONG_MARCH:
                    yield False, saved, name, hex_

    def _is_open(self, town: Hex) -> bool:
        return is_prize(self.field, self.side, town) and town not in self.field.stacks

    def _neighbouring(self, town: Hex) -> int:
        """The open towns that a unit could go on to."""
        return sum(
            map(self._is_open, self.atlas.towns.keys() & self.atlas.grid(town).within(town, NEXT_TOWN))
        )

    def arrivals(self) -> Iterator[str]:
        field = self.field
        for name in sorted(self.own, key=field.strength, reverse=True):
            if not reserves.landing_fault(field, self.view, {}, name):
                yield from self._land(name)
            elif not reserves.reserve_fault(field, name) and not field.kinds[name].airborne:
                yield from self._send(name)

    def _land(self, name: str) -> Iterator[str]:
        field = self.field
        ports = reserves.usable_ports(field, name)
        if open_now := [hex_ for hex_ in ports if self.atlas.map_of[hex_] in self.step.moving]:
            port = min(open_now, key=lambda hex_: self.atlas.from_frontier.get(hex_, 0))
            field.put(name, port)
            field.units[name].moved = True
            yield f"land {name} at {port}"
        elif not ports and reserves.gates_for(field, name):
            yield f"divert {name} to {reserves.HOME}"

    def _send(self, name: str) -> Iterator[str]:
        field, routes = self.field, self.field.data.routes
        ways = {
            key: self._from_front(self.atlas.gates[key].hex)
            for key in reserves.gates_for(field, name)
            if passes(reserves.check_entry, field, self.view, [name], key)
        }
        voyages = {
            key: min(self._from_front(hex_) for hex_ in ports) + SECTOR_HEXES * len(routes[key].sectors)
            for key in reserves.routes_for(field, name)
            if reserves.departures_left(field, name, routes[key]) > 0
            if (
                ports := [
                    hex_
                    for port in routes[key].ports
                    if field.holder(hex_ := self.atlas.hexes[port]) != ENEMY[self.side]
                ]
            )
        }
        if voyages and min(voyages.values()) < min(ways.values(), default=float("inf")):
            key = min(voyages, key=voyages.__getitem__)
            reserves.spend(field.state, f"{self.side} {routes[key].sectors[0]}", 1)
            yield f"ship {name} by {key}"
        elif ways:
            key = min(ways, key=ways.__getitem__)
            reserves.spend(field.state, f"entry {key}", 1)
            field.put(name, self.atlas.gates[key].hex)
            yield f"enter {name} at {key}"

    def drops(self) -> Iterator[str]:
        """On an open town that is far from the enemy, and near others to take next."""
        field = self.field
        for name in self.own:
            start = field.units[name].hex
            if transfers.dropping_fault(field, self.view, {}, name) or (
                start and is_prize(field, self.side, start)
            ):
                continue
            enemies = field.manned(ENEMY[self.side])
            enemies |= {
                gate.hex for gate in self.atlas.gates.values() if gate.side != self.side and gate.origins
            }
            towns = [
                hex_
                for hex_ in self.atlas.towns
                if self._is_open(hex_)
                if self.atlas.map_of[hex_] in transfers.drop_maps(field, self.view, name)
            ]
            if towns:
                town = max(
                    towns,
                    key=lambda hex_: (
                        min([SAFE_DISTANCE, *(self.atlas.distance(hex_, other) for other in enemies)])
                        + self._neighbouring(hex_) / 2
                    ),
                )
                if airfield := transfers.captured_field(field, name):
                    eliminate(field, airfield)
                field.put(name, town)
                field.units[name].moved = True
                yield f"drop {name} at {town}"

    def partisans(self) -> Iterator[str]:
        """In the empty towns that the enemy is closest to taking."""
        field = self.field
        for map_ in self.step.moving:
            if not field.data.theatres[map_].partisans:
                continue
            threat = threats(field, self.side, map_)
            towns = [
                hex_
                for hex_ in self.atlas.towns
                if threat[hex_] and passes(check_hideout, field, self.view, hex_)
            ]
            towns.sort(key=lambda hex_: -threat[hex_])
            for name, town in zip(partisans_in_hand(field, self.side), towns, strict=False):
                field.put(name, town)
                yield f"partisan at {town}"
