"""One position of an area game: looking things up in it, and putting units on and off its map."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import ClassVar, Generic, Self, cast

from typing_extensions import TypeVar

from whitecell.engine.errors import OrderError
from whitecell.engine.names import listing
from whitecell.engine.orders.order import A, Order
from whitecell.engine.rules.play import Play, SeatView
from whitecell.kits.areas.battles.combat import Combatant
from whitecell.kits.areas.data import AreaData, UnitType
from whitecell.kits.areas.state import ESCAPED, AreaState, Nation, Unit, war_key

AreaPlay = Play[AreaState, AreaData]
AreaView = SeatView[AreaState, AreaData]
AreaOrder = Order[AreaState, AreaData, A]
S = TypeVar("S", bound=AreaState, default=AreaState, covariant=True)
D = TypeVar("D", bound=AreaData, default=AreaData, covariant=True)
T = TypeVar("T")
U = TypeVar("U", Unit, Combatant)


def by_power(units: Iterable[U]) -> dict[str, list[U]]:
    found: dict[str, list[U]] = {}
    for unit in units:
        found.setdefault(unit.power, []).append(unit)
    return found


class Situation(Generic[S, D]):
    """It caches what it works out. Call `forget` after changing the position under it."""

    data_type: ClassVar[type[AreaData]]
    rules: ClassVar[Mapping[str, str]]
    """The id of the game's rule for each of the kit's topics."""
    _by_data: ClassVar[dict[type[AreaData], type["Situation"]]] = {}

    def __init_subclass__(cls) -> None:
        if hasattr(cls, "data_type"):
            Situation._by_data[cls.data_type] = cls

    def __init__(self, data: D, state: S) -> None:
        self.data, self.state = data, state
        self._known: dict[tuple[object, ...], object] = {}

    @classmethod
    def of(cls, source: "AreaPlay | AreaView | Situation") -> Self:
        return cls.over(source.data, source.state)

    @classmethod
    def over(cls, data: AreaData, state: AreaState) -> Self:
        """The subclass that belongs to the data's game."""
        return cast("Self", Situation._by_data[type(data)](data, state))

    def remember(self, key: tuple[object, ...], work: Callable[[], T]) -> T:
        if key not in self._known:
            self._known[key] = work()
        return cast("T", self._known[key])

    def remembers(self, key: tuple[object, ...]) -> bool:
        return key in self._known

    def forget(self) -> None:
        self._known.clear()

    def refusal(self, reason: str, topic: str) -> OrderError:
        return OrderError(reason, self.rules[topic])

    def name(self, power: str) -> str:
        return self.data.powers[power].name if power in self.data.powers else "Neutral"

    def nation(self, power: str) -> Nation:
        return self.state.nations[power]

    def type(self, unit: Unit) -> UnitType:
        return self.data.units[unit.kind]

    def domain(self, unit: Unit) -> str:
        return self.data.units[unit.kind].domain

    def at(self, area: str) -> list[Unit]:
        return self.state.units.get(area, [])

    def owner(self, area: str) -> str:
        return self.state.owners.get(area, "")

    def lands(self, power: str) -> list[str]:
        return [area for area, owner in self.state.owners.items() if owner == power]

    def group(self, area: str) -> str:
        return self.data.land[area].group if area in self.data.land else ""

    def has(self, area: str, trait: str) -> bool:
        return any(trait in self.type(unit).traits for unit in self.at(area))

    def count(self, power: str, kind: str) -> int:
        return sum(unit.kind == kind and unit.power == power for unit in self.state.everyone())

    def describe(self, units: Iterable[Unit | Combatant] | Mapping[str, int]) -> str:
        """`3 infantry, 1 tank`."""
        counts = units if isinstance(units, Mapping) else Counter(unit.kind for unit in units)
        kinds = [kind for kind in self.data.units if counts.get(kind)]
        return ", ".join(f"{counts[k]} {k if counts[k] == 1 else self.data.plural(k)}" for k in kinds)

    def pick(self, units: Sequence[U], wanted: Mapping[str, int]) -> list[U]:
        """The first so many of each kind, as far as there are any."""
        return [
            unit for kind, count in wanted.items() for unit in [u for u in units if u.kind == kind][:count]
        ]

    def names(self, powers: Iterable[str]) -> str:
        return listing([self.name(power) for power in powers])

    def whose(self, units: Iterable[Unit | Combatant]) -> str:
        """`NATO and USA`."""
        return self.names(dict.fromkeys(unit.power for unit in units))

    def allied(self, power: str, other: str) -> bool:
        return power == other or other in self.data.allies.get(power, ())

    def at_war(self, power: str, other: str) -> bool:
        return other in self.at_war_with(power)

    def at_war_with(self, power: str) -> frozenset[str]:
        key = ("war", power)
        if (found := self._known.get(key)) is None:
            wars = set(self.state.wars)
            found = self._known[key] = frozenset(o for o in self.data.powers if war_key(power, o) in wars)
        return cast("frozenset[str]", found)

    def enemies(self, power: str) -> list[str]:
        return [other for other in self.data.playing if self.at_war(power, other) and self.in_game(other)]

    def in_game(self, power: str) -> bool:
        return not self.nation(power).out

    def commands(self, power: str, unit: Unit) -> bool:
        return unit.power == power or (unit.lent and power == self.state.mover)

    def range_left(self, unit: Unit) -> int:
        power = self.data.powers.get(unit.power)
        full = power.move.get(unit.kind, self.type(unit).move) if power else 0
        return 0 if unit.spent else full + unit.boost - unit.moved

    def holds_capital(self, power: str) -> bool:
        capital = self.data.powers[power].capital
        return capital not in self.data.links or self.allied(power, self.owner(capital))

    def movers(self) -> list[str]:
        """The powers whose turn it is."""
        state = self.state
        return [state.mover, state.beside.mover] if state.beside else [state.mover] * bool(state.mover)

    def is_engaged(self, area: str) -> bool:
        """Whether the other mover is in the middle of a battle there."""
        beside = self.state.beside
        return bool(beside and beside.battle and beside.battle.area == area)

    def foes(self, power: str, area: str) -> list[Unit]:
        """The units in sight that it would have to fight there. At sea, powers at peace share a zone."""
        if area in self.data.land:
            friends = self.data.allies.get(power, (power,))
            return [unit for unit in self.at(area) if not (unit.hidden or unit.power in friends)]
        enemies = self.at_war_with(power)
        return [u for u in self.at(area) if u.power in enemies and not (u.hidden or ESCAPED in u.marks)]

    def add(self, area: str, power: str, forces: Mapping[str, int]) -> list[Unit]:
        secret = self.data.secret_kinds
        units = [Unit(power, kind, hidden=kind in secret) for kind, n in forces.items() for _ in range(n)]
        self.state.units[area] += units
        return units

    def take(self, area: str, units: Iterable[Unit]) -> None:
        gone = set(units)
        self.state.units[area] = [unit for unit in self.at(area) if unit not in gone]

    def shift(self, units: Sequence[Unit], origin: str, destination: str) -> None:
        self.take(origin, units)
        self.state.units[destination] += units
