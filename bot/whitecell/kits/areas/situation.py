"""One position of an area game: looking things up in it, and putting units on and off its map."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Protocol, Self, TypeVar, cast

from whitecell.engine.errors import OrderError
from whitecell.engine.names import listing
from whitecell.kits.areas.battles.combat import Combatant
from whitecell.kits.areas.data import AreaData, UnitType
from whitecell.kits.areas.state import AreaState, Nation, Unit

T = TypeVar("T")


class HasState(Protocol):
    """A play or a view."""

    @property
    def data(self) -> Any: ...

    @property
    def state(self) -> Any: ...


class Situation:
    """Made for one question or one change and then dropped, so it may remember what it has worked out."""

    data_type: ClassVar[type[AreaData]]
    rules: ClassVar[Mapping[str, str]]
    """The id of the game's rule for each of the kit's topics."""
    _by_data: ClassVar[dict[type[AreaData], type["Situation"]]] = {}

    def __init_subclass__(cls) -> None:
        if hasattr(cls, "data_type"):
            Situation._by_data[cls.data_type] = cls

    def __init__(self, data: AreaData, state: AreaState) -> None:
        self.data, self.state = data, state
        self._known: dict[tuple[object, ...], Any] = {}

    @classmethod
    def of(cls, source: HasState) -> Self:
        return cls.over(source.data, source.state)

    @classmethod
    def over(cls, data: AreaData, state: AreaState) -> Self:
        """The subclass that belongs to the data's game."""
        return cast("Self", Situation._by_data[type(data)](data, state))

    def remember(self, key: tuple[object, ...], work: Callable[[], T]) -> T:
        if key not in self._known:
            self._known[key] = work()
        answer: T = self._known[key]
        return answer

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
        placed = (
            each for units in self.state.units.values() for unit in units for each in (unit, *unit.cargo)
        )
        return sum(unit.kind == kind and unit.power == power for unit in placed)

    def describe(self, units: Iterable[Unit | Combatant] | Mapping[str, int]) -> str:
        """`3 infantry, 1 tank`."""
        counts = units if isinstance(units, Mapping) else Counter(unit.kind for unit in units)
        kinds = [kind for kind in self.data.units if counts.get(kind)]
        return ", ".join(f"{counts[k]} {k if counts[k] == 1 else self.data.plural(k)}" for k in kinds)

    def pick(self, units: Sequence[Unit], wanted: Mapping[str, int]) -> list[Unit]:
        """The first so many of each kind, as far as there are any."""
        return [
            unit for kind, count in wanted.items() for unit in [u for u in units if u.kind == kind][:count]
        ]

    def names(self, powers: Iterable[str]) -> str:
        return listing([self.name(power) for power in powers])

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
