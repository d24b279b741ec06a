"""The units on the maps, indexed by hex. Rule code moves them through this, so the index stays true."""

from collections.abc import Collection, Iterator
from types import SimpleNamespace

from whitecell.games.east_west.data import Nation
from whitecell.games.east_west.maps.sheets import Side
from whitecell.games.east_west.state import HasState, Status
from whitecell.kits.hexes.grid import Hex

ROUGH = ("mountain", "high mountain", "marsh", "woods")


class Field:
    def __init__(self, source: HasState) -> None:
        self.data, self.state, self.atlas = source.data, source.state, source.data.atlas
        self.units, self.kinds, self.sides = source.state.units, source.data.kinds, source.data.sides
        self.stacks: dict[Hex, list[str]] = {}
        self._manned: dict[Side, frozenset[Hex]] = {}
        for name, unit in self.units.items():
            if unit.hex:
                self.stacks.setdefault(unit.hex, []).append(name)

    def copy(self) -> "Field":
        """With a state of its own, to try moves on."""
        return Field(SimpleNamespace(data=self.data, state=self.state.copy()))

    def hex(self, name: str) -> Hex:
        hex_ = self.units[name].hex
        assert hex_, f"{name} is off the map"
        return hex_

    def nation(self, name: str) -> Nation:
        return self.data.nations[self.data.units[name].nation]

    def at(self, hex_: Hex) -> list[str]:
        return list(self.stacks.get(hex_, ()))

    def troops(self, hex_: Hex) -> list[str]:
        """The units that count towards stacking: those that can move."""
        return [name for name in self.stacks.get(hex_, ()) if self.kinds[name].move]

    def holder(self, hex_: Hex) -> Side | None:
        return self.sides[self.stacks[hex_][0]] if hex_ in self.stacks else None

    def on_map(self, side: Side, maps: Collection[str] | None = None) -> Iterator[str]:
        for name, unit in self.units.items():
            if (
                unit.hex
                and self.sides[name] == side
                and (maps is None or self.atlas.map_of[unit.hex] in maps)
            ):
                yield name

    def manned(self, side: Side) -> frozenset[Hex]:
        """The land hexes where the side has ground units. Bases, airfields and partisans are none."""
        if side not in self._manned:
            self._manned[side] = frozenset(
                hex_
                for hex_, stack in self.stacks.items()
                if self.sides[stack[0]] == side and hex_ in self.atlas.country and self.troops(hex_)
            )
        return self._manned[side]

    def stack_limit(self, hex_: Hex) -> int:
        """EW-25, EW-O4."""
        rough = self.data.options.rough_stacking and self.atlas.terrain[hex_] in ROUGH
        return self.data.movement.rough_stack if rough else self.data.movement.stack

    def room(self, hex_: Hex) -> int:
        return self.stack_limit(hex_) - len(self.troops(hex_))

    def strength(self, name: str) -> int:
        """The printed value. Weakened, it is the reduced side's, or half of that if reduced already."""
        counter, unit = self.data.units[name], self.units[name]
        back = counter.reduced_strength
        if unit.reduced and unit.weakened:
            return (back + 1) // 2
        return back if unit.reduced or unit.weakened else counter.strength

    def describe(self, name: str) -> str:
        """`USA armoured division 8-6, reduced`."""
        kind, unit = self.kinds[name], self.units[name]
        values = f" {self.strength(name)}-{kind.move}" if kind.move else ""
        state = ", reduced" * unit.reduced + ", weakened" * unit.weakened
        return f"{self.data.units[name].nation} {kind.title}{values}{state}"

    def put(self, name: str, hex_: Hex) -> None:
        self.lift(name, "map")
        self.units[name].hex, self.units[name].since = hex_, self.state.turn
        self.stacks.setdefault(hex_, []).append(name)

    def lift(self, name: str, status: Status) -> None:
        unit = self.units[name]
        self._manned.clear()
        if unit.hex:
            self.stacks[unit.hex].remove(name)
            if not self.stacks[unit.hex]:
                del self.stacks[unit.hex]
        unit.status, unit.hex, unit.route, unit.leg = status, None, None, 0
